#pragma once

#include "gateway/traces/view.h"

namespace playscope::gateway {

struct Edge {
    MethodId caller = 0;
    MethodId method = 0;
    NodeTotals totals;
};

/// Busiest first.
std::vector<Edge> edgesOf(const View& view);
/// The edges within `depth` calls above or below a method, in the same order.
std::vector<Edge> edgesAround(const std::vector<Edge>& edges, MethodId centre, std::size_t depth);

/// The result of build_call_graph, without positions.
Json describeGraph(const View& view, const std::vector<Edge>& edges, std::size_t limit, ReplyRoom room,
                   bool willBeLaidOut);

/// That result in Graphviz's language. Without figures, it depends only on which edges there are.
std::string toDot(const Json& graph, bool withFigures);
/// Adds the positions from Graphviz's `json0` output for the graph without figures.
void addPositions(Json& graph, const Json& layout);

} // namespace playscope::gateway
