#include "app/hierarchy/hierarchy_panel.h"

#include "app/hierarchy/load_scene.h"
#include "app/hierarchy/object_row.h"
#include "app/shell/navigator.h"
#include "app/shell/object_actions.h"
#include "app/shell/selection.h"
#include "app/targets/target_model.h"
#include "app/widgets/controls.h"
#include "app/widgets/listing_view.h"

#include <QAction>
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
        for (int row = first; row <= last && !m_toExpand.isEmpty(); ++row) {
            if (const QModelIndex added = m_model.index(row, 0, above); m_toExpand.remove(namesDownTo(added)))
                m_tree->expand(added);
        }
        if (m_seeking)
            QMetaObject::invokeMethod(this, &HierarchyPanel::followSelection, Qt::QueuedConnection);
    });
    connect(&m_matches, &SearchModel::progressed, this, [this] {
        m_matchTree->expandAll();
        updateState();
    });
    connect(m_filter, &FilterField::filterChanged, this, &HierarchyPanel::applyFilter);
    connect(&workbench.targets, &TargetModel::currentChanged, this, [this] { m_toExpand.clear(); });
    connect(&workbench.targets, &TargetModel::reloaded, this, [this] { rememberExpanded({}); });
    connect(&workbench.targets, &TargetModel::referencesExpired, this, &HierarchyPanel::showTarget);
    connect(&workbench.targets, &TargetModel::availabilityChanged, this, &HierarchyPanel::updateState);
    connect(&workbench.selection, &Selection::changed, this, [this] {
        m_pathToOpen.clear();
        m_opened = QModelIndex();
        m_locating.reset();
        followSelection();
    });
    connect(&workbench.navigator, &Navigator::hierarchyRequested, this, &HierarchyPanel::revealSelection);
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
        const QString reference = view->indexAt(point).data(kObjectRole).toString();
        m_workbench.objectActions.popUp(view->viewport()->mapToGlobal(point), reference,
                                        reference.isEmpty() ? QList{m_loadScene} : QList<QAction*>());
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
    m_loadScene = addAction(tr("&Load Scene…"), this, [this] {
        askToLoadScene(m_workbench.gateway, m_workbench.targets.current()->id, window());
    });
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

void HierarchyPanel::revealSelection()
{
    m_filter->clear();
    followSelection();
    emit m_workbench.navigator.panelRequested("hierarchy");
    if (!m_seeking)
        return;

    // Only a search gives the references of an object's ancestors, and only the instance id picks out one object.
    const QString reference = m_workbench.selection.reference();
    const auto found = [this, reference](const Reply& reply) {
        const QJsonArray matches = reply.result["matches"].toArray();
        for (const QJsonValue match : matches) {
            if (match["reference"] == reference)
                return openPathTo(match.toObject());
        }
        emit announced(reply.ok() ? tr("The object is no longer in the hierarchy.") : reply.message);
    };
    const Query inspection{"inspect_game_object", {{"reference", reference}}};
    m_locating = m_workbench.gateway.watch(inspection, [this, found](const Reply& reply) {
        if (!reply.ok())
            return found(reply);
        const QJsonObject arguments{{"target", m_workbench.targets.current()->id},
                                    {"query", reply.result["instance_id"].toVariant().toString()},
                                    {"ancestors", true},
                                    {"fresh", true}};
        m_locating = m_workbench.gateway.watch({"hierarchy_search", arguments}, found);
    });
}

void HierarchyPanel::openPathTo(const QJsonObject& match)
{
    m_pathToOpen.clear();
    const QJsonArray ancestors = match["ancestors"].toArray();
    for (const QJsonValue ancestor : ancestors)
        m_pathToOpen << ancestor["reference"].toString();
    m_opened = m_model.findScene(match["scene"]);
    m_tree->expand(m_opened);
    followSelection();
}

void HierarchyPanel::followSelection()
{
    const ObjectInfo& selected = m_workbench.selection.object();
    const QString reference = selected.kind == ObjectInfo::Kind::GameObject ? selected.reference : QString();
    QModelIndex row = m_tree->currentIndex();
    if (row.data(kObjectRole) != reference)
        row = m_model.find(reference);
    m_seeking = !row.isValid() && !reference.isEmpty();
    if (row.isValid()) {
        m_tree->setCurrentIndex(row);
        m_tree->scrollTo(row);
        m_opened = QModelIndex();
        return;
    }

    m_tree->selectionModel()->clear();
    while (!m_pathToOpen.isEmpty()) {
        const QModelIndex ancestor = m_model.find(m_pathToOpen.first());
        if (!ancestor.isValid())
            break;
        m_pathToOpen.removeFirst();
        m_tree->expand(ancestor);
        m_opened = ancestor;
    }
    if (m_opened.isValid()) {
        const int read = m_model.rowCount(m_opened);
        m_tree->scrollTo(read > 0 ? m_model.index(read - 1, 0, m_opened) : QModelIndex(m_opened));
    }
}

QStringList HierarchyPanel::namesDownTo(const QModelIndex& row)
{
    return row.isValid() ? namesDownTo(row.parent()) << row.data().toString() : QStringList();
}

void HierarchyPanel::rememberExpanded(const QModelIndex& above)
{
    for (int row = 0; row < m_model.rowCount(above); ++row) {
        if (const QModelIndex child = m_model.index(row, 0, above); m_tree->isExpanded(child)) {
            m_toExpand.insert(namesDownTo(child));
            rememberExpanded(child);
        }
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
    m_loadScene->setEnabled(!obstacle && m_model.failure().ok());

    if (!obstacle && !m_model.failure().ok())
        obstacle = obstacleIn(m_model.failure(), tr("Cannot read the hierarchy"));
    if (obstacle)
        m_tree->setEmptyText(obstacle->title, obstacle->hint);
    else if (m_model.isLoaded())
        m_tree->setEmptyText(tr("No scene is loaded"), tr("Wait for the game, or choose Load Scene in the menu."));
    else
        m_tree->setEmptyText(tr("Loading…"));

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
