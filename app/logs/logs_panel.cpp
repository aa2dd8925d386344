#include "app/logs/logs_panel.h"

#include "app/widgets/controls.h"
#include "app/widgets/listing_view.h"
#include "app/widgets/text_box.h"

#include <QAction>
#include <QSplitter>
#include <QToolButton>

namespace playscope::app {

LogsPanel::LogsPanel(const Workbench& workbench)
    : m_targets(workbench.targets),
      m_log(workbench.gateway),
      m_shown(m_log),
      m_view(new TreeView(tr("Game log"))),
      m_filter(new FilterField(tr("Filter messages and stacks"))),
      m_detail(new TextBox(tr("Selected message"))),
      m_count(new ElidedLabel(Tone::Muted)),
      m_missed(new Banner),
      m_follow(addAction(iconOf("follow"), tr("&Follow the Log"))),
      m_pause(addAction(iconOf("pause"), tr("&Pause the Log")))
{
    m_pause->setCheckable(true);
    m_pause->setIconVisibleInMenu(false);
    QAction* clear = addAction(iconOf("remove"), tr("&Clear the List"), &m_log, &LogModel::clear);
    m_filter->offerRegex();
    QBoxLayout* bar = addBar(column());
    bar->addWidget(m_filter, 1);
    bar->addWidget(m_count);
    addLevels(*bar);
    for (QAction* action : {clear, m_pause, m_follow})
        bar->addWidget(toolButton(action));
    column()->addWidget(m_missed);
    column()->addWidget(sideBySide({{m_view, 55}, {m_detail, 45}}), 1);
    m_detail->hide();
    setUpView();

    connect(m_filter, &FilterField::filterChanged, this, [this] { m_shown.setText(m_filter->filter()); });
    connect(&m_shown, &LogFilter::filtered, this, &LogsPanel::updateState);
    connect(m_pause, &QAction::toggled, this, &LogsPanel::updateReading);
    connect(&m_log, &LogModel::updated, this, &LogsPanel::updateState);
    connect(&m_log, &LogModel::missed, this, [this](qint64 count) {
        m_missed->present(
            Tone::Warning,
            tr("%1 entries were missed: the game had dropped them before they were read.").arg(countText(count)),
            tr("Dismiss"));
    });
    connect(m_missed, &Banner::buttonClicked, m_missed, &QWidget::hide);
    connect(&m_targets, &TargetModel::currentChanged, this, &LogsPanel::showTarget);
    connect(&m_targets, &TargetModel::availabilityChanged, this, &LogsPanel::updateReading);
    showTarget();
}

void LogsPanel::addLevels(QBoxLayout& bar)
{
    for (const QString& text : {tr("Show &Messages"), tr("Show &Warnings"), tr("Show &Errors")}) {
        const auto level = static_cast<LogModel::Level>(m_levels.size());
        QAction* action = addAction(LogModel::iconOfLevel(level), text);
        action->setCheckable(true);
        action->setChecked(true);
        action->setIconVisibleInMenu(false);
        connect(action, &QAction::toggled, this, [this, level](bool shown) {
            m_shown.setShown(level, shown);
            updateState();
        });
        bar.addWidget(textButton(action));
        m_levels << action;
    }
}

void LogsPanel::setUpView()
{
    m_view->setModel(&m_shown);
    m_view->setRootIsDecorated(false);
    m_view->setItemsExpandable(false);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setColumnWidth(LogModel::TimeColumn, fontMetrics().horizontalAdvance("00:00:00.000") + em(0.7));
    m_view->setColumnWidth(LogModel::FrameColumn, fontMetrics().horizontalAdvance("0000000") + em(0.7));
    m_view->followWhile(m_follow);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &LogsPanel::showDetail);
    connect(m_view, &TreeView::rowsShown, this, [this](const VisibleRows& rows) {
        if (std::exchange(m_onScreen, !rows.isEmpty()) != m_onScreen)
            updateReading();
    });
}

void LogsPanel::showTarget()
{
    const Target* target = m_targets.current();
    m_log.setTarget(target ? target->id : QString());
    m_shown.setText(m_filter->filter());
    m_missed->hide();
    updateReading();
}

void LogsPanel::updateReading()
{
    m_log.setActive(m_onScreen && !m_pause->isChecked() && !m_targets.obstacle());
    updateState();
}

void LogsPanel::updateState()
{
    for (qsizetype level = 0; level < m_levels.size(); ++level)
        m_levels[level]->setIconText(countText(m_log.countOf(static_cast<LogModel::Level>(level))));

    std::optional<Obstacle> obstacle = m_targets.obstacle();
    if (!obstacle && !m_log.failure().ok())
        obstacle = obstacleIn(m_log.failure(), tr("Cannot read the log"));
    else if (!obstacle && m_pause->isChecked())
        obstacle = Obstacle{tr("Paused"), tr("The list catches up when you go on.")};
    const QString counts = tr("%1 of %2").arg(countText(m_shown.rowCount()), countText(m_log.rowCount()));
    m_count->setLine(obstacle && m_log.rowCount() > 0 ? obstacle->title + QStringLiteral(" · ") + counts : counts);

    if (m_log.rowCount() > 0)
        m_view->setEmptyText(tr("No match"), tr("Clear the filter, or show every level."));
    else if (obstacle)
        m_view->setEmptyText(obstacle->title, obstacle->hint);
    else if (m_log.isLoaded())
        m_view->setEmptyText(tr("No entries"), tr("What the game logs appears here."));
    else
        m_view->setEmptyText(tr("Loading…"));
}

void LogsPanel::showDetail()
{
    const QModelIndex row = m_shown.mapToSource(m_view->selectionModel()->selection().value(0).topLeft());
    m_detail->setVisible(row.isValid());
    if (!row.isValid())
        return;
    const QJsonObject& entry = m_log.entry(row.row());
    QStringList parts{entry["message"].toString(), entry["stack"].toString(tr("This entry has no stack."))};
    if (entry["truncated"].toBool())
        parts << tr("The entry was longer than this.");
    m_detail->showText(parts.join(QStringLiteral("\n\n")));
}

} // namespace playscope::app
