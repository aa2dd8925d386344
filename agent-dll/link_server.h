#pragma once

#include "agent-dll/link/call_group.h"
#include "agent-dll/link/step_outcomes.h"
#include "agent-dll/tools/handlers.h"
#include "protocol/transport/channel.h"

#include <list>
#include <map>

namespace playscope::agent {

struct AccessChange;

/// The agent's end of its links: it tells gateways the target's status, takes their calls, and sees to it that each
/// one is answered, whatever the game does. Link thread only; that thread is never attached to the runtime.
class LinkServer {
public:
    /// More open calls than this, on one link, are refused as `busy`.
    static constexpr std::size_t kMaxOpenCalls = 4096;

    LinkServer(EventLoop& loop, Services& services);

    /// Starts listening, and returns what to publish.
    Result<Endpoint> listen();
    /// Serves a link whose other end has proved itself.
    void admit(std::shared_ptr<LineSocket> socket);
    /// Sends the status if it has changed or is due, and fails the calls that can wait no longer. It repeats itself.
    void tick();
    /// Stops listening, and closes every link.
    void close();

private:
    struct Link {
        std::shared_ptr<Channel> channel;
        std::map<Channel::RequestId, std::shared_ptr<Call>> calls;
        /// The batches whose calls are still coming.
        std::map<std::uint64_t, std::shared_ptr<CallGroup>> groups;
    };

    Result<void> startCall(Link& link, Channel::RequestId id, Json&& params);
    void reply(Link& link, Channel::RequestId id, Call& call, Result<void> outcome);
    void joinGroup(Link& link, const CallPointer& call, std::uint64_t group);
    static void cancel(Link& link, Channel::RequestId id);
    void changeAccess(const Link& link, const AccessChange& change);
    static std::vector<std::shared_ptr<Call>> openCallsOf(const Link& link);
    bool mayWait(const Call& call, TargetState state) const;
    void giveUpOnStuckCalls(const Link& link, const TargetStatus& status);

    EventLoop& m_loop;
    Services& m_services;
    std::unique_ptr<LinkListener> m_listener;
    std::list<Link> m_links;
    StepOutcomes m_steps{m_loop};
    Timer m_ticker;
    TargetStatus m_sentStatus;
    Clock::time_point m_lastHeartbeat;
};

} // namespace playscope::agent
