#pragma once

#include "app/canvas/pan_zoom_canvas.h"
#include "app/tracing/graph/graph_scene.h"

namespace playscope::app {

/// Draws a call graph, and reports the method that is clicked.
class CallGraphView : public PanZoomCanvas {
    Q_OBJECT

public:
    CallGraphView();

    /// `centre` is the id of the method in focus, or 0.
    void setScene(GraphScene scene, qint64 centre);
    const GraphScene& scene() const { return m_scene; }

signals:
    void methodClicked(const playscope::app::NamedMethod& method);
    void escaped();
    void menuRequested(const playscope::app::NamedMethod& method, const QPoint& globalPosition);

protected:
    QRectF extent() const override { return {QPointF(), m_scene.size}; }
    QPointF focalPoint() const override;
    double naturalScale() const override;
    void clickedAt(const QPointF& scenePoint) override;
    QString toolTipAt(const QPoint& position) const override;

    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    NamedMethod methodAt(const QPointF& point) const;

    GraphScene m_scene;
    qint64 m_centre = 0;
    qint64 m_hovered = 0;
};

} // namespace playscope::app
