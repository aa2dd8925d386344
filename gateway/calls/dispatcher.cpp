#include "gateway/calls/dispatcher.h"

#include "gateway/calls/agent_request.h"
#include "gateway/calls/dispatched_call.h"
#include "gateway/calls/frame_group.h"
#include "gateway/calls/gateway_tools.h"
#include "gateway/calls/hooks.h"
#include "gateway/system/text.h"
#include "protocol/tools/aliases.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

bool wasTurnedAway(const Error& error)
{
    return error.code == ErrorCode::Busy || error.code == ErrorCode::TargetUnavailable;
}

/// Turns an alias, or a call through call_tool, into the call that it stands for.
Result<void> unwrap(std::string& tool, Json& arguments)
{
    while (true) {
        if (const ToolAlias* alias = findAlias(tool)) {
            PLAYSCOPE_CHECK(translateArguments(*alias, arguments));
            tool = alias->tool;
        }
        // With bad arguments it goes on as itself, and is refused.
        if (tool != "call_tool" || !checkArguments(findTool(tool)->input, arguments))
            return {};
        tool = arguments["tool"];
        Json inner = arguments.contains("arguments") ? std::move(arguments["arguments"]) : Json::object();
        if (arguments.contains("request_key"))
            inner["request_key"] = std::move(arguments["request_key"]);
        arguments = std::move(inner);
    }
}

} // namespace

void CallRequest::nameStep(Json& params, std::string_view step) const
{
    constexpr auto kAttemptNames = enumNames<Attempt::Replay>("first", "retry", "replay");
    params["step"] = id.empty() || step.empty() ? id : fmt::format("{}/{}", id, step);
    params["attempt"] = kAttemptNames.name(attempt);
}

void dispatch(const Services& services, CallRequest request, Json&& arguments, Channel::OnReply onDone)
{
    const Result<void> unwrapped = unwrap(request.tool, arguments);
    if (unwrapped)
        hooks::redirectToProjectTool(services, request, arguments);
    std::make_shared<DispatchedCall>(services, std::move(request), std::move(arguments), std::move(onDone))
        ->start(unwrapped);
}

DispatchedCall::DispatchedCall(const Services& services, CallRequest&& request, Json&& arguments,
                               Channel::OnReply&& onDone)
    : m_services(services),
      m_request(std::move(request)),
      m_tool(findTool(m_request.tool)),
      m_entry(AuditEntry::begin(m_request.caller, m_request.tool, arguments)),
      m_arguments(m_params["arguments"] = std::move(arguments)),
      m_onDone(std::move(onDone))
{
}

DispatchedCall::~DispatchedCall()
{
    // The gateway is closing, and the caller's handler still points here.
    if (!m_isDelivered && m_callersCancellation)
        m_callersCancellation->onRequest(nullptr);
}

void DispatchedCall::start(const Result<void>& unwrapped)
{
    m_ticket = m_services.clients.enter(m_request.caller, shared_from_this());
    // The gateway stops a call through a cancellation of its own: the caller's also means "send no reply".
    m_callersCancellation = std::exchange(m_request.cancellation, std::make_shared<Cancellation>());
    if (m_callersCancellation && m_callersCancellation->isRequested())
        m_request.cancellation->request();
    else if (m_callersCancellation)
        m_callersCancellation->onRequest([this] { shared_from_this()->callerCancelled(); });
    m_request.id.clear();
    m_request.attempt = Attempt::First;
    m_request.onStepStarted = nullptr;

    if (const Result<void> admitted = unwrapped ? admit() : unwrapped; !admitted)
        refuse(admitted.error());
    else if (m_services.targets.isSettled())
        route();
    else
        m_services.targets.whenSettled([self = shared_from_this()] { self->route(); });
}

Result<void> DispatchedCall::admit()
{
    if (!m_tool || m_tool->audience == ToolDeclaration::Audience::Gateway) {
        return fail(ErrorCode::ToolNotFound, fmt::format("There is no tool '{}'. Use a name from the tool list.",
                                                         shortened(m_request.tool, 64)));
    }
    m_entry.mutation = m_tool->mutates();
    PLAYSCOPE_CHECK(checkAdmitted());
    if (m_tool->audience == ToolDeclaration::Audience::Person && m_request.caller.origin != Origin::Workbench)
        return fail(ErrorCode::ToolNotAllowed, "Only the person at the workbench does that. Ask your user to.");
    if (m_request.group && !runsInAgent())
        return fail(ErrorCode::ToolNotAllowed,
                    "This tool does not run inside the game, so it cannot be part of a batch. Call it by itself.");
    PLAYSCOPE_CHECK(checkArguments(m_tool->input, m_arguments));
    if (token() && !m_request.caller.token->rate.take()) {
        return fail(ErrorCode::RateLimited,
                    fmt::format("This token may make {} calls a second. Wait a moment, and try again.",
                                token()->rate.perSecond()));
    }
    return {};
}

void DispatchedCall::route()
{
    const TargetList targets = targetsOf(m_request.caller, m_services.targets);
    if (m_tool->runsIn == ToolDeclaration::Side::Gateway) {
        // A gateway tool's `target` is a filter, and may name a game that has gone.
        aimAt(findTarget(targets, m_arguments.value("target", "")));
        aimAtRecording();
        return hasKey() ? claimKey() : authorize();
    }
    Result<Route> route = chooseRoute(targets, *m_tool, m_arguments, m_request.defaultTarget);
    if (!route && !m_hasAwaitedEditor && hooks::mayBeOpeningEditor(*m_tool, route.error(), targets)) {
        m_hasAwaitedEditor = true;
        return hooks::awaitOpeningEditor(m_services, m_request, m_arguments.value("target", ""),
                                         [self = shared_from_this()] { self->route(); });
    }
    if (!route)
        return refuse(route.error());
    if (m_request.group && route->id != m_request.defaultTarget.id)
        return refuse({ErrorCode::InvalidArguments,
                       "A batch runs in one target, and this call is for another. Make it by itself."});
    m_route = std::move(*route);
    m_entry.target = m_route.id;
    Result<std::shared_ptr<Target>> target = followRoute(targets, m_route);
    if (!hasKey())
        return arriveAt(std::move(target));
    // Before the target is known to be there: a retry must learn its outcome even if the game has gone since.
    aimAt(std::move(target).value_or(nullptr));
    claimKey();
}

void DispatchedCall::followToTarget()
{
    if (m_tool->runsIn == ToolDeclaration::Side::Gateway)
        return authorize();
    arriveAt(followRoute(targetsOf(m_request.caller, m_services.targets), m_route));
}

void DispatchedCall::arriveAt(Result<std::shared_ptr<Target>> target)
{
    if (!target)
        return refuse(std::move(target.error()));
    aimAt(std::move(*target));
    if (m_tool->needsEditor && !m_target->status().isEditor()) {
        return refuse({ErrorCode::OperationUnavailable,
                       fmt::format("{} is for a Unity Editor, and the target {} is a {}. list_targets shows the "
                                   "others.",
                                   m_tool->name, m_entry.target, m_target->status().kind)});
    }
    authorize();
}

void DispatchedCall::aimAt(std::shared_ptr<Target> target)
{
    m_target = std::move(target);
    if (m_target) {
        m_entry.target = m_target->status().id;
        m_entry.targetName = m_target->status().name;
        m_entry.identity = m_target->status().identity;
    }
}

void DispatchedCall::aimAtRecording()
{
    const std::optional<hooks::RecordedTarget> recording = hooks::recordedTargetOf(m_services, m_request, m_arguments);
    if (!recording)
        return;
    if (m_entry.identity != recording->identity) {
        m_entry.identity = recording->identity;
        m_approved = m_request.approved;
    }
    m_entry.target = recording->id;
    m_entry.targetName = recording->name;
}

void DispatchedCall::authorize()
{
    if (isCancelled())
        return refuse(whyCancelled());
    if (const Result<void> admitted = checkAdmitted(); !admitted)
        return refuse(admitted.error());
    if (m_tool->runsIn == ToolDeclaration::Side::Gateway)
        aimAtRecording();
    const CapabilitySet allowed = grant().allowed;
    const CapabilitySet missing = m_tool->needs - allowed;
    if (!missing.empty()) {
        if (takeEarlierApproval(missing))
            return authorize();
        if (const Result<void> askable = checkAskable(missing); !askable)
            return refuse(askable.error());
    }
    if (runsInAgent()) {
        if (const Result<void> reachable = m_target->checkReachable(); !reachable)
            return refuse(reachable.error());
    }

    // With something missing, the agent only says what the call would do, for the person to judge.
    const bool mayChange = m_tool->mutates() && missing.empty();
    if (mayChange && !m_committed)
        commit(allowed);
    else if (m_request.group && missing.empty() && !std::exchange(m_hasArrived, true))
        m_request.group->arrive(m_request.positionInGroup, [self = shared_from_this()] { self->authorize(); });
    else if (runsInAgent())
        send(allowed, mayChange);
    else if (!missing.empty())
        ask(missing, fmt::format("{}. {}", m_tool->title, m_tool->description));
    else if (m_onGrant)
        std::exchange(m_onGrant, nullptr)(m_granted = allowed);
    else
        runGatewayTool({m_services, m_request, m_arguments, m_target, allowed, startRunning(allowed),
                        [this](const Error& refused, auto onGrant) {
                            m_onGrant = std::move(onGrant);
                            obtain(refused.missing, refused.summary);
                        }});
}

void DispatchedCall::send(CapabilitySet granted, bool mayChange)
{
    addressToAgent(m_params, *m_tool, m_request.caller, granted,
                   m_services.policy.rulesFor(m_target->status().identity));
    // Zero for a call of a batch that has missed its group, which still says in which frame it ran.
    if (m_request.group)
        m_params["group"] = m_request.group->isSending() ? m_request.group->id() : 0;
    if (m_run)
        m_request.nameStep(m_params, {});
    const Target::CallId id = m_target->call(m_params, mayChange, startRunning(granted));
    m_target->whenStarted(id, m_request.onStepStarted);
    m_target->follow(id, m_request.onProgress);
    // A change's result has a summary for the audit log.
    if (m_request.takesText && !m_tool->mutates())
        m_target->takeResultAsText(id);
    interruptWith([target = m_target.get(), id] { target->cancel(id); });
}

Channel::OnReply DispatchedCall::startRunning(CapabilitySet granted)
{
    m_granted = granted;
    // No agent says when such a tool has begun to change things.
    if (m_run && !isResumable(*m_tool))
        m_run->stepStarted();
    return hooks::recordForScenario(m_services, m_request.caller, *m_tool, m_arguments, m_target,
                                    [self = shared_from_this()](Result<Json> outcome) {
                                        self->interruptWith(nullptr);
                                        self->answered(std::move(outcome), std::exchange(self->m_granted, {}));
                                    });
}

void DispatchedCall::answered(Result<Json> outcome, CapabilitySet granted)
{
    if (m_run && !outcome &&
        (!outcome.error().missing.empty() || (!isResumable(*m_tool) && wasTurnedAway(outcome.error()))))
        m_run->stepRefused();
    // What a stopped call has read is withheld. What it has changed is reported.
    if (m_stopReason &&
        (!m_tool->mutates() || (!outcome && neverStarted(outcome.error()) && !(m_run && m_run->hasStarted()))))
        return refuse(*m_stopReason);
    if (outcome && !outcome->is_object() && !outcome->is_binary())
        return finish(fail(ErrorCode::InternalError, "The agent's result is not an object. Please report it."));
    const CapabilitySet missing = outcome ? CapabilitySet() : outcome.error().missing - granted;
    if (!missing.empty())
        return obtain(missing, outcome.error().summary);
    if (!runsInAgent() || !m_target->status().isEditor() || !hooks::reportsCurrency(*m_tool))
        return finish(std::move(outcome));
    hooks::addCurrency({m_services, m_request, m_arguments, m_target, granted,
                        [self = shared_from_this()](Result<Json> noted) { self->finish(std::move(noted)); }},
                       std::move(outcome));
}

void DispatchedCall::refuse(Error error)
{
    // A tool that is under way may have had one, so it decides how the call ends.
    if (m_onGrant)
        return std::exchange(m_onGrant, nullptr)(fail(std::move(error)));
    error.summary = m_intent;
    m_entry.refuse(error);
    if (m_run)
        m_run->refuse(error);
    deliver(fail(std::move(error)));
}

void DispatchedCall::finish(Result<Json> outcome)
{
    if (outcome) {
        const auto summary = outcome->find("summary");
        const bool hasSummary = summary != outcome->end() && summary->is_string();
        m_entry.succeed(hasSummary ? summary->get_ref<const std::string&>() : m_intent);
    } else {
        m_entry.fail(outcome.error());
    }
    if (!m_run)
        return deliver(std::move(outcome));
    m_run->conclude(outcome, !(m_callersCancellation && m_callersCancellation->isRequested()));
    deliver(withRequestId(std::move(outcome), m_run->entry()));
}

void DispatchedCall::deliver(Result<Json> outcome)
{
    interruptWith(nullptr);
    if (m_callersCancellation)
        m_callersCancellation->onRequest(nullptr);
    m_isDelivered = true;
    Clients::leave(m_ticket, m_entry);
    if (m_request.audited)
        m_services.audit.record(std::move(m_entry));
    if (m_key)
        m_services.journal.release(*m_key, outcome);
    leaveGroup();
    m_onDone(std::move(outcome));
}

void DispatchedCall::leaveGroup()
{
    if (m_request.group && !std::exchange(m_hasArrived, true))
        m_request.group->arrive(m_request.positionInGroup, nullptr);
}

void DispatchedCall::stop(Error reason)
{
    if (m_isDelivered || m_stopReason)
        return;
    m_stopReason = std::move(reason);
    m_request.cancellation->request();
}

void DispatchedCall::callerCancelled()
{
    // A lost connection looks the same, and its client will be back with the key for the result.
    if (m_key && m_tool->needsEditor && m_committed && m_asked.empty())
        return;
    if (m_run)
        m_run->cancelRequested();
    m_request.cancellation->request();
}

Error DispatchedCall::whyCancelled() const
{
    return m_stopReason.value_or(
        Error{ErrorCode::Cancelled, "The call was cancelled before it ran. Nothing was changed."});
}

} // namespace playscope::gateway
