#include "gateway/calls/batch.h"

#include "gateway/calls/frame_group.h"
#include "protocol/tools/aliases.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <set>

namespace playscope::gateway {
namespace {

std::string_view textIn(const Json& call, const char* argument)
{
    const auto arguments = call.find("arguments");
    const Json* value = arguments != call.end() && arguments->contains(argument) ? &arguments->at(argument) : nullptr;
    return value && value->is_string() ? value->get_ref<const std::string&>() : std::string_view();
}

/// For a call that mutates.
bool mayChangePaths(const Json& call)
{
    if (call.at("tool") == "write_member")
        return textIn(call, "member").ends_with("name") || textIn(call, "member").ends_with("parent");
    return !textIn(call, "action").starts_with("set_");
}

/// Paths and searches are looked up before their frame. So one that follows a change to what it would find has to
/// begin another.
std::size_t endOfFrame(const Json& calls, std::size_t first)
{
    constexpr std::string_view kSearches[] = {"hierarchy_search", "find_game_objects", "discover_runtime"};
    bool hasChangedAny = false;
    bool hasChangedPaths = false;
    for (std::size_t position = first; position < calls.size(); ++position) {
        const Json& call = calls[position];
        const std::string_view name = call.at("tool").get_ref<const std::string&>();
        if ((hasChangedPaths && !textIn(call, "path").empty()) ||
            (hasChangedAny && std::ranges::count(kSearches, name) != 0))
            return position;
        if (const ToolDeclaration* tool = findToolOrAlias(name); tool && tool->mutates()) {
            hasChangedAny = true;
            hasChangedPaths |= mayChangePaths(call);
        }
    }
    return calls.size();
}

struct Gathering {
    const Services& services;
    CallRequest request;
    std::shared_ptr<Target> target;
    Json calls;
    OnOutcomes onOutcomes;
    std::vector<Result<Json>> outcomes;
    std::size_t open = 0;
};

/// Sends the calls from `first` on that can share a frame, and the rest when those are done.
void dispatchFrom(const std::shared_ptr<Gathering>& gathering, std::size_t first)
{
    const CallRequest& request = gathering->request;
    if (first == gathering->calls.size() || (request.cancellation && request.cancellation->isRequested())) {
        gathering->outcomes.resize(first);
        gathering->outcomes.resize(gathering->calls.size(),
                                   fail(ErrorCode::Cancelled, "The call was cancelled before it ran."));
        return gathering->onOutcomes(std::move(gathering->outcomes));
    }
    if (first != 0)
        request.report(
            {"Calls finished", static_cast<std::int64_t>(first), static_cast<std::int64_t>(gathering->calls.size())});
    const std::size_t end = endOfFrame(gathering->calls, first);
    gathering->outcomes.resize(end);
    gathering->open = end - first;
    const auto group = std::make_shared<FrameGroup>(gathering->target, end - first);
    std::vector<std::shared_ptr<Cancellation>> cancellations(end - first);
    std::ranges::generate(cancellations, [] { return std::make_shared<Cancellation>(); });
    if (request.cancellation) {
        request.cancellation->onRequest([cancellations] {
            for (const auto& each : cancellations)
                each->request();
        });
    }

    for (std::size_t position = first; position < end; ++position) {
        const Json& call = gathering->calls[position];
        dispatch(gathering->services,
                 {.caller = request.caller,
                  .tool = call.at("tool"),
                  .defaultTarget = {.id = gathering->target->status().id},
                  .cancellation = cancellations[position - first],
                  .approved = request.approved,
                  .group = group,
                  .positionInGroup = position - first},
                 call.value("arguments", Json::object()), [gathering, position, end](Result<Json> outcome) {
                     gathering->outcomes[position] = std::move(outcome);
                     if (--gathering->open == 0)
                         dispatchFrom(gathering, end);
                 });
    }
}

Json entryFor(Result<Json> outcome, std::set<std::int64_t>& frames)
{
    if (!outcome)
        return {{"error", toJson(outcome.error())}};
    Json entry;
    if (const auto frame = outcome->find("ran_in_frame"); frame != outcome->end()) {
        frames.insert(frame->get<std::int64_t>());
        entry["frame"] = *frame;
        outcome->erase(frame);
    }
    entry["result"] = std::move(*outcome);
    return entry;
}

/// The calls have run, so each keeps an entry: the largest lose their content.
void shrinkToReply(Json& results)
{
    constexpr std::size_t kEnvelopeBytes = 512;
    std::multimap<std::size_t, Json*, std::greater<>> bySize;
    std::size_t bytes = kEnvelopeBytes;
    for (Json& entry : results)
        bytes += bySize.emplace(replyBytes(toText(entry) + ","), &entry)->first;
    for (auto largest = bySize.begin(); largest != bySize.end() && bytes > kMaxReplyBytes; ++largest) {
        Json& entry = *largest->second;
        if (entry.contains("error"))
            entry["error"] = {{"code", entry["error"]["code"]}, {"message", "No room."}};
        else
            entry["result"] = {{"omitted", "It ran. Use a smaller batch to see this."}};
        bytes = bytes - largest->first + replyBytes(toText(entry) + ",");
    }
}

} // namespace

void dispatchTogether(const Services& services, const CallRequest& request, const std::shared_ptr<Target>& target,
                      const Json& calls, OnOutcomes onOutcomes)
{
    dispatchFrom(std::make_shared<Gathering>(services, request, target, calls, std::move(onOutcomes)), 0);
}

namespace {

void runBatch(const ToolCall& call)
{
    dispatchTogether(
        call.services, call.request, call.target, call.arguments.at("calls"),
        [done = call.done](std::vector<Result<Json>> outcomes) {
            const auto failed = std::ranges::count_if(outcomes, [](const Result<Json>& each) { return !each; });
            std::set<std::int64_t> frames;
            Json results = Json::array();
            for (Result<Json>& outcome : outcomes)
                results.push_back(entryFor(std::move(outcome), frames));
            shrinkToReply(results);
            done(Json{{"results", std::move(results)},
                      {"failed", failed},
                      {"same_frame", frames.size() <= 1},
                      {"summary", fmt::format("Made {} calls, of which {} failed", outcomes.size(), failed)}});
        });
}

constexpr ToolHandler kBatchHandlers[] = {{"batch", runBatch}};

} // namespace

std::span<const ToolHandler> batchHandlers()
{
    return kBatchHandlers;
}

} // namespace playscope::gateway
