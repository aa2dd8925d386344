#include "gateway/traces/view.h"

#include "protocol/tools/catalog.h"

#include <nlohmann/json.hpp>

namespace playscope::gateway {

View::View(const Recording& viewed, std::vector<const Trace*> chosen)
    : recording(viewed), symbols(viewed.symbols), traces(std::move(chosen))
{
    // A trace with times is worth more than one that has only counted.
    const auto worth = [](const MethodTotals& totals) { return std::pair(totals.durations.count, totals.calls); };
    for (const Trace* trace : traces) {
        for (const auto& [id, totals] : trace->methods) {
            if (Method& best = m_methods[id]; !best.trace || worth(totals) > worth(*best.totals))
                best = {trace, &totals};
        }
    }
}

View View::ofAll(const Recording& recording)
{
    std::vector<const Trace*> traces;
    traces.reserve(recording.traces.size());
    for (const auto& [id, trace] : recording.traces)
        traces.push_back(&trace);
    return {recording, std::move(traces)};
}

bool View::counts(const Trace& trace, MethodId method) const
{
    const auto found = m_methods.find(method);
    return found != m_methods.end() && found->second.trace == &trace;
}

bool View::countsAll(const Trace& trace) const
{
    return std::ranges::all_of(trace.methods, [&](const auto& each) { return counts(trace, each.first); });
}

Nanoseconds View::started() const
{
    return traces.empty() ? 0 : std::ranges::min(traces, {}, &Trace::started)->started;
}

double View::seconds() const
{
    if (traces.empty())
        return 0;
    return toMilliseconds(std::ranges::max(traces, {}, &Trace::until)->until -
                          std::ranges::min(traces, {}, &Trace::since)->since) /
           1000;
}

std::uint64_t View::lostCalls() const
{
    std::uint64_t lost = 0;
    for (const auto& [id, method] : m_methods)
        lost += method.totals->lost;
    return lost;
}

std::shared_ptr<const Recording> View::snapshot() const
{
    auto copy = std::make_shared<Recording>(Recording{.id = recording.id, .name = recording.name, .symbols = symbols});
    Nanoseconds until = 0;
    for (const Trace* trace : traces) {
        copy->traces.emplace(trace->id, *trace);
        until = std::max(until, trace->until);
    }
    const auto& frames = recording.frames;
    copy->frames.assign(std::ranges::lower_bound(frames, std::min(started(), until), {}, &trace::FrameMark::start),
                        std::ranges::upper_bound(frames, until, {}, &trace::FrameMark::start));
    return copy;
}

Json View::describe(MethodId method) const
{
    const MethodInfo& info = symbols.method(method);
    Json json{{"method_id", method}, {"method", info.name}};
    if (recording.isLive && !info.reference.empty())
        json["method_reference"] = info.reference;
    return json;
}

Json View::statisticsOf(MethodId method) const
{
    const MethodTotals& totals = *m_methods.at(method).totals;
    Json row = describe(method);
    row["signature"] = symbols.method(method).signature;
    row["shared"] = symbols.method(method).isShared;
    row["calls"] = totals.calls;
    row["threw"] = totals.threw;
    row["lost_calls"] = totals.lost;
    if (const Durations& durations = totals.durations; durations.count != 0) {
        row["total_ms"] = toMilliseconds(totals.total);
        row["self_ms"] = toMilliseconds(totals.self);
        row["mean_ms"] =
            toMilliseconds(static_cast<Nanoseconds>(static_cast<std::uint64_t>(durations.sum) / durations.count));
        row["min_ms"] = toMilliseconds(durations.shortest);
        row["p50_ms"] = toMilliseconds(durations.percentile(0.5));
        row["p90_ms"] = toMilliseconds(durations.percentile(0.9));
        row["p99_ms"] = toMilliseconds(durations.percentile(0.99));
        row["max_ms"] = toMilliseconds(durations.longest);
    }
    return row;
}

} // namespace playscope::gateway
