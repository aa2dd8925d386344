#pragma once

#include "app/canvas/canvas.h"

#include <QImage>

#include <optional>

namespace playscope::app {

/// A picture of the game, fitted into the widget, which reports the pointer in the picture's own pixels.
class ScreenView : public Canvas {
    Q_OBJECT

public:
    ScreenView();

    const QImage& picture() const { return m_picture; }
    void setPicture(QImage picture);
    /// The picture itself, at its own size.
    void copy() override;
    /// Outlines a part of the picture, given in shares of its size from the top left. Empty for none.
    void setOutline(const QRectF& shares);
    /// Where the picture is in the widget.
    QRectF pictureArea() const;

signals:
    void clicked(QPointF point);
    void dragged(QPointF from, QPointF to);
    /// `notches` is positive upwards and to the left.
    void scrolled(QPointF point, QPointF notches);
    void menuRequested(QPointF point, const QPoint& globalPoint);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// The nearest point inside the picture.
    QPointF inPicture(QPointF point) const;

    QImage m_picture;
    QRectF m_outline;
    std::optional<QPointF> m_pressed;
    /// The part of a notch that a touchpad has turned so far.
    QPoint m_wheel;
};

} // namespace playscope::app
