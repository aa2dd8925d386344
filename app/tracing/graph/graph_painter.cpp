#include "app/tracing/graph/graph_painter.h"

#include "app/canvas/canvas.h"
#include "app/widgets/look.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

namespace playscope::app {
namespace {

struct GraphPainter {
    Q_DECLARE_TR_FUNCTIONS(GraphPainter)
};

/// The layout leaves room for text of this size.
constexpr int kNameSize = 12;
constexpr int kFigureSize = 10;
/// Below this scale text cannot be read, and drawing it takes most of the time.
constexpr double kSmallestTextScale = 0.35;

QFont fontOfSize(int size)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(size);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QColor background()
{
    return QGuiApplication::palette().color(QPalette::Base);
}

void paintEdge(QPainter& painter, const GraphScene::Edge& edge, bool stressed)
{
    const QColor color = stressed
                             ? colorOf(Tone::Accent)
                             : blend(background(), colorOf(Tone::Muted), static_cast<float>(0.5 + 0.4 * edge.weight));
    const double width = 0.8 + 2.6 * edge.weight * edge.weight;
    painter.strokePath(edge.path, QPen(color, width, Qt::SolidLine, Qt::FlatCap));

    const QPointF base = edge.path.currentPosition();
    QLineF side = QLineF(base, edge.tip).normalVector();
    side.setLength(2.5 + width / 2);
    const QPointF across = side.p2() - base;
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{edge.tip, base + across, base - across});
}

void paintEdgeLabel(QPainter& painter, const GraphScene::Edge& edge, bool stressed)
{
    const QString text = countText(edge.calls);
    QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(text) + 4, kFigureSize + 2);
    box.moveCenter(edge.path.pointAtPercent(0.55));
    painter.fillRect(box, background());
    painter.setPen(colorOf(stressed ? Tone::Accent : Tone::Muted));
    painter.drawText(box, Qt::AlignCenter, text);
}

void paintNode(QPainter& painter, const GraphScene::Node& node, bool isCentre, bool isHovered, bool withText)
{
    const QColor outline = isCentre || isHovered ? colorOf(Tone::Accent)
                                                 : blend(background(), colorOf(Tone::Muted), node.traced ? 0.5F : 0.9F);
    painter.setPen(QPen(outline, isCentre ? 2.5 : 1, node.traced ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(node.traced ? methodFill(node.method.name) : background());
    painter.drawRoundedRect(node.box, 5, 5);
    if (!withText)
        return;

    const double half = node.box.height() / 2;
    painter.setPen(colorOf(Tone::Normal));
    painter.setFont(fontOfSize(kNameSize));
    drawFitted(painter, node.box.adjusted(0, 3, 0, 1 - half), node.method.name, Qt::AlignHCenter);
    painter.setFont(fontOfSize(kFigureSize));
    QString figures = GraphPainter::tr("not traced");
    if (node.traced && node.totalMs > 0)
        figures = GraphPainter::tr("%1, self %2").arg(durationText(node.totalMs), durationText(node.selfMs));
    else if (node.traced)
        figures = u'×' + countText(node.calls);
    if (node.totalMs > 0 && painter.fontMetrics().horizontalAdvance(figures) > node.box.width() - 8)
        figures = durationText(node.totalMs);
    drawFitted(painter, node.box.adjusted(0, half, 0, -3), figures, Qt::AlignHCenter);
}

} // namespace

void paintGraph(QPainter& painter, const GraphScene& scene, qint64 centre, qint64 hovered)
{
    const bool withText = painter.transform().m11() >= kSmallestTextScale;
    const QRectF seen = painter.transform().inverted().mapRect(QRectF(painter.viewport())).adjusted(-30, -30, 30, 30);
    const auto isSeen = [&](const GraphScene::Edge& edge) {
        return seen.intersects(edge.path.controlPointRect().adjusted(-1, -1, 1, 1));
    };
    const auto isStressed = [hovered](const GraphScene::Edge& edge) {
        return hovered != 0 && (edge.caller == hovered || edge.callee == hovered);
    };

    painter.setRenderHint(QPainter::Antialiasing);
    for (const GraphScene::Edge& edge : scene.edges) {
        if (isSeen(edge))
            paintEdge(painter, edge, isStressed(edge));
    }
    painter.setFont(fontOfSize(kFigureSize));
    for (const GraphScene::Edge& edge : scene.edges) {
        if (withText && isSeen(edge))
            paintEdgeLabel(painter, edge, isStressed(edge));
    }
    for (const GraphScene::Node& node : scene.nodes) {
        if (seen.intersects(node.box))
            paintNode(painter, node, node.method.id == centre, node.method.id == hovered, withText);
    }
}

} // namespace playscope::app
