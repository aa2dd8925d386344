#include "app/graph/graph_panel.h"

#include "app/graph/graph_view.h"
#include "app/shell/navigator.h"
#include "app/shell/object_actions.h"
#include "app/widgets/controls.h"
#include "app/widgets/listing_view.h"

#include <QAction>
#include <QSpinBox>
#include <QToolButton>

namespace playscope::app {

GraphPanel::GraphPanel(const Workbench& workbench)
    : m_workbench(workbench),
      m_graph(workbench.gateway),
      m_view(new GraphView),
      m_status(new ElidedLabel(Tone::Muted)),
      m_depth(new QSpinBox),
      m_back(addAction(iconOf("back", Tone::Normal), tr("&Previous Centre"))),
      m_refresh(addAction(iconOf("refresh"), tr("&Build Again"), this, &GraphPanel::build))
{
    QAction* fit = addAction(iconOf("fit"), tr("&Fit to View"), m_view, &GraphView::fit);
    addAction(tr("Zoom &In"), this, [this] { m_view->zoom(1.25); });
    addAction(tr("Zoom &Out"), this, [this] { m_view->zoom(0.8); });
    m_depth->setAccessibleName(tr("Depth"));
    m_depth->setRange(1, 8);
    m_depth->setValue(2);
    QBoxLayout* bar = addBar(column());
    bar->addWidget(toolButton(m_back));
    bar->addWidget(m_status, 1);
    bar->addWidget(plainLabel(tr("Depth"), Tone::Muted));
    bar->addWidget(m_depth);
    bar->addWidget(toolButton(fit));
    bar->addWidget(toolButton(m_refresh));
    column()->addWidget(m_view, 1);

    connect(m_back, &QAction::triggered, this, [this] {
        m_centres.removeLast();
        build();
    });
    connect(m_depth, &QSpinBox::valueChanged, this, &GraphPanel::build);
    connect(&m_graph, &Listing::changed, this, [this] {
        m_view->setGraph(GraphLayout::of({{"nodes", m_graph.fact("nodes")}, {"edges", m_graph.fact("edges")}}));
        updateState();
    });
    connect(m_view, &GraphView::chosen, &workbench.objectActions, &ObjectActions::inspect);
    connect(m_view, &GraphView::activated, this, &GraphPanel::centreOn);
    connect(m_view, &GraphView::menuRequested, this, [this, fit](const QPoint& point, const QString& reference) {
        m_workbench.objectActions.popUp(point, reference, {fit});
    });
    connect(&workbench.navigator, &Navigator::graphRequested, this, &GraphPanel::centreOn);
    connect(&workbench.targets, &TargetModel::availabilityChanged, this, &GraphPanel::updateState);
    connect(&workbench.targets, &TargetModel::referencesExpired, this, [this] {
        m_centres.clear();
        m_graph.clear();
    });
    updateState();
}

void GraphPanel::centreOn(const QString& reference)
{
    if (m_workbench.targets.obstacle())
        return;
    m_centres.removeAll(reference);
    m_centres << reference;
    build();
    emit m_workbench.navigator.panelRequested("graph");
}

void GraphPanel::build()
{
    constexpr int kMostNodes = 256;
    if (!m_centres.isEmpty())
        m_graph.ask({"build_reference_graph",
                     {{"reference", m_centres.last()}, {"depth", m_depth->value()}, {"limit", kMostNodes}}});
}

void GraphPanel::updateState()
{
    std::optional<Obstacle> obstacle = m_workbench.targets.obstacle();
    m_depth->setEnabled(!obstacle);
    m_back->setEnabled(!obstacle && m_centres.size() > 1);
    m_refresh->setEnabled(!obstacle && !m_centres.isEmpty());
    if (!obstacle && !m_graph.failure().ok())
        obstacle = obstacleIn(m_graph.failure(), tr("Cannot build the graph"));
    const Obstacle shown = obstacle.value_or(
        m_graph.isAsked() ? Obstacle{tr("Loading…")}
                          : Obstacle{tr("No graph yet"), tr("Choose Reference Graph on any object.")});
    m_view->setEmptyText(shown.title, shown.hint);

    const GraphLayout& graph = m_view->graph();
    const QString counts = tr("%1, %2").arg(tr("%Ln object(s)", nullptr, static_cast<int>(graph.nodes.size())),
                                            tr("%Ln reference(s)", nullptr, static_cast<int>(graph.edges.size())));
    m_status->setLine(graph.nodes.isEmpty()
                          ? QString()
                          : (m_graph.fact("truncated").toBool() ? tr("%1; there are more").arg(counts) : counts));
}

} // namespace playscope::app
