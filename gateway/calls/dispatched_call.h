#pragma once

#include "gateway/access/approved_calls.h"
#include "gateway/calls/clients.h"
#include "gateway/calls/dispatcher.h"
#include "gateway/journal/journalled_run.h"

#include <nlohmann/json.hpp>

namespace playscope::gateway {

/// One call on its way, for the dispatcher's own files. Whatever it waits for holds the only pointer to it.
class DispatchedCall final : public RunningCall, public std::enable_shared_from_this<DispatchedCall> {
public:
    DispatchedCall(const Services& services, CallRequest&& request, Json&& arguments, Channel::OnReply&& onDone);
    ~DispatchedCall();

    void start(const Result<void>& unwrapped);

    void recheck() override;
    void stop(Error reason) override;
    const AuditEntry& entry() const override { return m_entry; }
    bool awaitsPerson() const override { return !m_asked.empty(); }

private:
    const Token* token() const { return m_request.caller.token.get(); }
    bool hasKey() const { return m_tool->mutates() && m_arguments.contains("request_key"); }
    bool runsInAgent() const { return m_tool->runsIn == ToolDeclaration::Side::Agent; }
    bool isCancelled() const { return m_request.cancellation->isRequested(); }
    void interruptWith(std::function<void()> handler) const { m_request.cancellation->onRequest(std::move(handler)); }

    // dispatcher.cpp: the path of every call, in its order.
    Result<void> admit();
    void route();
    /// After a wait, during which the target may have gone.
    void followToTarget();
    void arriveAt(Result<std::shared_ptr<Target>> target);
    void aimAt(std::shared_ptr<Target> target);
    /// A game's permissions go on applying to its traces after it has gone. Which traces a call means can change while
    /// it waits, and the person's yes was not about those of another game.
    void aimAtRecording();
    /// Runs again after each wait, since permissions, the token and the target may all have changed during it.
    void authorize();
    void send(CapabilitySet granted, bool mayChange);
    /// Returns what takes the outcome.
    Channel::OnReply startRunning(CapabilitySet granted);
    void answered(Result<Json> outcome, CapabilitySet granted);
    /// Ends a call that had no effect.
    void refuse(Error error);
    void finish(Result<Json> outcome);
    void deliver(Result<Json> outcome);
    /// The rest of a batch must not wait for a call that will not be sent with them.
    void leaveGroup();
    void callerCancelled();
    Error whyCancelled() const;

    // call_permissions.cpp: what the caller may do, and asking the person for more.
    /// Whether the caller is served at all.
    Result<void> checkAdmitted() const;
    /// What the caller may do now, with what the person approved for this call.
    Grant grant() const;
    /// Succeeds if the person can be asked for all of `missing`.
    Result<void> checkAskable(CapabilitySet missing) const;
    /// Goes on with `authorize` once the call may use `missing`.
    void obtain(CapabilitySet missing, const std::string& intent);
    void ask(CapabilitySet missing, const std::string& summary);
    /// Whether the person has approved all of `missing` for this very call before. It is then approved again.
    bool takeEarlierApproval(CapabilitySet missing);
    void approve(CapabilitySet capabilities);
    ApprovedCalls::Call exactCall() const;

    // call_journal.cpp: running once for each `request_key`, and storing a change before it is made.
    /// The same for two calls that do the same in one game.
    std::string digest() const;
    void claimKey();
    /// An earlier call had the key.
    void followEarlier(JournalEntry earlier);
    void repeat(Result<Json> outcome);
    void enterInJournal(JournalEntry entry);
    void commit(CapabilitySet granted);

    const Services& m_services;
    CallRequest m_request;
    const ToolDeclaration* m_tool;
    AuditEntry m_entry;
    /// The request to the agent. The arguments live inside it, so that sending never copies them.
    Json m_params;
    Json& m_arguments;
    Channel::OnReply m_onDone;
    /// Set while a running tool waits for the person.
    std::function<void(Result<CapabilitySet>)> m_onGrant;
    std::shared_ptr<Target> m_target;
    Route m_route;
    std::optional<Journal::Key> m_key;
    std::string m_digest;
    std::optional<JournalledRun> m_run;
    /// What the agent said that the call would do.
    std::string m_intent;
    CapabilitySet m_approved = m_request.approved;
    /// What it is running with, and what the open prompt asks for.
    CapabilitySet m_granted;
    CapabilitySet m_asked;
    Clients::Ticket m_ticket;
    std::shared_ptr<Cancellation> m_callersCancellation;
    std::optional<Error> m_stopReason;
    bool m_isDelivered = false;
    bool m_committed = false;
    bool m_hasArrived = false;
    bool m_hasAwaitedEditor = false;
};

} // namespace playscope::gateway
