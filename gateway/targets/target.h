#pragma once

#include "gateway/system/clock.h"
#include "gateway/targets/pixel_inbox.h"
#include "gateway/targets/progress.h"
#include "protocol/target.h"
#include "protocol/transport/channel.h"

#include <map>
#include <optional>

namespace playscope::gateway {

/// One run of a game: the link to its agent, what it last said of itself, and the calls that wait for it.
class Target {
public:
    using CallId = std::uint64_t;

    static constexpr std::chrono::milliseconds kTickInterval{100};

    /// `onChanged` is called when the status changes, and when the link closes.
    /// `trail` is the file in which the agent notes the game code that it is running.
    Target(std::string id, std::filesystem::path trail, std::shared_ptr<LineSocket> socket,
           std::function<void()> onChanged);
    /// One without a link, which only shows this status.
    explicit Target(TargetStatus status) : m_status(std::move(status)), m_known(true), m_unlinkedAt(Clock::now()) {}
    Target(const Target&) = delete;
    Target& operator=(const Target&) = delete;

    /// Call it before the first status. The agent is not believed about what it is. A phone that falls silent or
    /// drops its link has not been seen to exit, so it becomes `unreachable`.
    void placeOnPhone(std::string identity, std::string device) { m_phone = {std::move(identity), std::move(device)}; }

    /// False until the agent's first status has come.
    bool isKnown() const { return m_known; }
    bool isLinked() const { return m_channel != nullptr; }
    /// The agent has missed several heartbeats.
    bool isSilent() const;
    const TargetStatus& status() const { return m_status; }
    Clock::time_point unlinkedAt() const { return m_unlinkedAt; }

    /// Why a call cannot be sent now.
    Result<void> checkReachable() const;
    /// Sends a `call` request to a reachable target. `onReply` is called exactly once, and never from in here.
    CallId call(const Json& params, bool mutates, Channel::OnReply onReply);
    /// Has the agent say how a call that was just sent is going, unless `onProgress` is null.
    void follow(CallId id, const OnProgress& onProgress);
    /// For a journalled call that was just sent, unless `onStarted` is null.
    void whenStarted(CallId id, std::function<void()> onStarted) { m_pending.at(id).onStarted = std::move(onStarted); }
    /// For a call that was just sent. See `Channel::takeResultAsText`.
    void takeResultAsText(CallId id) { m_channel->takeResultAsText(m_pending.at(id).request); }
    /// Does nothing once the link has closed.
    void notify(std::string_view method, const Json& params);
    /// `handler` gets each binary frame, until the link closes.
    void receiveBinaryWith(std::function<void(std::string_view)> handler) { m_onBinary = std::move(handler); }
    /// Pictures go here instead.
    PixelInbox& pixels() { return m_pixels; }
    /// Asks the agent to drop the call if it has not started. The reply still comes.
    void cancel(CallId id);

    /// Call every kTickInterval. Silence is counted in ticks, so that a stall of the gateway is not blamed on games.
    void tick();
    /// Drops the link and fails what waits. `cause` is a sentence.
    void unlink(std::string_view cause);

private:
    struct Pending {
        Channel::RequestId request = 0;
        Clock::time_point deadline;
        bool mutates = false;
        Channel::OnReply onReply;
        std::function<void()> onStarted;
    };

    struct PhonePlace {
        std::string identity;
        std::string device;
    };

    void fallSilent();
    void receiveStatus(const Json& params);
    void receiveProgress(const Json& params);
    void receiveStart(Channel::RequestId request);
    void abandon(CallId id, ErrorCode code, std::string_view cause);
    std::string causeOfExit() const;

    TargetStatus m_status;
    std::optional<PhonePlace> m_phone;
    std::filesystem::path m_trail;
    std::function<void()> m_onChanged;
    std::function<void(std::string_view)> m_onBinary;
    PixelInbox m_pixels;
    std::shared_ptr<Channel> m_channel;
    std::map<CallId, Pending> m_pending;
    std::unordered_map<Channel::RequestId, OnProgress> m_followed;
    CallId m_lastCall = 0;
    int m_silentTicks = 0;
    bool m_known = false;
    Clock::time_point m_unlinkedAt;
};

} // namespace playscope::gateway
