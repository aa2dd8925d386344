#pragma once

#include "app/canvas/canvas.h"

#include <QTransform>

#include <optional>

namespace playscope::app {

/// A drawing that a drag or the arrow keys move, the wheel, + and - zoom, and Home fits. Until the person does any of
/// that, it places itself as it or the view changes.
class PanZoomCanvas : public Canvas {
    Q_OBJECT

public:
    QPointF toViewport(const QPointF& scenePoint) const { return transform().map(scenePoint); }
    /// Shows all of the drawing, however small that makes it.
    void fit();
    void zoom(double factor);

protected:
    using Canvas::Canvas;

    /// All that is drawn.
    virtual QRectF extent() const = 0;
    /// What is brought into view when not all of it fits.
    virtual QPointF focalPoint() const = 0;
    /// The scale at which the drawing's text is as large as the window's.
    virtual double naturalScale() const { return 1; }
    /// The left button was pressed and released without a drag, at this point of the scene.
    virtual void clickedAt(const QPointF& scenePoint) = 0;

    QTransform transform() const { return {m_scale, 0, 0, m_scale, m_offset.x(), m_offset.y()}; }
    QPointF toScene(const QPointF& point) const { return (point - m_offset) / m_scale; }
    double scale() const { return m_scale; }
    bool isHeld() const { return m_grip.has_value(); }
    /// Forgets the person's moves, from the next `place` on.
    void forgetMoves() { m_placing = Placing::Readable; }
    void place();
    void pan(const QPointF& distance);

    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum class Placing { Readable, Whole, ByHand };

    void zoomAround(const QPointF& point, double factor);

    Placing m_placing = Placing::Readable;
    double m_scale = 1;
    QPointF m_offset;
    /// Where the pointer was pressed, and then where it was last while it drags.
    std::optional<QPointF> m_grip;
    bool m_dragging = false;
};

} // namespace playscope::app
