#include "app/tracing/graph/graph_scene.h"

#include <QJsonArray>

#include <cmath>

namespace playscope::app {
namespace {

QPointF pointIn(const QJsonValue& pair)
{
    return {pair[0].toDouble(), pair[1].toDouble()};
}

QPainterPath curveThrough(const QJsonArray& points)
{
    QPainterPath path(pointIn(points.at(0)));
    for (qsizetype next = 1; next + 2 < points.size(); next += 3)
        path.cubicTo(pointIn(points[next]), pointIn(points[next + 1]), pointIn(points[next + 2]));
    return path;
}

} // namespace

GraphScene GraphScene::from(const QJsonObject& graph)
{
    GraphScene scene{.size = {graph["width"].toDouble(), graph["height"].toDouble()}};
    if (scene.size.isEmpty())
        return {};
    for (const QJsonObject& node : objectsIn(graph["nodes"].toArray())) {
        QRectF box(0, 0, node["width"].toDouble(), node["height"].toDouble());
        box.moveCenter({node["x"].toDouble(), node["y"].toDouble()});
        scene.nodes.append({NamedMethod::in(node), node["traced"].toBool(), node["calls"].toInteger(),
                            node["total_ms"].toDouble(), node["self_ms"].toDouble(), box});
    }

    qint64 most = 1;
    for (const QJsonObject& edge : objectsIn(graph["edges"].toArray())) {
        scene.edges.append({.caller = edge["caller_id"].toInteger(),
                            .callee = edge["method_id"].toInteger(),
                            .calls = edge["calls"].toInteger(),
                            .totalMs = edge["total_ms"].toDouble(),
                            .path = curveThrough(edge["points"].toArray()),
                            .tip = pointIn(edge["tip"])});
        most = std::max(most, scene.edges.last().calls);
    }
    for (Edge& edge : scene.edges)
        edge.weight = std::log1p(edge.calls) / std::log1p(most);
    return scene;
}

const GraphScene::Node* GraphScene::node(qint64 id) const
{
    const auto found = std::ranges::find_if(nodes, [id](const Node& each) { return each.method.id == id; });
    return found == nodes.end() ? nullptr : &*found;
}

const GraphScene::Node* GraphScene::nodeAt(const QPointF& point) const
{
    const auto found = std::ranges::find_if(nodes, [&](const Node& each) { return each.box.contains(point); });
    return found == nodes.end() ? nullptr : &*found;
}

const GraphScene::Edge* GraphScene::edgeNear(const QPointF& point, double distance) const
{
    QPainterPathStroker stroker;
    stroker.setWidth(2 * distance);
    const auto found =
        std::ranges::find_if(edges, [&](const Edge& each) { return stroker.createStroke(each.path).contains(point); });
    return found == edges.end() ? nullptr : &*found;
}

QList<QJsonObject> neighboursIn(const QJsonObject& graph, qint64 method, Neighbours side)
{
    const QStringView ownEnd = side == Neighbours::Callers ? u"method_id" : u"caller_id";
    const QStringView otherEnd = side == Neighbours::Callers ? u"caller_id" : u"method_id";
    const QList<QJsonObject> nodes = objectsIn(graph["nodes"].toArray());
    QList<QJsonObject> rows;
    for (const QJsonObject& edge : objectsIn(graph["edges"].toArray())) {
        if (edge[ownEnd].toInteger() != method)
            continue;
        const auto other =
            std::ranges::find_if(nodes, [&](const QJsonObject& node) { return node["method_id"] == edge[otherEnd]; });
        if (other == nodes.end())
            continue;
        QJsonObject& row = rows.emplace_back(*other);
        row.insert("calls", edge["calls"]);
        row.insert("total_ms", edge["total_ms"]);
    }
    return rows;
}

} // namespace playscope::app
