#pragma once

#include "agent-dll/logs/log_tap.h"
#include "agent-dll/pump/pump.h"
#include "agent-dll/world.h"

namespace playscope::agent {

class Tracer;

/// What the agent does on the main thread in each frame. It hangs on the engine's own call of ExecuteTasks, so it
/// has no object in any scene that the game could destroy.
class FrameHook {
public:
    FrameHook(Runtime& runtime, const SharedParts& shared, LogTap& logTap, Tracer& tracer)
        : m_runtime(runtime), m_shared(shared), m_logTap(logTap), m_tracer(tracer)
    {
    }

    /// Call before the runtime starts.
    void attachToEngine();
    /// Where no package reports the end of a frame, the runtime must watch this.
    WatchedMethod watchOfCoroutines();
    /// Returns whether there was anything to do.
    bool runFrame() noexcept;
    /// For a package, when the frame has been drawn.
    void endFrame() noexcept;

    /// In an Editor, frames run only between these two. `onReady` is called in the domain's first frame, and `forget`
    /// is as for Pump::endDomain.
    void beginDomain(std::function<void()> onReady) noexcept;
    void endDomain(std::function<void()> forget) noexcept;
    /// No more frames run, and the world is left as it is: its domain may be gone, and its handles in other hands.
    void stop(std::string_view cause);

private:
    template <typename Work>
    void guarded(Work work) noexcept;
    void whenScreenIsAsked(void (ScreenReader::*note)()) noexcept;
    void enterWorld();
    void introduce();
    void announceDomain();
    void followPlayMode();
    void sample(Clock::time_point now);

    Runtime& m_runtime;
    SharedParts m_shared;
    LogTap& m_logTap;
    Tracer& m_tracer;
    Heritage m_heritage;
    std::optional<World> m_world;
    std::function<void()> m_onReady;
    Clock::time_point m_lastFrame;
    Clock::time_point m_lastSample;
    std::optional<Clock::time_point> m_lastWork;
    bool m_watchesCoroutines = false;
    bool m_isIntroduced = false;
    bool m_wasInEditMode = false;
    bool m_isBetweenDomains = false;
    bool m_isInFrame = false;
    bool m_hasFailed = false;
};

} // namespace playscope::agent
