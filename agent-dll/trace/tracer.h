#pragma once

#include "agent-dll/link/call.h"

namespace playscope::agent {

class CodeRuntime;
class Runtime;

/// The agent's side of tracing: it keeps probes on what the gateway asks for, and streams the calls to it. Filters,
/// statistics and leases are the gateway's. When the link closes, every probe is removed.
class Tracer {
public:
    Tracer(EventLoop& loop, Pump& pump);
    ~Tracer();

    /// Call before the runtime starts. Without it, every trace is refused.
    void install(Runtime& runtime, std::unique_ptr<CodeRuntime> code);

    /// Link thread: the handlers of start_probes and stop_probes.
    void start(const std::shared_ptr<Call>& call);
    void stop(const std::shared_ptr<Call>& call);
    /// Link thread: answers a call that has succeeded, once the traced calls that have ended by now are sent.
    void answerAfterCalls(const std::shared_ptr<Call>& call);
    /// Link thread: fails where no trace could start.
    Result<void> checkAvailable() const;
    /// Link thread.
    std::size_t activeTraces() const;

    /// Main thread, at the start of each frame.
    void noteFrame(World& world);

    /// Main thread, before an Editor's domain unloads and before the pump ends its jobs: takes out every probe.
    void leaveDomain(World& world);
    /// Link thread, after that.
    void forgetDomain();
    /// Unity loads the scripts first, and then makes the scene's objects and wakes them.
    enum class Moment : std::uint8_t { BeforeObjects, InFrame };
    /// Main thread. Goes on with putting the traces back by name, if any are left.
    void restore(World& world, Moment moment);

private:
    class State;
    std::unique_ptr<State> m_state;
};

} // namespace playscope::agent
