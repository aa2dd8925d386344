#include "app/tracing/flame/flame_view.h"

#include "app/tracing/flame/flame_painter.h"
#include "app/widgets/look.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace playscope::app {
namespace {

int rowHeight()
{
    return em(1.45);
}

} // namespace

FlameView::FlameView() : Canvas(tr("Flame graph")) {}

void FlameView::setTree(FlameTree tree)
{
    m_tree = std::move(tree);
    setEmpty(m_tree.isEmpty());
    setSearch(m_search);
}

void FlameView::clear()
{
    m_history = {};
    setTree(FlameTree());
}

void FlameView::setSearch(const TextFilter& text)
{
    m_search = text;
    m_matches = m_tree.match(text);
    layOut();
}

void FlameView::zoomTo(int node)
{
    m_history.visit(m_tree.pathOf(node));
    layOut();
}

void FlameView::step(int steps)
{
    m_history.step(steps);
    layOut();
}

QRectF FlameView::boxOfNode(int node) const
{
    const auto bar = std::ranges::find(m_bars, node, &FlameTree::Bar::node);
    return bar == m_bars.end() ? QRectF() : boxOf(*bar);
}

bool FlameView::event(QEvent* event)
{
    // Elsewhere in the window these keys go through the inspector's history.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Back) || key->matches(QKeySequence::Forward))
            event->accept();
    }
    return Canvas::event(event);
}

void FlameView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    const int zoomedDepth = m_tree.node(zoomedNode()).depth;
    const int hovered = viewport()->underMouse() ? nodeAt(viewport()->mapFromGlobal(QCursor::pos())) : -1;
    for (const FlameTree::Bar& bar : std::as_const(m_bars)) {
        const QRectF box = boxOf(bar);
        if (!box.intersects(viewport()->rect()))
            continue;
        const FlameTree::Node& node = m_tree.node(bar.node);
        BarLook look = node.depth < zoomedDepth ? BarLook::Ancestor : BarLook::Usual;
        if (!m_search.isEmpty())
            look = m_matches.nodes[bar.node] ? BarLook::Match : BarLook::NoMatch;
        paintFlameBar(painter, box, node, look, bar.node == hovered);
    }
}

void FlameView::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void FlameView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Back) || event->key() == Qt::Key_Backspace)
        step(-1);
    else if (event->matches(QKeySequence::Forward))
        step(1);
    else if (event->key() == Qt::Key_Escape)
        zoomTo(FlameTree::kRoot);
    else if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down)
        zoomToRelative(event->key());
    else
        Canvas::keyPressEvent(event);
}

void FlameView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::BackButton || event->button() == Qt::ForwardButton)
        step(event->button() == Qt::BackButton ? -1 : 1);
    else if (const int node = nodeAt(event->position()); node >= 0 && event->button() == Qt::LeftButton)
        zoomTo(node);
}

void FlameView::mouseMoveEvent(QMouseEvent* event)
{
    viewport()->setCursor(nodeAt(event->position()) >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->update();
}

void FlameView::contextMenuEvent(QContextMenuEvent* event)
{
    const int node = event->reason() == QContextMenuEvent::Keyboard ? zoomedNode() : nodeAt(event->pos());
    emit menuRequested(m_tree.node(std::max(node, FlameTree::kRoot)).method, event->globalPos());
}

QString FlameView::toolTipAt(const QPoint& position) const
{
    const int index = nodeAt(position);
    if (index <= FlameTree::kRoot)
        return {};
    const FlameTree::Node& node = m_tree.node(index);
    const QString total = tr("%1\n%2, %3 of all traced time")
                              .arg(node.method.name, durationText(node.totalMs),
                                   shareText(node.totalMs, m_tree.node(FlameTree::kRoot).totalMs));
    if (!node.traced)
        return total + u'\n' + tr("Not traced: this is the time of the traced methods that it called.");
    return total + u'\n' + tr("Self %1\nCalls: %2").arg(durationText(node.selfMs), countText(node.calls));
}

void FlameView::layOut()
{
    m_bars.clear();
    if (!m_tree.isEmpty())
        m_bars = m_tree.layOut(zoomedNode(), 0.5 / std::max(1, viewport()->width()));
    // The bars come row by row.
    setContentHeight(m_bars.isEmpty() ? 0 : (m_tree.node(m_bars.last().node).depth + 1) * rowHeight());
    viewport()->update();
    emit updated();
}

QRectF FlameView::boxOf(const FlameTree::Bar& bar) const
{
    const double width = viewport()->width();
    const double left = std::round(bar.left * width);
    return {left, static_cast<double>(m_tree.node(bar.node).depth * rowHeight() - verticalScrollBar()->value()),
            std::max(1.0, std::round((bar.left + bar.width) * width) - left), static_cast<double>(rowHeight())};
}

int FlameView::nodeAt(const QPointF& position) const
{
    const auto bar = std::ranges::find_if(m_bars, [&](const auto& each) { return boxOf(each).contains(position); });
    return bar == m_bars.end() ? -1 : bar->node;
}

void FlameView::zoomToRelative(int key)
{
    const int zoomed = zoomedNode();
    const FlameTree::Node& node = m_tree.node(zoomed);
    if (key == Qt::Key_Down) {
        if (!node.children.isEmpty())
            zoomTo(std::ranges::max(node.children, {}, [this](int child) { return m_tree.node(child).totalMs; }));
    } else if (zoomed != FlameTree::kRoot) {
        const QList<int>& siblings = m_tree.node(node.parent).children;
        const qsizetype beside = siblings.indexOf(zoomed) + (key == Qt::Key_Left ? -1 : 1);
        zoomTo(key == Qt::Key_Up ? node.parent : siblings.value(beside, zoomed));
    }
}

} // namespace playscope::app
