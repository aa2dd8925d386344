#pragma once

#include "protocol/state/endpoint.h"
#include "protocol/transport/event_loop.h"

namespace playscope {

/// A loopback WebSocket whose other end has passed the handshake. It carries lines of text, of which those that are
/// waiting share a frame, and binary frames, all in order. Use it on its loop's thread only.
class LineSocket {
public:
    /// The largest frame that is read.
    static constexpr std::size_t kMaxFrameBytes = 16 << 20;
    /// A peer that falls this far behind is cut off, so that it cannot make us grow without bound.
    static constexpr std::size_t kMaxBacklogBytes = 32 << 20;

    virtual ~LineSocket() = default;
    /// Starts reading. `onClosed` is the last call, and never comes from inside `send` or `close`.
    virtual void start(std::function<void(std::string_view)> onLine, std::function<void()> onClosed) = 0;
    virtual void send(std::string_view line) = 0;
    /// Without a handler, a binary frame is dropped.
    virtual void receiveBinaryWith(std::function<void(std::string_view)> onBinary) = 0;
    virtual void sendBinary(std::string bytes) = 0;
    /// What has been sent and is not written yet.
    virtual std::size_t backlogBytes() const = 0;
    /// Closes once what was sent has been written.
    virtual void close() = 0;
};

/// Accepts links on a free loopback port. It refuses a request with an `Origin`, which only a web page sends.
class LinkListener {
public:
    using OnLink = std::function<void(std::shared_ptr<LineSocket>)>;

    static Result<std::unique_ptr<LinkListener>> open(EventLoop& loop, OnLink onLink);
    virtual ~LinkListener() = default;
    /// What to publish so that the user's other programs can connect.
    virtual const Endpoint& endpoint() const = 0;
};

/// Fails with BridgeStopped if nothing listens there or it does not answer in two seconds, and with InvalidRequest if
/// what listens is a stranger.
void connectLink(EventLoop& loop, const Endpoint& endpoint,
                 std::function<void(Result<std::shared_ptr<LineSocket>>)> onDone);

} // namespace playscope
