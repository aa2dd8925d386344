#pragma once

#include "agent-dll/census/census_service.h"
#include "agent-dll/census/path_finder.h"
#include "agent-dll/editor/editor_board.h"
#include "agent-dll/link/call.h"
#include "agent-dll/logs/log_buffer.h"
#include "agent-dll/references/reference_codec.h"
#include "agent-dll/script/script_desk.h"
#include "agent-dll/tools/frame_rate.h"
#include "agent-dll/trace/tracer.h"
#include "agent-dll/type_index/type_index_service.h"

namespace playscope::agent {

/// What a handler has on the link thread.
struct Services {
    EventLoop& loop;
    StatusBoard& board;
    Pump& pump;
    const ReferenceCodec& codec;
    LogBuffer& logs;
    TypeIndexService typeIndex;
    CensusService census{pump, board};
    PathFinder paths{pump};
    Tracer tracer{loop, pump};
    EditorBoard editor{loop, board, pump, logs};
    ScriptDesk scripts{loop, pump};
    FrameRate frameRate;
    /// The calls of all links that have not been answered.
    std::function<std::vector<CallPointer>()> openCalls;
    /// The figures of runtime_status are being renewed.
    bool isSampling = false;
};

/// A row of the table at the foot of the file that has the handler. handler_tables.cpp lists the tables.
struct Handler {
    std::string_view name;
    /// Runs on the link thread, and sees to it that the call is answered.
    void (*start)(Services& services, const CallPointer& call);
};

/// The rows of all tables.
std::vector<Handler> allHandlers();
/// Null for a tool that the agent does not run.
const Handler* findHandler(std::string_view tool);

/// Why a call cannot reach the main thread of a target in this state.
Error unavailable(const TargetStatus& status);

/// Returns whether it has answered the call. One that it lets through starts again if a reload interrupts it.
bool refuseUnlessReady(Services& services, const CallPointer& call);
/// Each of these answers the call itself if it cannot go on.
void runOnMainThread(Services& services, const CallPointer& call, Call::Step step);
/// Sets `call->snapshot`, then calls `then`.
void withSnapshot(Services& services, const CallPointer& call, Freshness freshness, std::function<void()> then);
/// The same for `call->typeIndex`.
void withTypeIndex(Services& services, const CallPointer& call, std::function<void()> then);
/// Sets `call->subject` from the call's reference, path or type name, if it has one, then runs `step`.
void runOnSubject(Services& services, const CallPointer& call, Call::Step step);

// For the rows of a table: each makes a handler of a step on the main thread, or of another handler.

template <Call::Step Step>
void onSubject(Services& services, const CallPointer& call)
{
    runOnSubject(services, call, Step);
}

template <Call::Step Step>
void onMainThread(Services& services, const CallPointer& call)
{
    runOnMainThread(services, call, Step);
}

/// For what takes long enough to meet a scene that is loading, or to make the game stop for a while.
template <void (*Start)(Services&, const CallPointer&)>
void patiently(Services& services, const CallPointer& call)
{
    call->outlastsStalls = true;
    Start(services, call);
}

} // namespace playscope::agent
