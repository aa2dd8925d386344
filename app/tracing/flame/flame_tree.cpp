#include "app/tracing/flame/flame_tree.h"

#include <QJsonArray>

namespace playscope::app {

FlameTree::FlameTree(const QJsonObject& result) : m_nodes(1)
{
    for (const QJsonObject& row : objectsIn(result["nodes"].toArray())) {
        // The root shifts every index by one.
        const int parent = std::clamp(row["parent"].toInt(-1) + 1, kRoot, size() - 1);
        m_nodes[parent].children << size();
        m_nodes.append({NamedMethod::in(row), row["traced"].toBool(), row["calls"].toInteger(),
                        row["total_ms"].toDouble(), row["self_ms"].toDouble(), parent, node(parent).depth + 1});
    }

    // A call counts when it ends, so those inside one that is still running can outweigh it.
    m_nodes[kRoot].totalMs = result["total_ms"].toDouble();
    for (int index = size() - 1; index >= kRoot; --index) {
        Node& each = m_nodes[index];
        double inside = 0;
        for (const int child : std::as_const(each.children))
            inside += node(child).totalMs;
        each.totalMs = std::max(each.totalMs, inside);
        std::ranges::sort(each.children, {},
                          [this](int child) { return std::tie(node(child).method.name, node(child).method.id); });
    }
}

FlamePath FlameTree::pathOf(int index) const
{
    FlamePath path;
    for (; index != kRoot; index = node(index).parent)
        path.prepend(node(index).method.id);
    return path;
}

int FlameTree::find(const FlamePath& path) const
{
    int index = kRoot;
    for (const qint64 id : path) {
        const QList<int>& children = node(index).children;
        const auto child = std::ranges::find(children, id, [this](int each) { return node(each).method.id; });
        if (child == children.end())
            break;
        index = *child;
    }
    return index;
}

QList<FlameTree::Bar> FlameTree::layOut(int zoomed, double narrowest) const
{
    QList<Bar> bars;
    for (int index = zoomed; index >= kRoot; index = node(index).parent)
        bars.prepend({index});
    const double whole = node(zoomed).totalMs;
    for (qsizetype next = bars.size() - 1; whole > 0 && next < bars.size(); ++next) {
        double left = bars[next].left;
        for (const int child : node(bars[next].node).children) {
            const double width = node(child).totalMs / whole;
            if (width >= narrowest)
                bars.append({child, left, width});
            left += width;
        }
    }
    return bars;
}

FlameTree::Matches FlameTree::match(const TextFilter& text) const
{
    Matches matches{QList<bool>(size())};
    QList<bool> isCounted(size());
    for (int index = kRoot + 1; index < size() && !text.isEmpty(); ++index) {
        const Node& each = node(index);
        matches.nodes[index] = text.matches(each.method.name);
        isCounted[index] = matches.nodes[index] || isCounted[each.parent];
        if (matches.nodes[index] && !isCounted[each.parent])
            matches.totalMs += each.totalMs;
    }
    return matches;
}

} // namespace playscope::app
