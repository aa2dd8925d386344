#pragma once

// Where a feature takes part in the calls of tools that are not its own. The folder named defines each, so that the
// dispatcher includes no feature. Most run for every call: their way out must be quick.

#include "gateway/calls/gateway_tools.h"

#include <optional>

namespace playscope::gateway::hooks {

/// extensions/: turns a call by the name of a trusted project's tool into one of `run_project_tool`. Any other call
/// stays as it is.
void redirectToProjectTool(const Services& services, CallRequest& request, Json& arguments);

/// editor/: whether a call that found no route among `targets` may be meant for an Editor that has yet to connect.
bool mayBeOpeningEditor(const ToolDeclaration& tool, const Error& noRoute, const TargetList& targets);
/// If one that has the package seems to be opening, waits up to 30 seconds for an Editor to connect. `then` is called
/// in any case. `request` must last until then.
void awaitOpeningEditor(const Services& services, const CallRequest& request, const std::string& namedTarget,
                        std::function<void()> then);

/// Valid until the loop runs again.
struct RecordedTarget {
    std::string_view id;
    std::string_view name;
    std::string_view identity;
};

/// traces/: the game or capture whose traces the call is about, if it is about any.
std::optional<RecordedTarget> recordedTargetOf(const Services& services, const CallRequest& request,
                                               const Json& arguments);

/// scenarios/: just before a call runs. Returns what should take its outcome in place of `onReply`.
Channel::OnReply recordForScenario(const Services& services, const Caller& caller, const ToolDeclaration& tool,
                                   const Json& arguments, const std::shared_ptr<Target>& target,
                                   Channel::OnReply&& onReply);

/// verdicts/: whether the tool's result says if the code that it ran in an Editor is that on disk.
bool reportsCurrency(const ToolDeclaration& tool);
/// Finishes the call with `outcome`, and with that where it can be learned.
void addCurrency(const ToolCall& call, Result<Json> outcome);

} // namespace playscope::gateway::hooks
