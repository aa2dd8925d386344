#include "app/tree/live_tree_model.h"

namespace playscope::app {

LiveTreeModel::LiveTreeModel(Gateway& gateway, std::unique_ptr<LiveNode> root)
    : KeyedTreeModel(std::move(root)), m_gateway(gateway)
{
}

void LiveTreeModel::showRows(const VisibleRows& rows)
{
    // For each level, the first and the last of its rows that are on screen or have a descendant there.
    QHash<Node*, std::pair<int, int>> wanted;
    const auto want = [&](Node* node, int row) {
        auto& [first, last] = wanted.contains(node) ? wanted[node] : (wanted[node] = {row, row});
        first = std::min(first, row);
        last = std::max(last, row);
    };
    for (const VisibleRow& row : m_paused ? VisibleRows() : rows) {
        for (Node* node = &nodeAt(row.index); node->parent; node = node->parent)
            want(node->parent, node->row);
    }
    for (const VisibleRow& row : m_paused ? VisibleRows() : rows) {
        if (row.expanded && !wanted.contains(&nodeAt(row.index)))
            want(&nodeAt(row.index), 0);
    }

    // An index whose row was removed is invalid, and so stands for the root too.
    m_shown.append(QModelIndex());
    for (const QPersistentModelIndex& index : std::exchange(m_shown, {})) {
        if (Node& node = nodeAt(index); !wanted.contains(&node) || !hasLevel(node))
            release(level(node));
    }
    for (auto each = wanted.cbegin(); each != wanted.cend(); ++each) {
        Node& node = *each.key();
        if (!hasLevel(node))
            continue;
        feed(level(node), each->first, each->second);
        if (node.parent)
            m_shown.append(indexOf(node));
    }
}

void LiveTreeModel::setPaused(bool paused)
{
    m_paused = paused;
    if (paused)
        showRows({});
}

bool LiveTreeModel::isStale(const Node& node) const
{
    for (const Node* above = node.parent; above; above = above->parent) {
        if (!level(*above).failure.ok())
            return true;
    }
    return m_paused;
}

void LiveTreeModel::reread(Node& node)
{
    LiveNode& live = level(node);
    live.watch.reset();
    live.query = {};
    live.offset = 0;
    live.drift = 0;
    rowChanged(node);
}

void LiveTreeModel::feed(LiveNode& node, int firstRow, int lastRow)
{
    const int first = firstRow + node.drift;
    const int last = lastRow + node.drift;
    const int margin = node.span / 6;
    const bool nearStart = node.offset > 0 && first < node.offset + margin;
    const bool nearEnd = node.more && last >= node.offset + node.span - margin;
    if (nearStart || nearEnd) {
        // Where one reply cannot cover the screen, its end is what lets the person get further.
        node.offset = std::max({0, first - 2 * margin, last + margin + 2 - node.span});
    }

    Query query = queryFor(node, node.offset);
    const bool finished = query.intervalMs == 0 || node.failure.objectIsGone();
    if (query == node.query && (node.watch || finished))
        return;
    node.query = std::move(query);
    node.watch = m_gateway.watch(node.query, [this, &node](const Reply& reply) { received(node, reply); });
}

void LiveTreeModel::received(LiveNode& node, const Reply& reply)
{
    if (node.query.intervalMs == 0 || reply.objectIsGone())
        node.watch.reset();
    node.failure = {.code = reply.code, .message = reply.message};
    if (reply.ok()) {
        Page page = pageFrom(node, reply.result);
        page.offset = node.offset;
        const int count = static_cast<int>(page.entries.size());
        node.loaded = true;
        node.more = page.more;
        if (page.more)
            node.span = std::clamp(count, 2, node.span);
        node.drift = node.offset - applyPage(node, std::move(page), node.offset - node.drift);
        // The level has shrunk to end above the window.
        if (count == 0 && node.offset > 0)
            reread(node);
    }
    rowChanged(node);
    if (!node.parent)
        emit topLevelRead();
}

void LiveTreeModel::release(LiveNode& node)
{
    // A query that runs once is left to finish: it may run game code, which must not be repeated unasked.
    if (node.query.intervalMs > 0)
        node.watch.reset();
}

} // namespace playscope::app
