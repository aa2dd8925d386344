#include "app/watches/watches_panel.h"

#include "app/inspector/value.h"
#include "app/shell/navigator.h"
#include "app/shell/object_actions.h"
#include "app/watches/plot_view.h"
#include "app/widgets/controls.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/listing_view.h"
#include "app/widgets/row_filter.h"

#include <QAction>
#include <QComboBox>
#include <QSplitter>
#include <QToolButton>

namespace playscope::app {
namespace {

constexpr int kIntervalMs = 200;

} // namespace

WatchesPanel::WatchesPanel(const Workbench& workbench)
    : m_workbench(workbench),
      m_watches(workbench.gateway),
      m_detail(workbench.gateway),
      m_view(new ListingView(tr("Watches"), m_watches, m_model, workbench.targets)),
      m_plot(new PlotView),
      m_remove(addAction(iconOf("remove"), tr("&Remove Watch"), this, &WatchesPanel::removeSelected)),
      m_pause(addAction(iconOf("pause"), tr("&Hold Plot and History")))
{
    m_pause->setCheckable(true);
    m_pause->setIconVisibleInMenu(false);
    m_view->setColumnShares({36, 26, 24});
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->setNoneText(tr("No watches"), tr("Choose a member in the Inspector, and then Watch."));
    workbench.objectActions.offerAndOpenIn(*m_view, {m_remove});
    auto* historyView = new ListingView(tr("History"), m_detail, m_history, workbench.targets);
    historyView->setColumnWidth(0, fontMetrics().horizontalAdvance("00:00:00.000") + em(0.7));
    // The current row sinks as changes come, and must not take the view with it.
    historyView->setAutoScroll(false);
    historyView->setIdleText(tr("No history"), tr("Choose a watch."));
    historyView->setNoneText(tr("No change yet"), tr("Each new value is listed here."));

    auto* count = new ElidedLabel(Tone::Muted);
    QBoxLayout* pane = newPane();
    QBoxLayout* bar = addBar(pane);
    bar->addWidget(new RowFilter(*m_view, tr("Filter watches")), 1);
    bar->addWidget(count);
    bar->addWidget(toolButton(m_pause));
    bar->addWidget(toolButton(m_remove));
    pane->addWidget(m_view, 1);
    column()->addWidget(sideBySide({{pane->parentWidget(), 47}, {m_plot, 30}, {historyView, 23}}));

    connect(&m_watches, &Listing::changed, this, [this, count] {
        showWatches();
        count->setLine(
            tr("%1 of %2 watches").arg(countText(m_model.rowCount()), countText(m_watches.fact("total").toInteger())));
    });
    connect(&m_detail, &Listing::changed, this, [this] {
        if (m_pause->isChecked())
            return;
        const QJsonObject watch = m_detail.items("watches").at(0).toObject();
        m_history.setEvents(watch["events"].toArray());
        m_plot->setPlot(Plot::of(watch));
    });
    connect(m_view, &ListingView::stateChanged, this, &WatchesPanel::followSelected);
    connect(&m_model, &WatchModel::alarmRaised, this, &Panel::announced);
    connect(&workbench.navigator, &Navigator::watchRequested, this, &WatchesPanel::create);
    connect(&workbench.navigator, &Navigator::alarmRequested, this, &WatchesPanel::createWithAlarm);
    connect(&workbench.targets, &TargetModel::currentChanged, this, &WatchesPanel::showTarget);
    showTarget();
}

void WatchesPanel::showTarget()
{
    const Target* target = m_workbench.targets.current();
    m_view->selectionModel()->clear();
    m_model.forget();
    m_created = 0;
    m_watches.ask(target ? Query{"get_watch_history", {{"target", target->id}, {"event_limit", 0}}, kIntervalMs}
                         : Query());
}

void WatchesPanel::create(const QString& reference, const QString& member)
{
    m_workbench.gateway.call("create_watch", {{"reference", reference}, {"member", member}}, this,
                             [this](const Reply& reply) {
                                 if (reply.ok())
                                     showCreated(reply.result);
                                 else
                                     emit announced(reply.message);
                             });
}

void WatchesPanel::createWithAlarm(const QString& reference, const QString& member)
{
    auto* dialog = new FormDialog(
        window(), tr("Watch with an Alarm"),
        tr("Check “%1” in every frame, and announce when the condition begins to hold.").arg(sourceName(member)),
        tr("Watch"));
    auto* comparison = new QComboBox;
    for (const auto& [symbol, words] : WatchModel::comparisons())
        comparison->addItem(words, symbol);
    dialog->addField(tr("When it"), comparison);
    QLineEdit* value = dialog->addText(tr("Value"), tr("A number, true, a name or a text"));
    value->setFocus();
    connect(comparison, &QComboBox::currentIndexChanged, value,
            [comparison, value] { value->setEnabled(comparison->currentData() != "changed"); });
    connect(dialog, &FormDialog::submitted, this, [=, this] {
        QJsonObject arguments{
            {"reference", reference}, {"member", member}, {"alarm_operator", comparison->currentData().toString()}};
        if (value->isEnabled())
            arguments.insert("alarm_value", valueInText(value->text()));
        m_workbench.gateway.call("create_watch", arguments, dialog,
                                 dialog->awaitReply([this](const QJsonObject& watch) { showCreated(watch); }));
    });
    dialog->open();
}

void WatchesPanel::showCreated(const QJsonObject& watch)
{
    m_created = watch["watch_id"].toInteger();
    m_model.noteCreated(m_created);
    emit m_workbench.navigator.panelRequested("watches");
}

void WatchesPanel::showWatches()
{
    m_model.setWatches(m_watches.items("watches"));
    // An alarm is of use only if it is heard from behind another tab, and from below the last row.
    m_view->setReadsWhileHidden(m_model.hasAlarms() || m_created != 0);
    if (m_model.hasAlarms() || m_created != 0)
        m_watches.showMore();
    if (const QModelIndex row = m_model.rowOf(m_created); row.isValid()) {
        m_created = 0;
        m_view->setCurrentIndex(row);
    }
}

void WatchesPanel::followSelected()
{
    constexpr int kEvents = 50;
    const QJsonObject watch = m_view->currentRecord();
    const Target* target = m_workbench.targets.current();
    m_remove->setEnabled(!watch.isEmpty() && !m_workbench.targets.obstacle());
    m_pause->setEnabled(!watch.isEmpty());
    Query wanted;
    if (target && !watch.isEmpty()) {
        wanted = {"get_watch_history",
                  {{"target", target->id}, {"watch_id", watch["watch_id"]}, {"plot", true}, {"event_limit", kEvents}},
                  kIntervalMs};
    }
    if (wanted != m_detail.query()) {
        m_pause->setChecked(false);
        m_detail.ask(wanted);
    }
}

void WatchesPanel::removeSelected()
{
    const QJsonObject arguments{{"target", m_workbench.targets.current()->id},
                                {"watch_id", m_view->currentRecord().value("watch_id")}};
    m_view->selectionModel()->clear();
    m_workbench.gateway.call("remove_watch", arguments, this, [this](const Reply& reply) {
        if (!reply.ok())
            emit announced(reply.message);
    });
}

} // namespace playscope::app
