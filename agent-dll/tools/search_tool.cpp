#include "agent-dll/census/ranking.h"
#include "agent-dll/census/search.h"
#include "agent-dll/tools/handlers.h"
#include "agent-dll/tools/page.h"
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

void addCoverage(Json& result, const Snapshot& snapshot)
{
    const CensusFacts& facts = snapshot.facts();
    result["scanned"] = snapshot.nodes().size();
    result["census"] = {{"age_ms", toMilliseconds(Clock::now() - facts.started)},
                        {"duration_ms", toMilliseconds(facts.finished - facts.started)},
                        {"stall_ms", toMilliseconds(facts.stall)}};
}

Json describeRanked(const Snapshot& snapshot, const ReferenceCodec& codec, const RankedObject& ranked)
{
    constexpr std::size_t kMaxComponents = 32;
    const auto& signature = snapshot.facts().signatures[snapshot.nodes()[ranked.index].signature];
    Json match = describeMatch(snapshot, codec, ranked.index);
    match["score"] = ranked.score;
    match["confidence"] = ranked.score >= 75 ? "high" : (ranked.score >= 45 ? "medium" : "low");
    match["reasons"] = reasonsOf(ranked);
    match["signature_complete"] = !hasMissingScript(signature) && signature.size() <= kMaxComponents;
    Json& components = match["components"] = Json::array();
    for (const CensusComponent& component : std::span(signature).first(std::min(signature.size(), kMaxComponents)))
        components.push_back(component.fullName);
    return match;
}

void answerWithRanking(const ReferenceCodec& codec, Call& call)
{
    constexpr int kAmbiguousWithin = 5;
    const Snapshot& snapshot = *call.snapshot;
    const RankingQuery query{.text = call.text("query"),
                             .scene = call.text("scene"),
                             .wantsPlayer = call.text("role") == "player",
                             .activeOnly = call.flag("active_only"),
                             .components = call.arguments.value("required_components", std::vector<std::string>()),
                             .scripts =
                                 call.arguments.value("required_dynamic_behaviours", std::vector<std::string>())};
    const Ranking ranking = rank(snapshot, query, pageEndOf(call) + 1);
    const std::vector<RankedObject>& objects = ranking.objects;
    call.result = {{"ambiguous", objects.size() > 1 && objects[0].score - objects[1].score <= kAmbiguousWithin},
                   {"eligible", ranking.eligible},
                   {"incomplete_signatures", ranking.withMissingScript}};
    addCoverage(call.result, snapshot);
    answerWithMatches(call, objects.size(),
                      [&](std::size_t position) { return describeRanked(snapshot, codec, objects[position]); });
}

void answerWithDiscoveries(const ReferenceCodec& codec, Call& call)
{
    const std::string_view query = call.text("query");
    const IndexHits types = call.typeIndex->searchTypes(
        call.arguments.contains("type_query") ? call.text("type_query") : query, {}, call.count("limit"));
    const std::vector<Snapshot::Index> objects =
        call.snapshot ? search(*call.snapshot, query, false) : std::vector<Snapshot::Index>();
    call.result = {{"objects", Json::array()},
                   {"types", Json::array()},
                   {"indexed_types", call.typeIndex->typeCount()},
                   {"hierarchy_objects", call.snapshot ? call.snapshot->nodes().size() : 0}};

    // By turns, so that neither list crowds the other out of the reply.
    std::size_t bytes = 512;
    std::size_t listed = 0;
    const auto add = [&](const char* list, Json item) {
        bytes += replyBytes(toText(item) + ",");
        if (bytes > kMaxReplyBytes)
            return;
        call.result[list].push_back(std::move(item));
        ++listed;
    };
    for (std::size_t position = 0; position < call.count("limit"); ++position) {
        if (position < objects.size())
            add("objects", describeMatch(*call.snapshot, codec, objects[position]));
        if (position < types.best.size())
            add("types", describeIndexedType(codec, types.best[position]));
    }
    call.result["truncated"] = listed < objects.size() + types.total;
    call.answer({});
}

void startHierarchySearch(Services& services, const CallPointer& call)
{
    withSnapshot(services, call, call->flag("fresh") ? Freshness::New : Freshness::Recent, [&services, call] {
        const Snapshot& snapshot = *call->snapshot;
        const std::vector<Snapshot::Index> found = search(snapshot, call->text("query"), call->flag("active_only"));
        addCoverage(call->result, snapshot);
        answerWithMatches(*call, found.size(), [&](std::size_t position) {
            Json match = describeMatch(snapshot, services.codec, found[position]);
            if (call->flag("ancestors"))
                match["ancestors"] = ancestorsOf(snapshot, services.codec, found[position]);
            return match;
        });
    });
}

void startFindGameObjects(Services& services, const CallPointer& call)
{
    withSnapshot(services, call, Freshness::Recent, [&services, call] { answerWithRanking(services.codec, *call); });
}

void startDiscoverRuntime(Services& services, const CallPointer& call)
{
    withTypeIndex(services, call, [&services, call] {
        const auto answer = [&services, call] { answerWithDiscoveries(services.codec, *call); };
        if (services.board.vitals().hasEngine)
            withSnapshot(services, call, Freshness::Recent, answer);
        else
            answer();
    });
}

constexpr Handler kSearchHandlers[] = {
    {"hierarchy_search", startHierarchySearch},
    {"find_game_objects", startFindGameObjects},
    {"discover_runtime", startDiscoverRuntime},
};

} // namespace

std::span<const Handler> searchHandlers()
{
    return kSearchHandlers;
}

} // namespace playscope::agent
