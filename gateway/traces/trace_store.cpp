#include "gateway/traces/trace_store.h"

#include "gateway/calls/agent_request.h"
#include "gateway/system/log.h"
#include "gateway/system/text.h"
#include "gateway/traces/time_sums.h"
#include "protocol/reference.h"
#include "protocol/scalar.h"
#include "protocol/state/system.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

using namespace std::chrono_literals;

constexpr auto kTickInterval = 50ms;
constexpr std::size_t kMaxEndedGames = 16;
constexpr std::size_t kMaxCauseBytes = 1024;

void callAgent(Target& target, std::string_view tool, Json arguments, CapabilitySet granted, Channel::OnReply onReply)
{
    Json params{{"arguments", std::move(arguments)}};
    addressToAgent(params, *findTool(tool), {}, granted, {});
    target.call(params, false, std::move(onReply));
}

std::string tokenOf(const Trace& trace)
{
    return fmt::format("t{:x}", trace.id);
}

/// A trace has no label until the agent has said that it started.
bool isListed(const Caller& caller, const Trace& trace)
{
    return !trace.label.empty() && caller.maySee(trace.owner);
}

} // namespace

/// What a trace has while the agent may still send calls for it.
struct TraceStore::Running {
    Trace& trace;
    Filter filter;
    Caller caller;
    /// The arguments that it was started with.
    std::string essence;
    /// The person said yes to this one trace, so `ask` does not end it.
    bool wasApproved = false;
    Clock::duration lease{};
    Clock::time_point renewed = Clock::now();
    /// Not empty until the agent has answered.
    std::vector<std::function<void(Result<std::string>)>> starters;
    std::vector<std::function<void()>> stoppers;
    std::string endReason;
    bool hasLostDomain = false;
    std::string whyNotRestored;

    void take(const Symbols& symbols, const StoredCall& call, const Node& node, MethodTotals& totals)
    {
        // The method was probed for another trace already.
        if (call.record.start < trace.started)
            return;
        ++trace.totalCalls;
        if (trace.mode == trace::Mode::Count) {
            ++totals.calls;
        } else if (!filter.keeps(symbols, call)) {
            ++trace.filteredCalls;
        } else if (trace.mode == trace::Mode::Values || call.record.flags == 0) {
            trace.add(call.record, call.payload, node, totals);
        } else {
            trace::CallRecord bare = call.record;
            bare.flags = 0;
            bare.payloadSize = bare.outcome == trace::Outcome::Threw
                                   ? std::min<std::size_t>(sizeof(trace::ClassId), bare.payloadSize)
                                   : 0;
            trace.add(bare, call.payload.substr(0, bare.payloadSize), node, totals);
        }
    }
};

struct TraceStore::Source {
    struct Listener {
        Running* running;
        MethodTotals* totals;
    };

    std::shared_ptr<Target> target;
    Recording recording;
    std::map<TraceId, Running> running;
    std::unordered_map<MethodId, std::vector<Listener>> listeners;

    void finish(TraceId id)
    {
        auto entry = running.extract(id);
        if (!entry)
            return;
        Running& ended = entry.mapped();
        for (const auto& [method, totals] : ended.trace.methods)
            std::erase_if(listeners[method], [&ended](const Listener& each) { return each.running == &ended; });
        ended.trace.endReason = ended.endReason;
        for (const auto& stopper : ended.stoppers)
            stopper();
    }
};

TraceStore::TraceStore(EventLoop& loop, const Policy& policy)
    : files(loop),
      layouts(loop),
      m_policy(policy),
      m_ticker(loop),
      // A reference from before a restart of the gateway must not name a later trace.
      m_lastTrace(std::stoull(randomHex(3), nullptr, 16) << 16)
{
}

TraceStore::~TraceStore() = default;

TraceStore::Source& TraceStore::sourceFor(const std::shared_ptr<Target>& target)
{
    if (const auto known = std::ranges::find(m_sources, target, &Source::target); known != m_sources.end())
        return *known;
    const TargetStatus& status = target->status();
    Source& source = m_sources.emplace_back(
        Source{target, {.id = status.id, .name = status.name, .identity = status.identity, .isLive = true}});
    // A source is dropped only after its link has closed.
    target->receiveBinaryWith([this, &source](std::string_view bytes) { take(source, bytes); });
    m_ticker.every(kTickInterval, [this] { tick(); });
    return source;
}

TraceStore::Source* TraceStore::sourceOf(const Recording& recording)
{
    const auto found = std::ranges::find(m_sources, &recording, [](const Source& each) { return &each.recording; });
    return found == m_sources.end() ? nullptr : &*found;
}

Result<void> TraceStore::makeRoomForTrace()
{
    std::size_t count = 0;
    std::optional<std::pair<TraceId, Recording*>> oldest;
    for (Source& source : m_sources) {
        count += source.recording.traces.size();
        for (const auto& [id, trace] : source.recording.traces) {
            if (!trace.isActive() && (!oldest || id < oldest->first))
                oldest = {id, &source.recording};
        }
    }
    if (count < kMaxTraces)
        return {};
    if (!oldest) {
        return fail(
            ErrorCode::TraceStartFailed,
            fmt::format("{} traces are running. Stop some, or trace a whole type or namespace with one.", count));
    }
    oldest->second->traces.erase(oldest->first);
    return {};
}

void TraceStore::start(const Caller& caller, const std::shared_ptr<Target>& target, const Json& arguments,
                       CapabilitySet granted, std::function<void(Result<std::string>)> onDone)
{
    Result<Filter> filter = Filter::from(arguments);
    if (const Result<void> reachable = target->checkReachable(); !filter || !reachable)
        return onDone(fail(filter ? reachable.error() : filter.error()));
    Json essence = arguments;
    for (const char* name : {"target", "request_key", "lease_seconds"})
        essence.erase(name);

    Source& source = sourceFor(target);
    for (auto& [id, running] : source.running) {
        const bool isSameClient =
            running.caller.key() == caller.key() && running.caller.connection.lock() == caller.connection.lock();
        if (!isSameClient || running.essence != toText(essence) || !running.endReason.empty())
            continue;
        running.lease = std::chrono::seconds(arguments["lease_seconds"].get<std::int64_t>());
        if (running.starters.empty())
            return onDone(referenceOf(source.recording, running.trace));
        return running.starters.push_back(std::move(onDone));
    }
    if (const Result<void> room = makeRoomForTrace(); !room)
        return onDone(fail(room.error()));

    const TraceId id = ++m_lastTrace;
    Trace& trace = source.recording.traces[id];
    trace = {.id = id,
             .mode = *trace::kModeNames.parse(arguments["mode"].get<std::string>()),
             .filter = filter->words,
             .filteredValue = filter->condition ? filter->condition->path[0] : "",
             .owner = caller.key(),
             .client = caller.name};
    source.running.emplace(
        id,
        Running{.trace = trace,
                .filter = std::move(*filter),
                .caller = caller,
                .essence = toText(essence),
                .wasApproved = !m_policy.grantFor(caller, source.recording.identity).allowed.has(Capability::Tracing),
                .lease = std::chrono::seconds(arguments["lease_seconds"].get<std::int64_t>()),
                .starters = {std::move(onDone)}});
    essence.erase("where");
    essence.erase("min_duration_us");
    essence["trace"] = id;
    callAgent(*target, "start_probes", std::move(essence), granted,
              [this, &source, id](const Result<Json>& outcome) { started(source, id, outcome); });
}

void TraceStore::started(Source& source, TraceId id, const Result<Json>& outcome)
{
    Running& running = source.running.at(id);
    const auto starters = std::exchange(running.starters, {});
    Result<std::string> reference = referenceOf(source.recording, running.trace);
    if (outcome) {
        // Nothing here may throw, or those who wait would never be answered.
        running.trace.label = outcome->contains("method") ? displayOf(outcome->at("method")) : "?";
        running.renewed = Clock::now();
    } else {
        reference = fail(outcome.error());
        source.finish(id);
        source.recording.traces.erase(id);
        // After a timeout the probes may be there all the same.
        if (source.target->isLinked())
            callAgent(*source.target, "stop_probes", {{"trace", id}}, {}, [](const Result<Json>&) {});
    }
    for (const auto& starter : starters)
        starter(reference);
}

void TraceStore::stop(const Found& found, std::string reason, std::function<void()> onDone)
{
    Source* source = sourceOf(found.recording);
    const TraceId id = found.trace.id;
    if (!source || !source->running.contains(id))
        return onDone();
    Running& running = source->running.at(id);
    running.stoppers.push_back(std::move(onDone));
    if (!running.endReason.empty())
        return;
    running.endReason = std::move(reason);
    const bool willAnswer = source->target->checkReachable().has_value();
    // A game that is frozen reads this when it wakes.
    if (source->target->isLinked())
        callAgent(*source->target, "stop_probes", {{"trace", id}}, {},
                  [source, id](const Result<Json>&) { source->finish(id); });
    if (!willAnswer)
        source->finish(id);
}

void TraceStore::remove(const Found& found)
{
    found.recording.traces.erase(TraceId(found.trace.id));
    if (found.recording.traces.empty())
        found.recording.frames.clear();
}

void TraceStore::takeNews(Source& source, const Json& news)
{
    source.recording.symbols.learn(news);
    for (const Json& state : news.value("traces", Json::array())) {
        const auto found = source.running.find(state.at("trace"));
        if (found == source.running.end())
            continue;
        Running& running = found->second;
        Trace& trace = running.trace;
        const Nanoseconds begun = state.at("started");
        if (!isTime(begun))
            throw std::runtime_error("a trace's start is no time");
        if (trace.started == 0)
            trace.started = trace.since = trace.until = begun;
        trace.selectedMethods = state.at("methods");
        trace.waitingMethods = state.at("waiting");
        trace.refusedMethods = state.at("refused_methods");
        trace.refused.clear();
        for (const Json& each : state.at("refused"))
            trace.refused.push_back({each.at("method"), each.at("reason")});
        running.filter.instance = state.at("instance");
        running.hasLostDomain = state.at("unloaded");
        trace.restorations = state.value("restored", std::uint64_t{0});
        running.whyNotRestored = shortened(state.value("not_restored", ""), kMaxCauseBytes);
        for (const Json& method : state.at("added")) {
            if (const auto [totals, isNew] = trace.methods.try_emplace(method); isNew)
                source.listeners[method].push_back({&running, &totals->second});
        }
    }
    for (const Json& count : news.value("counts", Json::array())) {
        for (const auto& [running, totals] : source.listeners[count.at(0)]) {
            const bool onlyCounts = running->trace.mode == trace::Mode::Count;
            const std::uint64_t lost = count.at(2);
            const std::uint64_t calls = lost + (onlyCounts ? count.at(1).get<std::uint64_t>() : 0);
            running->trace.totalCalls += calls;
            totals->calls += calls;
            running->trace.lostCalls += onlyCounts ? 0 : lost;
            totals->lost += onlyCounts ? 0 : lost;
        }
    }
}

void TraceStore::take(Source& source, std::string_view bytes)
{
    const Symbols& symbols = source.recording.symbols;
    try {
        const trace::Batch batch = trace::decodeBatch(bytes).value();
        if (!batch.news.empty())
            takeNews(source, parseJson(batch.news).value());
        source.recording.addFrames(batch.frames);
        for (auto& [id, running] : source.running) {
            if (!batch.frames.empty() && !source.recording.frames.empty())
                running.trace.until = std::max(running.trace.until, source.recording.frames.back().start);
        }

        for (trace::ByteReader reader(batch.calls); !reader.rest().empty();) {
            const auto call = reader.take<trace::CallRecord>();
            const std::string_view payload = reader.take(call.payloadSize);
            if (reader.hasFailed() || !symbols.isSound(call))
                throw std::runtime_error("a call is malformed");
            const Node& node = symbols.nodes[call.node];
            for (const auto& [running, totals] : source.listeners[node.method])
                running->take(symbols, {call, payload}, node, *totals);
        }
    } catch (const std::exception& error) {
        log::warn(fmt::format("The agent of {} sent a trace batch that cannot be read: {}", source.recording.id,
                              error.what()));
        return source.target->unlink("The game's agent sent trace records that make no sense.");
    }
    keepWithinBudget();
}

void TraceStore::keepWithinBudget()
{
    while (true) {
        std::size_t bytes = 0;
        Trace* largest = nullptr;
        for (Source& source : m_sources) {
            for (auto& [id, trace] : source.recording.traces) {
                bytes += trace.log.bytes();
                largest = !largest || trace.log.bytes() > largest->log.bytes() ? &trace : largest;
            }
        }
        if (bytes <= kMaxCallBytes)
            return;
        largest->overwrittenCalls += largest->log.dropOldestBlock();
    }
}

void TraceStore::renewLeases(const Caller& caller)
{
    const std::string key = caller.key();
    for (Source& source : m_sources) {
        for (auto& [id, running] : source.running) {
            if (running.trace.owner == key)
                running.renewed = Clock::now();
        }
    }
}

std::string TraceStore::reasonToEnd(const Source& source, const Running& running) const
{
    const Caller& caller = running.caller;
    if (!source.target->isLinked())
        return source.target->status().reason;
    if (running.hasLostDomain)
        return "The game unloaded its scripts.";
    if (!running.whyNotRestored.empty())
        return "The Editor reloaded its scripts, and the trace could not be restored. " + running.whyNotRestored;
    if (caller.origin == Origin::Workbench)
        return {};
    if (caller.token && caller.token->revoked)
        return "Its client's token was revoked.";
    if (m_policy.isCutOff())
        return "The person cut off every client.";
    const Grant grant = m_policy.grantFor(caller, source.recording.identity);
    if (!grant.allowed.has(Capability::Tracing) && !(running.wasApproved && grant.askable.has(Capability::Tracing)))
        return "Its client lost the 'tracing' capability.";
    if (caller.origin == Origin::Stdio)
        return caller.connection.expired() ? "Its client disconnected." : "";
    return Clock::now() - running.renewed > running.lease ? "Its lease ran out, because its client stopped reading."
                                                          : "";
}

void TraceStore::tick()
{
    for (Source& source : m_sources) {
        source.recording.isLive = source.target->isLinked();
        std::vector<std::pair<TraceId, std::string>> ending;
        for (const auto& [id, running] : source.running) {
            if (running.starters.empty() && running.endReason.empty())
                ending.emplace_back(id, reasonToEnd(source, running));
        }
        for (auto& [id, reason] : ending) {
            if (!reason.empty())
                stop({source.recording, source.recording.traces.at(id)}, std::move(reason));
        }
    }

    const auto isOver = [](const Source& each) { return !each.recording.isLive && each.running.empty(); };
    m_sources.remove_if([&](const Source& each) { return isOver(each) && each.recording.traces.empty(); });
    if (static_cast<std::size_t>(std::ranges::count_if(m_sources, isOver)) > kMaxEndedGames)
        m_sources.erase(std::ranges::find_if(m_sources, isOver));
    if (std::ranges::all_of(m_sources, isOver))
        m_ticker.cancel();
}

std::string TraceStore::referenceOf(const Recording& recording, const Trace& trace)
{
    return makeReference(recording.id, tokenOf(trace));
}

bool TraceStore::mayRead(const Caller& caller, const Recording& recording) const
{
    return m_policy.grantFor(caller, recording.identity).allowed.has(Capability::Read);
}

Result<TraceStore::Found> TraceStore::find(const Caller& caller, std::string_view reference)
{
    const std::optional<ReferenceParts> parts = splitReference(reference);
    if (!parts)
        return fail(ErrorCode::InvalidReference,
                    "That is not a reference. Pass a trace_reference exactly as it was given.");
    std::vector<Recording*> recordings;
    for (Source& source : m_sources)
        recordings.push_back(&source.recording);
    for (OpenCapture& capture : m_captures)
        recordings.push_back(&capture.recording);
    for (Recording* recording : recordings) {
        for (auto& [id, trace] : recording->traces) {
            if (recording->id == parts->target && isListed(caller, trace) && tokenOf(trace) == parts->token)
                return Found{*recording, trace};
        }
    }
    return fail(ErrorCode::TraceNotFound, "There is no such trace. It may have been removed, or the gateway restarted. "
                                          "list_method_traces shows those that you can read.");
}

std::vector<View> TraceStore::views(const CallRequest& request, const Json& arguments) const
{
    const std::string target = arguments.value("target", request.defaultTarget.id);
    const std::int64_t pid = target.empty() ? request.defaultTarget.pid : 0;
    std::vector<View> found;
    for (const Source& source : m_sources) {
        if ((!target.empty() && source.recording.id != target) || (pid != 0 && source.target->status().pid != pid))
            continue;
        std::vector<const Trace*> traces;
        for (const auto& [id, trace] : source.recording.traces) {
            if (isListed(request.caller, trace))
                traces.push_back(&trace);
        }
        if (!traces.empty())
            found.emplace_back(source.recording, std::move(traces));
    }
    return found;
}

Result<View> TraceStore::view(const CallRequest& request, const Json& arguments)
{
    if (arguments.contains("trace_reference")) {
        PLAYSCOPE_TRY(found, find(request.caller, arguments["trace_reference"].get<std::string>()));
        return View(found.recording, {&found.trace});
    }
    if (arguments.contains("capture")) {
        for (const OpenCapture& capture : m_captures) {
            if (arguments["capture"] == capture.recording.id && request.caller.maySee(capture.owner))
                return View::ofAll(capture.recording);
        }
        return fail(ErrorCode::NotFound, "No such capture is open. Open its file with open_capture.");
    }

    const std::vector<View> all = views(request, arguments);
    const auto isLive = [](const View& each) { return each.recording.isLive; };
    if (std::ranges::count_if(all, isLive) > 1)
        return fail(ErrorCode::TargetRequired,
                    "Several games have traces, so pass 'target'. list_method_traces shows them.");
    if (const auto live = std::ranges::find_if(all, isLive); live != all.end())
        return *live;
    static const Recording kNothing;
    return all.empty() ? View(kNothing, {}) : all.back();
}

Result<const TraceStore::OpenCapture*> TraceStore::adopt(Capture capture, std::filesystem::path path,
                                                         const Caller& caller)
{
    // Opening a file again reads it again, under the same name.
    const auto earlier = std::ranges::find_if(
        m_captures, [&](const OpenCapture& each) { return each.path == path && each.owner == caller.key(); });
    capture.recording.id = earlier == m_captures.end() ? "c" + randomHex(4) : earlier->recording.id;
    if (earlier != m_captures.end())
        m_captures.erase(earlier);
    if (m_captures.size() >= kMaxOpenCaptures)
        return fail(ErrorCode::Busy,
                    fmt::format("{} captures are open. Close one with close_capture.", m_captures.size()));
    for (auto& [id, trace] : capture.recording.traces)
        trace.owner = caller.key();
    return &m_captures.emplace_back(OpenCapture{std::move(capture), std::move(path), caller.key()});
}

bool TraceStore::close(const Caller& caller, std::string_view capture)
{
    return m_captures.remove_if(
               [&](const OpenCapture& each) { return each.recording.id == capture && caller.maySee(each.owner); }) != 0;
}

} // namespace playscope::gateway
