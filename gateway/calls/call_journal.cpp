#include "gateway/calls/dispatched_call.h"
#include "protocol/state/system.h"
#include "protocol/transport/hmac.h"

#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

Error notStored(const Error& cause)
{
    return {ErrorCode::StorageFailed, "Nothing was changed. " + cause.message};
}

} // namespace

std::string DispatchedCall::digest() const
{
    Json essence = m_arguments;
    if (!m_entry.identity.empty() || m_tool->runsIn != ToolDeclaration::Side::Gateway)
        essence.erase("target");
    essence.erase("request_key");
    return toHex(sha256(m_request.tool + toText(essence)));
}

void DispatchedCall::claimKey()
{
    m_digest = digest();
    Journal::Key key{m_request.caller.key(), m_entry.target, m_arguments["request_key"]};
    const Result<bool> isFirst =
        m_services.journal.claim(key, m_digest, [self = shared_from_this()](const Result<Json>& outcome) {
            if (self->m_stopReason)
                self->refuse(*self->m_stopReason);
            else if (!outcome && !outcome.error().missing.empty())
                self->refuse(outcome.error());
            else
                self->claimKey();
        });
    if (!isFirst)
        return refuse(isFirst.error());
    if (!*isFirst)
        return leaveGroup();
    m_key = std::move(key);
    JournalQuery query{.owner = m_key->owner, .key = m_key->name};
    // A crash is when clients retry, and by then the project is open in an Editor with another id.
    if (m_target && m_target->status().isEditor())
        query.identity = m_entry.identity;
    else
        query.target = m_key->target;
    m_services.journal.find(std::move(query), [self = shared_from_this()](Result<std::vector<JournalEntry>> earlier) {
        if (!earlier)
            self->refuse(notStored(earlier.error()));
        else if (earlier->empty() || !earlier->front().holdsKeyFor(self->m_key->target))
            self->followToTarget();
        else
            self->followEarlier(std::move(earlier->front()));
    });
}

void DispatchedCall::followEarlier(JournalEntry earlier)
{
    if (earlier.digest != m_digest)
        return refuse(keyReused());
    if (earlier.outcome) {
        m_services.journal.noteDelivery(earlier);
        return repeat(withRequestId(std::move(*earlier.outcome), earlier));
    }
    aimAt(m_services.targets.find(earlier.target));
    if (!isResumable(*m_tool) || !m_target || !m_target->isLinked()) {
        return repeat(withRequestId(fail(ErrorCode::OutcomeUnknown,
                                         "The earlier call with this request_key lost its outcome, and may or may "
                                         "not have made its change. Read the state, and use a new key."),
                                    earlier));
    }
    m_request.attempt = Attempt::Retry;
    enterInJournal(std::move(earlier));
    authorize();
}

void DispatchedCall::repeat(Result<Json> outcome)
{
    m_entry.mutation = false;
    if (outcome)
        m_entry.succeed({});
    else
        m_entry.fail(outcome.error());
    m_entry.summary = "Gave the outcome of the earlier call with this request_key. Nothing ran again.";
    deliver(std::move(outcome));
}

void DispatchedCall::enterInJournal(JournalEntry entry)
{
    m_run.emplace(m_services.journal, std::move(entry), m_target);
    m_request.id = m_run->entry().id;
    m_request.onStepStarted = [this] { m_run->stepStarted(); };
}

void DispatchedCall::commit(CapabilitySet granted)
{
    const auto toAuditLog = [self = shared_from_this()](const Result<void>& journalled) {
        if (!journalled)
            return self->refuse(notStored(journalled.error()));
        self->m_services.audit.commit(self->m_entry, [self](const Result<void>& committed) {
            if (!committed)
                return self->refuse(notStored(committed.error()));
            self->m_committed = true;
            self->authorize();
        });
    };
    const bool isOnEditor = m_tool->runsIn != ToolDeclaration::Side::Gateway && m_target->status().isEditor();
    if (!m_run && (m_key || isOnEditor)) {
        enterInJournal({.id = m_services.journal.newId(),
                        .owner = m_request.caller.key(),
                        .origin = m_entry.origin,
                        .client = m_entry.client,
                        .target = m_key ? m_key->target : m_entry.target,
                        .targetName = m_entry.targetName,
                        .identity = m_entry.identity,
                        .isEditor = isOnEditor,
                        .tool = m_request.tool,
                        .key = m_key ? m_key->name : "",
                        .digest = m_digest,
                        .shownArguments = m_entry.arguments,
                        .arguments = m_tool->needsEditor ? m_arguments : Json::object()});
    }
    if (m_run && !m_onGrant)
        m_run->submit(granted, toAuditLog);
    else
        toAuditLog({});
}

} // namespace playscope::gateway
