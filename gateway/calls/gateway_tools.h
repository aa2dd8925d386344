#pragma once

#include "gateway/calls/dispatcher.h"
#include "protocol/tools/catalog.h"

namespace playscope::gateway {

/// A call of a tool that the catalog places in the gateway. It has been validated and permitted. Copy it to finish
/// later: `done` keeps what it refers to alive.
struct ToolCall {
    const Services& services;
    const CallRequest& request;
    const Json& arguments;
    /// Never null for a tool that runs on a target, which may have exited since.
    std::shared_ptr<Target> target;
    CapabilitySet granted;
    /// Call it exactly once. A refusal for a missing capability is put before the person, and the tool is run again.
    Channel::OnReply done;
    /// For a tool that is half done, and must not be run again: puts a refusal before the person, and gives all that
    /// the call may then do. It takes the place of the tool's handler of cancellation.
    std::function<void(const Error& refusal, std::function<void(Result<CapabilitySet>)> onGrant)> askMidway;

    /// Calls a tool of the target's agent that only observes, as a part of this call and with its capabilities.
    void askAgent(std::string_view tool, Json agentArguments, Channel::OnReply onReply) const;
    /// The same for a tool that changes the target. `step` names this use of it, and differs from the call's other
    /// steps. An agent runs a step of a journalled call once: after a restart of the gateway the handler is run again,
    /// and gets the first outcome of each step. So a handler must leave the checks before a change to the agent.
    void changeInAgent(std::string_view step, std::string_view tool, Json agentArguments,
                       Channel::OnReply onReply) const;
    /// Finishes with a page that starts at the call's `offset`, cut to the size of a reply.
    void finishWithPage(Json result) const;
    /// The caller's own part of the output folder, which this creates.
    Result<std::filesystem::path> outputFolder() const;
};

/// Runs `job` on another thread, and `then` on the loop's.
void offLoop(const ToolCall& call, std::function<Result<Json>()> job, Channel::OnReply then);

/// A row of the table at the foot of the file that has the handler. handler_tables.cpp lists the tables.
struct ToolHandler {
    std::string_view name;
    void (*run)(const ToolCall& call);
};

/// The rows of all tables.
std::vector<ToolHandler> allToolHandlers();

void runGatewayTool(const ToolCall& call);

} // namespace playscope::gateway
