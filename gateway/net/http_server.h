#pragma once

#include "protocol/error.h"
#include "protocol/transport/event_loop.h"

namespace playscope::gateway {

struct HttpResponse {
    int status = 200;
    std::string body;
    std::string_view contentType = "application/json";
    /// More header lines, each ending in CRLF. Never a client's text.
    std::string headers;
};

/// One request whose head has been read. Answer it exactly once, now or later, on the loop's thread.
class HttpExchange {
public:
    virtual ~HttpExchange() = default;

    virtual std::string_view method() const = 0;
    virtual std::string_view target() const = 0;
    /// The name ignores case. A header that was sent twice reads as empty, which no check accepts.
    virtual std::optional<std::string_view> header(std::string_view name) const = 0;

    /// Reads the body, which until now has cost nothing. Fails with ResultTooLarge past kMaxBodyBytes. If the client
    /// leaves or stalls first, there is no call and no need to answer.
    virtual void readBody(std::function<void(Result<std::string_view>)> onBody) = 0;
    /// Called if the client leaves before the answer.
    virtual void onDisconnect(std::function<void()> handler) = 0;
    /// An answer before `readBody` turns the client away: its connection is closed.
    virtual void respond(const HttpResponse& response) = 0;
};

/// HTTP/1.1 on the loopback address, with limits on everything that a client can make it hold.
class HttpServer {
public:
    using Handler = std::function<void(const std::shared_ptr<HttpExchange>&)>;

    static constexpr std::size_t kMaxHeadBytes = 16 << 10;
    static constexpr std::size_t kMaxBodyBytes = 1 << 20;
    static constexpr std::size_t kMaxConnections = 2048;

    /// Port 0 takes any free one.
    static Result<std::unique_ptr<HttpServer>> open(EventLoop& loop, std::uint16_t port, Handler handler);
    virtual ~HttpServer() = default;
    virtual std::uint16_t port() const = 0;
};

/// Nothing if `text` is not padded Base64.
std::optional<std::string> decodeBase64(std::string_view text);

} // namespace playscope::gateway
