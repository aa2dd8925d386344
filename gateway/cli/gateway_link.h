#pragma once

#include "gateway/calls/cancellation.h"
#include "gateway/system/clock.h"
#include "gateway/targets/progress.h"
#include "protocol/state/home.h"
#include "protocol/transport/channel.h"

namespace playscope::gateway {

/// A command's link to the gateway. It connects when there is a request, again after the link has broken, and starts
/// a gateway where none runs. Its loop must not run once it is gone.
class GatewayLink {
public:
    GatewayLink(EventLoop& loop, Home home, std::string role);
    ~GatewayLink();

    /// From now on, a request fails if no gateway runs.
    void neverStartGateway() { m_mayStart = false; }

    /// `onReply` is called exactly once, perhaps before this returns. The method `hello` gets the gateway's greeting.
    void request(std::string method, Json params, Channel::OnReply onReply,
                 std::shared_ptr<Cancellation> cancellation = nullptr, OnProgress onProgress = nullptr);
    /// Runs the loop until the answer has come.
    Result<Json> await(std::string method, Json params);

private:
    struct Request;

    void connect();
    void retry(Error error);
    void greet(std::shared_ptr<LineSocket> socket);
    void failWaiting(const Error& error);
    void send(Request& request);

    EventLoop& m_loop;
    Home m_home;
    std::string m_role;
    std::shared_ptr<Channel> m_channel;
    /// Set while the link is up.
    std::unique_ptr<Json> m_greeting;
    /// Not empty while connecting.
    std::vector<Request> m_waiting;
    std::unordered_map<Channel::RequestId, OnProgress> m_followed;
    Clock::time_point m_deadline;
    Timer m_retry;
    bool m_mayStart = true;
};

/// The link of a command that makes a few requests, one after another.
struct CommandLink {
    explicit CommandLink(const Home& home) : link(loop, home, "cli") {}

    EventLoop loop;
    GatewayLink link;
};

/// Where this command was started, after links. Empty if that folder has gone.
std::string workingFolder();

/// What permissions and tokens know the game of a running target by. Empty for no target.
Result<std::string> identityOf(GatewayLink& link, const std::string& target);

} // namespace playscope::gateway
