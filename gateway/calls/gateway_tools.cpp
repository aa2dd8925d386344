#include "gateway/calls/gateway_tools.h"

#include "gateway/calls/agent_request.h"
#include "gateway/system/worker.h"
#include "protocol/state/system.h"
#include "protocol/tools/paging.h"

#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

void sendToAgent(const ToolCall& call, const ToolDeclaration& tool, Json params, Channel::OnReply onReply)
{
    Target& target = *call.target;
    if (const Result<void> reachable = target.checkReachable(); !reachable)
        return onReply(fail(reachable.error()));
    addressToAgent(params, tool, call.request.caller, call.granted,
                   call.services.policy.rulesFor(target.status().identity));
    const bool mutates = params.contains("step");
    const Target::CallId id = target.call(params, mutates, std::move(onReply));
    target.follow(id, call.request.onProgress);
    if (mutates)
        target.whenStarted(id, call.request.onStepStarted);
}

} // namespace

void ToolCall::askAgent(std::string_view tool, Json agentArguments, Channel::OnReply onReply) const
{
    sendToAgent(*this, *findTool(tool), {{"arguments", std::move(agentArguments)}}, std::move(onReply));
}

void ToolCall::changeInAgent(std::string_view step, std::string_view tool, Json agentArguments,
                             Channel::OnReply onReply) const
{
    Json params{{"arguments", std::move(agentArguments)}};
    request.nameStep(params, step);
    sendToAgent(*this, *findTool(tool), std::move(params), std::move(onReply));
}

void ToolCall::finishWithPage(Json result) const
{
    const Result<std::string> fitted = fitIntoReply(result, arguments.value("offset", std::size_t{0}));
    done(fitted ? Result<Json>(std::move(result)) : fail(fitted.error()));
}

Result<std::filesystem::path> ToolCall::outputFolder() const
{
    const Token* token = request.caller.token.get();
    const std::filesystem::path folder = token ? services.output / "tokens" / token->id : services.output;
    PLAYSCOPE_CHECK(makePrivateFolder(services.output));
    PLAYSCOPE_CHECK(makePrivateFolder(folder));
    std::error_code ignored;
    return std::filesystem::weakly_canonical(folder, ignored);
}

void offLoop(const ToolCall& call, std::function<Result<Json>()> job, Channel::OnReply then)
{
    const auto value = std::make_shared<Json>();
    call.services.worker.run(
        [job = std::move(job), value] { return job().map([&value](Json&& made) { *value = std::move(made); }); },
        [then = std::move(then), value](const Result<void>& outcome) {
            then(outcome.map([&value] { return std::move(*value); }));
        });
}

} // namespace playscope::gateway
