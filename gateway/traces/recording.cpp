#include "gateway/traces/recording.h"

#include "gateway/system/text.h"
#include "gateway/traces/time_sums.h"

#include <nlohmann/json.hpp>

#include <set>

namespace playscope::gateway {
namespace {

constexpr std::size_t kMaxFrames = 1'000'000;
constexpr std::size_t kMaxNameBytes = 512;
constexpr std::uint32_t kMaxDepth = 256;

const Json& listIn(const Json& news, const char* name)
{
    static const Json kNone = Json::array();
    const auto found = news.find(name);
    return found == news.end() ? kNone : *found;
}

std::string nameIn(const Json& json, const char* member)
{
    return shortened(json.value(member, ""), kMaxNameBytes);
}

} // namespace

void Symbols::learn(const Json& news)
{
    for (const Json& each : listIn(news, "methods")) {
        MethodInfo& info = methods[each.at("id")];
        info.name = nameIn(each, "name");
        info.signature = nameIn(each, "signature");
        info.reference = nameIn(each, "reference");
        // A traced method is named again, without these, when it turns up as a caller.
        if (each.contains("layout")) {
            info.isShared = each.at("shared");
            info.usesTrap = each.at("trap");
            info.isEntryOnly = each.value("entry_only", false);
            info.aliases.clear();
            for (const Json& alias : listIn(each, "aliases"))
                info.aliases.push_back(shortened(alias.get<std::string>(), kMaxNameBytes));
            info.layout = trace::layoutFromJson(each["layout"]);
        }
    }
    for (const Json& each : listIn(news, "classes"))
        classes[each.at("id")] = {nameIn(each, "name"), nameIn(each, "short_name")};
    for (const Json& each : listIn(news, "threads"))
        threads[each.at("id")] = nameIn(each, "name");
    for (const Json& each : listIn(news, "nodes")) {
        Node node{each.at(0), each.at(1), each.at(2)};
        if (node.parent >= nodes.size() || nodes[node.parent].depth >= kMaxDepth)
            throw std::runtime_error("a node has no parent");
        node.depth = node.parent == 0 ? 0 : nodes[node.parent].depth + 1;
        for (NodeId above = node.parent; above != 0 && !node.isRecursive; above = nodes[above].parent)
            node.isRecursive = nodes[above].method == node.method;
        nodes.push_back(node);
    }
}

Json Symbols::toJson(const std::vector<bool>& isNodeUsed, const std::vector<MethodId>& usedMethods) const
{
    Json json = Json::object();
    std::set<MethodId> named(usedMethods.begin(), usedMethods.end());
    for (std::size_t index = 1; index < nodes.size(); ++index) {
        const Node& node = nodes[index];
        json["nodes"].push_back({node.parent, node.method, node.caller});
        if (isNodeUsed[index])
            named.insert(node.caller);
    }
    for (const MethodId id : named) {
        const MethodInfo& info = method(id);
        json["methods"].push_back({{"id", id},
                                   {"name", info.name},
                                   {"signature", info.signature},
                                   {"shared", info.isShared},
                                   {"trap", info.usesTrap},
                                   {"entry_only", info.isEntryOnly},
                                   {"aliases", info.aliases},
                                   {"layout", trace::toJson(info.layout)}});
    }
    for (const auto& [id, info] : classes)
        json["classes"].push_back({{"id", id}, {"name", info.name}, {"short_name", info.shortName}});
    for (const auto& [id, name] : threads)
        json["threads"].push_back({{"id", id}, {"name", name}});
    return json;
}

const MethodInfo& Symbols::method(MethodId id) const
{
    static const MethodInfo kNative{.name = "[native code]"};
    static const MethodInfo kUnnamed{.name = "[not named yet]"};
    const auto found = methods.find(id);
    return found != methods.end() ? found->second : (id == 0 ? kNative : kUnnamed);
}

const ClassInfo& Symbols::type(trace::ClassId id) const
{
    static const ClassInfo kUnnamed{"[not named yet]", "[not named yet]"};
    const auto found = classes.find(id);
    return found == classes.end() ? kUnnamed : found->second;
}

std::string Symbols::thread(std::uint32_t id) const
{
    const auto found = threads.find(id);
    return found == threads.end() || found->second.empty() ? "Thread " + std::to_string(id) : found->second;
}

bool Symbols::isSound(const trace::CallRecord& call) const
{
    return call.node != 0 && call.node < nodes.size() && call.outcome <= trace::Outcome::EntryOnly &&
           isTime(call.start) && isTime(call.duration) && isTime(call.end()) && call.self >= 0 &&
           call.self < static_cast<float>(kMaxTime);
}

void Trace::add(const trace::CallRecord& call, std::string_view payload, const Node& node, MethodTotals& totals)
{
    log.append(call, payload);
    until = std::max(until, call.end());
    faults += call.outcome == trace::Outcome::Unknown ? 1 : 0;
    totals.threw += call.outcome == trace::Outcome::Threw ? 1 : 0;
    ++totals.calls;

    NodeTotals& place = nodes[call.node];
    place.first = place.calls++ == 0 ? call.start : std::min(place.first, call.start);
    place.last = std::max(place.last, call.start);
    if (const auto next = std::ranges::lower_bound(place.threads, call.thread);
        next == place.threads.end() || *next != call.thread)
        place.threads.insert(next, call.thread);
    if (!call.isTimed())
        return;
    addTime(place.total, call.duration);
    addTime(totals.total, node.isRecursive ? 0 : call.duration);
    addTime(totals.self, std::min(static_cast<Nanoseconds>(call.self), call.duration));
    totals.durations.add(call.duration);
}

void Trace::clear()
{
    since = until;
    totalCalls = overwrittenCalls = filteredCalls = lostCalls = faults = 0;
    for (auto& [method, totals] : methods)
        totals = {};
    nodes.clear();
    log.clear();
}

void Recording::addFrames(std::string_view marks)
{
    for (trace::ByteReader reader(marks); reader.rest().size() >= sizeof(trace::FrameMark);) {
        const auto mark = reader.take<trace::FrameMark>();
        if (mark.start >= (frames.empty() ? 0 : frames.back().start) && mark.start < kMaxTime && mark.number >= 0)
            frames.push_back(mark);
        if (frames.size() > kMaxFrames)
            frames.pop_front();
    }
}

} // namespace playscope::gateway
