#pragma once

#include "app/tracing/traces/call_model.h"
#include "app/tracing/traces/trace_list_model.h"
#include "app/tracing/widgets/tracing_panel.h"

class QPlainTextEdit;
class QStackedWidget;
class QTabBar;

namespace playscope::app {

class CallTable;
class CaptureActions;
class ElidedLabel;
class FigureTable;
class FilterField;
class Histogram;
class TreeView;

/// Starts and ends traces, and shows their calls, their methods' statistics and their counters.
class TracesPanel : public TracingPanel {
    Q_OBJECT

public:
    TracesPanel(const Workbench& workbench, TraceSource& source);

    void openCapture(const QString& path) { source().openCapture(path); }

protected:
    void refresh() override;
    void forget() override;

private:
    enum Tab { CallsTab, MethodsTab, DetailsTab };

    void addTraceActions();
    void addToolBar();
    QWidget* makeList();
    QWidget* makeCallsPage();
    QWidget* makeMethodsPage();

    void askForTrace();
    void confirmIfSeveral(const QString& question, const QString& verb, void (TraceSource::*act)());
    void popUpCallMenu(const QPoint& position);
    void takeStatistics(const Reply& reply);
    void takeHistogram(const Reply& reply);
    void showList();
    void showState();

    Workbench m_workbench;
    TraceListModel m_traces;
    CallModel m_calls;
    LiveQuery m_statisticsQuery;
    LiveQuery m_histogramQuery;
    QString m_methodFilter;
    /// The last reply of `get_trace_statistics`, without its rows.
    std::optional<Reply> m_statistics;
    bool m_showingList = false;

    QAction* m_new = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_clear = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_follow = nullptr;
    CaptureActions* m_captures = nullptr;
    QTabBar* m_tabs = nullptr;
    QStackedWidget* m_pages = nullptr;
    FilterField* m_filter = nullptr;
    ElidedLabel* m_summary = nullptr;
    TreeView* m_list = nullptr;
    CallTable* m_callTable = nullptr;
    FigureTable* m_methods = nullptr;
    Histogram* m_histogram = nullptr;
    QPlainTextEdit* m_details = nullptr;
};

} // namespace playscope::app
