#include "app/screen/screen_view.h"

#include "app/widgets/look.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace playscope::app {

ScreenView::ScreenView() : Canvas(tr("Game screen"))
{
    setMinimumSize(em(8), em(6));
}

void ScreenView::setPicture(QImage picture)
{
    m_picture = std::move(picture);
    setEmpty(m_picture.isNull());
    viewport()->update();
}

void ScreenView::copy()
{
    if (!m_picture.isNull())
        QApplication::clipboard()->setImage(m_picture);
}

void ScreenView::setOutline(const QRectF& shares)
{
    m_outline = shares;
    viewport()->update();
}

QRectF ScreenView::pictureArea() const
{
    if (m_picture.isNull())
        return {};
    QRectF area({}, QSizeF(m_picture.size()).scaled(viewport()->size(), Qt::KeepAspectRatio));
    area.moveCenter(QRectF(viewport()->rect()).center());
    return area;
}

QPointF ScreenView::inPicture(QPointF point) const
{
    const QRectF area = pictureArea();
    const QPointF scaled = (point - area.topLeft()) * (m_picture.width() / area.width());
    return {std::clamp(scaled.x(), 0.5, m_picture.width() - 0.5),
            std::clamp(scaled.y(), 0.5, m_picture.height() - 0.5)};
}

void ScreenView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_picture.isNull())
        return;
    QPainter painter(viewport());
    const QRectF area = pictureArea();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, m_picture);
    if (m_outline.isEmpty())
        return;
    const QRectF outline = QTransform(area.width(), 0, 0, area.height(), area.x(), area.y()).mapRect(m_outline) & area;
    // Two lines, so that it shows on any colour.
    painter.setPen(QPen(Qt::white, 4));
    painter.drawRect(outline);
    painter.setPen(QPen(colorOf(Tone::Accent), 2));
    painter.drawRect(outline);
}

void ScreenView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && pictureArea().contains(event->position()))
        m_pressed = event->position();
}

void ScreenView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const std::optional<QPointF> from = std::exchange(m_pressed, std::nullopt);
    if (!from || m_picture.isNull())
        return;
    if ((event->position() - *from).manhattanLength() < QApplication::startDragDistance())
        emit clicked(inPicture(*from));
    else
        emit dragged(inPicture(*from), inPicture(event->position()));
}

void ScreenView::contextMenuEvent(QContextMenuEvent* event)
{
    if (pictureArea().contains(event->pos()))
        emit menuRequested(inPicture(event->pos()), event->globalPos());
}

void ScreenView::wheelEvent(QWheelEvent* event)
{
    constexpr int kNotch = QWheelEvent::DefaultDeltasPerStep;
    if (!pictureArea().contains(event->position()))
        return;
    m_wheel += event->angleDelta();
    const QPoint notches(m_wheel.x() / kNotch, m_wheel.y() / kNotch);
    m_wheel -= notches * kNotch;
    if (!notches.isNull())
        emit scrolled(inPicture(event->position()), notches);
}

} // namespace playscope::app
