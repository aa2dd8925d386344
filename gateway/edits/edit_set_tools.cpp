#include "gateway/calls/batch.h"
#include "gateway/calls/gateway_tools.h"
#include "gateway/edits/edit_sets.h"
#include "gateway/system/text.h"
#include "protocol/tools/paging.h"

#include <fmt/core.h>

#include <set>

namespace playscope::gateway {
namespace {

constexpr std::size_t kMaxSkipsListed = 40;

const std::string& identityOf(const ToolCall& call)
{
    return call.target->status().identity;
}

std::string nameIn(const ToolCall& call)
{
    return call.arguments.at("name");
}

Json describe(const std::string& name, const EditSet& set)
{
    return {{"name", name}, {"client", set.client}, {"automatic", set.isAutomatic}, {"edit_count", set.edits.size()}};
}

Result<EditSet> setFor(const ToolCall& call)
{
    const EditSets::OfGame& sets = call.services.editSets.of(identityOf(call));
    const auto found = sets.find(nameIn(call));
    if (found == sets.end() || !call.request.caller.maySee(found->second.owner))
        return fail(ErrorCode::NotFound,
                    fmt::format("This game has no edit set '{}'. list_edit_sets shows them.", nameIn(call)));
    return found->second;
}

/// What runs without a prompt must stay what the person chose, so a client never changes an automatic set.
Result<void> checkMayReplace(const ToolCall& call)
{
    const Caller& caller = call.request.caller;
    const EditSets::OfGame& sets = call.services.editSets.of(identityOf(call));
    const auto found = sets.find(nameIn(call));
    if (found == sets.end() || caller.origin == Origin::Workbench ||
        (found->second.owner == caller.key() && !found->second.isAutomatic))
        return {};
    return fail(
        ErrorCode::ToolNotAllowed,
        fmt::format(
            "The edit set '{}' is someone else's, or the person has it applied on each run, so only the person can "
            "replace or delete it, in the workbench's Changes panel. To save one, use another name.",
            nameIn(call)));
}

Result<Json> save(const ToolCall& call, const Json& changes)
{
    PLAYSCOPE_CHECK(checkMayReplace(call));
    const bool takesAll = !call.arguments.contains("change_ids");
    auto wanted = call.arguments.value("change_ids", std::set<std::uint64_t>());

    const Result<EditSet> earlier = setFor(call);
    EditSet set{call.request.caller.key(), call.request.caller.name, earlier && earlier->isAutomatic};
    Json skipped = Json::array();
    std::set<std::string> subjects;
    // From the newest back, so that the last value of each member is the one that is kept.
    for (auto change = changes.rbegin(); change != changes.rend(); ++change) {
        if (takesAll ? change->at("undone").get<bool>()
                     : wanted.erase(change->at("change_id").get<std::uint64_t>()) == 0)
            continue;
        if (!change->contains("edit")) {
            if (skipped.size() < kMaxSkipsListed)
                skipped.push_back({{"change_id", change->at("change_id")},
                                   {"summary", change->at("summary")},
                                   {"reason", "It has no stable path, or its value is not plain data."}});
        } else if (subjects.insert(subjectOfEdit(change->at("edit"))).second) {
            set.edits.push_back(change->at("edit"));
        }
    }
    std::reverse(set.edits.begin(), set.edits.end());

    if (!wanted.empty())
        return fail(ErrorCode::NotFound,
                    fmt::format("There is no change {}. list_changes shows them.", *wanted.begin()));
    if (set.edits.empty() || set.edits.size() > EditSets::kMaxEditsPerSet) {
        return fail(ErrorCode::InvalidArguments, fmt::format("An edit set holds from 1 to {} edits, and these changes "
                                                             "make {}. list_changes shows which are saveable.",
                                                             EditSets::kMaxEditsPerSet, set.edits.size()));
    }
    PLAYSCOPE_CHECK(call.services.editSets.put(identityOf(call), nameIn(call), set));
    Json result = describe(nameIn(call), set);
    result["skipped"] = std::move(skipped);
    result["summary"] =
        fmt::format("Saved the edit set '{}', with {}", nameIn(call), counted(set.edits.size(), "edit"));
    return result;
}

void saveEditSet(const ToolCall& call)
{
    call.askAgent("export_edits", Json::object(), [call](const Result<Json>& exported) {
        call.done(exported.and_then([&call](const Json& json) { return save(call, json.at("changes")); }));
    });
}

void listEditSets(const ToolCall& call)
{
    Json items = Json::array();
    const bool listsEdits = call.arguments.contains("name");
    if (listsEdits) {
        Result<EditSet> set = setFor(call);
        if (!set)
            return call.done(fail(set.error()));
        items = std::move(set->edits);
    } else {
        for (const auto& [name, set] : call.services.editSets.of(identityOf(call))) {
            if (call.request.caller.maySee(set.owner))
                items.push_back(describe(name, set));
        }
    }
    items.erase(items.begin(),
                items.begin() + std::min(call.arguments.at("offset").get<std::ptrdiff_t>(), std::ssize(items)));
    call.finishWithPage({{listsEdits ? "edits" : "sets", std::move(items)}, {"truncated", false}});
}

void applyEditSet(const ToolCall& call)
{
    const Result<EditSet> set = setFor(call);
    if (!set)
        return call.done(fail(set.error()));
    // Where the person was asked, their yes was for the whole set.
    CallRequest request = call.request;
    request.approved = call.granted;
    dispatchTogether(call.services, request, call.target, set->edits,
                     [call, edits = set->edits](const std::vector<Result<Json>>& outcomes) {
                         Json skipped = Json::array();
                         for (std::size_t index = 0; index < outcomes.size(); ++index) {
                             if (const Result<Json>& outcome = outcomes[index]; !outcome) {
                                 skipped.push_back({{"index", index},
                                                    {"summary", edits[index].at("summary")},
                                                    {"code", nameOf(outcome.error().code)},
                                                    {"reason", shortened(outcome.error().message, 400)}});
                             }
                         }
                         const std::size_t applied = outcomes.size() - skipped.size();
                         call.finishWithPage({{"applied", applied},
                                              {"skipped", std::move(skipped)},
                                              {"truncated", false},
                                              {"summary", fmt::format("Applied {} of the {} edits of '{}'", applied,
                                                                      outcomes.size(), nameIn(call))}});
                     });
}

Result<Json> deleteSet(const ToolCall& call)
{
    PLAYSCOPE_CHECK(setFor(call));
    PLAYSCOPE_CHECK(checkMayReplace(call));
    PLAYSCOPE_CHECK(call.services.editSets.put(identityOf(call), nameIn(call), std::nullopt));
    return Json{{"summary", fmt::format("Deleted the edit set '{}'", nameIn(call))}};
}

Result<Json> automateSet(const ToolCall& call)
{
    PLAYSCOPE_TRY(set, setFor(call));
    set.isAutomatic = call.arguments.at("automatic");
    PLAYSCOPE_CHECK(call.services.editSets.put(identityOf(call), nameIn(call), set));
    Json result = describe(nameIn(call), set);
    result["summary"] = fmt::format("The edit set '{}' is {} on each run", nameIn(call),
                                    set.isAutomatic ? "applied" : "no longer applied");
    return result;
}

constexpr ToolHandler kHandlers[] = {
    {"save_edit_set", saveEditSet},
    {"list_edit_sets", listEditSets},
    {"apply_edit_set", applyEditSet},
    {"delete_edit_set", [](const ToolCall& call) { call.done(deleteSet(call)); }},
    {"automate_edit_set", [](const ToolCall& call) { call.done(automateSet(call)); }},
};

} // namespace

std::span<const ToolHandler> editSetHandlers()
{
    return kHandlers;
}

} // namespace playscope::gateway
