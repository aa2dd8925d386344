#include "gateway/traces/call_tree.h"

#include "gateway/traces/time_sums.h"

#include <nlohmann/json.hpp>

#include <queue>

namespace playscope::gateway {
namespace {

/// A parent comes before its children. The first branch is the root, and is no method.
struct Tree {
    struct Branch {
        std::size_t parent = 0;
        MethodId method = 0;
        std::uint64_t calls = 0;
        Nanoseconds total = 0;
        Nanoseconds self = 0;
        std::map<MethodId, std::size_t> children;
    };

    std::vector<Branch> branches{1};

    std::size_t childOf(std::size_t parent, MethodId method)
    {
        const std::size_t child = branches[parent].children.try_emplace(method, branches.size()).first->second;
        if (child == branches.size())
            branches.push_back({parent, method});
        return child;
    }
};

/// Leaves out the methods of other traces, which the agent's nodes have too.
Tree topDown(const View& view, bool foldsRecursion)
{
    Tree tree;
    const std::vector<Node>& nodes = view.symbols.nodes;
    std::vector<std::size_t> branchOf(nodes.size());
    std::vector<bool> isFolded(nodes.size());
    for (std::size_t id = 1; id < nodes.size(); ++id) {
        const Node& node = nodes[id];
        const std::size_t parent = branchOf[id] = branchOf[node.parent];
        if (!view.methods().contains(node.method))
            continue;
        isFolded[id] = foldsRecursion && parent != 0 && tree.branches[parent].method == node.method;
        if (!isFolded[id])
            branchOf[id] = tree.childOf(parent != 0 ? parent : tree.childOf(0, node.caller), node.method);
    }
    view.forEachNode([&](NodeId id, const NodeTotals& totals) {
        tree.branches[branchOf[id]].calls += totals.calls;
        addTime(tree.branches[branchOf[id]].total, isFolded[id] ? 0 : totals.total);
    });

    // A call that is still running has no time yet, though the calls inside it have.
    for (std::size_t index = tree.branches.size(); index-- > 0;) {
        Tree::Branch& branch = tree.branches[index];
        Nanoseconds inChildren = 0;
        for (const auto& [method, child] : branch.children)
            addTime(inChildren, tree.branches[child].total);
        branch.total = std::max(branch.total, inChildren);
        branch.self = branch.total - inChildren;
    }
    return tree;
}

Tree inverted(const Tree& tree)
{
    Tree result;
    for (std::size_t index = 1; index < tree.branches.size(); ++index) {
        const Tree::Branch& leaf = tree.branches[index];
        if (leaf.calls == 0)
            continue;
        addTime(result.branches[0].total, leaf.self);
        std::size_t place = 0;
        for (std::size_t above = index; above != 0; above = tree.branches[above].parent) {
            place = result.childOf(place, tree.branches[above].method);
            result.branches[place].calls += leaf.calls;
            addTime(result.branches[place].total, leaf.self);
            addTime(result.branches[place].self, above == index ? leaf.self : 0);
        }
    }
    return result;
}

} // namespace

Json describeTree(const View& view, const Json& arguments, ReplyRoom room)
{
    Tree tree = topDown(view, arguments["fold_recursion"]);
    if (arguments["inverted"].get<bool>())
        tree = inverted(tree);

    // The time, the branch, and its parent's place in the result.
    std::priority_queue<std::tuple<Nanoseconds, std::size_t, std::int64_t>> candidates;
    const auto offerChildren = [&](std::size_t branch, std::int64_t place) {
        for (const auto& [method, child] : tree.branches[branch].children) {
            if (tree.branches[child].total != 0 || tree.branches[child].calls != 0)
                candidates.emplace(tree.branches[child].total, child, place);
        }
    };
    offerChildren(0, -1);

    Json nodes = Json::array();
    while (!candidates.empty() && nodes.size() < arguments["limit"].get<std::size_t>()) {
        const auto [total, index, parent] = candidates.top();
        const Tree::Branch& branch = tree.branches[index];
        Json node = view.describe(branch.method);
        node["parent"] = parent;
        node["traced"] = view.methods().contains(branch.method);
        node["calls"] = branch.calls;
        node["total_ms"] = toMilliseconds(total);
        node["self_ms"] = toMilliseconds(branch.self);
        if (!room.take(node))
            break;
        candidates.pop();
        offerChildren(index, static_cast<std::int64_t>(nodes.size()));
        nodes.push_back(std::move(node));
    }
    return {{"nodes", std::move(nodes)},
            {"total_ms", toMilliseconds(tree.branches[0].total)},
            {"truncated", !candidates.empty()}};
}

} // namespace playscope::gateway
