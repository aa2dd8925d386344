#include "app/tracing/traces/traces_panel.h"

#include "app/shell/navigator.h"
#include "app/shell/selection.h"
#include "app/targets/target_model.h"
#include "app/tracing/captures/capture_actions.h"
#include "app/tracing/traces/call_table.h"
#include "app/tracing/traces/call_text.h"
#include "app/tracing/traces/histogram.h"
#include "app/tracing/traces/start_dialog.h"
#include "app/tracing/widgets/figure_table.h"
#include "app/widgets/controls.h"
#include "app/widgets/dialogs.h"

#include <QHeaderView>
#include <QJsonArray>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

#include <utility>

namespace playscope::app {
namespace {

constexpr int kStatisticsIntervalMs = 500;
constexpr int kMostMethods = 5000;

QPlainTextEdit* detailBox(const QString& accessibleName)
{
    QPlainTextEdit* box = codeBox();
    box->setAccessibleName(accessibleName);
    box->setFrameShape(QFrame::NoFrame);
    return box;
}

/// Keeps the person's place in a text that changes as they read.
void replaceText(QPlainTextEdit& box, const QString& text)
{
    if (text == box.toPlainText())
        return;
    const int place = box.verticalScrollBar()->value();
    box.setPlainText(text);
    box.verticalScrollBar()->setValue(place);
}

/// `side` keeps its width when the panel grows.
QSplitter* splitterOf(QWidget* main, QWidget* side, int sideWidth, bool sideIsFirst = false)
{
    auto* splitter = new QSplitter;
    splitter->addWidget(main);
    splitter->insertWidget(sideIsFirst ? 0 : 1, side);
    splitter->setStretchFactor(splitter->indexOf(main), 1);
    splitter->setSizes({sideWidth, sideWidth});
    return splitter;
}

} // namespace

TracesPanel::TracesPanel(const Workbench& workbench, TraceSource& source)
    : TracingPanel(workbench, source),
      m_workbench(workbench),
      m_calls(workbench.gateway),
      m_statisticsQuery(workbench.gateway, [this](const Reply& reply) { takeStatistics(reply); }),
      m_histogramQuery(workbench.gateway, [this](const Reply& reply) { takeHistogram(reply); })
{
    addTraceActions();
    addToolBar();
    addShortfallBanner();

    auto* saved = new Banner;
    column()->addWidget(saved);
    connect(m_captures, &CaptureActions::reported, saved, [saved](const QString& message, bool isFinal) {
        saved->present(Tone::Accent, message, isFinal ? tr("Dismiss") : QString());
    });
    connect(m_captures, &CaptureActions::failed, saved, &QWidget::hide);
    connect(saved, &Banner::buttonClicked, saved, &QWidget::hide);

    m_details = detailBox(tr("Trace details"));
    m_pages = new QStackedWidget;
    m_pages->addWidget(makeCallsPage());
    m_pages->addWidget(makeMethodsPage());
    m_pages->addWidget(m_details);
    column()->addWidget(splitterOf(m_pages, makeList(), em(15.5), true), 1);

    connect(&source, &TraceSource::failed, this, &Panel::announced);
    connect(m_captures, &CaptureActions::failed, this, &Panel::announced);
    refresh();
}

void TracesPanel::refresh()
{
    const int tab = m_tabs->currentIndex();
    m_pages->setCurrentIndex(tab);
    m_filter->setVisible(tab == MethodsTab);
    m_follow->setEnabled(tab == CallsTab);
    m_calls.setTrace(source().listedTrace(), isOnScreen() && tab == CallsTab);

    const auto statistics = [&](const QJsonObject& arguments) {
        return tab == MethodsTab ? query("get_trace_statistics", arguments, kStatisticsIntervalMs) : std::nullopt;
    };
    m_statisticsQuery.set(statistics({{"query", m_methodFilter}, {"limit", kMostMethods}}));
    const qint64 method = m_methods->selectedMethod().id;
    m_histogramQuery.set(method == 0 ? std::nullopt : statistics({{"method_id", method}}));

    const QList<QJsonObject> traces = source().tracesInScope();
    if (traces.isEmpty())
        forget();
    const bool isCapture = source().origin().isCapture();
    m_new->setEnabled(!m_workbench.targets.obstacle());
    m_stop->setEnabled(source().isRecording());
    m_clear->setEnabled(!isCapture && !traces.isEmpty());
    m_remove->setEnabled(isCapture || !traces.isEmpty());
    m_remove->setText(isCapture ? tr("Close the Captu&re") : tr("&Remove Trace"));
    if (tab == DetailsTab) {
        QStringList details;
        for (const QJsonObject& trace : traces)
            details << traceDetail(trace);
        replaceText(*m_details, details.join(QStringLiteral("\n\n")));
    }
    showList();
    showState();
}

void TracesPanel::forget()
{
    m_statisticsQuery.reset();
    m_histogramQuery.reset();
    m_statistics.reset();
    const QSignalBlocker quiet(m_methods);
    m_methods->setRows({});
    takeHistogram({});
}

void TracesPanel::addTraceActions()
{
    m_new = addAction(iconOf("record", Tone::Bad), tr("&New Trace…"), Qt::CTRL | Qt::SHIFT | Qt::Key_T);
    m_stop = addAction(iconOf("stop"), tr("S&top Tracing"), Qt::CTRL | Qt::Key_Period);
    m_clear = addAction(iconOf("sweep"), tr("C&lear Calls"));
    m_remove = addAction(iconOf("close"), {});
    m_follow = addToggle("follow", tr("&Follow New Calls"), true);
    connect(m_new, &QAction::triggered, this, &TracesPanel::askForTrace);
    connect(m_stop, &QAction::triggered, &source(), &TraceSource::stopScope);
    connect(m_clear, &QAction::triggered, this, [this] {
        confirmIfSeveral(tr("Drop the calls of all %1 traces?"), tr("Clear"), &TraceSource::clearScope);
    });
    connect(m_remove, &QAction::triggered, this, [this] {
        confirmIfSeveral(tr("Stop all %1 traces, and drop their calls?"), tr("Remove"), &TraceSource::removeScope);
    });
    connect(m_follow, &QAction::triggered, &m_calls, &CallModel::setFollowing);
    connect(&m_calls, &CallModel::followingChanged, m_follow, &QAction::setChecked);

    m_tabs = new QTabBar;
    m_tabs->setAccessibleName(tr("View of the trace"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    // In the order of Tab.
    const std::pair<QString, QString> tabs[] = {
        {tr("Calls"), tr("Show Calls")}, {tr("Methods"), tr("Show Methods")}, {tr("Details"), tr("Show Details")}};
    for (const auto& [title, command] : tabs) {
        const int tab = m_tabs->addTab(title);
        connect(addAction(command), &QAction::triggered, this, [this, tab] {
            emit m_workbench.navigator.panelRequested("traces");
            m_tabs->setCurrentIndex(tab);
        });
    }
    connect(m_tabs, &QTabBar::currentChanged, this, &TracesPanel::refresh);

    addAction(QString())->setSeparator(true);
    m_captures = new CaptureActions(source(), this);
    addActions(m_captures->actions());
}

void TracesPanel::addToolBar()
{
    QBoxLayout* bar = addBar(column());
    bar->addWidget(textButton(m_new));
    for (QAction* action : {m_stop, m_clear, m_remove})
        bar->addWidget(toolButton(action));
    bar->addSpacing(em(0.5));
    bar->addWidget(m_tabs);

    m_filter = new FilterField(tr("Filter methods"));
    m_filter->setMaximumWidth(em(14));
    connect(m_filter, &FilterField::filterChanged, this, [this](const QString& text) {
        m_methodFilter = text;
        refresh();
    });
    m_summary = new ElidedLabel(Tone::Muted);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->addWidget(m_filter, 1);
    bar->addWidget(m_summary, 1);
    bar->addWidget(toolButton(m_follow));
    bar->addSpacing(em(0.5));
    for (QAction* action : m_captures->actions()) {
        QToolButton* button = toolButton(action);
        button->setPopupMode(QToolButton::InstantPopup);
        bar->addWidget(button);
    }
}

QWidget* TracesPanel::makeList()
{
    m_list = new TreeView(tr("Traces"));
    m_list->setModel(&m_traces);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setItemsExpandable(false);
    m_list->setIndentation(em(0.7));
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(TraceListModel::NameColumn, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(TraceListModel::CallsColumn, QHeaderView::ResizeToContents);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions(QList{m_new, m_stop, m_clear, m_remove} + m_captures->actions());
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& rows) {
        if (!m_showingList && !rows.isEmpty())
            source().setScope(m_traces.scopeAt(rows.first().topLeft()));
    });
    return m_list;
}

QWidget* TracesPanel::makeCallsPage()
{
    m_callTable = new CallTable(m_calls);
    m_callTable->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_callTable, &QWidget::customContextMenuRequested, this, &TracesPanel::popUpCallMenu);
    connect(&m_calls, &CallModel::updated, this, &TracesPanel::showState);
    auto* scrolled = new QWidget;
    auto* row = new QHBoxLayout(scrolled);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_callTable, 1);
    row->addWidget(m_callTable->scroller());

    QPlainTextEdit* detail = detailBox(tr("Selected call"));
    QSplitter* page = splitterOf(scrolled, detail, em(19));
    detail->hide();
    connect(m_callTable, &CallTable::selectedCallChanged, detail, [this, detail] {
        const QJsonObject call = m_callTable->selectedCall();
        detail->setVisible(!call.isEmpty());
        replaceText(*detail, call.isEmpty() ? QString() : callDetail(call));
    });
    connect(m_follow, &QAction::triggered, m_callTable, [this](bool follows) {
        if (follows)
            m_callTable->deselect();
    });
    return page;
}

QWidget* TracesPanel::makeMethodsPage()
{
    using Unit = FigureColumn::Unit;
    constexpr int kTotalColumn = 2;
    m_methods = new FigureTable(tr("Method statistics"), "method_id",
                                {{tr("Method"), {"method"}, Unit::Method},
                                 {tr("Calls"), {"calls"}, Unit::Count},
                                 {tr("Total"), {"total_ms"}, Unit::Duration},
                                 {tr("Self"), {"self_ms"}, Unit::Duration},
                                 {tr("Mean"), {"mean_ms"}, Unit::Duration},
                                 {tr("p50"), {"p50_ms"}, Unit::Duration},
                                 {tr("p99"), {"p99_ms"}, Unit::Duration},
                                 {tr("Max"), {"max_ms"}, Unit::Duration},
                                 {tr("Threw"), {"threw"}, Unit::Count}},
                                kTotalColumn);
    m_histogram = new Histogram;
    takeHistogram({});
    connect(
        m_methods, &FigureTable::selectedMethodChanged, this,
        [this] {
            takeHistogram({});
            refresh();
        },
        Qt::QueuedConnection);
    connect(m_methods, &FigureTable::methodActivated, this, [this](const NamedMethod& method) {
        source().focusMethod(method.id);
        emit m_workbench.navigator.panelRequested("call_graph");
    });
    connect(m_methods, &FigureTable::menuRequested, this, &TracesPanel::popUpMethodMenu);
    return splitterOf(m_methods, m_histogram, em(13.5));
}

void TracesPanel::askForTrace()
{
    emit m_workbench.navigator.panelRequested("traces");
    (new StartTraceDialog(source(), m_workbench.targets.current()->id, m_workbench.selection.reference(), this))
        ->open();
}

void TracesPanel::confirmIfSeveral(const QString& question, const QString& verb, void (TraceSource::*act)())
{
    const qsizetype count = source().tracesInScope().size();
    if (count < 2 || source().origin().isCapture()) {
        (source().*act)();
        return;
    }
    confirm(this, verb, question.arg(count), verb, [this, act, asked = source().scope()] {
        // Another game may have appeared while the question was open.
        if (source().scope() == asked)
            (source().*act)();
    });
}

void TracesPanel::popUpCallMenu(const QPoint& position)
{
    const QJsonObject call = m_callTable->selectedCall();
    popUpMenu(m_callTable->viewport()->mapToGlobal(position), [&](QMenu& menu) {
        if (!call.isEmpty()) {
            addMethodActions(
                menu, {call["method_id"].toInteger(), call["target"].toString(), call["method_reference"].toString()});
            menu.addSeparator();
            addMethodActions(
                menu, {call["caller_id"].toInteger(), call["caller"].toString(), call["caller_reference"].toString()});
            menu.addSeparator();
        }
        menu.addAction(m_follow);
    });
}

void TracesPanel::takeStatistics(const Reply& reply)
{
    m_statistics = reply;
    m_methods->setRows(objectsIn(m_statistics->result.take("methods").toArray()));
    showState();
}

void TracesPanel::takeHistogram(const Reply& reply)
{
    const QJsonObject method = reply.result["methods"][0].toObject();
    m_histogram->setMethod(method, method["histogram"].toArray());
    if (method.isEmpty())
        m_histogram->setEmptyText(tr("Durations"), reply.ok() ? tr("Select a method.") : reply.message);
    else
        m_histogram->setEmptyText(tr("No durations"), tr("No call of this method was timed."));
}

void TracesPanel::showList()
{
    const QScopedValueRollback showing(m_showingList, true);
    m_traces.setOrigins(source().origins());
    m_list->setVisible(m_traces.rowCount() > 0);
    for (int row = 0; row < m_traces.rowCount(); ++row) {
        m_list->expand(m_traces.index(row, 0));
        m_list->setFirstColumnSpanned(row, {}, true);
    }
    if (const QModelIndex row = m_traces.indexOfScope(source().scope()); !m_list->selectionModel()->isSelected(row))
        m_list->selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void TracesPanel::showState()
{
    if (const std::optional<Obstacle> obstacle = source().obstacle()) {
        m_callTable->setEmptyText(obstacle->title, obstacle->hint);
        m_methods->setEmptyText(obstacle->title, obstacle->hint);
        m_details->setPlaceholderText(obstacle->sentence());
        m_summary->setLine({});
        return;
    }

    const QJsonObject trace = source().listedTrace();
    // The notes say why a trace may stay empty: an inlined method, or a filter on a name that nothing has.
    const QString notes = trace["notes"].toVariant().toStringList().join(u' ');
    if (!m_calls.problem().isEmpty())
        m_callTable->setEmptyText(tr("The calls cannot be read"), m_calls.problem());
    else if (trace["mode"] == "count")
        m_callTable->setEmptyText(tr("This trace only counts"), tr("The counts are under Methods."));
    else if (trace["retained_calls"].toInteger() > 0)
        m_callTable->setEmptyText(tr("Loading…"));
    else if (trace["filtered_calls"].toInteger() > 0)
        m_callTable->setEmptyText(tr("No call has passed the filter"), notes);
    else if (isActiveTrace(trace))
        m_callTable->setEmptyText(tr("No calls yet"), tr("Make the game call it.") + u'\n' + notes);
    else
        m_callTable->setEmptyText(tr("No calls"), trace["end_reason"].toString());

    if (!m_statistics)
        m_methods->setEmptyText(tr("Loading…"));
    else if (!m_statistics->ok())
        m_methods->setEmptyText(tr("The statistics cannot be read"), m_statistics->message);
    else if (!m_methodFilter.isEmpty())
        m_methods->setEmptyText(tr("No match"), tr("Clear the filter."));
    else
        m_methods->setEmptyText(tr("No calls yet"), tr("A method is listed once the game has called it."));

    if (m_tabs->currentIndex() == MethodsTab) {
        const qint64 all = m_statistics ? m_statistics->result.value("total_methods").toInteger() : 0;
        m_summary->setLine(tr("%1 of %2 methods").arg(countText(m_methods->model()->rowCount()), countText(all)));
    } else {
        const QString kept = tr("%1: %2 of %3 calls kept.")
                                 .arg(traceTitle(trace), countText(trace["retained_calls"].toInteger()),
                                      countText(trace["total_calls"].toInteger()));
        m_summary->setLine(kept + u' ' + trace["end_reason"].toString());
    }
}

} // namespace playscope::app
