#pragma once

#include "agent-dll/crash_trail.h"
#include "agent-dll/frame_hook.h"
#include "agent-dll/link_server.h"
#include "protocol/state/home.h"

#include <thread>

namespace playscope::agent {

enum class HostKind : std::uint8_t {
    Unity,
    /// A Unity game whose own code reports its frames and its log.
    Package,
    /// Unity's Editor, whose package does the same, and also says when each domain begins and ends.
    Editor,
    PlainProgram,
};

/// What an Editor has open. It is empty for a game.
struct Project {
    std::filesystem::path folder;
    std::string productName;
};

/// The agent of one process: its link thread, its hook on the main thread, and what they share. It is never
/// destroyed, because the runtime may call the hook until the process is gone.
class Agent {
public:
    /// With no runtime, the target shows as unsupported, for that reason.
    Agent(std::string_view backend, HostKind host, Result<std::unique_ptr<Runtime>> runtime, const Project& project);

    /// Publishes the discovery record and starts the link thread.
    Result<void> start(const Home& home);
    /// In place of `start`, for a shell with a listener of its own. Nothing is written to disk.
    void startUnlisted();
    /// Link thread. Serves a link whose other end that shell has checked.
    void admit(std::shared_ptr<LineSocket> socket) { m_server.admit(std::move(socket)); }
    /// Main thread. The app has gone to the background, or has come back.
    void setPaused(bool isPaused);
    /// See Runtime::noteStarted.
    void noteRuntimeStarted(Arrival arrival);
    /// Main thread, for a Package or an Editor.
    void runFrame();
    void endFrame();
    /// Main thread, for an Editor. Each may be called twice in a row.
    void beginDomain();
    void endDomain();
    /// Main thread. Stops for good, and leaves the process to another agent.
    void retire();
    /// At the process's exit: withdraws the record and ends the link thread.
    void stop();

    /// Null if the runtime is not supported.
    Runtime* runtime() { return m_runtime.get(); }
    HostKind host() const { return m_host; }
    Services& services() { return m_services; }
    Tracer& tracer() { return m_services.tracer; }
    LogTap& logTap() { return m_logTap; }

private:
    void serve() noexcept;
    void withdrawRecord();

    const HostKind m_host;
    const TargetStatus m_identity;
    std::unique_ptr<Runtime> m_runtime;
    EventLoop m_loop;
    StatusBoard m_board{m_identity};
    ReferenceCodec m_codec{m_identity.id};
    Pump m_pump{m_loop};
    CrashTrail m_trail;
    LogBuffer m_logs;
    LogTap m_logTap{m_logs};
    Services m_services{m_loop,  m_board, m_pump,
                        m_codec, m_logs,  {m_pump, m_runtime ? &m_runtime->metadata() : nullptr}};
    LinkServer m_server{m_loop, m_services};
    std::optional<FrameHook> m_hook;
    std::filesystem::path m_record;
    std::thread m_thread;
    bool m_isRuntimeUsable = false;
    std::atomic<bool> m_isStopping = false;
};

} // namespace playscope::agent
