#include "gateway/traces/call_graph.h"

#include "gateway/system/text.h"
#include "gateway/traces/time_sums.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <set>
#include <sstream>

namespace playscope::gateway {
namespace {

constexpr std::size_t kMaxLabelBytes = 56;
constexpr double kPointsPerInch = 72;
/// What positions add to a node, and to an edge with a few bends.
constexpr std::size_t kPositionBytes = 240;
/// A longer path is cut down to this many points, so that it fits that room.
constexpr std::size_t kMaxPoints = 16;

std::string labelOf(const Json& node)
{
    return shortened(printable(node["method"].get<std::string>()), kMaxLabelBytes);
}

/// For inside a quoted string, in which Graphviz also reads entities.
std::string escaped(std::string_view text)
{
    std::string output;
    for (const char character : text) {
        if (character == '"' || character == '\\')
            output += '\\';
        output += character;
        if (character == '&')
            output += "amp;";
    }
    return output;
}

std::string edgeName(const Json& edge)
{
    return fmt::format("e{}_{}", edge["caller_id"].get<MethodId>(), edge["method_id"].get<MethodId>());
}

std::string nodeName(const Json& id)
{
    return fmt::format("m{}", id.get<MethodId>());
}

/// The numbers in one of Graphviz's attributes.
std::vector<double> numbersIn(std::string text)
{
    std::ranges::replace_if(text, [](char each) { return each == ',' || each == '\\'; }, ' ');
    std::istringstream stream(text.starts_with("e ") ? text.substr(2) : text);
    stream.imbue(std::locale::classic());
    return {std::istream_iterator<double>(stream), {}};
}

Json describeNode(const View& view, MethodId id)
{
    Json node = view.describe(id);
    const auto traced = view.methods().find(id);
    const MethodTotals totals = traced == view.methods().end() ? MethodTotals() : *traced->second.totals;
    node["traced"] = traced != view.methods().end();
    node["calls"] = totals.calls;
    node["total_ms"] = toMilliseconds(totals.total);
    node["self_ms"] = toMilliseconds(totals.self);
    return node;
}

} // namespace

std::vector<Edge> edgesOf(const View& view)
{
    std::map<std::pair<MethodId, MethodId>, NodeTotals> merged;
    view.forEachNode([&](NodeId id, const NodeTotals& totals) {
        const Node& node = view.symbols.nodes[id];
        NodeTotals& edge = merged[{node.caller, node.method}];
        edge.first = edge.calls == 0 ? totals.first : std::min(edge.first, totals.first);
        edge.last = std::max(edge.last, totals.last);
        edge.calls += totals.calls;
        addTime(edge.total, totals.total);
        std::vector<std::uint32_t> threads;
        std::ranges::set_union(edge.threads, totals.threads, std::back_inserter(threads));
        edge.threads = std::move(threads);
    });
    std::vector<Edge> edges;
    edges.reserve(merged.size());
    for (auto& [ends, totals] : merged)
        edges.push_back({ends.first, ends.second, std::move(totals)});
    std::ranges::sort(edges, std::greater(),
                      [](const Edge& edge) { return std::tuple(edge.totals.calls, edge.caller, edge.method); });
    return edges;
}

std::vector<Edge> edgesAround(const std::vector<Edge>& edges, MethodId centre, std::size_t depth)
{
    std::set<MethodId> above{centre};
    std::set<MethodId> below{centre};
    const auto isNear = [&](const Edge& edge) { return above.contains(edge.method) || below.contains(edge.caller); };
    for (std::size_t step = 1; step < depth; ++step) {
        std::set<MethodId> callers;
        std::set<MethodId> callees;
        for (const Edge& edge : edges) {
            if (above.contains(edge.method))
                callers.insert(edge.caller);
            if (below.contains(edge.caller))
                callees.insert(edge.method);
        }
        above.merge(callers);
        below.merge(callees);
    }
    std::vector<Edge> near;
    std::ranges::copy_if(edges, std::back_inserter(near), isNear);
    return near;
}

Json describeGraph(const View& view, const std::vector<Edge>& edges, std::size_t limit, ReplyRoom room,
                   bool willBeLaidOut)
{
    const auto seconds = [started = view.started()](Nanoseconds time) { return toMilliseconds(time - started) / 1000; };
    const Json positions = std::string(willBeLaidOut ? kPositionBytes : 0, ' ');
    Json graph{{"edges", Json::array()}, {"nodes", Json::array()}};
    std::set<MethodId> listed;
    for (const Edge& edge : std::span(edges).first(std::min(limit, edges.size()))) {
        Json row{{"caller", view.symbols.method(edge.caller).name},
                 {"caller_id", edge.caller},
                 {"target", view.symbols.method(edge.method).name},
                 {"method_id", edge.method},
                 {"calls", edge.totals.calls},
                 {"total_ms", toMilliseconds(edge.totals.total)},
                 {"thread_count", edge.totals.threads.size()},
                 {"first_seconds", seconds(edge.totals.first)},
                 {"last_seconds", seconds(edge.totals.last)}};
        std::vector<Json> nodes;
        for (const MethodId id : {edge.caller, edge.method}) {
            if (listed.insert(id).second)
                nodes.push_back(describeNode(view, id));
        }
        const auto fits = [&](const Json& item) { return room.take(item) && room.take(positions); };
        if (!fits(row) || !std::ranges::all_of(nodes, fits))
            break;
        graph["edges"].push_back(std::move(row));
        std::ranges::move(nodes, std::back_inserter(graph["nodes"]));
    }
    graph["truncated"] = graph["edges"].size() < edges.size();
    return graph;
}

std::string toDot(const Json& graph, bool withFigures)
{
    std::set<std::string> nodes;
    for (const Json& node : graph["nodes"]) {
        std::string label = escaped(labelOf(node));
        const bool isTraced = node["traced"];
        if (withFigures && isTraced)
            label += fmt::format("\\n{:.3f} ms, {:.3f} ms self", node["total_ms"].get<double>(),
                                 node["self_ms"].get<double>());
        nodes.insert(fmt::format("  {} [label=\"{}\"{}];\n", nodeName(node["method_id"]), label,
                                 withFigures && !isTraced ? ", style=\"rounded,dashed\"" : ""));
    }
    std::set<std::string> edges;
    for (const Json& edge : graph["edges"]) {
        const double share =
            std::log1p(edge["calls"].get<double>()) / std::log1p(graph["edges"][0]["calls"].get<double>());
        edges.insert(fmt::format("  {} -> {} [id=\"{}\"{}];\n", nodeName(edge["caller_id"]),
                                 nodeName(edge["method_id"]), edgeName(edge),
                                 withFigures ? fmt::format(", label=\"{}\", penwidth={:.1f}",
                                                           edge["calls"].get<std::uint64_t>(), 0.5 + 3 * share)
                                             : ""));
    }

    // The limits keep a dense graph from taking minutes.
    std::string dot = "digraph calls {\n"
                      "  graph [rankdir=LR, ranksep=0.8, nslimit=4, nslimit1=4, mclimit=0.5];\n"
                      "  node [shape=box, style=rounded, fontname=\"sans-serif\", fontsize=12, margin=\"0.16,0.1\"];\n"
                      "  edge [fontname=\"sans-serif\", fontsize=10];\n";
    for (const std::set<std::string>* lines : {&nodes, &edges}) {
        for (const std::string& line : *lines)
            dot += line;
    }
    return dot + "}\n";
}

void addPositions(Json& graph, const Json& layout)
{
    const std::vector<double> box = numbersIn(layout.at("bb"));
    const auto rounded = [](double points) { return std::round(10 * points) / 10; };
    const auto point = [&](const std::vector<double>& numbers, std::size_t index) {
        return Json::array({rounded(numbers.at(2 * index)), rounded(box.at(3) - numbers.at(2 * index + 1))});
    };
    graph["width"] = box.at(2);
    graph["height"] = box.at(3);

    std::map<std::string, const Json*> placed;
    for (const auto& [list, key] : {std::pair("objects", "name"), std::pair("edges", "id")}) {
        for (std::size_t index = 0; layout.contains(list) && index < layout[list].size(); ++index)
            placed[layout[list][index].at(key)] = &layout[list][index];
    }
    for (Json& node : graph["nodes"]) {
        const Json& place = *placed.at(nodeName(node["method_id"]));
        const Json centre = point(numbersIn(place.at("pos")), 0);
        node["label"] = labelOf(node);
        node["x"] = centre[0];
        node["y"] = centre[1];
        for (const char* side : {"width", "height"})
            node[side] = rounded(kPointsPerInch * numbersIn(place.at(side)).at(0));
    }
    for (Json& edge : graph["edges"]) {
        const std::vector<double> path = numbersIn(placed.at(edgeName(edge))->at("pos"));
        const std::size_t count = path.size() / 2 - 1;
        edge["tip"] = point(path, 0);
        for (std::size_t index = 0, kept = std::min(count, kMaxPoints); index < kept; ++index)
            edge["points"].push_back(point(path, 1 + (kept == count ? index : index * (count - 1) / (kept - 1))));
    }
}

} // namespace playscope::gateway
