#include "gateway/calls/gateway_tools.h"
#include "gateway/snapshots/snapshot_store.h"
#include "protocol/tools/paging.h"

#include <nlohmann/json.hpp>

#include <unordered_map>

namespace playscope::gateway {
namespace {

using SnapshotPointer = std::shared_ptr<const ObjectSnapshot>;

/// `onTaken` also gets the agent's result, without its entries. A failure ends the call.
void take(const ToolCall& call, const Json& arguments, std::function<void(const SnapshotPointer&, const Json&)> onTaken)
{
    call.askAgent("flatten_object", arguments, [call, arguments, onTaken = std::move(onTaken)](Result<Json> flat) {
        if (!flat)
            return call.done(std::move(flat));
        // The same object is taken again, whatever its path has become.
        const Json again{{"reference", flat->at("reference")},
                         {"depth", arguments.at("depth")},
                         {"children", arguments.at("children")}};
        ObjectSnapshot snapshot{.owner = call.request.caller.key(),
                                .target = call.target->status().id,
                                .arguments = toText(again),
                                .isTruncated = flat->at("truncated")};
        for (Json& entry : flat->at("entries"))
            snapshot.values.emplace_back(std::move(entry.at(0).get_ref<std::string&>()),
                                         std::move(entry.at(1).get_ref<std::string&>()));
        onTaken(call.services.snapshots.add(std::move(snapshot)), *flat);
    });
}

void takeSnapshot(const ToolCall& call)
{
    take(call, call.arguments, [call](const SnapshotPointer& snapshot, const Json& flat) {
        call.done(Json{{"snapshot", snapshot->id},
                       {"label", flat.at("label")},
                       {"values", snapshot->values.size()},
                       {"frames", flat.at("frames")},
                       {"truncated", snapshot->isTruncated}});
    });
}

void finishWithDifferences(const ToolCall& call, const ObjectSnapshot& before, const ObjectSnapshot& after)
{
    const std::size_t first = call.arguments.at("offset");
    const std::size_t end = first + call.arguments.at("limit").get<std::size_t>();
    Json differences = Json::array();
    std::size_t total = 0;
    const auto note = [&](const std::string& path, const std::string* was, const std::string* is) {
        if (const std::size_t index = total++; index < first || index >= end)
            return;
        Json& difference = differences.emplace_back(
            Json{{"path", path}, {"change", was && is ? "changed" : (is ? "added" : "removed")}});
        if (was)
            difference["before"] = *was;
        if (is)
            difference["after"] = *is;
    };

    std::unordered_map<std::string_view, const std::string*> unmatched(before.values.size());
    for (const auto& [path, value] : before.values)
        unmatched.emplace(path, &value);
    // What one snapshot lacks because it met its limit has not been added or removed.
    for (const auto& [path, value] : after.values) {
        const auto earlier = unmatched.extract(path);
        if (earlier ? *earlier.mapped() != value : !before.isTruncated)
            note(path, earlier ? earlier.mapped() : nullptr, &value);
    }
    for (const auto& [path, value] : before.values) {
        if (!after.isTruncated && unmatched.contains(path))
            note(path, &value, nullptr);
    }

    Json result{{"after", after.id},
                {"differences", std::move(differences)},
                {"total", total},
                {"compared", after.values.size() + unmatched.size()},
                {"partial", before.isTruncated || after.isTruncated}};
    markPage(result, end < total ? std::optional(end) : std::nullopt);
    call.finishWithPage(std::move(result));
}

/// The target's permissions guard what was read from it.
Result<SnapshotPointer> snapshotNamedBy(const ToolCall& call, const char* argument)
{
    PLAYSCOPE_TRY(snapshot, call.services.snapshots.find(call.arguments.at(argument), call.request.caller));
    if (snapshot->target != call.target->status().id)
        return fail(ErrorCode::InvalidArguments,
                    "That snapshot is of the target " + snapshot->target + ". Pass that as 'target'.");
    return snapshot;
}

void diffSnapshots(const ToolCall& call)
{
    const Result<SnapshotPointer> before = snapshotNamedBy(call, "before");
    if (!before)
        return call.done(fail(before.error()));
    if (!call.arguments.contains("after")) {
        return take(call, Json::parse((*before)->arguments), [call, before](const SnapshotPointer& now, const Json&) {
            finishWithDifferences(call, **before, *now);
        });
    }
    if (const Result<SnapshotPointer> after = snapshotNamedBy(call, "after"))
        finishWithDifferences(call, **before, **after);
    else
        call.done(fail(after.error()));
}

constexpr ToolHandler kHandlers[] = {{"take_snapshot", takeSnapshot}, {"diff_snapshots", diffSnapshots}};

} // namespace

std::span<const ToolHandler> snapshotHandlers()
{
    return kHandlers;
}

} // namespace playscope::gateway
