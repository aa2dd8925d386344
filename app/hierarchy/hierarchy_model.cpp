#include "app/hierarchy/hierarchy_model.h"

#include "app/hierarchy/object_row.h"
#include "app/widgets/look.h"

#include <QJsonArray>

namespace playscope::app {
namespace {

constexpr int kIntervalMs = 250;
/// Listing what is in no scene takes a census, whose one engine call can stall the game.
constexpr int kCensusIntervalMs = 5000;

} // namespace

HierarchyModel::HierarchyModel(Gateway& gateway) : LiveTreeModel(gateway, std::make_unique<LiveNode>()) {}

void HierarchyModel::setTarget(const QString& id)
{
    resetTree({{"target", id}});
}

QModelIndex HierarchyModel::find(const QString& reference, const QModelIndex& parent) const
{
    for (const auto& child : nodeAt(parent).children) {
        if (child->key == reference)
            return indexOf(*child);
        if (const QModelIndex found = find(reference, indexOf(*child)); found.isValid())
            return found;
    }
    return {};
}

QModelIndex HierarchyModel::findScene(const QJsonValue& name) const
{
    for (const auto& top : nodeAt({}).children) {
        if (name.isString() ? top->facts.value("name") == name : top->facts.value("kind") == "no_scene")
            return indexOf(*top);
    }
    return {};
}

QVariant HierarchyModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Node& node = nodeAt(index);
    QVariant shown = objectRowData(node.facts, isStale(node), role);
    if (role != kNoteRole)
        return shown;
    QStringList notes{shown.toString(), levelNote(node)};
    notes.removeAll(QString());
    return notes.join(QStringLiteral(" · "));
}

bool HierarchyModel::hasLevel(const Node& node) const
{
    if (!node.parent)
        return !node.facts["target"].toString().isEmpty();
    // A count of null is not known until the level is read.
    return node.facts["child_count"].toInteger(1) > 0;
}

Query HierarchyModel::queryFor(const Node& node, int offset) const
{
    QJsonObject arguments{{"limit", kWindow}, {"offset", offset}};
    if (node.parent)
        arguments.insert("parent", node.key);
    else
        arguments.insert("target", node.facts["target"]);
    return {"get_hierarchy", arguments, node.facts["kind"] == "no_scene" ? kCensusIntervalMs : kIntervalMs};
}

KeyedTreeModel::Page HierarchyModel::pageFrom(Node& /*node*/, const QJsonObject& result)
{
    Page page{.more = result.contains("next_offset")};
    const QJsonArray children = result["children"].toArray();
    for (const QJsonValue child : children)
        page.entries.push_back({child["reference"].toString(), child.toObject()});
    return page;
}

QString HierarchyModel::levelNote(const Node& node) const
{
    const LiveNode& live = level(node);
    if (!hasLevel(node) || isStale(node))
        return {};
    if (!live.failure.ok())
        return live.failure.objectIsGone() ? tr("destroyed") : live.failure.message;
    if (live.watch && !live.loaded)
        return tr("loading…");

    const qint64 total = node.facts["child_count"].toInteger();
    const auto read = static_cast<qint64>(node.children.size());
    if (live.more && read < total)
        return tr("%1 of %2").arg(countText(read), countText(total));
    return total > kWindow ? countText(total) : QString();
}

} // namespace playscope::app
