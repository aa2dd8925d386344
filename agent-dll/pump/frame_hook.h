#pragma once

#include "agent-dll/pump/pump.h"

namespace playscope::agent {

class ReferenceCodec;

/// What the agent does on the main thread in each frame. It hangs on the engine's own call of ExecuteTasks, so it
/// has no object in any scene that the game could destroy.
class FrameHook {
public:
    FrameHook(Runtime& runtime, const ReferenceCodec& codec, StatusBoard& board, Pump& pump);
    ~FrameHook();

    /// Call before the runtime starts.
    void install();

private:
    void onFrame() noexcept;
    void enterWorld();
    void sample(Clock::time_point now);

    Runtime& m_runtime;
    const ReferenceCodec& m_codec;
    StatusBoard& m_board;
    Pump& m_pump;
    std::unique_ptr<World> m_world;
    Clock::time_point m_lastSample;
    Clock::time_point m_lastWork;
    bool m_isInFrame = false;
    bool m_hasFailed = false;
};

} // namespace playscope::agent
