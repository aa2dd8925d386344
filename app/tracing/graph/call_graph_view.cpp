#include "app/tracing/graph/call_graph_view.h"

#include "app/tracing/graph/graph_painter.h"
#include "app/widgets/look.h"

#include <QApplication>
#include <QPainter>
#include <QWheelEvent>

namespace playscope::app {
namespace {

/// The scale at which the graph's text is as large as the window's.
double naturalScale()
{
    return em() / 14.0;
}

/// Where the scene begins along one axis: centred if it fits, and otherwise with `focus` as near the middle as its
/// edges allow.
double offsetAlong(double room, double length, double focus)
{
    const double margin = em(0.5);
    if (length + 2 * margin <= room)
        return (room - length) / 2;
    return std::clamp(room / 2 - focus, room - length - margin, margin);
}

} // namespace

CallGraphView::CallGraphView() : Canvas(tr("Call graph")) {}

void CallGraphView::setScene(GraphScene scene, qint64 centre)
{
    if (std::exchange(m_centre, centre) != centre || scene.nodes.isEmpty())
        m_placing = Placing::Readable;
    const bool isRearranged = scene.size != m_scene.size || scene.edges.size() != m_scene.edges.size();
    m_scene = std::move(scene);
    setEmpty(m_scene.nodes.isEmpty());
    if (isRearranged || m_centre != 0)
        place();
    viewport()->update();
}

void CallGraphView::fit()
{
    m_placing = Placing::Whole;
    place();
}

void CallGraphView::zoom(double factor)
{
    zoomAround(viewport()->rect().center(), factor);
}

void CallGraphView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.translate(m_offset);
    painter.scale(m_scale, m_scale);
    paintGraph(painter, m_scene, m_centre, viewport()->underMouse() ? m_hovered : 0);
}

void CallGraphView::resizeEvent(QResizeEvent* /*event*/)
{
    place();
}

void CallGraphView::wheelEvent(QWheelEvent* event)
{
    zoomAround(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
}

void CallGraphView::keyPressEvent(QKeyEvent* event)
{
    const double step = em(3);
    switch (event->key()) {
    case Qt::Key_Left:
        return pan({step, 0});
    case Qt::Key_Right:
        return pan({-step, 0});
    case Qt::Key_Up:
        return pan({0, step});
    case Qt::Key_Down:
        return pan({0, -step});
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoom(1.25);
    case Qt::Key_Minus:
        return zoom(0.8);
    case Qt::Key_Home:
        return fit();
    case Qt::Key_Escape:
        emit escaped();
        return;
    default:
        Canvas::keyPressEvent(event);
    }
}

void CallGraphView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton)
        m_grip = event->position();
    m_dragging = false;
}

void CallGraphView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_grip) {
        m_dragging |= (event->position() - *m_grip).manhattanLength() >= QApplication::startDragDistance();
        if (m_dragging)
            pan(event->position() - *std::exchange(m_grip, event->position()));
        return;
    }
    const qint64 hovered = methodAt(event->position()).id;
    viewport()->setCursor(hovered != 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (std::exchange(m_hovered, hovered) != hovered)
        viewport()->update();
}

void CallGraphView::mouseReleaseEvent(QMouseEvent* event)
{
    const bool isClick = std::exchange(m_grip, std::nullopt) && !m_dragging && event->button() == Qt::LeftButton;
    if (const NamedMethod method = methodAt(event->position()); isClick && method.id != 0)
        emit methodClicked(method);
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
    const GraphScene::Edge* edge = m_scene.edgeNear(toScene(position), em(0.3) / m_scale);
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

void CallGraphView::place()
{
    if (m_placing == Placing::ByHand || m_scene.nodes.isEmpty())
        return;
    const QSizeF room = viewport()->size();
    const double whole =
        std::min((room.width() - em()) / m_scene.size.width(), (room.height() - em()) / m_scene.size.height());
    m_scale = std::clamp(whole, naturalScale() * (m_placing == Placing::Whole ? 0.01 : 0.8), naturalScale());

    const GraphScene::Node* centre = m_scene.node(m_centre);
    const QRectF focus = centre ? centre->box : std::ranges::max(m_scene.nodes, {}, &GraphScene::Node::totalMs).box;
    m_offset = {offsetAlong(room.width(), m_scene.size.width() * m_scale, focus.center().x() * m_scale),
                offsetAlong(room.height(), m_scene.size.height() * m_scale, focus.center().y() * m_scale)};
    viewport()->update();
}

void CallGraphView::pan(const QPointF& distance)
{
    m_placing = Placing::ByHand;
    // Some of the graph always stays in view.
    const QSizeF size = m_scene.size * m_scale;
    const auto kept = [](double offset, double length, double room) {
        return std::max(std::min(offset, room - em(2)), em(2) - length);
    };
    m_offset = {kept(m_offset.x() + distance.x(), size.width(), viewport()->width()),
                kept(m_offset.y() + distance.y(), size.height(), viewport()->height())};
    viewport()->update();
}

void CallGraphView::zoomAround(const QPointF& point, double factor)
{
    const QPointF fixed = toScene(point);
    m_scale = std::clamp(m_scale * factor, 0.01 * naturalScale(), 4 * naturalScale());
    pan(point - toViewport(fixed));
}

} // namespace playscope::app
