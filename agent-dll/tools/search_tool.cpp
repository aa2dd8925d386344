#include "agent-dll/census/search.h"
#include "agent-dll/link/paging.h"
#include "agent-dll/tools/tools.h"
#include "agent-dll/values/scalar.h"

namespace playscope::agent {
namespace {

Json ancestorsOf(const Snapshot& snapshot, const ReferenceCodec& codec, Snapshot::Index index)
{
    constexpr std::size_t kMaxAncestors = 64;
    std::vector<Snapshot::Index> chain;
    while ((index = snapshot.nodes()[index].parent) != Snapshot::kNoParent)
        chain.push_back(index);

    Json ancestors = Json::array();
    for (auto each = chain.rbegin(); each != chain.rend() && ancestors.size() < kMaxAncestors; ++each) {
        const Snapshot::Node& node = snapshot.nodes()[*each];
        ancestors.push_back({{"reference", codec.encodeEngineObject(node.id)},
                             {"name", snapshot.nameOf(*each)},
                             {"active", node.active}});
    }
    return ancestors;
}

Json describeMatch(const Snapshot& snapshot, const ReferenceCodec& codec, Snapshot::Index index)
{
    const Snapshot::Node& node = snapshot.nodes()[index];
    const CensusFacts& facts = snapshot.facts();
    Json match;
    match["reference"] = codec.encodeEngineObject(node.id);
    match["instance_id"] = integerToJson(static_cast<std::uint64_t>(node.id), true);
    match["name"] = snapshot.nameOf(index);
    match["tag"] = facts.tags[node.tag];
    match["active"] = node.active;
    match["scene"] = node.scene == CensusRecords::kNoScene ? Json() : Json(facts.scenes[node.scene].name);
    match["path"] = snapshot.pathOf(index);
    match["location"] = nameOf(node.location);
    return match;
}

void answerWithMatches(const ReferenceCodec& codec, Call& call)
{
    const Snapshot& snapshot = *call.snapshot;
    const std::vector<Snapshot::Index> found = search(snapshot, call.text("query"), call.flag("active_only"));
    const std::size_t first = std::min(call.count("offset"), found.size());
    const std::size_t end = std::min(first + call.count("limit"), found.size());

    Json& matches = call.result["matches"] = Json::array();
    for (std::size_t position = first; position < end; ++position) {
        matches.push_back(describeMatch(snapshot, codec, found[position]));
        if (call.flag("ancestors"))
            matches.back()["ancestors"] = ancestorsOf(snapshot, codec, found[position]);
    }
    markPage(call.result, end < found.size() ? std::optional(end) : std::nullopt);

    const CensusFacts& facts = snapshot.facts();
    call.result["total_matches"] = found.size();
    call.result["scanned"] = snapshot.nodes().size();
    call.result["census"] = {{"age_ms", toMilliseconds(Clock::now() - facts.started)},
                             {"duration_ms", toMilliseconds(facts.finished - facts.started)},
                             {"stall_ms", toMilliseconds(facts.stall)}};
    call.answer({});
}

} // namespace

void startHierarchySearch(Services& services, const CallPointer& call)
{
    withSnapshot(services, call, call->flag("fresh") ? Freshness::New : Freshness::Recent,
                 [&services, call] { answerWithMatches(services.codec, *call); });
}

} // namespace playscope::agent
