#pragma once

// How the handler of an Editor's tool runs the package's operations, and waits for what follows from them.

#include "gateway/calls/gateway_tools.h"
#include "protocol/editor.h"

namespace playscope::gateway::editor {

/// Runs an operation that only observes. If it starts a job, the result's `job` names that.
void read(const ToolCall& call, std::string_view operation, Json arguments, Channel::OnReply onReply);
/// The same for one that changes the Editor. See `ToolCall::changeInAgent` for `step`.
void change(const ToolCall& call, std::string_view step, std::string_view operation, Json arguments,
            Channel::OnReply onReply);
/// Goes on with a result, and finishes the call with an error.
Channel::OnReply orFail(const ToolCall& call, std::function<void(Json)> then);

/// Answered off the Editor's main thread. Finishes the call itself if there is no answer.
void readState(const ToolCall& call, std::function<void(const EditorState&)> then);

/// Now and the call's `timeout_ms`. Take it once, at the handler's start.
Clock::time_point deadlineOf(const ToolCall& call);

enum class WaitEnd : std::uint8_t { Reached, Deadline, Cancelled, Exited, Failed };

struct Waited {
    WaitEnd end = WaitEnd::Reached;
    /// As they were last seen. The job has all of its items so far, from the first that was asked for.
    EditorState state;
    EditorJob job;
    Error cause;

    /// For any end but Reached.
    Error error() const { return cause; }
    /// The job's result, or why there is none.
    Result<Json> jobResult() const;
};
using OnWaited = std::function<void(const Waited&)>;

// A wait goes on through reloads, dialogs and stalls. It looks at least once, whatever its deadline, and never stops
// what it waits for.

/// `stage` is shown as the call's progress, and names what was waited for in an error: "Entering Play Mode".
void waitForState(const ToolCall& call, Clock::time_point deadline, std::string stage,
                  std::function<bool(const EditorState&)> holds, OnWaited then);
/// Reached is any end of the job, also its loss.
void waitForJob(const ToolCall& call, Clock::time_point deadline, std::string job, OnWaited then,
                std::size_t firstItem = 0);
/// Runs an operation that starts a job, and waits for that. Finishes the call itself if the operation fails. With an
/// empty `step`, the operation only observes.
void runJob(const ToolCall& call, std::string_view step, std::string_view operation, Json arguments,
            Clock::time_point deadline, OnWaited then);

/// All the bytes that a job has appended.
void readJobData(const ToolCall& call, const std::string& job, std::function<void(Result<std::string>)> then);

} // namespace playscope::gateway::editor
