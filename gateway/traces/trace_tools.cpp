#include "gateway/traces/trace_tools.h"

#include "gateway/calls/hooks.h"
#include "gateway/system/text.h"
#include "gateway/traces/call_values.h"
#include "gateway/traces/trace_store.h"
#include "protocol/tools/paging.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

constexpr std::size_t kMaxAliasNotes = 4;

Json notesOn(const Symbols& symbols, const Trace& trace)
{
    std::size_t uncalled = trace.waitingMethods;
    std::size_t shared = 0;
    std::size_t trapped = 0;
    std::size_t entryOnly = 0;
    std::vector<const MethodInfo*> folded;
    bool hasFilteredValue = trace.filteredValue.empty() || trace.methods.empty();
    for (const auto& [id, totals] : trace.methods) {
        const MethodInfo& method = symbols.method(id);
        uncalled += totals.calls == 0 && trace.filteredCalls == 0 ? 1 : 0;
        shared += method.isShared && method.aliases.empty() ? 1 : 0;
        entryOnly += method.isEntryOnly ? 1 : 0;
        if (!method.aliases.empty())
            folded.push_back(&method);
        trapped += method.usesTrap ? 1 : 0;
        hasFilteredValue = hasFilteredValue || std::ranges::any_of(method.layout, [&trace](const trace::Value& each) {
                               return each.shape.name == trace.filteredValue;
                           });
    }

    Json notes = Json::array();
    const auto note = [&](std::size_t count, std::string_view what) {
        if (count == 1)
            notes.push_back(fmt::format("{} method {}", trace.selectedMethods == 1 ? "The" : "One", what));
        else if (count > 1)
            notes.push_back(fmt::format("Each of {} methods {}", count, what));
    };
    note(uncalled,
         "has no recorded call. That does not prove that it never ran: a small method may be inlined into its "
         "callers, where no probe sees it. Trace a caller too.");
    note(shared, "has generic code that is shared between type arguments, so the calls of all of them are recorded.");
    note(trapped, "is probed with a breakpoint, which adds a few microseconds to each call.");
    note(entryOnly, "is traced at its entry only, because not all of its exits are known. Its calls have no "
                    "duration and no result.");
    note(folded.size(), "has the same machine code as other methods, so the calls of all of them are recorded.");
    for (const MethodInfo* method : std::span(folded).first(std::min(folded.size(), kMaxAliasNotes)))
        notes.push_back(fmt::format("These share their code: {}.", fmt::join(method->aliases, ", ")));
    if (trace.restorations != 0)
        notes.push_back(
            fmt::format("It was restored by name after {} of the Editor's scripts. Calls made while they "
                        "unloaded and loaded are not in it.",
                        trace.restorations == 1 ? "a reload" : fmt::format("{} reloads", trace.restorations)));
    if (trace.faults != 0)
        notes.push_back("The end of some calls was not seen: its record was lost or, on IL2CPP, they threw.");
    if (!hasFilteredValue)
        notes.push_back(
            fmt::format("No traced method has a value named '{}', so 'where' keeps nothing.", trace.filteredValue));
    if (trace.lostCalls != 0)
        notes.push_back(
            "Calls came faster than they could be delivered. Trace fewer methods, or use the mode 'count'.");
    return notes;
}

Json describeGroup(const TraceStore::Found& found, std::uint64_t group, std::uint64_t firstWanted)
{
    const Symbols& symbols = found.recording.symbols;
    const CallLog& log = found.trace.log;
    const std::uint64_t first = std::max(log.startOf(group), firstWanted);
    const std::uint64_t last = log.startOf(group + 1) - 1;
    const StoredCall call = log.at(last);
    const Node& node = symbols.nodes[call.record.node];
    Json row{{"group", group},
             {"sequence_start", first},
             {"sequence", last},
             {"repeat_count", last - first + 1},
             {"seconds", static_cast<double>(call.record.start - found.trace.started) / 1e9},
             {"time_ms", toMilliseconds(call.record.start)},
             {"duration_ms", toMilliseconds(call.record.duration)},
             {"self_ms", toMilliseconds(std::min(static_cast<Nanoseconds>(call.record.self), call.record.duration))},
             {"thread_id", call.record.thread},
             {"thread", symbols.thread(call.record.thread)},
             {"depth", node.depth},
             {"target", symbols.method(node.method).name},
             {"method_id", node.method},
             {"caller", symbols.method(node.caller).name},
             {"caller_id", node.caller},
             {"outcome", trace::kOutcomeNames.name(call.record.outcome)}};
    for (const auto& [name, id] :
         {std::pair("method_reference", node.method), std::pair("caller_reference", node.caller)}) {
        if (found.recording.isLive && !symbols.method(id).reference.empty())
            row[name] = symbols.method(id).reference;
    }
    if (symbols.method(node.method).isShared)
        row["shared"] = true;
    addValues(row, symbols, call);
    return row;
}

Result<TraceStore::Found> findTrace(const ToolCall& call)
{
    return call.services.traces.find(call.request.caller, call.arguments["trace_reference"].get<std::string>());
}

/// A client that is not the person at a keyboard changes only its own traces.
Result<TraceStore::Found> findTraceToChange(const ToolCall& call)
{
    PLAYSCOPE_TRY(found, findTrace(call));
    const Caller& caller = call.request.caller;
    if (caller.origin == Origin::Stdio && found.trace.owner != caller.key())
        return fail(ErrorCode::ToolNotAllowed, "That trace is someone else's. Ask your user to stop or clear it.");
    return found;
}

Json withSummary(const TraceStore::Found& found, std::string_view verb)
{
    Json state = describeTrace(found.recording, found.trace);
    state["summary"] = fmt::format("{} the trace of {}.", verb, found.trace.label);
    return state;
}

void startTraceOf(const ToolCall& call, const Json& selection)
{
    TraceStore& store = call.services.traces;
    store.start(
        call.request.caller, call.target, selection, call.granted, [call, &store](const Result<std::string>& started) {
            call.done(
                started
                    .and_then([&](const std::string& reference) { return store.find(call.request.caller, reference); })
                    .map([](const TraceStore::Found& found) { return withSummary(found, "Started"); }));
        });
}

/// `arguments` with a reference in the place of `type` and `method`. `type` is what inspect_type says of it.
Result<Json> withReferenceForNames(Json arguments, const Json& type)
{
    const std::string method = arguments.value("method", "");
    arguments.erase("type");
    if (arguments.erase("method") == 0) {
        arguments["type_reference"] = type.at("type_reference");
        return arguments;
    }
    std::string overloads;
    std::size_t count = 0;
    for (const Json& each : type.at("methods")) {
        if (each.at("name") != Json(method))
            continue;
        ++count;
        arguments["method_reference"] = each.at("method_reference");
        addToList(overloads, fmt::format("{} is {}", each.value("signature", ""), each.value("method_reference", "")));
    }
    if (count == 0) {
        return fail(ErrorCode::MemberNotFound, fmt::format("{} has no method '{}'. inspect_type lists its methods.",
                                                           type.value("full_name", ""), method));
    }
    if (count > 1) {
        return fail(ErrorCode::Ambiguous,
                    fmt::format("Pass the method_reference of one overload: {}.", shortened(overloads, 4000)));
    }
    return arguments;
}

void startMethodTrace(const ToolCall& call)
{
    const auto has = [&call](const char* name) { return call.arguments.contains(name) ? 1 : 0; };
    if (has("method_reference") + has("type_reference") + has("type") + std::max(has("namespace"), has("assembly")) !=
            1 ||
        has("method") > has("type")) {
        return call.done(fail(ErrorCode::InvalidArguments,
                              "Say what to trace with one of 'method_reference', 'type_reference', 'type' and perhaps "
                              "its 'method', and 'namespace' or 'assembly'."));
    }
    if (has("type") == 0)
        return startTraceOf(call, call.arguments);
    const Json query{{"type", call.arguments.at("type")},
                     {"member_query", call.arguments.value("method", "")},
                     {"member_limit", has("method") == 0 ? 1 : 500}};
    call.askAgent("inspect_type", query, [call](const Result<Json>& type) {
        const Result<Json> selection =
            type.and_then([&call](const Json& found) { return withReferenceForNames(call.arguments, found); });
        if (!selection)
            return call.done(selection);
        // Withdrawing a permission cancels a call too.
        if (call.request.cancellation->isRequested())
            return call.done(fail(ErrorCode::Cancelled, "The call was cancelled, and no trace was started."));
        startTraceOf(call, *selection);
    });
}

/// `then` gets the trace again, since it may have gone while the agent answered.
void stopAndThen(const ToolCall& call, Json (*then)(TraceStore&, const TraceStore::Found&))
{
    const Result<TraceStore::Found> found = findTraceToChange(call);
    if (!found)
        return call.done(fail(found.error()));
    call.services.traces.stop(*found, "It was stopped.", [call, then] {
        call.done(
            findTrace(call).map([&](const TraceStore::Found& stopped) { return then(call.services.traces, stopped); }));
    });
}

void stopMethodTrace(const ToolCall& call)
{
    stopAndThen(call, [](TraceStore&, const TraceStore::Found& found) { return withSummary(found, "Stopped"); });
}

void clearMethodTrace(const ToolCall& call)
{
    if (call.arguments["remove"].get<bool>()) {
        return stopAndThen(call, [](TraceStore& store, const TraceStore::Found& found) {
            found.trace.clear();
            Json state = withSummary(found, "Removed");
            store.remove(found);
            return state;
        });
    }
    call.done(findTraceToChange(call).map([](const TraceStore::Found& found) {
        found.trace.clear();
        return withSummary(found, "Cleared");
    }));
}

Result<Json> listMethodTraces(const ToolCall& call)
{
    TraceStore& store = call.services.traces;
    std::vector<View> views;
    if (call.arguments.contains("capture")) {
        PLAYSCOPE_TRY(view, store.view(call.request, call.arguments));
        views.push_back(std::move(view));
    } else {
        views = store.views(call.request, call.arguments);
    }
    std::vector<std::pair<const Recording*, const Trace*>> traces;
    for (const View& view : views) {
        for (const Trace* trace : view.traces) {
            if (view.recording.isCapture || store.mayRead(call.request.caller, view.recording))
                traces.emplace_back(&view.recording, trace);
        }
    }
    Json result;
    addPage(call, result, "traces", traces.size(),
            [&](std::size_t index) { return describeTrace(*traces[index].first, *traces[index].second); });
    return result;
}

Result<Json> getMethodTrace(const ToolCall& call)
{
    PLAYSCOPE_TRY(found, findTrace(call));
    const CallLog& log = found.trace.log;
    const std::uint64_t firstWanted =
        std::max(call.arguments["after_sequence"].get<std::uint64_t>() + 1, log.firstSequence());
    std::uint64_t first = firstWanted < log.endSequence() ? log.groupOf(firstWanted) : log.endGroup();
    first = std::clamp(call.arguments.value("group", first), first, log.endGroup());
    const std::uint64_t count = std::min(call.arguments["limit"].get<std::uint64_t>(), log.endGroup() - first);
    const bool isTail = call.arguments.value("tail", false);

    Json result = describeTrace(found.recording, found.trace);
    ReplyRoom room = roomFor(call);
    room.take(result);
    Json::array_t calls;
    while (calls.size() < count) {
        Json row = describeGroup(found, isTail ? log.endGroup() - 1 - calls.size() : first + calls.size(), firstWanted);
        if (!room.take(row)) {
            if (!calls.empty())
                break;
            // One call that is too large must not block the pages after it.
            row["arguments"] = Json::array();
            row["result"] = row["target_instance"] = nullptr;
            row["truncated"] = true;
            room.take(row);
        }
        calls.push_back(std::move(row));
    }
    if (isTail)
        std::ranges::reverse(calls);
    result["has_more"] = !isTail && first + calls.size() < log.endGroup();
    result["calls"] = std::move(calls);
    return result;
}

template <void (*Run)(const ToolCall&)>
void later(const ToolCall& call)
{
    call.services.traces.renewLeases(call.request.caller);
    Run(call);
}

template <Result<Json> (*Run)(const ToolCall&)>
void atOnce(const ToolCall& call)
{
    call.services.traces.renewLeases(call.request.caller);
    call.done(Run(call));
}

/// The first kOnOneRecording work on what TraceStore::view gives.
constexpr std::size_t kOnOneRecording = 9;
constexpr ToolHandler kHandlers[] = {
    {"stop_method_trace", later<stopMethodTrace>},
    {"clear_method_trace", later<clearMethodTrace>},
    {"get_method_trace", atOnce<getMethodTrace>},
    {"build_call_graph", later<buildCallGraph>},
    {"get_trace_statistics", atOnce<getTraceStatistics>},
    {"get_call_tree", atOnce<getCallTree>},
    {"get_trace_timeline", atOnce<getTraceTimeline>},
    {"save_capture", later<saveCapture>},
    {"export_capture", later<exportCapture>},

    {"start_method_trace", later<startMethodTrace>},
    {"list_method_traces", atOnce<listMethodTraces>},
    {"list_captures", atOnce<listCaptures>},
    {"open_capture", later<openCapture>},
    {"close_capture", atOnce<closeCapture>},
    {"compare_captures", atOnce<compareCaptures>},
};

} // namespace

std::span<const ToolHandler> traceHandlers()
{
    return kHandlers;
}

std::optional<hooks::RecordedTarget> hooks::recordedTargetOf(const Services& services, const CallRequest& request,
                                                             const Json& arguments)
{
    if (std::ranges::count(traceHandlers().first(kOnOneRecording), request.tool, &ToolHandler::name) == 0)
        return std::nullopt;
    const Result<View> found = services.traces.view(request, arguments);
    if (!found || found->traces.empty())
        return std::nullopt;
    return RecordedTarget{found->recording.id, found->recording.name, found->recording.identity};
}

Json describeTrace(const Recording& recording, const Trace& trace)
{
    const std::uint64_t groups = trace.log.endGroup() - trace.log.firstGroup();
    Json state{{"trace_reference", TraceStore::referenceOf(recording, trace)},
               {"method", trace.label},
               {"mode", trace::kModeNames.name(trace.mode)},
               {recording.isCapture ? "capture" : "target", recording.id},
               {"target_name", recording.name},
               {"client", trace.client},
               {"active", trace.isActive()},
               {"started_ms", toMilliseconds(trace.started)},
               {"methods", trace.selectedMethods},
               {"probed_methods", trace.methods.size()},
               {"waiting_methods", trace.waitingMethods},
               {"refused_methods", trace.refusedMethods},
               {"refused", Json::array()},
               {"total_calls", trace.totalCalls},
               {"retained_calls", trace.log.size()},
               {"overwritten_calls", trace.overwrittenCalls},
               {"filtered_calls", trace.filteredCalls},
               {"lost_calls", trace.lostCalls},
               {"displayed_groups", groups},
               {"collapsed_calls", trace.log.size() - groups},
               {"first_group", trace.log.firstGroup()},
               {"native_faults", trace.faults},
               {"notes", notesOn(recording.symbols, trace)}};
    for (const Refusal& refusal : trace.refused)
        state["refused"].push_back({{"method", refusal.method}, {"reason", refusal.reason}});
    if (!trace.filter.empty())
        state["filter"] = trace.filter;
    if (!trace.isActive())
        state["end_reason"] = trace.endReason;
    return state;
}

} // namespace playscope::gateway
