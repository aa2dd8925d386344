#include "app/canvas/pan_zoom_canvas.h"

#include "app/widgets/look.h"

#include <QApplication>
#include <QKeyEvent>

#include <algorithm>
#include <cmath>
#include <utility>

namespace playscope::app {
namespace {

// In shares of the natural scale.
constexpr double kLeastScale = 0.01;
constexpr double kLeastReadableScale = 0.8;
constexpr double kLargestScale = 4;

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

void PanZoomCanvas::fit()
{
    m_placing = Placing::Whole;
    place();
}

void PanZoomCanvas::zoom(double factor)
{
    zoomAround(viewport()->rect().center(), factor);
}

void PanZoomCanvas::place()
{
    if (m_placing == Placing::ByHand || isEmpty())
        return;
    const QRectF all = extent();
    const QSizeF room = viewport()->size();
    const double whole = std::min((room.width() - em()) / all.width(), (room.height() - em()) / all.height());
    const double least = m_placing == Placing::Whole ? kLeastScale : kLeastReadableScale;
    m_scale = std::clamp(whole, naturalScale() * least, naturalScale());

    const QPointF focus = (focalPoint() - all.topLeft()) * m_scale;
    m_offset = QPointF(offsetAlong(room.width(), all.width() * m_scale, focus.x()),
                       offsetAlong(room.height(), all.height() * m_scale, focus.y())) -
               all.topLeft() * m_scale;
    viewport()->update();
}

void PanZoomCanvas::pan(const QPointF& distance)
{
    m_placing = Placing::ByHand;
    // Some of the drawing always stays in view.
    const auto kept = [](double step, double from, double to, double room) {
        return std::max(std::min(step, room - em(2) - from), em(2) - to);
    };
    const QRectF shown = transform().mapRect(extent());
    m_offset += QPointF(kept(distance.x(), shown.left(), shown.right(), viewport()->width()),
                        kept(distance.y(), shown.top(), shown.bottom(), viewport()->height()));
    viewport()->update();
}

void PanZoomCanvas::zoomAround(const QPointF& point, double factor)
{
    const QPointF fixed = toScene(point);
    m_scale = std::clamp(m_scale * factor, kLeastScale * naturalScale(), kLargestScale * naturalScale());
    pan(point - toViewport(fixed));
}

void PanZoomCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    place();
}

void PanZoomCanvas::wheelEvent(QWheelEvent* event)
{
    zoomAround(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
}

void PanZoomCanvas::keyPressEvent(QKeyEvent* event)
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
    default:
        Canvas::keyPressEvent(event);
    }
}

void PanZoomCanvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton)
        m_grip = event->position();
    m_dragging = false;
}

void PanZoomCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_grip)
        return;
    m_dragging |= (event->position() - *m_grip).manhattanLength() >= QApplication::startDragDistance();
    if (m_dragging)
        pan(event->position() - *std::exchange(m_grip, event->position()));
}

void PanZoomCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (std::exchange(m_grip, std::nullopt) && !m_dragging && event->button() == Qt::LeftButton)
        clickedAt(toScene(event->position()));
}

} // namespace playscope::app
