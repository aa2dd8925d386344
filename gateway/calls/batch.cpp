#include "gateway/calls/batch.h"

#include "gateway/calls/frame_group.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <set>

namespace playscope::gateway {
namespace {

struct Gathering {
    std::vector<Result<Json>> outcomes;
    std::size_t open = 0;
    OnOutcomes onOutcomes;
};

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
    if (calls.empty())
        return onOutcomes({});
    const auto gathering =
        std::make_shared<Gathering>(std::vector<Result<Json>>(calls.size()), calls.size(), std::move(onOutcomes));
    const auto group = std::make_shared<FrameGroup>(target, calls.size());
    std::vector<std::shared_ptr<Cancellation>> cancellations(calls.size());
    std::ranges::generate(cancellations, [] { return std::make_shared<Cancellation>(); });
    if (request.cancellation) {
        request.cancellation->onRequest([cancellations] {
            for (const auto& each : cancellations)
                each->request();
        });
    }

    for (std::size_t position = 0; position < calls.size(); ++position) {
        dispatch(services,
                 {.caller = request.caller,
                  .tool = calls[position].at("tool"),
                  .defaultTarget = {.id = target->status().id},
                  .cancellation = cancellations[position],
                  .approved = request.approved,
                  .group = group,
                  .positionInGroup = position},
                 calls[position].value("arguments", Json::object()), [gathering, position](Result<Json> outcome) {
                     gathering->outcomes[position] = std::move(outcome);
                     if (--gathering->open == 0)
                         gathering->onOutcomes(std::move(gathering->outcomes));
                 });
    }
}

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

} // namespace playscope::gateway
