#pragma once

#include "app/canvas/canvas.h"
#include "app/tracing/flame/zoom_history.h"

namespace playscope::app {

/// A flame graph with its root on top, which zooms to the bar that is clicked.
class FlameView : public Canvas {
    Q_OBJECT

public:
    FlameView();

    void setTree(FlameTree tree);
    /// Also forgets the zoom and its history.
    void clear();
    const FlameTree& tree() const { return m_tree; }
    void setSearch(const TextFilter& text);
    double matchedMs() const { return m_matches.totalMs; }

    int zoomedNode() const { return m_tree.find(m_history.current()); }
    const ZoomHistory& history() const { return m_history; }
    void zoomTo(int node);
    /// Back through the history if negative.
    void step(int steps);
    /// In the viewport; empty if the node has no bar.
    QRectF boxOfNode(int node) const;

signals:
    /// The zoom or the matches have changed.
    void updated();
    void menuRequested(const playscope::app::NamedMethod& method, const QPoint& globalPosition);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    QString toolTipAt(const QPoint& position) const override;

private:
    void layOut();
    QRectF boxOf(const FlameTree::Bar& bar) const;
    /// -1 if there is none.
    int nodeAt(const QPointF& position) const;
    void zoomToRelative(int key);

    FlameTree m_tree;
    ZoomHistory m_history;
    QList<FlameTree::Bar> m_bars;
    TextFilter m_search;
    FlameTree::Matches m_matches;
};

} // namespace playscope::app
