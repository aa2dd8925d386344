#pragma once

#include "app/tracing/widgets/tracing_panel.h"

namespace playscope::app {

class ElidedLabel;
class FlameView;

/// Where the traced time goes: from the outermost calls down, or from self time up.
class FlamePanel : public TracingPanel {
    Q_OBJECT

public:
    FlamePanel(const Workbench& workbench, TraceSource& source);

protected:
    void refresh() override;
    void forget() override;

private:
    void take(const Reply& reply);
    void showState();

    LiveQuery m_query;
    /// The last reply, without its nodes.
    std::optional<Reply> m_reply;
    QString m_search;

    FlameView* m_view;
    ElidedLabel* m_summary;
    QAction* m_back;
    QAction* m_forward;
    QAction* m_reset;
    QAction* m_bottomUp;
    QAction* m_fold;
};

} // namespace playscope::app
