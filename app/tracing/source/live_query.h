#pragma once

#include "app/link/gateway.h"

#include <QTimer>

#include <optional>

namespace playscope::app {

struct TraceQuery {
    Query query;
    /// A query that runs once runs again when this changes.
    QString edition;

    /// `query` as it is while one of `traces` records, and otherwise once for each state of theirs.
    static TraceQuery over(const QList<QJsonObject>& traces, Query query);
    bool operator==(const TraceQuery&) const = default;
};

/// Keeps one query running, and may be told the same one any number of times. Queries that change quickly, as in
/// scrolling, are thinned: the newest starts when the last has been answered and `pauseMs` has passed.
class LiveQuery {
public:
    LiveQuery(Gateway& gateway, Gateway::Handler handler, int pauseMs = 0);

    /// With nothing, it ends.
    void set(std::optional<TraceQuery> wanted);
    /// Ends it, so that no reply to an earlier question arrives.
    void reset() { set(std::nullopt); }

private:
    void advance();

    Gateway& m_gateway;
    Gateway::Handler m_handler;
    std::optional<TraceQuery> m_wanted;
    std::optional<TraceQuery> m_running;
    std::unique_ptr<Gateway::Watch> m_watch;
    bool m_answered = true;
    QTimer m_pause;
};

} // namespace playscope::app
