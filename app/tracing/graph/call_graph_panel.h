#pragma once

#include "app/tracing/source/trace_facts.h"
#include "app/tracing/widgets/tracing_panel.h"

namespace playscope::app {

class ElidedLabel;
class FigureTable;
class CallGraphView;
class RowFilter;

/// Who calls whom: all traced methods, or those around the one in focus, with its callers and callees as tables.
class CallGraphPanel : public TracingPanel {
    Q_OBJECT

public:
    CallGraphPanel(const Workbench& workbench, TraceSource& source);

protected:
    void refresh() override;
    void forget() override;

private:
    void addGraphActions();
    QWidget* makeTables();
    void take(const Reply& reply);
    void showState();
    /// The untraced callers of the method in focus that can be traced.
    QList<NamedMethod> traceableCallers() const;

    LiveQuery m_query;
    /// The last reply, and the method that it is about.
    std::optional<Reply> m_graph;
    qint64 m_shownCentre = 0;
    qint64 m_askedCentre = 0;

    CallGraphView* m_view;
    ElidedLabel* m_summary;
    FigureTable* m_methods = nullptr;
    FigureTable* m_callers = nullptr;
    FigureTable* m_callees = nullptr;
    RowFilter* m_filter = nullptr;
    QAction* m_wholeGraph = nullptr;
    QAction* m_traceCallers = nullptr;
    QAction* m_showTables = nullptr;
};

} // namespace playscope::app
