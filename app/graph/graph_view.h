#pragma once

#include "app/canvas/pan_zoom_canvas.h"
#include "app/graph/graph_layout.h"

namespace playscope::app {

/// Draws a GraphLayout. The arrow keys go from node to node.
class GraphView : public PanZoomCanvas {
    Q_OBJECT

public:
    GraphView();

    void setGraph(GraphLayout graph);
    const GraphLayout& graph() const { return m_graph; }
    /// Where a node is in the viewport.
    QRectF placeOf(int node) const { return transform().mapRect(boxOf(node)); }

signals:
    void chosen(const QString& reference);
    void activated(const QString& reference);
    void menuRequested(const QPoint& globalPoint, const QString& reference);

protected:
    QRectF extent() const override;
    QPointF focalPoint() const override { return boxOf(0).center(); }
    void clickedAt(const QPointF& scenePoint) override { choose(nodeAt(toViewport(scenePoint))); }
    QString toolTipAt(const QPoint& position) const override;

    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QRectF boxOf(int node) const;
    /// -1 if there is none.
    int nodeAt(const QPointF& point) const;
    QString referenceOf(int node) const { return m_graph.nodes.value(node).facts.value("reference").toString(); }
    void choose(int node);
    void drawEdge(QPainter& painter, const GraphLayout::Link& edge) const;
    void drawNode(QPainter& painter, int node) const;

    GraphLayout m_graph;
    int m_selected = -1;
};

} // namespace playscope::app
