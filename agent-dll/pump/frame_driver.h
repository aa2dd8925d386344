#pragma once

#include "agent-dll/frame_hook.h"

namespace playscope::agent {

/// Stands in for the engine in a plain Mono program, which has no frames. Call it on a thread of its own; it returns
/// once `isStopping` is set. That thread is never attached to the runtime: each spell of work gets another, which
/// ends with it, because the runtime waits at shutdown for every thread that it has known.
void driveFrames(Runtime& runtime, FrameHook& hook, Pump& pump, StatusBoard& board,
                 const std::atomic<bool>& isStopping);

} // namespace playscope::agent
