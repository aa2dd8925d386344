#include "app/tracing/traces/trace_list_model.h"

#include "app/tracing/traces/call_text.h"
#include "app/widgets/look.h"

namespace playscope::app {
namespace {

QIcon traceIcon(const QJsonObject& trace)
{
    if (trace["lost_calls"].toInteger() > 0 || trace["refused_methods"].toInteger() > 0)
        return iconOf("warning", Tone::Warning);
    return isActiveTrace(trace) ? iconOf("record", Tone::Bad) : iconOf("stop");
}

} // namespace

TraceListModel::TraceListModel() : KeyedTreeModel(std::make_unique<Node>()) {}

void TraceListModel::setOrigins(const QList<TraceOrigin>& origins)
{
    Page page;
    for (const TraceOrigin& origin : origins) {
        Entry entry{origin.id, {{"name", origin.name}, {"path", origin.capturePath}}};
        for (const QJsonObject& trace : origin.traces)
            entry.children.push_back({traceReference(trace), trace});
        page.entries.push_back(std::move(entry));
    }
    applyPage(nodeAt({}), std::move(page));
}

TraceScope TraceListModel::scopeAt(const QModelIndex& index) const
{
    const Node& node = nodeAt(index);
    return index.parent().isValid() ? TraceScope{node.parent->key, node.key} : TraceScope{node.key, {}};
}

QModelIndex TraceListModel::indexOfScope(const TraceScope& scope) const
{
    for (const auto& origin : nodeAt({}).children) {
        if (origin->key != scope.origin)
            continue;
        const auto trace = std::ranges::find(origin->children, scope.trace, &Node::key);
        return indexOf(trace == origin->children.end() ? *origin : **trace);
    }
    return {};
}

int TraceListModel::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

QVariant TraceListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const QJsonObject& facts = nodeAt(index).facts;
    const bool isTrace = index.parent().isValid();
    if (role == Qt::ToolTipRole)
        return plainToolTip(isTrace ? traceDetail(facts) : facts["path"].toString());
    if (index.column() == CallsColumn) {
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        return role == Qt::DisplayRole && isTrace ? countText(facts["total_calls"].toInteger()) : QVariant();
    }
    if (role == Qt::DisplayRole)
        return isTrace ? traceTitle(facts) : facts["name"].toString();
    if (role == Qt::DecorationRole)
        return isTrace ? traceIcon(facts) : iconOf(facts["path"] == "" ? "plug" : "capture");
    return {};
}

} // namespace playscope::app
