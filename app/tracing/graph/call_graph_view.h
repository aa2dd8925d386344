#pragma once

#include "app/tracing/graph/graph_scene.h"
#include "app/tracing/widgets/canvas.h"

#include <optional>

namespace playscope::app {

/// Pans and zooms a call graph. Until the person does either, it places the graph itself as that changes.
class CallGraphView : public Canvas {
    Q_OBJECT

public:
    CallGraphView();

    /// `centre` is the id of the method in focus, or 0.
    void setScene(GraphScene scene, qint64 centre);
    const GraphScene& scene() const { return m_scene; }
    QPointF toViewport(const QPointF& scenePoint) const { return scenePoint * m_scale + m_offset; }
    /// Shows all of the graph, however small that makes it.
    void fit();
    void zoom(double factor);

signals:
    void methodClicked(const playscope::app::NamedMethod& method);
    void escaped();
    void menuRequested(const playscope::app::NamedMethod& method, const QPoint& globalPosition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    QString toolTipAt(const QPoint& position) const override;

private:
    enum class Placing { Readable, Whole, ByHand };

    QPointF toScene(const QPointF& point) const { return (point - m_offset) / m_scale; }
    NamedMethod methodAt(const QPointF& point) const;
    void place();
    void pan(const QPointF& distance);
    void zoomAround(const QPointF& point, double factor);

    GraphScene m_scene;
    qint64 m_centre = 0;
    qint64 m_hovered = 0;
    Placing m_placing = Placing::Readable;
    double m_scale = 1;
    QPointF m_offset;
    /// Where the pointer was pressed, and then where it was last while it drags.
    std::optional<QPointF> m_grip;
    bool m_dragging = false;
};

} // namespace playscope::app
