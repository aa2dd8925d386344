#include "gateway/traces/call_graph.h"
#include "gateway/traces/call_tree.h"
#include "gateway/traces/graphviz.h"
#include "gateway/traces/timeline.h"
#include "gateway/traces/trace_store.h"
#include "gateway/traces/trace_tools.h"
#include "protocol/reference.h"

#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

constexpr std::size_t kKnownLayouts = 8;

bool holdsIgnoringCase(std::string_view text, std::string_view part)
{
    const auto lower = [](unsigned char each) { return std::tolower(each); };
    return part.empty() || !std::ranges::search(text, part, {}, lower, lower).empty();
}

Json histogramOf(const Durations& durations)
{
    Json rows = Json::array();
    for (std::size_t bucket = 0; bucket < durations.buckets.size(); ++bucket) {
        if (durations.buckets[bucket] != 0) {
            rows.push_back({toMilliseconds(Durations::startOf(bucket)), toMilliseconds(Durations::startOf(bucket + 1)),
                            durations.buckets[bucket]});
        }
    }
    return rows;
}

Result<View> sideOf(const ToolCall& call, const char* side)
{
    const std::string name = call.arguments[side];
    TraceStore& store = call.services.traces;
    PLAYSCOPE_TRY(view, store.view(call.request, {{splitReference(name) ? "trace_reference" : "capture", name}}));
    if (!view.recording.isCapture && !store.mayRead(call.request.caller, view.recording))
        return fail(ErrorCode::ReadPermissionRequired,
                    "Reading that game is not allowed outright. Ask your user to allow 'read'.");
    return std::move(view);
}

/// Ids mean nothing in another run, so a method is known by its signature. Those that share one are numbered.
std::map<std::pair<std::string, int>, MethodId> bySignature(const View& view)
{
    std::map<MethodId, std::string> inOrder;
    for (const auto& [id, method] : view.methods())
        inOrder.emplace(id, view.symbols.method(id).signature);
    std::map<std::string, int> seen;
    std::map<std::pair<std::string, int>, MethodId> methods;
    for (const auto& [id, signature] : inOrder)
        methods.emplace(std::pair(signature, seen[signature]++), id);
    return methods;
}

struct Pairing {
    std::optional<MethodId> before;
    std::optional<MethodId> after;
};

Json describePairing(const View& before, const View& after, const Pairing& pairing)
{
    Json row{{"before", pairing.before ? before.statisticsOf(*pairing.before) : Json()},
             {"after", pairing.after ? after.statisticsOf(*pairing.after) : Json()}};
    for (const char* name : {"method", "signature"})
        row[name] = Json(row[pairing.after ? "after" : "before"][name]);
    const auto change = [&row]<typename Number>(const char* name, Number zero) {
        const auto figure = [&](const char* side) { return row[side].is_null() ? zero : row[side].value(name, zero); };
        row["change"][name] = figure("after") - figure("before");
    };
    change("calls", std::int64_t{0});
    for (const char* name : {"total_ms", "self_ms", "mean_ms", "p99_ms"})
        change(name, 0.0);
    return row;
}

} // namespace

void buildCallGraph(const ToolCall& call)
{
    TraceStore& store = call.services.traces;
    const Result<View> view = store.view(call.request, call.arguments);
    if (!view)
        return call.done(fail(view.error()));
    std::vector<Edge> edges = edgesOf(*view);
    if (call.arguments.contains("method_id"))
        edges = edgesAround(edges, call.arguments["method_id"], call.arguments["depth"]);
    const bool wantsLayout = call.arguments.value("layout", false);
    const auto graph =
        std::make_shared<Json>(describeGraph(*view, edges, call.arguments["limit"], roomFor(call), wantsLayout));
    if (!wantsLayout)
        return call.done(std::move(*graph));

    std::string dot = toDot(*graph, false);
    for (const auto& [known, layout] : store.knownLayouts) {
        if (known == dot) {
            addPositions(*graph, *layout);
            return call.done(std::move(*graph));
        }
    }
    const auto layout = std::make_shared<Json>();
    store.layouts.run(
        [dot, graph, layout]() -> Result<void> {
            PLAYSCOPE_TRY(parsed,
                          renderGraph(dot, "json0").and_then([](const std::string& text) { return parseJson(text); }));
            *layout = std::move(parsed);
            addPositions(*graph, *layout);
            return {};
        },
        [call, &store, dot, graph, layout](const Result<void>& outcome) {
            if (outcome)
                store.knownLayouts.emplace_front(dot, layout);
            else
                (*graph)["layout_error"] = outcome.error().message;
            store.knownLayouts.resize(std::min(store.knownLayouts.size(), kKnownLayouts));
            call.done(std::move(*graph));
        });
}

Result<Json> getTraceStatistics(const ToolCall& call)
{
    PLAYSCOPE_TRY(view, call.services.traces.view(call.request, call.arguments));
    const std::string query = call.arguments.value("query", "");
    const std::string sort = call.arguments["sort"];
    const auto wanted = call.arguments.value("method_id", std::uint64_t{0});

    // The largest first; then the most called, and by name.
    std::vector<std::tuple<std::int64_t, std::int64_t, std::string_view, MethodId>> rows;
    for (const auto& [id, method] : view.methods()) {
        const std::string& name = view.symbols.method(id).name;
        if ((wanted != 0 && id != wanted) || !holdsIgnoringCase(name, query))
            continue;
        const MethodTotals& totals = *method.totals;
        const Nanoseconds time = sort == "total"
                                     ? totals.total
                                     : (sort == "self" ? totals.self : (sort == "max" ? totals.durations.longest : 0));
        rows.emplace_back(-time, sort == "name" ? 0 : -static_cast<std::int64_t>(totals.calls), name, id);
    }
    std::ranges::sort(rows);

    Json result{{"total_methods", rows.size()}, {"lost_calls", view.lostCalls()}, {"seconds", view.seconds()}};
    addPage(call, result, "methods", rows.size(), [&](std::size_t index) {
        const MethodId id = std::get<MethodId>(rows[index]);
        Json row = view.statisticsOf(id);
        if (wanted != 0)
            row["histogram"] = histogramOf(view.methods().at(id).totals->durations);
        return row;
    });
    return result;
}

Result<Json> getCallTree(const ToolCall& call)
{
    PLAYSCOPE_TRY(view, call.services.traces.view(call.request, call.arguments));
    return describeTree(view, call.arguments, roomFor(call));
}

Result<Json> getTraceTimeline(const ToolCall& call)
{
    PLAYSCOPE_TRY(view, call.services.traces.view(call.request, call.arguments));
    return describeTimeline(view, call.arguments, roomFor(call));
}

Result<Json> compareCaptures(const ToolCall& call)
{
    PLAYSCOPE_TRY(before, sideOf(call, "before"));
    PLAYSCOPE_TRY(after, sideOf(call, "after"));
    std::map<std::pair<std::string, int>, Pairing> paired;
    for (const auto& [signature, id] : bySignature(before))
        paired[signature].before = id;
    for (const auto& [signature, id] : bySignature(after))
        paired[signature].after = id;

    const auto figuresOf = [](const View& view, std::optional<MethodId> id) {
        const MethodTotals* totals = id ? view.methods().at(*id).totals : nullptr;
        return totals ? std::pair(totals->self, static_cast<std::int64_t>(totals->calls))
                      : std::pair<Nanoseconds, std::int64_t>();
    };
    std::vector<std::pair<std::pair<Nanoseconds, std::int64_t>, Pairing>> rows;
    for (const auto& [signature, pairing] : paired) {
        const auto [selfBefore, callsBefore] = figuresOf(before, pairing.before);
        const auto [selfAfter, callsAfter] = figuresOf(after, pairing.after);
        rows.push_back({{std::abs(selfAfter - selfBefore), std::abs(callsAfter - callsBefore)}, pairing});
    }
    std::ranges::sort(rows, std::greater(),
                      [](const auto& row) { return std::tuple(row.first, row.second.before, row.second.after); });

    Json result{
        {"total_methods", rows.size()}, {"before_seconds", before.seconds()}, {"after_seconds", after.seconds()}};
    addPage(call, result, "methods", rows.size(),
            [&](std::size_t index) { return describePairing(before, after, rows[index].second); });
    return result;
}

} // namespace playscope::gateway
