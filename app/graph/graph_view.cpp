#include "app/graph/graph_view.h"

#include "app/inspector/value.h"
#include "app/widgets/look.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <utility>

namespace playscope::app {
namespace {

/// Below this scale text cannot be read, and drawing it takes most of the time.
constexpr double kLeastScaleOfText = 0.3;

} // namespace

GraphView::GraphView() : PanZoomCanvas(tr("Reference graph"))
{
    setMinimumSize(em(10), em(6));
}

void GraphView::setGraph(GraphLayout graph)
{
    m_graph = std::move(graph);
    m_selected = -1;
    setEmpty(m_graph.nodes.isEmpty());
    forgetMoves();
    place();
    viewport()->update();
}

QString GraphView::toolTipAt(const QPoint& position) const
{
    const int node = nodeAt(position);
    const QJsonObject facts = m_graph.nodes.value(node).facts;
    QStringList lines{facts["label"].toString(), facts["type"].toString()};
    for (const GraphLayout::Link& edge : std::as_const(m_graph.edges)) {
        if (edge.to == node)
            lines << tr("← %1 of %2").arg(edge.label, m_graph.nodes[edge.from].facts.value("label").toString());
    }
    return lines.join(u'\n').trimmed();
}

void GraphView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(transform());
    const QRectF seen = transform().inverted().mapRect(QRectF(viewport()->rect())).adjusted(-em(2), 0, em(2), 0);
    for (const GraphLayout::Link& edge : std::as_const(m_graph.edges)) {
        if (seen.intersects(boxOf(edge.from) | boxOf(edge.to)))
            drawEdge(painter, edge);
    }
    for (int node = 0; node < m_graph.nodes.size(); ++node) {
        if (seen.intersects(boxOf(node)))
            drawNode(painter, node);
    }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event)
{

    if (const int node = nodeAt(event->position()); node >= 0)
        emit activated(referenceOf(node));
}

void GraphView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int step = static_cast<int>(key == Qt::Key_Down || key == Qt::Key_Right) -
                     static_cast<int>(key == Qt::Key_Up || key == Qt::Key_Left);
    if (step != 0 && !m_graph.nodes.isEmpty()) {
        choose(std::clamp(m_selected + step, 0, static_cast<int>(m_graph.nodes.size()) - 1));
        if (const QRectF room = viewport()->rect(); !room.contains(placeOf(m_selected)))
            pan(room.center() - placeOf(m_selected).center());
    } else if (key == Qt::Key_Return && m_selected >= 0) {
        emit activated(referenceOf(m_selected));
    } else {
        PanZoomCanvas::keyPressEvent(event);
    }
}

void GraphView::contextMenuEvent(QContextMenuEvent* event)
{
    if (event->reason() == QContextMenuEvent::Mouse)
        m_selected = nodeAt(event->pos());
    viewport()->update();
    emit menuRequested(event->globalPos(), referenceOf(m_selected));
}

QRectF GraphView::boxOf(int node) const
{
    const GraphLayout::Vertex& placed = m_graph.nodes[node];
    return {QPointF(placed.column * em(14), placed.row * em(3)), QSizeF(em(11), em(2.5))};
}

QRectF GraphView::extent() const
{
    QRectF all;
    for (int node = 0; node < m_graph.nodes.size(); ++node)
        all |= boxOf(node);
    // An edge within a column bends out to the right.
    return all.adjusted(0, 0, em(1.5), 0);
}

int GraphView::nodeAt(const QPointF& point) const
{
    for (int node = 0; node < m_graph.nodes.size(); ++node) {
        if (placeOf(node).contains(point))
            return node;
    }
    return -1;
}

void GraphView::choose(int node)
{
    m_selected = node;
    viewport()->update();
    if (node >= 0)
        emit chosen(referenceOf(node));
}

void GraphView::drawEdge(QPainter& painter, const GraphLayout::Link& edge) const
{
    const QRectF from = boxOf(edge.from);
    const QRectF to = boxOf(edge.to);
    // An edge leaves and arrives on the sides that face each other; within a column, on the right.
    const double leaving = to.left() < from.left() ? -1 : 1;
    const double arriving = to.left() > from.left() ? -1 : 1;
    const double lowered = edge.isBranch ? 0 : em(0.6);
    const QPointF start = from.center() + QPointF(leaving * from.width() / 2, lowered);
    const QPointF end = to.center() + QPointF(arriving * to.width() / 2, lowered);
    QPainterPath curve(start);
    curve.cubicTo(start + QPointF(leaving * em(1.8), 0), end + QPointF(arriving * em(2.2), 0), end);

    const bool isStressed = edge.from == m_selected || edge.to == m_selected;
    const QColor color =
        isStressed ? colorOf(Tone::Accent)
                   : blend(palette().color(QPalette::Base), colorOf(Tone::Muted), edge.isBranch ? 0.8F : 0.3F);
    painter.strokePath(curve, QPen(color, isStressed ? 1.6 : 1.1, edge.isBranch ? Qt::SolidLine : Qt::DashLine));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(
        QPolygonF{end, end + QPointF(arriving * em(0.45), -em(0.2)), end + QPointF(arriving * em(0.45), em(0.2))});
}

void GraphView::drawNode(QPainter& painter, int node) const
{
    const GraphLayout::Vertex& placed = m_graph.nodes[node];
    const QRectF box = boxOf(node);
    const bool isSelected = node == m_selected;
    painter.setPen(palette().color(isSelected || node == 0 ? QPalette::Link : QPalette::Mid));
    painter.setBrush(palette().color(isSelected ? QPalette::Highlight : QPalette::Window));
    painter.drawRoundedRect(box, em(0.3), em(0.3));
    if (scale() < kLeastScaleOfText)
        return;

    const QString kind = placed.facts["kind"].toString();
    const QIcon icon = kind == "game_object"
                           ? iconOf("object", Tone::Accent)
                           : iconOf(kind == "component" ? "component" : (kind == "unity_object" ? "assets" : "type"));
    icon.paint(&painter, QRect(qRound(box.left()) + em(0.35), qRound(box.top()), em(1.1), qRound(box.height())));

    const QString type = shortTypeName(placed.facts["type"].toString());
    QRectF line = box.adjusted(em(1.8), em(0.2), -em(0.3), -box.height() / 2);
    const auto write = [&](const QString& text, const QFont& lineFont, Tone tone) {
        painter.setFont(lineFont);
        painter.setPen(colorOf(tone));
        painter.drawText(line, Qt::AlignVCenter,
                         QFontMetrics(lineFont).elidedText(text.simplified(), Qt::ElideMiddle, qRound(line.width())));
        line.translate(0, line.height());
    };
    // An engine object's label is its path, and then its type in brackets.
    const QString name = placed.facts["label"].toString().remove(QStringLiteral(" (%1)").arg(type));
    const bool isNamed = kind == "game_object" || kind == "unity_object";
    write(isNamed ? name.section(u'/', -1) : type, boldFont(), Tone::Normal);
    write(placed.via.isEmpty() ? (isNamed ? type : name) : sourceName(placed.via), font(), Tone::Muted);
}

} // namespace playscope::app
