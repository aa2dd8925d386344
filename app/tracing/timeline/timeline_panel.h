#pragma once

#include "app/tracing/timeline/event_log.h"
#include "app/tracing/widgets/tracing_panel.h"

namespace playscope::app {

class ElidedLabel;
class TimelineView;

/// Frames, each thread's calls, logs, watch changes and client calls, on one clock.
class TimelinePanel : public TracingPanel {
    Q_OBJECT

public:
    TimelinePanel(const Workbench& workbench, TraceSource& source);

protected:
    void refresh() override;
    void forget() override;

private:
    std::optional<TraceQuery> queryForWindow() const;
    void take(const Reply& reply);
    void showState();

    EventLog m_events;
    LiveQuery m_query;
    /// The time of the newest call that the gateway has told of.
    double m_newest = 0;
    QString m_problem;

    TimelineView* m_view;
    ElidedLabel* m_summary;
    QAction* m_follow;
    QAction* m_showMeasured = nullptr;
};

} // namespace playscope::app
