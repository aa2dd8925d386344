#include "app/tracing/graph/call_graph_panel.h"

#include "app/targets/target_model.h"
#include "app/tracing/graph/call_graph_view.h"
#include "app/tracing/widgets/figure_table.h"
#include "app/widgets/controls.h"
#include "app/widgets/row_filter.h"

#include <QJsonArray>
#include <QSplitter>
#include <QToolButton>

namespace playscope::app {
namespace {

constexpr int kIntervalMs = 250;
constexpr int kMostEdges = 200;

} // namespace

CallGraphPanel::CallGraphPanel(const Workbench& workbench, TraceSource& source)
    : TracingPanel(workbench, source),
      m_query(workbench.gateway, [this](const Reply& reply) { take(reply); }),
      m_view(new CallGraphView),
      m_summary(new ElidedLabel(Tone::Muted))
{
    QWidget* tables = makeTables();
    addGraphActions();
    addShortfallBanner();
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_view);
    splitter->addWidget(tables);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({em(7), em(6.5)});
    column()->addWidget(splitter, 1);
    addBar(column())->addWidget(m_summary);

    connect(m_view, &CallGraphView::methodClicked, this,
            [this](const NamedMethod& method) { this->source().focusMethod(method.id); });
    connect(m_view, &CallGraphView::escaped, m_wholeGraph, &QAction::trigger);
    connect(m_view, &CallGraphView::menuRequested, this, &CallGraphPanel::popUpMethodMenu);
    connect(m_showTables, &QAction::toggled, this, &CallGraphPanel::showState);
    forget();
}

void CallGraphPanel::refresh()
{
    const qint64 centre = source().focusedMethod();
    // The old graph stays until the new one comes, but no late reply may pass for that.
    if (std::exchange(m_askedCentre, centre) != centre)
        m_query.reset();
    QJsonObject arguments{{"layout", true}, {"limit", kMostEdges}};
    if (centre != 0)
        arguments.insert("method_id", centre);
    m_query.set(query("build_call_graph", arguments, kIntervalMs));
    if (source().obstacle())
        forget();
    else
        showState();
}

void CallGraphPanel::forget()
{
    m_query.reset();
    m_graph.reset();
    m_shownCentre = 0;
    m_view->setScene({}, 0);
    for (FigureTable* table : {m_methods, m_callers, m_callees})
        table->setRows({});
    showState();
}

void CallGraphPanel::addGraphActions()
{
    m_wholeGraph = addAction(iconOf("graph"), tr("&Whole Graph"));
    m_traceCallers = addAction(iconOf("record", Tone::Bad), tr("&Trace the Callers"));
    QAction* fit = addAction(iconOf("fit"), tr("&Fit to the Panel"));
    connect(addAction(tr("Zoom &In")), &QAction::triggered, this, [this] { m_view->zoom(1.5); });
    connect(addAction(tr("Zoom &Out")), &QAction::triggered, this, [this] { m_view->zoom(1 / 1.5); });
    m_showTables = addToggle("table", tr("Show Ta&bles"), true);
    connect(m_wholeGraph, &QAction::triggered, this, [this] { source().focusMethod(0); });
    connect(fit, &QAction::triggered, m_view, &CallGraphView::fit);
    connect(m_traceCallers, &QAction::triggered, this, [this] {
        const QList<NamedMethod> callers = traceableCallers();
        for (const NamedMethod& caller : callers)
            source().start({{"method_reference", caller.reference}});
        // What the new trace shows is one level further up.
        if (callers.size() == 1)
            source().focusMethod(callers.front().id);
    });

    QBoxLayout* bar = addBar(column());
    bar->addWidget(makeScopeChooser());
    m_filter = new RowFilter(*m_methods, tr("Filter methods"));
    bar->addWidget(m_filter, 1);
    for (QAction* action : {m_wholeGraph, m_traceCallers, fit, m_showTables})
        bar->addWidget(toolButton(action));
}

QWidget* CallGraphPanel::makeTables()
{
    using Unit = FigureColumn::Unit;
    const auto columns = [](const QString& title) {
        return QList<FigureColumn>{{title, {"method"}, Unit::Method},
                                   {tr("Calls"), {"calls"}, Unit::Count},
                                   {tr("Total"), {"total_ms"}, Unit::Duration}};
    };
    constexpr int kTotalColumn = 2;
    m_methods =
        new FigureTable(tr("Methods of the graph"), "method_id",
                        columns(tr("Method")) << FigureColumn{tr("Self"), {"self_ms"}, Unit::Duration}, kTotalColumn);
    m_callers = new FigureTable(tr("Callers"), "method_id", columns(tr("Caller")), kTotalColumn);
    m_callees = new FigureTable(tr("Callees"), "method_id", columns(tr("Callee")), kTotalColumn);
    m_callers->setEmptyText(tr("No callers"), tr("Trace it to see them."));
    m_callees->setEmptyText(tr("No traced callees"), tr("Trace its type or namespace to see more."));

    auto* tables = new QSplitter;
    for (FigureTable* table : {m_methods, m_callers, m_callees}) {
        tables->addWidget(table);
        connect(table, &FigureTable::methodActivated, this,
                [this](const NamedMethod& method) { source().focusMethod(method.id); });
        connect(table, &FigureTable::menuRequested, this, &CallGraphPanel::popUpMethodMenu);
    }
    tables->setSizes({em(20), em(20), em(20)});
    return tables;
}

void CallGraphPanel::take(const Reply& reply)
{
    m_graph = reply;
    m_shownCentre = m_askedCentre;
    m_view->setScene(GraphScene::from(reply.result), m_shownCentre);
    m_methods->setRows(objectsIn(reply.result["nodes"].toArray()));
    m_callers->setRows(neighboursIn(reply.result, m_shownCentre, Neighbours::Callers));
    m_callees->setRows(neighboursIn(reply.result, m_shownCentre, Neighbours::Callees));
    showState();
}

void CallGraphPanel::showState()
{
    const QJsonObject graph = m_graph ? m_graph->result : QJsonObject();
    const qsizetype edges = graph["edges"].toArray().size();
    const bool isCentred = m_shownCentre != 0;
    m_wholeGraph->setEnabled(source().focusedMethod() != 0);
    m_traceCallers->setEnabled(source().canTraceMore() && !traceableCallers().isEmpty());
    m_methods->setVisible(!isCentred);
    m_callers->setVisible(isCentred);
    m_callees->setVisible(isCentred);
    m_methods->parentWidget()->setVisible(m_showTables->isChecked() && edges > 0);
    m_filter->setEnabled(m_methods->isVisibleTo(this));

    const GraphScene::Node* centre = m_view->scene().node(m_shownCentre);
    if (graph["truncated"].toBool())
        m_summary->setLine(tr("Only the %1 busiest edges").arg(countText(edges)));
    else if (centre)
        m_summary->setLine(tr("Around %1").arg(centre->method.name));
    else
        m_summary->setLine(edges > 0 ? tr("Click a method to centre on it") : QString());

    if (const std::optional<Obstacle> obstacle = source().obstacle())
        m_view->setEmptyText(obstacle->title, obstacle->hint);
    else if (!m_graph)
        m_view->setEmptyText(tr("Loading…"));
    else if (!m_graph->ok())
        m_view->setEmptyText(tr("The graph cannot be read"), m_graph->message);
    else if (graph.contains("layout_error"))
        m_view->setEmptyText(tr("The graph cannot be drawn"), graph["layout_error"].toString());
    else if (isCentred)
        m_view->setEmptyText(tr("No calls of this method here"), tr("Press Esc for the whole graph."));
    else
        m_view->setEmptyText(tr("No calls yet"), tr("Callers appear as the game calls a traced method. A trace that "
                                                    "only counts has none."));
}

QList<NamedMethod> CallGraphPanel::traceableCallers() const
{
    QList<NamedMethod> callers;
    if (!m_graph)
        return callers;
    for (const QJsonObject& caller : neighboursIn(m_graph->result, m_shownCentre, Neighbours::Callers)) {
        if (const NamedMethod method = NamedMethod::in(caller);
            !caller["traced"].toBool() && !method.reference.isEmpty())
            callers << method;
    }
    return callers;
}

} // namespace playscope::app
