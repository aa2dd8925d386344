#include "gateway/net/http_server.h"

#include "gateway/system/clock.h"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <fmt/core.h>
#include <openssl/evp.h>

#include <list>

namespace playscope::gateway {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;
using namespace std::chrono_literals;

/// For a head from its first byte, and for a body from the end of its head.
constexpr auto kReadTime = 10s;
constexpr auto kWriteTime = 30s;
constexpr auto kKeepAliveTime = 120s;
/// Closing with input unread resets the connection, which can destroy the answer before the client has read it.
constexpr auto kLingerTime = 2s;
constexpr std::size_t kReadBytes = 4 << 10;
/// What may wait unparsed: the next requests of a client that pipelines.
constexpr std::size_t kMaxUnparsedBytes = 64 << 10;

class Connection;

/// What a server shares with its connections and its pending accept.
struct Shared {
    HttpServer::Handler handler;
    /// Oldest first. Each connection removes itself as it closes.
    std::list<std::shared_ptr<Connection>> connections;
};

/// A read is pending all the time, so that a client that leaves is noticed while its call runs.
class Connection final : public HttpExchange, public std::enable_shared_from_this<Connection> {
public:
    Connection(tcp::socket socket, Shared& server) : m_socket(std::move(socket)), m_server(server) {}

    void start()
    {
        m_place = m_server.connections.insert(m_server.connections.end(), shared_from_this());
        error_code ignored;
        std::ignore = m_socket.set_option(tcp::no_delay(true), ignored);
        std::ignore = m_socket.non_blocking(true, ignored);
        awaitRequest(kReadTime);
    }

    bool isOverdue(Clock::time_point now) const { return m_phase != Phase::Handling && now > m_deadline; }
    /// Whether the handler has ever let a request of this connection in.
    bool wasAdmitted() const { return m_admitted; }

    void close()
    {
        if (!m_socket.is_open())
            return;
        const auto keepAlive = shared_from_this();
        error_code ignored;
        std::ignore = m_socket.close(ignored);
        m_server.connections.erase(m_place);
        m_onBody = nullptr;
        m_onDisconnect = nullptr;
    }

    std::string_view method() const override { return m_parser->get().method_string(); }
    std::string_view target() const override { return m_parser->get().target(); }

    std::optional<std::string_view> header(std::string_view name) const override
    {
        const auto [first, last] = m_parser->get().equal_range(name);
        if (first == last)
            return std::nullopt;
        return std::next(first) == last ? std::string_view(first->value()) : std::string_view();
    }

    void readBody(std::function<void(Result<std::string_view>)> onBody) override
    {
        m_admitted = true;
        m_onBody = std::move(onBody);
        if (m_parser->content_length().value_or(0) > HttpServer::kMaxBodyBytes)
            return refuseBody();
        m_parser->body_limit(HttpServer::kMaxBodyBytes);
        m_parser->eager(true);
        enter(Phase::Body, kReadTime);
        if (m_input.size() == 0 && boost::beast::iequals(header("Expect").value_or(""), "100-continue")) {
            error_code ignored;
            m_socket.write_some(asio::buffer(std::string_view("HTTP/1.1 100 Continue\r\n\r\n")), ignored);
        }
        parse();
    }

    void onDisconnect(std::function<void()> handler) override { m_onDisconnect = std::move(handler); }

    void respond(const HttpResponse& response) override
    {
        if (!m_socket.is_open())
            return;
        m_onDisconnect = nullptr;
        const bool keepAlive = m_bodyRead && m_parser->keep_alive();
        m_output = fmt::format("HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\n{}{}\r\n", response.status,
                               std::string_view(http::obsolete_reason(http::int_to_status(response.status))),
                               response.contentType, response.body.size(), response.headers,
                               keepAlive ? "" : "Connection: close\r\n");
        m_output += response.body;
        enter(Phase::Writing, kWriteTime);
        asio::async_write(m_socket, asio::buffer(m_output),
                          [self = shared_from_this(), keepAlive](error_code error, std::size_t) {
                              std::string().swap(self->m_output);
                              if (error || !self->m_socket.is_open())
                                  self->close();
                              else if (keepAlive)
                                  self->awaitRequest(kKeepAliveTime);
                              else
                                  self->linger();
                          });
    }

private:
    enum class Phase : std::uint8_t { Idle, Head, Body, Handling, Writing, Lingering };

    void enter(Phase phase, Clock::duration limit)
    {
        m_phase = phase;
        m_deadline = Clock::now() + limit;
    }

    void awaitRequest(Clock::duration limit)
    {
        m_parser.emplace();
        m_parser->header_limit(HttpServer::kMaxHeadBytes);
        // The real limit is set in `readBody`, so that a stranger hears 401 whatever length it claims.
        m_parser->body_limit(std::numeric_limits<std::uint64_t>::max());
        m_bodyRead = false;
        enter(Phase::Idle, limit);
        advance();
    }

    void linger()
    {
        error_code ignored;
        std::ignore = m_socket.shutdown(tcp::socket::shutdown_send, ignored);
        enter(Phase::Lingering, kLingerTime);
        advance();
    }

    void advance()
    {
        if (m_phase == Phase::Idle && m_input.size() != 0)
            enter(Phase::Head, kReadTime);
        if (m_phase == Phase::Lingering)
            m_input.clear();
        parse();
        if (!m_ended)
            return read();
        // A client may close its sending half and still want the answer.
        if (m_phase != Phase::Handling && m_phase != Phase::Writing)
            close();
        else if (const auto handler = std::exchange(m_onDisconnect, nullptr))
            handler();
    }

    void read()
    {
        if (m_reading || m_input.size() > kMaxUnparsedBytes || !m_socket.is_open())
            return;
        m_reading = true;
        m_socket.async_read_some(
            asio::buffer(m_chunk), [self = shared_from_this()](error_code error, std::size_t size) {
                self->m_reading = false;
                if (!self->m_socket.is_open())
                    return;
                self->m_ended = static_cast<bool>(error);
                self->m_input.commit(asio::buffer_copy(self->m_input.prepare(size), asio::buffer(self->m_chunk, size)));
                self->advance();
            });
    }

    void parse()
    {
        while (m_phase == Phase::Head || m_phase == Phase::Body) {
            if (m_phase == Phase::Head && m_parser->is_header_done()) {
                m_phase = Phase::Handling;
                return m_server.handler(shared_from_this());
            }
            if (m_phase == Phase::Body && m_parser->is_done()) {
                m_phase = Phase::Handling;
                m_bodyRead = true;
                const std::string body = std::move(m_parser->get().body());
                return std::exchange(m_onBody, nullptr)(std::string_view(body));
            }
            if (m_input.size() == 0)
                return;
            error_code error;
            m_input.consume(m_parser->put(m_input.data(), error));
            if (error == http::error::need_more && m_input.size() <= kMaxUnparsedBytes)
                return;
            if (error == http::error::body_limit)
                return refuseBody();
            if (error)
                return refuseSyntax(error);
        }
    }

    void refuseBody()
    {
        m_phase = Phase::Handling;
        std::exchange(m_onBody, nullptr)(
            fail(ErrorCode::ResultTooLarge,
                 fmt::format("The request is larger than {} bytes. Send less at once.", HttpServer::kMaxBodyBytes)));
    }

    void refuseSyntax(error_code error)
    {
        m_onBody = nullptr;
        respond({.status = error == http::error::header_limit ? 431 : 400,
                 .body = fmt::format("This is not an HTTP request that Playscope takes: {}.\n", error.message()),
                 .contentType = "text/plain"});
    }

    tcp::socket m_socket;
    /// Valid while the socket is open.
    Shared& m_server;
    std::list<std::shared_ptr<Connection>>::iterator m_place;
    Phase m_phase = Phase::Idle;
    Clock::time_point m_deadline;
    std::array<char, kReadBytes> m_chunk;
    boost::beast::flat_buffer m_input;
    std::optional<http::request_parser<http::string_body>> m_parser;
    std::string m_output;
    std::function<void(Result<std::string_view>)> m_onBody;
    std::function<void()> m_onDisconnect;
    bool m_reading = false;
    bool m_ended = false;
    bool m_bodyRead = false;
    bool m_admitted = false;
};

class Server final : public HttpServer {
public:
    Server(EventLoop& loop, std::uint16_t port, Handler handler)
        : m_shared{std::move(handler)},
          m_acceptor(loop.context(), {asio::ip::address_v4::loopback(), port}),
          m_port(m_acceptor.local_endpoint().port()),
          m_sweeper(loop),
          m_pause(loop)
    {
        m_sweeper.every(500ms, [this] { closeOverdue(); });
        accept();
    }

    ~Server() override
    {
        while (!m_shared.connections.empty())
            m_shared.connections.front()->close();
    }

    std::uint16_t port() const override { return m_port; }

private:
    void accept()
    {
        m_acceptor.async_accept([this, alive = std::weak_ptr(m_alive)](error_code error, tcp::socket socket) {
            if (alive.expired())
                return;
            // Out of descriptors, most likely. Trying again at once would spin.
            if (error) {
                evictStranger();
                return m_pause.after(20ms, [this] { accept(); });
            }
            if (m_shared.connections.size() < kMaxConnections || evictStranger())
                std::make_shared<Connection>(std::move(socket), m_shared)->start();
            accept();
        });
    }

    /// Connections without a token must not be able to keep a client with one out.
    bool evictStranger()
    {
        const auto stranger = std::ranges::find(m_shared.connections, false, &Connection::wasAdmitted);
        if (stranger == m_shared.connections.end())
            return false;
        (*stranger)->close();
        return true;
    }

    void closeOverdue()
    {
        const Clock::time_point now = Clock::now();
        for (auto next = m_shared.connections.begin(); next != m_shared.connections.end();) {
            if (Connection& connection = **next++; connection.isOverdue(now))
                connection.close();
        }
    }

    Shared m_shared;
    tcp::acceptor m_acceptor;
    std::uint16_t m_port;
    Timer m_sweeper;
    Timer m_pause;
    std::shared_ptr<bool> m_alive = std::make_shared<bool>();
};

} // namespace

Result<std::unique_ptr<HttpServer>> HttpServer::open(EventLoop& loop, std::uint16_t port, Handler handler)
{
    try {
        return std::make_unique<Server>(loop, port, std::move(handler));
    } catch (const boost::system::system_error& error) {
        return fail(ErrorCode::Busy, fmt::format("Cannot listen on 127.0.0.1:{}: {}. Choose another port.", port,
                                                 error.code().message()));
    }
}

std::optional<std::string> decodeBase64(std::string_view text)
{
    const std::size_t padding = text.size() - std::min(text.find('='), text.size());
    if (text.size() % 4 != 0 || padding > 2 || (padding != 0 && text.back() != '='))
        return std::nullopt;
    std::string bytes(text.size() / 4 * 3, '\0');
    const int size =
        EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()),
                        reinterpret_cast<const unsigned char*>(text.data()), static_cast<int>(text.size()));
    if (size < 0 || static_cast<std::size_t>(size) != bytes.size())
        return std::nullopt;
    bytes.resize(bytes.size() - padding);
    return bytes;
}

} // namespace playscope::gateway
