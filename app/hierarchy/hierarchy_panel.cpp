#include "app/hierarchy/hierarchy_panel.h"

#include "app/hierarchy/object_row.h"
#include "app/shell/object_actions.h"
#include "app/shell/selection.h"
#include "app/targets/target_model.h"
#include "app/widgets/controls.h"
#include "app/widgets/tree_view.h"

#include <QAction>
#include <QMenu>
#include <QToolButton>

namespace playscope::app {

HierarchyPanel::HierarchyPanel(const Workbench& workbench)
    : m_workbench(workbench),
      m_model(workbench.gateway),
      m_matches(workbench.gateway),
      m_filter(new FilterField(tr("Name, path, tag or component"))),
      m_banner(new Banner),
      m_footer(new QWidget),
      m_count(new ElidedLabel(Tone::Muted))
{
    addActions();
    addBar(column())->addWidget(m_filter);
    column()->addWidget(m_banner);
    m_tree = addView(tr("Hierarchy"), m_model);
    m_matchTree = addView(tr("Matching objects"), m_matches);

    auto* footerColumn = new QVBoxLayout(m_footer);
    footerColumn->setContentsMargins({});
    QBoxLayout* footer = addBar(footerColumn);
    m_moreButton = toolButton(m_showMore);
    footer->addWidget(m_count, 1);
    footer->addWidget(m_moreButton);
    footer->addWidget(toolButton(m_searchAgain));
    column()->addWidget(m_footer);

    connect(m_tree, &TreeView::rowsShown, &m_model, &HierarchyModel::showRows);
    connect(&m_model, &HierarchyModel::topLevelRead, this, &HierarchyPanel::updateState);
    connect(&m_model, &HierarchyModel::rowsInserted, this, [this](const QModelIndex& above, int first, int last) {
        if (!above.isValid())
            expandScenes(first, last);
        if (m_seeking)
            QMetaObject::invokeMethod(this, &HierarchyPanel::followSelection, Qt::QueuedConnection);
    });
    connect(&m_matches, &SearchModel::progressed, this, [this] {
        m_matchTree->expandAll();
        updateState();
    });
    connect(m_filter, &FilterField::filterChanged, this, &HierarchyPanel::applyFilter);
    connect(&workbench.targets, &TargetModel::currentChanged, this, &HierarchyPanel::showTarget);
    connect(&workbench.targets, &TargetModel::availabilityChanged, this, &HierarchyPanel::updateState);
    connect(&workbench.selection, &Selection::changed, this, [this] {
        m_pathToOpen.clear();
        followSelection();
    });
    showTarget();
}

TreeView* HierarchyPanel::addView(const QString& name, QAbstractItemModel& model)
{
    auto* view = new TreeView(name);
    view->setHeaderHidden(true);
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    // Before the view's own connections: it would move its selection to a neighbour of a destroyed object, and the
    // Inspector would lose that object's last values.
    connect(&model, &QAbstractItemModel::rowsAboutToBeRemoved, view,
            [view](const QModelIndex& above, int first, int last) {
                for (QModelIndex row = view->currentIndex(); row.isValid(); row = row.parent()) {
                    if (row.parent() == above && row.row() >= first && row.row() <= last)
                        view->selectionModel()->clear();
                }
            });
    view->setModel(&model);
    column()->addWidget(view, 1);

    connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& rows) {
        const QString reference = rows.isEmpty() ? QString() : rows.first().topLeft().data(kObjectRole).toString();
        if (!reference.isEmpty())
            m_workbench.selection.select(reference);
    });
    connect(view, &QWidget::customContextMenuRequested, this, [this, view](const QPoint& point) {
        if (view->indexAt(point).data(kObjectRole).toString().isEmpty())
            return;
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions(m_workbench.objectActions.actions());
        menu->popup(view->viewport()->mapToGlobal(point));
    });
    return view;
}

void HierarchyPanel::addActions()
{
    m_searchAgain = addAction(iconOf("refresh"), tr("Search &Again"), QKeySequence(Qt::Key_F5));
    connect(m_searchAgain, &QAction::triggered, this, &HierarchyPanel::applyFilter);
    m_showMore = addAction(tr("Show &More Matches"));
    m_showMore->setIconText(tr("More"));
    connect(m_showMore, &QAction::triggered, &m_matches, &SearchModel::showMore);
    connect(addAction(tr("&Collapse All")), &QAction::triggered, this, [this] { m_tree->collapseAll(); });
}

void HierarchyPanel::showTarget()
{
    const Target* target = m_workbench.targets.current();
    m_model.setTarget(target ? target->id : QString());
    m_matches.clear();
    applyFilter();
}

void HierarchyPanel::applyFilter()
{
    const QString text = m_filter->text().trimmed();
    const Target* target = m_workbench.targets.current();
    const bool filtering = target && !text.isEmpty();
    m_tree->setVisible(!filtering);
    m_matchTree->setVisible(filtering);
    m_footer->setVisible(filtering);
    if (filtering) {
        m_matches.search(target->id, text);
        return;
    }
    rememberPathToSelection();
    m_matches.clear();
    followSelection();
    updateState();
}

void HierarchyPanel::rememberPathToSelection()
{
    const QModelIndex match = m_matchTree->currentIndex();
    if (!match.isValid() || match.data(kObjectRole) != m_workbench.selection.reference())
        return;
    m_pathToOpen.clear();
    for (QModelIndex above = match.parent(); above.parent().isValid(); above = above.parent())
        m_pathToOpen.prepend(above.data(kObjectRole).toString());
}

void HierarchyPanel::followSelection()
{
    const QString reference = m_workbench.selection.reference();
    QModelIndex row = m_tree->currentIndex();
    if (row.data(kObjectRole) != reference)
        row = m_model.find(reference);
    m_seeking = !row.isValid() && !reference.isEmpty();
    if (row.isValid()) {
        m_tree->setCurrentIndex(row);
        m_tree->scrollTo(row);
        return;
    }

    m_tree->selectionModel()->clear();
    while (!m_pathToOpen.isEmpty()) {
        const QModelIndex ancestor = m_model.find(m_pathToOpen.first());
        if (!ancestor.isValid())
            break;
        m_pathToOpen.removeFirst();
        m_tree->expand(ancestor);
        m_tree->scrollTo(ancestor);
    }
}

void HierarchyPanel::expandScenes(int first, int last)
{
    for (int row = first; row <= last; ++row) {
        if (const QModelIndex scene = m_model.index(row, 0); m_model.isScene(scene))
            m_tree->expand(scene);
    }
}

void HierarchyPanel::updateState()
{
    std::optional<Obstacle> obstacle = m_workbench.targets.obstacle();
    m_model.setPaused(obstacle.has_value());
    m_matches.setStale(obstacle.has_value());
    updateSearchState(obstacle);

    if (!obstacle && !m_model.failure().ok())
        obstacle = Obstacle{tr("Cannot read the hierarchy"), m_model.failure().message};
    if (obstacle)
        m_tree->setEmptyText(obstacle->title, obstacle->hint);
    else
        m_tree->setEmptyText(m_model.isLoaded() ? tr("No scene is loaded") : tr("Loading…"));

    const bool hasRows = (m_tree->isHidden() ? m_matches.rowCount() : m_model.rowCount()) > 0;
    if (obstacle && hasRows)
        m_banner->present(Tone::Warning, obstacle->sentence());
    else
        m_banner->hide();
}

void HierarchyPanel::updateSearchState(const std::optional<Obstacle>& obstacle)
{
    m_searchAgain->setEnabled(!obstacle && m_tree->isHidden());
    m_showMore->setEnabled(!obstacle && m_matches.hasMore());
    m_moreButton->setVisible(m_matches.hasMore());
    m_count->setLine(
        m_matches.isSearching()
            ? tr("Searching…")
            : tr("%1 of %2 matches").arg(countText(m_matches.shownCount()), countText(m_matches.matchCount())));
    if (obstacle) {
        m_matchTree->setEmptyText(obstacle->title, obstacle->hint);
    } else if (m_matches.isSearching()) {
        m_matchTree->setEmptyText(tr("Searching…"));
    } else if (!m_matches.lastReply().ok()) {
        m_matchTree->setEmptyText(tr("The search failed"), m_matches.lastReply().message);
    } else {
        m_matchTree->setEmptyText(
            tr("No match"), tr("Searched %1 objects. Try a shorter filter.").arg(countText(m_matches.scannedCount())));
    }
}

} // namespace playscope::app
