#include "agent-dll/trace/probe_table.h"

#include "agent-dll/probe/code_space.h"
#include "agent-dll/text/text.h"

#include <nlohmann/json.hpp>

namespace playscope::agent {
namespace {

using probe::Level;

/// So that a game thread that has compiled a method never waits long for the lock.
constexpr std::size_t kMethodsArmedAtOnce = 32;
/// The size of a jump. Anything shorter is so trivial that a linker folds it with hot code all over the game.
constexpr std::size_t kShortestBody = 5;
constexpr std::size_t kMaxRefusalsListed = 8;
constexpr std::size_t kMaxProbes = std::size_t{1} << (32 - Probe::kTagCountBits);

Level levelFor(trace::Mode mode)
{
    return mode == trace::Mode::Count ? Level::Count : (mode == trace::Mode::Timing ? Level::Timing : Level::Values);
}

void addAll(std::vector<const probe::Patch*>& list, const std::vector<probe::Patch>& patches)
{
    for (const probe::Patch& patch : patches)
        list.push_back(&patch);
}

} // namespace

void Probe::retag()
{
    constexpr std::uint32_t kCountMask = (1U << kTagCountBits) - 1;
    const std::uint32_t tag = site.tag;
    site.tag = (tag & ~kCountMask) | ((tag + 1) & kCountMask);
}

Level ProbeTable::Armable::wantedLevel() const
{
    Level level = Level::Off;
    for (const auto& [trace, mode] : users)
        level = std::max(level, levelFor(mode));
    return level;
}

std::string ProbeTable::Armable::identity() const
{
    return concat(name, "\n", signature, "\n", toText(toJson(layout)));
}

void ProbeTable::findCallersWith(std::function<std::optional<CompiledCode>(const std::byte*)> find)
{
    m_findCaller = std::move(find);
}

bool ProbeTable::add(const CompiledCode& code, Definition definition)
{
    const std::scoped_lock lock(m_mutex);
    const auto [entry, isNew] = m_bodies.try_emplace(code.bytes.data(), Body{code, m_lastId + 1});
    m_lastId += isNew ? 1 : 0;
    // Code that was compiled beforehand is added again and again, with all that is known by then to share it.
    const bool isRepeated = !isNew && code.kind != probe::CodeKind::Jit;
    if (isRepeated)
        entry->second.code = code;
    if (isNew || (isRepeated && std::ranges::count(bodiesOf(definition, code.domain), &entry->second) == 0))
        m_byDefinition.emplace(definition, &entry->second);
    return std::ranges::any_of(m_traces, [&](const auto& each) {
        return each.second.domain == code.domain && each.second.methods.contains(definition);
    });
}

void ProbeTable::remove(Definition definition)
{
    const std::scoped_lock lock(m_mutex);
    const auto [first, last] = m_byDefinition.equal_range(definition);
    for (auto each = first; each != last; ++each)
        m_bodies.erase(each->second->code.bytes.data());
    m_byDefinition.erase(first, last);
}

void ProbeTable::removeDomain(const void* domain)
{
    const std::scoped_lock lock(m_mutex);
    leaveDomain(domain, true);
    std::erase_if(m_byDefinition, [domain](const auto& each) { return each.second->code.domain == domain; });
    std::erase_if(m_bodies, [domain](const auto& each) { return each.second.code.domain == domain; });
}

void ProbeTable::disarm(const void* domain)
{
    const std::scoped_lock lock(m_mutex);
    leaveDomain(domain, false);
}

void ProbeTable::leaveDomain(const void* domain, bool endsTraces)
{
    for (auto& [id, trace] : m_traces) {
        if (trace.domain != domain)
            continue;
        leave(id, trace);
        trace.domain = nullptr;
        if (endsTraces)
            trace.hasLostDomain = trace.hasNews = true;
    }
}

std::vector<Probe*> ProbeTable::forget(const void* domain)
{
    const std::scoped_lock lock(m_mutex);
    for (auto& [id, trace] : m_traces) {
        trace.methods.clear();
        trace.toArm.clear();
        trace.compiled.clear();
        trace.probes.clear();
        trace.refused.clear();
        trace.unannounced.clear();
    }
    for (Armable* probe : std::exchange(m_leaving, {})) {
        probe::releaseCode(&probe->site);
        m_spare.push_back(probe);
    }
    for (Armable& probe : m_probes) {
        if (probe.domain != domain)
            continue;
        collectCounts(probe);
        m_formerIds[probe.identity()] = probe.id;
        if (const auto body = m_bodies.find(probe.code.data()); body != m_bodies.end())
            body->second.probe = nullptr;
        probe.domain = nullptr;
        probe.detours.reset();
        m_leaving.push_back(&probe);
    }
    return {m_leaving.begin(), m_leaving.end()};
}

ProbeTable::Caller ProbeTable::callerAt(std::uintptr_t returnAddress)
{
    const auto* address = reinterpret_cast<const std::byte*>(returnAddress); // NOLINT(performance-no-int-to-ptr)
    if (Caller known = knownCallerAt(address); known.id != 0)
        return known;
    // A call that never returns may be its function's last instruction.
    const std::optional<CompiledCode> found = m_findCaller ? m_findCaller(address - 1) : std::nullopt;
    if (!found)
        return {};
    add(*found);
    return knownCallerAt(address);
}

ProbeTable::Caller ProbeTable::knownCallerAt(const std::byte* address)
{
    const std::scoped_lock lock(m_mutex);
    const auto after = m_bodies.lower_bound(address);
    if (after == m_bodies.begin())
        return {};
    const Body& body = std::prev(after)->second;
    if (address > body.code.bytes.data() + body.code.bytes.size() || body.code.kind == probe::CodeKind::CompiledStart)
        return {};
    return {body.id, body.code.madeName.empty() ? body.code.method : nullptr, body.code.definition, body.code.madeName,
            body.code.aliases};
}

void ProbeTable::open(TraceId trace, trace::Mode mode, trace::Nanoseconds started)
{
    const std::scoped_lock lock(m_mutex);
    m_traces.try_emplace(trace, Trace{.mode = mode, .started = started});
}

bool ProbeTable::isOpen(TraceId trace)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_traces.find(trace);
    return found != m_traces.end() && !found->second.isClosed;
}

void ProbeTable::noteRestored(TraceId trace, std::string failure)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto found = m_traces.find(trace); found != m_traces.end()) {
        found->second.restorations += failure.empty() ? 1 : 0;
        found->second.whyNotRestored = std::move(failure);
        found->second.hasNews = true;
    }
}

void ProbeTable::noteInstance(TraceId trace, std::uint32_t instance)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto found = m_traces.find(trace); found != m_traces.end())
        found->second.instance = instance;
}

std::vector<ProbeTable::Body*> ProbeTable::bodiesOf(Definition definition, const void* domain)
{
    std::vector<Body*> bodies;
    const auto [first, last] = m_byDefinition.equal_range(definition);
    for (auto each = first; each != last; ++each) {
        if (each->second->code.domain == domain)
            bodies.push_back(each->second);
    }
    return bodies;
}

std::vector<CompiledCode> ProbeTable::want(TraceId trace, Definition definition, const void* domain,
                                           std::string reference)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_traces.find(trace);
    if (found == m_traces.end() || found->second.isClosed ||
        !found->second.methods.emplace(definition, std::move(reference)).second)
        return {};
    found->second.domain = domain;
    found->second.hasNews = true;
    const std::vector<Body*> bodies = bodiesOf(definition, domain);
    if (!bodies.empty())
        found->second.toArm.push_back(definition);
    std::vector<CompiledCode> unplanned;
    for (const Body* body : bodies) {
        if (!body->probe)
            unplanned.push_back(body->code);
    }
    return unplanned;
}

void ProbeTable::refuse(TraceId trace, Definition definition, std::string name, std::string reason)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto found = m_traces.find(trace);
        found != m_traces.end() && found->second.methods.contains(definition)) {
        found->second.compiled.insert(definition);
        found->second.refused.try_emplace(definition, std::pair(std::move(name), std::move(reason)));
        found->second.hasNews = true;
    }
}

void ProbeTable::adopt(const CompiledCode& code, ValuePlan plan)
{
    const std::scoped_lock lock(m_mutex);
    const auto body = m_bodies.find(code.bytes.data());
    if (body == m_bodies.end() || body->second.probe || (m_spare.empty() && m_probes.size() == kMaxProbes))
        return;
    if (m_spare.empty()) {
        m_spare.push_back(&m_probes.emplace_back());
        m_probes.back().site.tag = static_cast<std::uint32_t>(m_probes.size() - 1) << Probe::kTagCountBits;
    }
    Armable& probe = *m_spare.back();
    m_spare.pop_back();
    probe.site.entrySteps = std::move(plan.entrySteps);
    probe.site.exitSteps = std::move(plan.exitSteps);
    probe.site.keptPointers = std::move(plan.keptPointers);
    probe.domain = code.domain;
    probe.method = code.method;
    probe.code = code.bytes;
    probe.name = std::move(plan.name);
    probe.signature = std::move(plan.signature);
    probe.layout = std::move(plan.layout);
    probe.isShared = code.instance != code.method || !code.aliases.empty();
    probe.kind = code.kind;
    probe.aliases = std::move(plan.aliases);
    if (const auto former = m_formerIds.extract(m_formerIds.empty() ? std::string() : probe.identity()))
        body->second.id = former.mapped();
    probe.id = body->second.id;
    body->second.probe = &probe;
}

ProbeTable::Armable* ProbeTable::join(TraceId id, Trace& trace, Body& body, Definition definition)
{
    Armable* probe = body.probe;
    if (!probe)
        return nullptr;
    if (!probe->detours) {
        if (probe->code.size() < kShortestBody)
            probe->detours.emplace(fail(ErrorCode::TraceStartFailed, "its code is too short to patch"));
        else
            probe->detours = probe::prepareDetours(probe->code, probe->site, probe->kind);
        probe->isEntryOnly = *probe->detours && (*probe->detours)->isEntryOnly;
    }
    trace.hasNews = true;
    trace.compiled.insert(definition);
    if (!*probe->detours) {
        trace.refused.try_emplace({probe, 0}, probe->name, probe->detours->error().message);
        return nullptr;
    }
    if (!trace.probes.insert(probe).second)
        return nullptr;
    probe->users.emplace(id, trace.mode);
    trace.unannounced.emplace_back(probe, definition);
    return probe;
}

void ProbeTable::arm(const CompiledCode& code)
{
    const std::scoped_lock lock(m_mutex);
    const auto body = m_bodies.find(code.bytes.data());
    for (auto& [id, trace] : m_traces) {
        if (body == m_bodies.end() || trace.domain != code.domain || !trace.methods.contains(code.definition))
            continue;
        if (Armable* probe = join(id, trace, body->second, code.definition))
            settle({probe});
    }
}

bool ProbeTable::armSome(TraceId id)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_traces.find(id);
    if (found == m_traces.end())
        return false;
    Trace& trace = found->second;
    std::vector<Armable*> joined;
    for (std::size_t count = 0; count < kMethodsArmedAtOnce && !trace.toArm.empty(); ++count) {
        for (Body* body : bodiesOf(trace.toArm.back(), trace.domain)) {
            if (Armable* probe = join(id, trace, *body, trace.toArm.back()))
                joined.push_back(probe);
        }
        trace.toArm.pop_back();
    }
    settle(joined);
    return !trace.toArm.empty();
}

std::optional<std::string> ProbeTable::refusalOf(TraceId id)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_traces.find(id);
    if (found == m_traces.end() || found->second.isClosed)
        return "The trace was stopped before it had started.";
    const Trace& trace = found->second;
    if (trace.refused.empty() || !trace.probes.empty() || trace.compiled.size() < trace.methods.size())
        return std::nullopt;
    const auto& [name, reason] = trace.refused.begin()->second;
    return concat(name, " cannot be traced, because ", reason,
                  ". Its code was not touched. Trace its caller, or a method that it calls.");
}

std::vector<Probe*> ProbeTable::settle(const std::vector<Armable*>& probes)
{
    std::vector<const probe::Patch*> addedExits, addedEntries, removedEntries, removedExits;
    std::vector<Probe*> retired;
    for (Armable* probe : probes) {
        const Level previous = probe->site.level;
        const Level level = probe->wantedLevel();
        const probe::Detours& detours = **probe->detours;
        if ((previous == Level::Off) != (level == Level::Off))
            addAll(level == Level::Off ? removedEntries : addedEntries, detours.entry);
        if ((previous < Level::Timing) != (level < Level::Timing))
            addAll(level < Level::Timing ? removedExits : addedExits, detours.exits);
        if (previous >= Level::Timing && level < Level::Timing)
            retired.push_back(probe);
    }
    // In this order, an entry is never recorded before its exit can be.
    probe::applyPatches(addedExits);
    for (Armable* probe : probes)
        probe->site.level = probe->wantedLevel();
    probe::applyPatches(addedEntries);
    probe::revertPatches(removedEntries);
    probe::revertPatches(removedExits);
    return retired;
}

std::vector<Probe*> ProbeTable::leave(TraceId id, Trace& trace)
{
    const std::vector probes(trace.probes.begin(), trace.probes.end());
    for (Armable* probe : probes)
        probe->users.erase(id);
    return settle(probes);
}

std::vector<Probe*> ProbeTable::close(TraceId id)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_traces.find(id);
    if (found == m_traces.end())
        return {};
    found->second.domain = nullptr;
    found->second.isClosed = true;
    return leave(id, found->second);
}

Probe* ProbeTable::probeAt(std::uint32_t index)
{
    const std::scoped_lock lock(m_mutex);
    return index < m_probes.size() ? &m_probes[index] : nullptr;
}

void ProbeTable::collectCounts(Armable& probe)
{
    if (probe.site.counted != 0 || probe.site.lost != 0)
        m_counts.push_back({probe.id, probe.site.counted.exchange(0), probe.site.lost.exchange(0)});
}

Json ProbeTable::stateOf(TraceId id, const Trace& trace)
{
    Json refused = Json::array();
    for (const auto& [what, refusal] : trace.refused) {
        if (refused.size() < kMaxRefusalsListed)
            refused.push_back({{"method", refusal.first}, {"reason", refusal.second}});
    }
    return {{"trace", id},
            {"started", trace.started},
            {"instance", trace.instance},
            {"methods", trace.methods.size()},
            {"waiting", trace.methods.size() - trace.compiled.size()},
            {"refused_methods", trace.refused.size()},
            {"refused", std::move(refused)},
            {"unloaded", trace.hasLostDomain},
            {"restored", trace.restorations},
            {"not_restored", trace.whyNotRestored},
            {"added", Json::array()}};
}

void ProbeTable::takeNews(Json& news)
{
    std::vector<std::pair<const Armable*, std::string>> added;
    {
        const std::scoped_lock lock(m_mutex);
        for (auto& [id, trace] : m_traces) {
            for (Armable* probe : trace.probes)
                collectCounts(*probe);
            if (!std::exchange(trace.hasNews, false))
                continue;
            Json state = stateOf(id, trace);
            for (const auto& [probe, definition] : std::exchange(trace.unannounced, {})) {
                state["added"].push_back(probe->id);
                added.emplace_back(probe, trace.methods.at(definition));
            }
            news["traces"].push_back(std::move(state));
        }
        std::erase_if(m_traces, [](const auto& each) { return each.second.isClosed; });
        for (const auto& count : std::exchange(m_counts, {}))
            news["counts"].push_back(count);
    }
    // What is read here never changes once a probe has been armed.
    for (const auto& [probe, reference] : added) {
        news["methods"].push_back({{"id", probe->id},
                                   {"name", probe->name},
                                   {"signature", probe->signature},
                                   {"reference", reference},
                                   {"shared", probe->isShared},
                                   {"entry_only", probe->isEntryOnly},
                                   {"aliases", probe->aliases},
                                   {"trap", (*probe->detours)->usesTrap},
                                   {"layout", toJson(probe->layout)}});
    }
}

} // namespace playscope::agent
