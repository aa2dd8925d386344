#include "gateway/calls/dispatched_call.h"

#include <nlohmann/json.hpp>

namespace playscope::gateway {

Result<void> DispatchedCall::checkAdmitted() const
{
    if (m_services.policy.isCutOff() && m_request.caller.origin != Origin::Workbench) {
        return fail(ErrorCode::PermissionRequired,
                    "The person has cut off every client. Ask your user to let clients in again, in the "
                    "workbench or with 'playscope clients restore'.");
    }
    if (token() && token()->revoked)
        return fail(ErrorCode::PermissionRequired,
                    "Your token was revoked or has expired. Ask your user for a new one.");
    return {};
}

Grant DispatchedCall::grant() const
{
    const Grant policy = m_services.policy.grantFor(m_request.caller, m_entry.identity);
    return {.allowed = policy.allowed | (policy.askable & m_approved), .askable = policy.askable - m_approved};
}

void DispatchedCall::recheck()
{
    if (!m_tool || m_isDelivered)
        return;
    if (const Result<void> admitted = checkAdmitted(); !admitted)
        return stop(admitted.error());
    // What is still to be asked for may stay at `ask`. A queued change may use anything that it was sent with.
    const Grant now = grant();
    const CapabilitySet inUse = m_tool->mutates() ? m_granted : m_granted & m_tool->needs;
    if (const CapabilitySet lost = (inUse - now.allowed) | (m_asked - now.allowed - now.askable); !lost.empty())
        stop(refusal(lost, "The person has just taken that away."));
}

Result<void> DispatchedCall::checkAskable(CapabilitySet missing) const
{
    if (token() && !(missing - token()->capabilities).empty())
        return fail(refusal(missing, "Your token does not include that."));
    if (!(missing - grant().askable).empty())
        return fail(refusal(missing, "The person has set that to 'deny'."));
    if (const std::string_view obstacle = m_services.approvals.obstacle(m_request.caller.principal());
        !obstacle.empty())
        return fail(refusal(missing, obstacle));
    return {};
}

void DispatchedCall::obtain(CapabilitySet missing, const std::string& intent)
{
    m_intent = intent;
    const CapabilitySet stillMissing = (missing | m_tool->needs) - grant().allowed;
    if (stillMissing.empty() || isCancelled() || takeEarlierApproval(stillMissing))
        authorize();
    else if (const Result<void> askable = checkAskable(stillMissing); !askable)
        refuse(askable.error());
    else
        ask(stillMissing, m_intent.empty() ? std::string(m_tool->title) : m_intent);
}

void DispatchedCall::ask(CapabilitySet missing, const std::string& summary)
{
    Json details{{"client", m_entry.client},
                 {"origin", kOriginNames.name(m_entry.origin)},
                 {"target", m_entry.target},
                 {"target_name", m_entry.targetName},
                 {"tool", m_tool->name},
                 {"arguments", m_arguments},
                 {"capabilities", toJson(missing)},
                 {"summary", summary}};
    m_asked = missing;
    const Approvals::Id id =
        m_services.approvals.ask({exactCall(), m_approved | missing}, std::move(details),
                                 [self = shared_from_this(), missing](bool allowed, std::string_view reason) {
                                     self->interruptWith(nullptr);
                                     self->m_asked = {};
                                     if (!allowed)
                                         return self->refuse(refusal(missing, reason));
                                     self->m_request.report({"The person has approved it"});
                                     self->approve(missing);
                                     self->authorize();
                                 });
    m_request.report({"Waiting for the person to approve this call"});
    interruptWith([this, id] {
        const auto keepAlive = shared_from_this();
        m_services.approvals.withdraw(id);
        refuse(whyCancelled());
    });
}

bool DispatchedCall::takeEarlierApproval(CapabilitySet missing)
{
    const CapabilitySet earlier = m_services.approvedCalls.approvedFor(exactCall()) & grant().askable;
    if (!(missing - earlier).empty())
        return false;
    approve(earlier);
    return true;
}

void DispatchedCall::approve(CapabilitySet capabilities)
{
    m_approved = m_approved | capabilities;
    m_entry.decision = AuditEntry::Verdict::Approved;
    // The approval, too, is on disk before the change.
    m_committed = false;
}

ApprovedCalls::Call DispatchedCall::exactCall() const
{
    return {m_request.caller.principal(), m_entry.identity, digest()};
}

} // namespace playscope::gateway
