#pragma once

#include "agent-dll/link/call.h"

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>

namespace playscope::agent {

/// Takes scripts' accesses to the main thread. A script sends one only when it has the answer to the last, so after
/// each the main thread waits here for the next, on a lease, and does not spend a frame on every access.
class ScriptDesk {
public:
    /// The main thread goes back to the game when a script has sent nothing for this long.
    static constexpr std::chrono::milliseconds kPatience{15};

    ScriptDesk(EventLoop& linkLoop, Pump& pump) : m_linkLoop(linkLoop), m_pump(pump) {}

    /// These two are for the link thread.
    void access(const CallPointer& call);
    /// Ends the script's lease, and answers at once with how long it has held the main thread since the last time.
    void release(const CallPointer& call);

private:
    class Turn;

    struct Request {
        /// Null for a release.
        CallPointer call;
        std::uint64_t session = 0;
        Clock::duration lease{};
        /// A release's arguments.
        Json released;
    };
    struct Usage {
        Clock::duration held{};
        Clock::duration longest{};
        std::size_t frames = 0;
    };

    void enqueue(Request request);
    Progress serve(World& world, Clock::time_point budget);
    void interrupt();
    /// With the lock: charges the holder up to now, and hands the main thread to `session`, or with 0 to nobody.
    void handTo(std::uint64_t session);

    EventLoop& m_linkLoop;
    Pump& m_pump;

    std::mutex m_mutex;
    std::condition_variable m_requestCame;
    std::deque<Request> m_requests;
    /// A Turn is in the pump.
    bool m_hasTurn = false;
    std::uint64_t m_holder = 0;
    Clock::time_point m_heldSince;
    std::map<std::uint64_t, Usage> m_usage;
};

} // namespace playscope::agent
