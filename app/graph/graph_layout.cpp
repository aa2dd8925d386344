#include "app/graph/graph_layout.h"

#include <QJsonArray>

namespace playscope::app {
namespace {

void placeSubtree(GraphLayout& layout, const QList<QList<int>>& children, int node, int& nextRow)
{
    const QList<int>& own = children[node];
    for (const int child : own)
        placeSubtree(layout, children, child, nextRow);
    layout.nodes[node].row =
        own.isEmpty() ? nextRow++ : (layout.nodes[own.first()].row + layout.nodes[own.last()].row) / 2;
}

} // namespace

GraphLayout GraphLayout::of(const QJsonObject& graph)
{
    GraphLayout layout;
    const QJsonArray listedNodes = graph["nodes"].toArray();
    for (const QJsonValue node : listedNodes)
        layout.nodes.append({node.toObject(), node["depth"].toInt()});

    const int count = static_cast<int>(layout.nodes.size());
    QList<QList<int>> children(count);
    QList<bool> hasParent(count, false);
    const QJsonArray listedEdges = graph["edges"].toArray();
    for (const QJsonValue edge : listedEdges) {
        Link link{edge["from"].toInt(-1), edge["to"].toInt(-1), edge["label"].toString()};
        if (link.from < 0 || link.from >= count || link.to < 0 || link.to >= count)
            continue;
        link.isBranch = !hasParent[link.to] && layout.nodes[link.to].column == layout.nodes[link.from].column + 1;
        if (link.isBranch) {
            hasParent[link.to] = true;
            children[link.from] << link.to;
            layout.nodes[link.to].via = link.label;
        }
        layout.edges << link;
    }

    int nextRow = 0;
    for (int node = 0; node < count; ++node) {
        if (!hasParent[node])
            placeSubtree(layout, children, node, nextRow);
    }
    return layout;
}

} // namespace playscope::app
