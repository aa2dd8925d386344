#include "app/tree/keyed_tree_model.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace playscope::app {

KeyedTreeModel::KeyedTreeModel(std::unique_ptr<Node> root) : m_root(std::move(root)) {}

KeyedTreeModel::~KeyedTreeModel() = default;

QModelIndex KeyedTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).children[row].get()) : QModelIndex();
}

QModelIndex KeyedTreeModel::parent(const QModelIndex& child) const
{
    return child.isValid() ? indexOf(*nodeAt(child).parent) : QModelIndex();
}

int KeyedTreeModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(nodeAt(parent).children.size());
}

bool KeyedTreeModel::hasChildren(const QModelIndex& parent) const
{
    return rowCount(parent) > 0 || (parent.column() == 0 && hasLevel(nodeAt(parent)));
}

KeyedTreeModel::Node& KeyedTreeModel::nodeAt(const QModelIndex& index) const
{
    return index.isValid() ? *static_cast<Node*>(index.internalPointer()) : *m_root;
}

QModelIndex KeyedTreeModel::indexOf(const Node& node, int column) const
{
    return node.parent ? createIndex(node.row, column, &node) : QModelIndex();
}

void KeyedTreeModel::resetTree(const QJsonObject& rootFacts)
{
    beginResetModel();
    m_root = makeNode();
    m_root->facts = rootFacts;
    endResetModel();
}

void KeyedTreeModel::rowChanged(const Node& node)
{
    if (node.parent)
        emit dataChanged(indexOf(node), indexOf(node, columnCount() - 1));
}

int KeyedTreeModel::applyPage(Node& node, Page page, int expectedRow)
{
    // Each key of the page, with the node that already has it.
    QHash<QString, Node*> listed;
    std::vector<Entry> entries;
    for (Entry& entry : page.entries) {
        if (listed.contains(entry.key))
            continue;
        listed.insert(entry.key, nullptr);
        entries.push_back(std::move(entry));
    }
    for (const auto& child : node.children) {
        if (const auto found = listed.find(child->key); found != listed.end())
            *found = child.get();
    }

    if (page.offset == 0 && !page.more && isScattered(node, entries, listed)) {
        rearrange(node, std::move(entries), listed);
        return 0;
    }

    const int size = static_cast<int>(node.children.size());
    const int count = static_cast<int>(entries.size());
    int begin = 0;
    int end = size;
    if (count > 0 && page.offset > 0) {
        const Node* first = listed.value(entries.front().key);
        begin = first ? first->row : std::clamp(expectedRow, 0, size);
    }
    if (count > 0 && page.more) {
        const Node* last = listed.value(entries.back().key);
        end = last && last->row >= begin ? last->row + 1 : std::min(size, begin + count);
    }

    for (int row = end - 1; row >= begin; --row) {
        const int last = row;
        while (row >= begin && !listed.contains(node.children[row]->key))
            --row;
        if (row < last)
            removeChildren(node, row + 1, last);
    }

    int cursor = begin;
    for (int next = 0; next < count;) {
        if (Node* known = listed.value(entries[next].key)) {
            if (known->row != cursor && known->row != cursor - 1)
                moveChild(node, known->row, cursor);
            cursor = known->row + 1;
            refresh(*known, std::move(entries[next++]));
            continue;
        }
        std::vector<std::unique_ptr<Node>> added;
        while (next < count && !listed.value(entries[next].key))
            added.push_back(build(std::move(entries[next++]), node));
        const int addedCount = static_cast<int>(added.size());
        insertChildren(node, cursor, std::move(added));
        cursor += addedCount;
    }
    return cursor - count;
}

std::unique_ptr<KeyedTreeModel::Node> KeyedTreeModel::build(Entry entry, Node& parent) const
{
    std::unique_ptr<Node> node = makeNode();
    node->key = std::move(entry.key);
    node->facts = std::move(entry.facts);
    node->parent = &parent;
    for (Entry& child : entry.children)
        node->children.push_back(build(std::move(child), *node));
    renumber(*node, 0);
    return node;
}

void KeyedTreeModel::refresh(Node& node, Entry entry)
{
    if (node.facts != entry.facts) {
        const QJsonObject before = std::exchange(node.facts, entry.facts);
        factsChanged(node, before);
        rowChanged(node);
    }
    if (!hasLevel(node) && (!node.children.empty() || !entry.children.empty()))
        applyPage(node, {std::move(entry.children)});
}

bool KeyedTreeModel::isScattered(const Node& node, const std::vector<Entry>& entries,
                                 const QHash<QString, Node*>& known)
{
    constexpr std::size_t kFewRows = 64;
    constexpr int kFewBreaks = 16;
    if (node.children.size() <= kFewRows && entries.size() <= kFewRows)
        return false;
    int breaks = 0;
    int nextRow = 0;
    bool isAfterNew = false;
    for (const Entry& entry : entries) {
        const Node* child = known.value(entry.key);
        if (child && (child->row < nextRow || ((child->row > nextRow || isAfterNew) && ++breaks > kFewBreaks)))
            return true;
        nextRow = child ? child->row + 1 : nextRow;
        isAfterNew = !child;
    }
    return false;
}

void KeyedTreeModel::rearrange(Node& node, std::vector<Entry> entries, const QHash<QString, Node*>& known)
{
    // New rows come in at the end, then all rows take their places, and those that leave go from the end.
    const int count = static_cast<int>(entries.size());
    std::vector<int> places(node.children.size(), -1);
    std::vector<std::unique_ptr<Node>> added;
    std::vector<std::pair<Node*, Entry*>> kept;
    for (int row = 0; row < count; ++row) {
        if (Node* child = known.value(entries[row].key)) {
            places[child->row] = row;
            kept.emplace_back(child, &entries[row]);
        } else {
            places.push_back(row);
            added.push_back(build(std::move(entries[row]), node));
        }
    }
    if (!added.empty())
        insertChildren(node, static_cast<int>(node.children.size()), std::move(added));

    emit layoutAboutToBeChanged({}, VerticalSortHint);
    std::vector<std::unique_ptr<Node>> placed(places.size());
    int end = count;
    for (std::size_t row = 0; row < places.size(); ++row)
        placed[places[row] < 0 ? end++ : places[row]] = std::move(node.children[row]);
    node.children = std::move(placed);
    renumber(node, 0);
    const QModelIndexList held = persistentIndexList();
    QModelIndexList moved;
    for (const QModelIndex& each : held)
        moved << indexOf(nodeAt(each), each.column());
    changePersistentIndexList(held, moved);
    emit layoutChanged({}, VerticalSortHint);

    if (end > count)
        removeChildren(node, count, end - 1);
    for (const auto& [child, entry] : kept)
        refresh(*child, std::move(*entry));
}

void KeyedTreeModel::insertChildren(Node& node, int row, std::vector<std::unique_ptr<Node>> added)
{
    beginInsertRows(indexOf(node), row, row + static_cast<int>(added.size()) - 1);
    node.children.insert(node.children.begin() + row, std::make_move_iterator(added.begin()),
                         std::make_move_iterator(added.end()));
    renumber(node, row);
    endInsertRows();
}

void KeyedTreeModel::removeChildren(Node& node, int first, int last)
{
    beginRemoveRows(indexOf(node), first, last);
    node.children.erase(node.children.begin() + first, node.children.begin() + last + 1);
    renumber(node, first);
    endRemoveRows();
}

void KeyedTreeModel::moveChild(Node& node, int from, int before)
{
    const QModelIndex level = indexOf(node);
    beginMoveRows(level, from, from, level, before);
    const auto rows = node.children.begin();
    if (from < before)
        std::rotate(rows + from, rows + from + 1, rows + before);
    else
        std::rotate(rows + before, rows + from, rows + from + 1);
    renumber(node, std::min(from, before));
    endMoveRows();
}

void KeyedTreeModel::renumber(Node& node, int first)
{
    for (int row = first; row < static_cast<int>(node.children.size()); ++row)
        node.children[row]->row = row;
}

} // namespace playscope::app
