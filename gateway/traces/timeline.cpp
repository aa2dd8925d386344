#include "gateway/traces/timeline.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

namespace playscope::gateway {
namespace {

/// About the least that a span takes in a reply.
constexpr std::size_t kSpanBytes = 56;
/// A block's calls are taken as one where they are within this many steps of the resolution.
constexpr Nanoseconds kSummarySteps = 3;

/// By thread and depth.
using Lanes = std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<Span>>;

struct Window {
    Nanoseconds from = 0;
    Nanoseconds to = 0;
    Nanoseconds resolution = 1;

    bool shows(Nanoseconds start, Nanoseconds end) const { return end >= from && start <= to; }
    double microseconds(Nanoseconds time) const { return static_cast<double>(time - from) / 1000; }
};

Span spanOf(const Symbols& symbols, const trace::CallRecord& call)
{
    const Node& node = symbols.nodes[call.node];
    return {call.start,
            call.end(),
            call.thread,
            node.depth,
            node.method,
            1,
            call.outcome == trace::Outcome::Threw ? 1U : 0U};
}

void absorb(Span& span, const Span& later)
{
    span.start = std::min(span.start, later.start);
    span.end = std::max(span.end, later.end);
    span.method = span.method == later.method ? span.method : 0;
    span.count += later.count;
    span.threw += later.threw;
}

void addToLane(std::vector<Span>& lane, const Span& span, Nanoseconds resolution)
{
    const auto isFine = [resolution](const Span& each) { return each.count > 1 || each.end - each.start < resolution; };
    if (!lane.empty() && isFine(span) && isFine(lane.back()) && span.start - lane.back().end < resolution)
        absorb(lane.back(), span);
    else
        lane.push_back(span);
}

const std::vector<Span>& summaryOf(const Symbols& symbols, const CallLog::Block& block)
{
    if (block.lanes.empty()) {
        for (const trace::CallRecord& call : block.records) {
            const Span span = spanOf(symbols, call);
            const auto lane = std::ranges::find_if(block.lanes, [&span](const Span& each) {
                return each.thread == span.thread && each.depth == span.depth;
            });
            if (lane == block.lanes.end())
                block.lanes.push_back(span);
            else
                absorb(*lane, span);
        }
    }
    return block.lanes;
}

/// In one trace, the calls of a lane are in the order of time.
Lanes lanesOf(const View& view, const Trace& trace, const Window& window)
{
    Lanes lanes;
    auto lane = lanes.end();
    const auto add = [&](const Span& span) {
        if (!window.shows(span.start, span.end))
            return;
        if (const std::pair key(span.thread, span.depth); lane == lanes.end() || lane->first != key)
            lane = lanes.try_emplace(key).first;
        addToLane(lane->second, span, window.resolution);
    };
    const auto isNarrow = [&window](const Span& span) {
        return span.count == 1 || (span.end - span.start) / kSummarySteps < window.resolution;
    };

    const bool countsAll = view.countsAll(trace);
    for (const auto& block : trace.log.blocks()) {
        if (!window.shows(block->start, block->end))
            continue;
        if (countsAll && block->records.size() == CallLog::kBlockCalls &&
            std::ranges::all_of(summaryOf(view.symbols, *block), isNarrow)) {
            std::ranges::for_each(block->lanes, add);
            continue;
        }
        for (const trace::CallRecord& call : block->records) {
            if (const Span span = spanOf(view.symbols, call); countsAll || view.counts(trace, span.method))
                add(span);
        }
    }
    return lanes;
}

/// Returns how many spans are left.
std::size_t merge(Lanes& lanes, Nanoseconds resolution)
{
    std::size_t count = 0;
    for (auto& [key, lane] : lanes) {
        std::ranges::sort(lane, {}, &Span::start);
        for (const Span& span : std::exchange(lane, {}))
            addToLane(lane, span, resolution);
        count += lane.size();
    }
    return count;
}

/// Drops a share of them, since each attempt to fit the reply goes over all that are left.
void dropDeepest(Lanes& lanes)
{
    std::vector<Lanes::key_type> keys;
    keys.reserve(lanes.size());
    for (const auto& [key, lane] : lanes)
        keys.push_back(key);
    std::ranges::sort(keys, {}, [](const auto& key) { return std::pair(~key.second, key.first); });
    for (std::size_t index = 0; index <= keys.size() / 16; ++index)
        lanes.erase(keys[index]);
}

/// A frame lasts until the next one starts. Short ones are merged until they are as long as the resolution.
Json framesIn(const std::deque<trace::FrameMark>& frames, const Window& window)
{
    Json rows = Json::array();
    auto frame = std::ranges::upper_bound(frames, window.from, {}, &trace::FrameMark::start);
    if (frame != frames.begin())
        --frame;
    while (frames.end() - frame > 1 && frame->start <= window.to) {
        const auto first = frame;
        Nanoseconds longest = 0;
        for (auto next = frame + 1; next != frames.end() && next->number - frame->number == 1 &&
                                    frame->start - first->start < window.resolution;
             frame = next++)
            longest = std::max(longest, next->start - frame->start);
        // Nothing was traced after this one, so its end is not known.
        if (frame == first) {
            ++frame;
            continue;
        }
        rows.push_back({window.microseconds(first->start), static_cast<double>(frame->start - first->start) / 1000,
                        first->number, frame - first, static_cast<double>(longest) / 1000});
    }
    return rows;
}

void describe(Json& result, const View& view, const Lanes& lanes, const Window& window)
{
    result["resolution_ms"] = toMilliseconds(window.resolution);
    result["frames"] = framesIn(view.recording.frames, window);
    Json& threads = result["threads"] = Json::array();
    std::set<MethodId> methods;
    for (const auto& [key, lane] : lanes) {
        if (threads.empty() || threads.back()["thread_id"] != key.first)
            threads.push_back(
                {{"thread_id", key.first}, {"name", view.symbols.thread(key.first)}, {"spans", Json::array()}});
        Json& spans = threads.back()["spans"];
        for (const Span& span : lane) {
            spans.push_back({window.microseconds(span.start), static_cast<double>(span.end - span.start) / 1000,
                             span.depth, span.method, span.count, span.threw});
            methods.insert(span.method);
        }
    }
    methods.erase(0);
    result["methods"] = Json::array();
    for (const MethodId method : methods)
        result["methods"].push_back(view.describe(method));
}

std::optional<Nanoseconds> timeIn(const Json& arguments, const char* name)
{
    constexpr double kLatestMs = 4e12;
    if (!arguments.contains(name))
        return std::nullopt;
    return std::llround(1e6L * std::clamp(arguments[name].get<double>(), 0.0, kLatestMs));
}

} // namespace

Result<Json> describeTimeline(const View& view, const Json& arguments, ReplyRoom room)
{
    std::optional<Nanoseconds> earliest;
    Nanoseconds last = 0;
    for (const Trace* trace : view.traces) {
        last = std::max(last, trace->until);
        for (const auto& block : trace->log.blocks())
            earliest = std::min(earliest.value_or(block->start), block->start);
    }
    const Nanoseconds first = earliest.value_or(view.started());

    // Milliseconds in a double are only good to a quarter of a microsecond, and spans count from the one reported.
    const auto asReported = [](Nanoseconds time) { return std::llround(1e6L * toMilliseconds(time)); };
    constexpr Nanoseconds kRounding = 1000;
    Window window{.to = timeIn(arguments, "to_ms").value_or(last + kRounding)};
    const std::optional<Nanoseconds> length = timeIn(arguments, "last_ms");
    window.from = asReported(timeIn(arguments, "from_ms").value_or(length ? window.to - *length : first - kRounding));
    if (window.from > window.to && arguments.contains("to_ms"))
        return fail(ErrorCode::InvalidArguments,
                    "The window ends before it starts. Make 'to_ms' later than 'from_ms'.");
    window.to = std::max(window.to, window.from);
    window.resolution = std::max<Nanoseconds>((window.to - window.from) / arguments["columns"].get<Nanoseconds>(), 1);

    Lanes lanes;
    for (const Trace* trace : view.traces) {
        for (const auto& [key, lane] : lanesOf(view, *trace, window))
            lanes[key].insert(lanes[key].end(), lane.begin(), lane.end());
    }
    Json result{{"first_ms", toMilliseconds(first)},      {"last_ms", toMilliseconds(last)},
                {"from_ms", toMilliseconds(window.from)}, {"to_ms", toMilliseconds(window.to)},
                {"lost_calls", view.lostCalls()},         {"truncated", false}};
    while (true) {
        if (merge(lanes, window.resolution) * kSpanBytes < room.left()) {
            describe(result, view, lanes, window);
            if (room.take(result))
                return result;
        }
        if (window.resolution <= window.to - window.from) {
            window.resolution *= 2;
        } else {

            if (lanes.empty())
                return fail(ErrorCode::ResultTooLarge,
                            "The window has too many separate frames. Ask for a shorter one.");
            dropDeepest(lanes);
            result["truncated"] = true;
        }
    }
}

} // namespace playscope::gateway
