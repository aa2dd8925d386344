#include "gateway/editor/editor_link.h"

#include "gateway/calls/agent_request.h"
#include "gateway/system/base64.h"
#include "protocol/state/system.h"

#include <fmt/core.h>

namespace playscope::gateway::editor {
namespace {

Json operationRequest(const ToolCall& call, std::string_view step, std::string_view operation, Json arguments)
{
    const bool isJournalled = !call.request.id.empty() && !step.empty();
    return {{"operation", operation},
            {"arguments", arguments.is_null() ? Json::object() : std::move(arguments)},
            {"job", isJournalled ? fmt::format("{}/{}", call.request.id, step) : randomHex(8)},
            {"timeout_ms", call.arguments.value("timeout_ms", std::int64_t{0})}};
}

/// One wait. The agent holds each `editor_wait` until something has changed. That call, or a timer, keeps this alive.
class EditorWait : public std::enable_shared_from_this<EditorWait> {
public:
    EditorWait(const ToolCall& call, Clock::time_point deadline, OnWaited then)
        : m_call(call),
          m_deadline(deadline),
          m_then(std::move(then)),
          m_deadlineTimer(call.services.loop),
          m_retryTimer(call.services.loop)
    {
    }

    void forState(std::string stage, std::function<bool(const EditorState&)> holds)
    {
        m_stage = std::move(stage);
        m_holds = std::move(holds);
        ask();
    }

    void forJob(std::string job, std::size_t firstItem)
    {
        m_firstItem = firstItem;
        m_stage = "Waiting for the Editor";
        m_waited.job.id = std::move(job);
        ask();
    }

private:
    void ask()
    {
        Target& target = *m_call.target;
        if (!target.isLinked())
            return end(WaitEnd::Exited, exitError());
        if (!target.checkReachable())
            return askAgainShortly();

        Json params{{"arguments", Json::object()}};
        if (m_revision)
            params["arguments"]["after"] = *m_revision;
        if (!m_holds)
            params["arguments"].update(
                {{"job", m_waited.job.id}, {"first_item", m_firstItem + m_waited.job.items.size()}});
        // Not through askAgent, which would report the time for which the call is held as progress.
        addressToAgent(params, *findTool("editor_wait"), m_call.request.caller, m_call.granted, {});
        target.call(params, false, [self = shared_from_this()](const Result<Json>& reply) { self->receive(reply); });
    }

    /// The Editor's whole process stands still, or the gateway has too many calls for it.
    void askAgainShortly()
    {
        if (keepWaiting())
            m_retryTimer.after(Target::kTickInterval, [self = shared_from_this()] { self->ask(); });
    }

    void receive(const Result<Json>& reply)
    {
        if (!m_then)
            return;
        if (!reply) {
            const ErrorCode code = reply.error().code;
            if (!m_call.target->isLinked())
                return end(WaitEnd::Exited, exitError());
            if (code == ErrorCode::TargetUnavailable || code == ErrorCode::Timeout || code == ErrorCode::Busy)
                return askAgainShortly();
            return end(WaitEnd::Failed, reply.error());
        }
        if (const Result<void> taken = take(*reply); !taken)
            return end(WaitEnd::Failed, taken.error());
        if (m_waited.state.targetState == TargetState::Unsupported)
            return end(WaitEnd::Failed, {ErrorCode::TargetUnavailable, m_call.target->status().reason});
        if (!m_revision)
            return ask();
        if (m_holds ? m_holds(m_waited.state) : m_waited.job.status != JobStatus::Running)
            return end(WaitEnd::Reached, {});
        report();
        if (keepWaiting())
            ask();
    }

    Result<void> take(const Json& reply)
    try {
        m_waited.state = editorStateFromJson(reply.at("state"));
        m_revision = reply.at("revision").get<std::uint64_t>();
        if (m_holds)
            return {};
        EditorJob job = editorJobFromJson(reply.at("job"));
        for (Json& item : job.items)
            m_waited.job.items.push_back(std::move(item));
        job.items = std::move(m_waited.job.items);
        m_waited.job = std::move(job);
        if (reply.at("has_more_items").get<bool>())
            m_revision.reset();
        if (!m_waited.job.stage.empty())
            m_stage = m_waited.job.stage;
        return {};
    } catch (const std::exception&) {
        return fail(ErrorCode::InternalError, "The Editor's agent described its state in a way that makes no sense. "
                                              "If it is of another release of Playscope, restart the Editor.");
    }

    void report()
    {
        const CallProgress now{m_stage, m_waited.job.done, m_waited.job.total};
        if (now.stage == m_reported.stage && now.done == m_reported.done && now.total == m_reported.total)
            return;
        m_reported = now;
        m_call.request.report(now);
    }

    /// After the first look, the deadline and a cancellation apply. False if one of them has ended the wait.
    bool keepWaiting()
    {
        const auto cancel = [self = shared_from_this()] {
            self->end(WaitEnd::Cancelled,
                      {ErrorCode::Cancelled, fmt::format("The call was cancelled at the stage '{}'. What it had "
                                                         "started in the Editor may go on; see editor_status.",
                                                         self->m_stage)});
        };
        if (m_call.request.cancellation->isRequested()) {
            cancel();
            return false;
        }
        if (!std::exchange(m_isArmed, true)) {
            m_call.request.cancellation->onRequest(cancel);
            m_deadlineTimer.after(std::max(m_deadline - Clock::now(), Clock::duration()),
                                  [self = shared_from_this()] { self->end(WaitEnd::Deadline, self->deadlineError()); });
        }
        return true;
    }

    Error deadlineError() const
    {
        const std::string& reason = m_call.target->status().reason;
        return {ErrorCode::Timeout,
                fmt::format("The deadline passed at the stage '{}', with the Editor's busy_reason '{}'. {}{}What was "
                            "started may go on: see editor_status, and allow a longer timeout_ms.",
                            m_stage, kBusyReasonNames.name(m_waited.state.busyReason()), reason,
                            reason.empty() ? "" : " ")};
    }

    Error exitError() const
    {
        const bool mayHaveChanged = findTool(m_call.request.tool)->mutates();
        return {mayHaveChanged ? ErrorCode::OutcomeUnknown : ErrorCode::TargetUnavailable,
                fmt::format("The Editor went away at the stage '{}', so the outcome is not known. {}", m_stage,
                            m_call.target->status().reason)};
    }

    void end(WaitEnd how, Error cause)
    {
        const auto keepAlive = shared_from_this();
        const OnWaited then = std::exchange(m_then, nullptr);
        if (!then)
            return;
        m_deadlineTimer.cancel();
        m_retryTimer.cancel();
        if (m_isArmed)
            m_call.request.cancellation->onRequest(nullptr);
        m_waited.end = how;
        m_waited.cause = std::move(cause);
        then(m_waited);
    }

    const ToolCall m_call;
    const Clock::time_point m_deadline;
    OnWaited m_then;
    /// Null in a wait for a job.
    std::function<bool(const EditorState&)> m_holds;
    std::string m_stage;
    CallProgress m_reported;
    Waited m_waited;
    std::size_t m_firstItem = 0;
    /// Nothing while there is more to fetch without waiting.
    std::optional<std::uint64_t> m_revision;
    Timer m_deadlineTimer;
    Timer m_retryTimer;
    bool m_isArmed = false;
};

void readJobDataInto(const ToolCall& call, const std::string& job, std::shared_ptr<std::string> bytes,
                     std::function<void(Result<std::string>)> then)
{
    call.askAgent("editor_job_data", {{"job", job}, {"from", bytes->size()}},
                  [call, job, bytes, then = std::move(then)](const Result<Json>& reply) {
                      if (!reply)
                          return then(fail(reply.error()));
                      const auto total = reply->at("total").get<std::size_t>();
                      const auto piece = decodeBase64(reply->at("base64").get_ref<const std::string&>());
                      if (!piece || (piece->empty() && bytes->size() < total))
                          return then(fail(ErrorCode::InternalError, "The Editor's agent sent a broken result."));
                      *bytes += *piece;
                      if (bytes->size() >= total)
                          return then(std::move(*bytes));
                      readJobDataInto(call, job, bytes, then);
                  });
}

} // namespace

void read(const ToolCall& call, std::string_view operation, Json arguments, Channel::OnReply onReply)
{
    call.askAgent("editor_read", operationRequest(call, {}, operation, std::move(arguments)), std::move(onReply));
}

void change(const ToolCall& call, std::string_view step, std::string_view operation, Json arguments,
            Channel::OnReply onReply)
{
    call.changeInAgent(step, "editor_change", operationRequest(call, step, operation, std::move(arguments)),
                       std::move(onReply));
}

Channel::OnReply orFail(const ToolCall& call, std::function<void(Json)> then)
{
    return [done = call.done, then = std::move(then)](Result<Json> reply) {
        if (reply)
            then(std::move(*reply));
        else
            done(std::move(reply));
    };
}

void readState(const ToolCall& call, std::function<void(const EditorState&)> then)
{
    waitForState(
        call, Clock::now() + findTool(call.request.tool)->timeout, "Reading the Editor's state",
        [](const EditorState&) { return true; },
        [done = call.done, then = std::move(then)](const Waited& waited) {
            if (waited.end == WaitEnd::Reached)
                then(waited.state);
            else
                done(fail(waited.error()));
        });
}

Clock::time_point deadlineOf(const ToolCall& call)
{
    return Clock::now() + std::chrono::milliseconds(call.arguments.at("timeout_ms").get<std::int64_t>());
}

Result<Json> Waited::jobResult() const
{
    if (end != WaitEnd::Reached)
        return fail(cause);
    if (job.status == JobStatus::Unknown)
        return fail(ErrorCode::OutcomeUnknown, "The Editor no longer has the outcome of this work, as it keeps only "
                                               "that of the latest. Read the state before you try again.");
    return job.status == JobStatus::Done ? Result<Json>(job.result) : fail(job.error);
}

void waitForState(const ToolCall& call, Clock::time_point deadline, std::string stage,
                  std::function<bool(const EditorState&)> holds, OnWaited then)
{
    std::make_shared<EditorWait>(call, deadline, std::move(then))->forState(std::move(stage), std::move(holds));
}

void waitForJob(const ToolCall& call, Clock::time_point deadline, std::string job, OnWaited then, std::size_t firstItem)
{
    std::make_shared<EditorWait>(call, deadline, std::move(then))->forJob(std::move(job), firstItem);
}

void runJob(const ToolCall& call, std::string_view step, std::string_view operation, Json arguments,
            Clock::time_point deadline, OnWaited then)
{
    Channel::OnReply onReply = orFail(call, [call, deadline, then = std::move(then)](const Json& started) {
        if (!started.contains("job"))
            return call.done(
                fail(ErrorCode::InternalError, "The Editor's operation started no job. Please report it."));
        waitForJob(call, deadline, started["job"], then);
    });
    if (step.empty())
        read(call, operation, std::move(arguments), std::move(onReply));
    else
        change(call, step, operation, std::move(arguments), std::move(onReply));
}

void readJobData(const ToolCall& call, const std::string& job, std::function<void(Result<std::string>)> then)
{
    readJobDataInto(call, job, std::make_shared<std::string>(), std::move(then));
}

} // namespace playscope::gateway::editor
