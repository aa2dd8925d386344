#pragma once

#include "app/tracing/source/live_query.h"
#include "app/tracing/timeline/timeline_data.h"
#include "app/widgets/look.h"

#include <array>

namespace playscope::app {

enum class EventKind { Log, Watch, ClientCall };
inline constexpr std::array kEventKinds{EventKind::Log, EventKind::Watch, EventKind::ClientCall};

/// Something that happened beside the traced calls.
struct TimelineEvent {
    QString target;
    TimeRange time;
    QString text;
    /// Normal, Warning or Bad.
    Tone tone = Tone::Normal;
};

/// Collects games' log entries and watch changes, and the calls of clients. It keeps the newest of each kind, also
/// after their game has gone.
class EventLog : public QObject {
    Q_OBJECT

public:
    static constexpr size_t kMostOfAKind = 5000;

    explicit EventLog(Gateway& gateway);

    /// Reads this game's log and watches, or with an empty id none. Client calls come unasked.
    void follow(const QString& target);
    /// Oldest first.
    QList<TimelineEvent> events(EventKind kind, const QString& target, const TimeRange& range) const;

signals:
    void changed();

private:
    /// The time, and what tells apart events of one time.
    using Key = std::tuple<double, qint64, qint64>;

    void takeLogs(const QJsonObject& result);
    void takeWatches(const QJsonObject& result);
    void takeAudit(const QJsonObject& notice);
    void add(EventKind kind, qint64 series, qint64 sequence, TimelineEvent event);

    QString m_target;
    std::array<std::map<Key, TimelineEvent>, kEventKinds.size()> m_events;
    LiveQuery m_logs;
    LiveQuery m_watches;
};

} // namespace playscope::app
