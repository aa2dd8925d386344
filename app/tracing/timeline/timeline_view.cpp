#include "app/tracing/timeline/timeline_view.h"

#include "app/tracing/timeline/timeline_painter.h"

#include <QApplication>
#include <QPainter>
#include <QScrollBar>
#include <QWheelEvent>

namespace playscope::app {
namespace {

constexpr double kFirstLengthMs = 2000;
constexpr double kZoomStep = 1.4;
constexpr double kPanStep = 0.15;

} // namespace

TimelineView::TimelineView(const EventLog& events)
    : Canvas(tr("Timeline")), m_events(events), m_followedLength(kFirstLengthMs)
{
    connect(&events, &EventLog::changed, this, [this] {
        // While following, the next calls bring a new layout anyway.
        if (!m_following && !viewport()->visibleRegion().isEmpty())
            layOut();
    });
}

void TimelineView::setData(TimelineData read)
{
    read.keepLanesOf(m_data);
    m_data = std::move(read);
    if (m_following)
        m_window = {m_data.window.to - m_followedLength, m_data.window.to};
    layOut();
}

void TimelineView::clear()
{
    m_data = {};
    m_window = {};
    m_measured.reset();
    m_followedLength = kFirstLengthMs;
    m_following = true;
    layOut();
}

void TimelineView::setContext(const QString& target, double zero)
{
    if (target == m_target && zero == m_zero)
        return;
    m_target = target;
    m_zero = zero;
    layOut();
}

void TimelineView::setFollowing(bool following)
{
    // With no window yet, there is no place to stay at.
    m_following = following || m_window.length() <= 0;
    emit moved();
}

void TimelineView::showRange(const TimeRange& range)
{
    if (m_window.length() <= 0)
        return;
    m_following = false;
    m_window = range.scaled(range.from + range.length() / 2, 1).keptNear(m_data.retained);
    m_followedLength = m_window.length();
    layOut();
    emit moved();
}

void TimelineView::showMeasured()
{
    if (m_measured)
        showRange(m_measured->widened(0.05));
}

void TimelineView::zoom(double factor)
{
    if (!m_following) {
        const QPoint pointer = viewport()->mapFromGlobal(QCursor::pos());
        const bool isPointed = viewport()->underMouse() && pointer.x() > TimelineLayout::gutter();
        zoomAround(isPointed ? m_layout.timeAt(pointer.x()) : m_window.from + m_window.length() / 2, factor);
    } else if (m_window.length() > 0) {
        m_window = m_window.scaled(m_window.to, factor);
        m_followedLength = m_window.length();
        layOut();
        emit moved();
    }
}

void TimelineView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    const bool isPointed = viewport()->underMouse() && m_drag == Drag::None;
    paintTimeline(painter, m_layout,
                  {verticalScrollBar()->value(), m_zero, m_measured,
                   isPointed ? itemAt(viewport()->mapFromGlobal(QCursor::pos())) : nullptr});
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
    emit moved();
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    const QPointF turn = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event->position().x() < TimelineLayout::gutter())
        Canvas::wheelEvent(event);
    else if (std::abs(turn.x()) > std::abs(turn.y()) || event->modifiers().testFlag(Qt::ShiftModifier))
        panBy(-kPanStep * (turn.x() + turn.y()));
    else
        zoomAround(m_layout.timeAt(event->position().x()), std::pow(kZoomStep, -turn.y()));
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    switch (event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ? 0 : event->key()) {
    case Qt::Key_W:
        return zoom(1 / kZoomStep);
    case Qt::Key_S:
        return zoom(kZoomStep);
    case Qt::Key_A:
    case Qt::Key_Left:
        return panBy(-kPanStep);
    case Qt::Key_D:
    case Qt::Key_Right:
        return panBy(kPanStep);
    case Qt::Key_Home:
        return showAll();
    case Qt::Key_End:
        return setFollowing(true);
    case Qt::Key_Space:
        return setFollowing(!m_following);
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return showMeasured();
    case Qt::Key_Escape:
        m_measured.reset();
        viewport()->update();
        emit moved();
        return;
    default:
        Canvas::keyPressEvent(event);
    }
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->position();
    if (event->button() == Qt::RightButton || m_layout.lanes().isEmpty() || m_pressedAt.x() < TimelineLayout::gutter())
        return;
    m_pressedTime = m_layout.timeAt(m_pressedAt.x());
    const bool measures = event->button() == Qt::LeftButton && m_pressedAt.y() > TimelineLayout::rulerHeight();
    m_drag = measures ? Drag::Measure : Drag::Pan;
    if (measures)
        m_measured.reset();
    // What the person points at must hold still.
    setFollowing(false);
    viewport()->update();
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    viewport()->update();
    if (m_drag == Drag::None || m_layout.lanes().isEmpty())
        return;
    const double time = m_layout.timeAt(event->position().x());
    if (m_drag == Drag::Pan)
        showRange(m_window.shifted(m_pressedTime - time));
    else if (m_measured || std::abs(event->position().x() - m_pressedAt.x()) >= QApplication::startDragDistance() / 2.0)
        m_measured = {std::min(time, m_pressedTime), std::max(time, m_pressedTime)};
}

void TimelineView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_drag = Drag::None;
    emit moved();
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const TimelineLayout::Item* item = itemAt(event->position()); item && event->button() == Qt::LeftButton) {
        const bool isMoment = item->shape == TimelineLayout::Shape::Event && item->box.width() < em();
        showRange(isMoment ? m_window.scaled(item->time.from, 0.1) : item->time.widened(0.1));
    }
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event)
{
    const TimelineLayout::Item* item = itemAt(event->pos());
    emit menuRequested(item ? item->method : NamedMethod(), event->globalPos());
}

QString TimelineView::toolTipAt(const QPoint& position) const
{
    const TimelineLayout::Item* item = itemAt(position);
    return item ? TimelineLayout::describe(*item) : QString();
}

void TimelineView::layOut()
{
    TimelineLayout::Events events;
    for (const EventKind kind : kEventKinds) {
        if (!m_target.isEmpty())
            events.append({kind, m_events.events(kind, m_target, m_window)});
    }
    m_layout = TimelineLayout(m_data, events, m_window, viewport()->width());
    setEmpty(m_layout.lanes().isEmpty());
    setContentHeight(static_cast<int>(m_layout.height() + TimelineLayout::rulerHeight()));
    viewport()->update();
}

void TimelineView::zoomAround(double time, double factor)
{
    showRange(m_window.scaled(time, factor));
}

void TimelineView::panBy(double part)
{
    showRange(m_window.shifted(part * m_window.length()));
}

const TimelineLayout::Item* TimelineView::itemAt(const QPointF& position) const
{
    const double y = position.y() - TimelineLayout::rulerHeight();
    return y < 0 ? nullptr : m_layout.itemAt({position.x(), y + verticalScrollBar()->value()});
}

} // namespace playscope::app
