#pragma once

#include "protocol/error.h"
#include "protocol/transport/event_loop.h"

#include <filesystem>

namespace playscope::gateway {

inline constexpr std::size_t kMaxHttpBodyBytes = 1 << 20;

struct HttpResponse {
    int status = 200;
    std::string body;
    std::string_view contentType = "application/json";
    /// More header lines, each ending in CRLF. Never a client's text.
    std::string headers;
};

/// One request whose head has been read. Answer it exactly once, now or later, on the loop's thread, with `respond` or
/// with a stream. After the answer the same object stands for the connection's next request, so let go of it.
class HttpExchange {
public:
    virtual ~HttpExchange() = default;

    virtual std::string_view method() const = 0;
    virtual std::string_view target() const = 0;
    /// The name ignores case. A header that was sent twice reads as empty, which no check accepts.
    virtual std::optional<std::string_view> header(std::string_view name) const = 0;
    /// The numeric address of the other end, which is a proxy's if there is one.
    virtual const std::string& peerAddress() const = 0;
    virtual std::uint16_t localPort() const = 0;
    virtual bool isTls() const = 0;

    /// Counts this connection as `owner`'s and no longer as a stranger's, for when connections run out.
    virtual void belongTo(const std::string& owner) = 0;
    /// Reads the body, which until now has cost nothing. Fails with ResultTooLarge past `maxBytes`. If the client
    /// leaves or stalls first, there is no call and no need to answer.
    virtual void readBody(std::function<void(Result<std::string_view>)> onBody,
                          std::size_t maxBytes = kMaxHttpBodyBytes) = 0;
    /// Called if the client leaves, or is dropped, before the end of the answer. Never called from inside another
    /// function of the exchange.
    virtual void onDisconnect(std::function<void()> handler) = 0;
    /// An answer before `readBody` turns the client away: its connection is closed.
    virtual void respond(const HttpResponse& response) = 0;

    /// Answers with server-sent events. A comment goes out whenever the stream has been silent for a while.
    virtual void openStream() = 0;
    /// `data` is one line. A client that falls too far behind is dropped.
    virtual void sendEvent(std::string_view data) = 0;
    virtual void endStream() = 0;
};

/// PEM files.
struct TlsIdentity {
    /// The server's certificate, then those that vouch for it.
    std::filesystem::path certificate;
    std::filesystem::path key;
    std::string passphrase;
};

struct HttpAddress {
    /// Numeric. Any but a loopback address needs `tls`.
    std::string host = "127.0.0.1";
    /// 0 takes any free one.
    std::uint16_t port = 0;
    std::optional<TlsIdentity> tls;
};

/// What clients can make one server hold.
struct HttpLimits {
    using Duration = std::chrono::steady_clock::duration;

    std::size_t headBytes = 16 << 10;
    /// Past this, the owner with the most connections loses its oldest. All strangers count as one owner.
    std::size_t connections = 2048;
    /// What may wait behind the write in progress on one stream.
    std::size_t queuedBytes = 1 << 20;
    /// For all unfinished bodies and unsent answers, beyond the first `headBytes` of each connection. Past this, the
    /// connection that has held its bytes longest is closed.
    std::size_t heldBytes = 16 << 20;
    /// For a TLS handshake, for a head from its first byte, and for a body from the end of its head.
    Duration readTime = std::chrono::seconds(10);
    Duration writeTime = std::chrono::seconds(30);
    Duration idleTime = std::chrono::seconds(120);
    Duration silenceTime = std::chrono::seconds(15);
};

/// HTTP/1.1. Destroying it closes its connections; do not do so from its handler.
class HttpServer {
public:
    using Handler = std::function<void(const std::shared_ptr<HttpExchange>&)>;

    static Result<std::unique_ptr<HttpServer>> open(EventLoop& loop, const HttpAddress& address, Handler handler,
                                                    const HttpLimits& limits = {});
    virtual ~HttpServer() = default;
    virtual std::uint16_t port() const = 0;
};

} // namespace playscope::gateway
