#include "app/tracing/graph/call_graph_view.h"

#include "app/tracing/graph/graph_painter.h"
#include "app/widgets/look.h"

#include <QPainter>
#include <QWheelEvent>

#include <algorithm>
#include <utility>

namespace playscope::app {

CallGraphView::CallGraphView() : PanZoomCanvas(tr("Call graph")) {}

void CallGraphView::setScene(GraphScene scene, qint64 centre)
{
    if (std::exchange(m_centre, centre) != centre || scene.nodes.isEmpty())
        forgetMoves();
    const bool isRearranged = scene.size != m_scene.size || scene.edges.size() != m_scene.edges.size();
    m_scene = std::move(scene);
    setEmpty(m_scene.nodes.isEmpty());
    if (isRearranged || m_centre != 0)
        place();
    viewport()->update();
}

QPointF CallGraphView::focalPoint() const
{
    const GraphScene::Node* centre = m_scene.node(m_centre);
    return (centre ? centre->box : std::ranges::max(m_scene.nodes, {}, &GraphScene::Node::totalMs).box).center();
}

double CallGraphView::naturalScale() const
{
    return em() / 14.0;
}

void CallGraphView::clickedAt(const QPointF& scenePoint)
{
    if (const NamedMethod method = methodAt(toViewport(scenePoint)); method.id != 0)
        emit methodClicked(method);
}

void CallGraphView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.setTransform(transform());
    paintGraph(painter, m_scene, m_centre, viewport()->underMouse() ? m_hovered : 0);
}

void CallGraphView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        emit escaped();
    else
        PanZoomCanvas::keyPressEvent(event);
}

void CallGraphView::mouseMoveEvent(QMouseEvent* event)
{
    if (isHeld())
        return PanZoomCanvas::mouseMoveEvent(event);
    const qint64 hovered = methodAt(event->position()).id;
    viewport()->setCursor(hovered != 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (std::exchange(m_hovered, hovered) != hovered)
        viewport()->update();
}

void CallGraphView::contextMenuEvent(QContextMenuEvent* event)
{
    const GraphScene::Node* centre = m_scene.node(m_centre);
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard;
    emit menuRequested(byKey && centre ? centre->method : methodAt(event->pos()), event->globalPos());
}

QString CallGraphView::toolTipAt(const QPoint& position) const
{
    if (const GraphScene::Node* node = m_scene.nodeAt(toScene(position))) {
        if (!node->traced)
            return tr("%1\nNot traced. Its context menu traces it.").arg(node->method.name);
        return tr("%1\nCalls: %2\nTotal %3, self %4")
            .arg(node->method.name, countText(node->calls), durationText(node->totalMs), durationText(node->selfMs));
    }
    const GraphScene::Edge* edge = m_scene.edgeNear(toScene(position), em(0.3) / scale());
    if (!edge || !m_scene.node(edge->caller) || !m_scene.node(edge->callee))
        return {};
    return tr("%1 → %2\nCalls: %3\nTotal %4")
        .arg(m_scene.node(edge->caller)->method.name, m_scene.node(edge->callee)->method.name, countText(edge->calls),
             durationText(edge->totalMs));
}

NamedMethod CallGraphView::methodAt(const QPointF& point) const
{
    const GraphScene::Node* node = m_scene.nodeAt(toScene(point));
    return node ? node->method : NamedMethod();
}

} // namespace playscope::app
