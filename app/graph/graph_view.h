#pragma once

#include "app/graph/graph_layout.h"

#include <QWidget>

namespace playscope::app {

/// Draws a GraphLayout. Dragging pans and the wheel zooms; the arrow keys go from node to node.
class GraphView : public QWidget {
    Q_OBJECT

public:
    GraphView();

    void setGraph(GraphLayout graph);
    const GraphLayout& graph() const { return m_graph; }
    void setEmptyText(const QString& title, const QString& hint = {});
    /// Where a node is in the widget.
    QRectF placeOf(int node) const { return transform().mapRect(boxOf(node)); }
    void zoomBy(double factor, const QPointF& fixedPoint);
    void fit();

signals:
    void chosen(const QString& reference);
    void activated(const QString& reference);
    void menuRequested(const QPoint& globalPoint, const QString& reference);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QTransform transform() const;
    QRectF boxOf(int node) const;
    QRectF bounds() const;
    /// -1 if there is none.
    int nodeAt(const QPointF& point) const;
    QString referenceOf(int node) const { return m_graph.nodes.value(node).facts.value("reference").toString(); }
    void choose(int node);
    void showRoot();
    void drawEdge(QPainter& painter, const GraphLayout::Link& edge) const;
    void drawNode(QPainter& painter, int node) const;

    GraphLayout m_graph;
    QString m_emptyTitle;
    QString m_emptyHint;
    int m_selected = -1;
    QPointF m_pan;
    double m_zoom = 1;
    /// The person has panned or zoomed, so a change of size leaves the view alone.
    bool m_moved = false;
    QPointF m_grip;
    bool m_dragging = false;
};

} // namespace playscope::app
