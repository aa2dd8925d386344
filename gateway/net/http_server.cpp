#include "gateway/net/http_server.h"

#include "gateway/net/tls_context.h"
#include "gateway/system/clock.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <fmt/core.h>

#include <list>
#include <map>

namespace playscope::gateway {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;
using namespace std::chrono_literals;

// The concrete executor spares each operation the copies of a polymorphic one.
using Socket = asio::basic_stream_socket<tcp, asio::io_context::executor_type>;
using Acceptor = asio::basic_socket_acceptor<tcp, asio::io_context::executor_type>;

/// Closing with input unread resets the connection, which can destroy the answer before the client has read it.
constexpr auto kLingerTime = 2s;
constexpr std::size_t kReadBytes = 4 << 10;
/// What may wait unparsed, beyond the size of a head: the next requests of a client that pipelines.
constexpr std::size_t kMaxPipelinedBytes = 4 << 10;
/// Left alone, the system would keep megabytes for each client that does not read.
constexpr int kSocketSendBytes = 128 << 10;

class Connection;

/// What a server shares with its connections.
struct Shared {
    HttpServer::Handler handler;
    HttpLimits limits;
    std::optional<asio::ssl::context> tls;
    std::uint16_t port = 0;
    /// Oldest first. Each connection removes itself as it closes.
    std::list<std::shared_ptr<Connection>> connections;
    /// Strangers are under the empty name.
    std::map<std::string, std::size_t> countByOwner;
    /// Those that count against `limits.heldBytes`, in the order in which they began to.
    std::list<Connection*> holders;
    std::size_t heldBytes = 0;
};

/// A read is pending all the time, so that a client that leaves is noticed while its call runs.
class Connection final : public HttpExchange, public std::enable_shared_from_this<Connection> {
public:
    Connection(Socket socket, Shared& server) : m_socket(std::move(socket)), m_server(server), m_port(server.port) {}

    void start()
    {
        m_place = m_server.connections.insert(m_server.connections.end(), shared_from_this());
        ++m_server.countByOwner[m_owner];
        error_code ignored;
        std::ignore = m_socket.set_option(tcp::no_delay(true), ignored);
        std::ignore = m_socket.set_option(Socket::send_buffer_size(kSocketSendBytes), ignored);
        m_peer = m_socket.remote_endpoint(ignored).address().to_string();
        if (!m_server.tls)
            return awaitRequest(m_server.limits.readTime);
        m_tls = std::make_unique<asio::ssl::stream<Socket&>>(m_socket, *m_server.tls);
        enter(Phase::Idle, m_server.limits.readTime);
        m_tls->async_handshake(asio::ssl::stream_base::server, [self = shared_from_this()](error_code error) {
            if (error || !self->m_socket.is_open())
                self->close();
            else
                self->awaitRequest(self->m_server.limits.readTime);
        });
    }

    const std::string& owner() const { return m_owner; }

    void checkTime(Clock::time_point now)
    {
        if (m_phase == Phase::Handling || now <= m_deadline || !m_socket.is_open())
            return;
        if (m_phase == Phase::Streaming && m_sending.empty())
            sendChunk(":\n\n");
        else
            close();
    }

    void close()
    {
        if (!m_socket.is_open())
            return;
        const auto keepAlive = shared_from_this();
        error_code ignored;
        std::ignore = m_socket.close(ignored);
        hold(0);
        leaveOwner();
        m_server.connections.erase(m_place);
        m_onBody = nullptr;
        reportDisconnect();
    }

    std::string_view method() const override { return m_parser->get().method_string(); }
    std::string_view target() const override { return m_parser->get().target(); }
    const std::string& peerAddress() const override { return m_peer; }
    std::uint16_t localPort() const override { return m_port; }
    bool isTls() const override { return m_tls != nullptr; }

    std::optional<std::string_view> header(std::string_view name) const override
    {
        const auto [first, last] = m_parser->get().equal_range(name);
        if (first == last)
            return std::nullopt;
        return std::next(first) == last ? std::string_view(first->value()) : std::string_view();
    }

    void belongTo(const std::string& owner) override
    {
        if (owner == m_owner || !m_socket.is_open())
            return;
        leaveOwner();
        m_owner = owner;
        ++m_server.countByOwner[m_owner];
    }

    void readBody(std::function<void(Result<std::string_view>)> onBody, std::size_t maxBytes) override
    {
        if (!m_socket.is_open())
            return;
        m_onBody = std::move(onBody);
        m_maxBodyBytes = maxBytes;
        if (m_parser->content_length().value_or(0) > maxBytes)
            return refuseBody();
        m_parser->body_limit(maxBytes);
        m_parser->eager(true);
        enter(Phase::Body, m_server.limits.readTime);
        if (m_input.size() == 0 && boost::beast::iequals(header("Expect").value_or(""), "100-continue"))
            write("HTTP/1.1 100 Continue\r\n\r\n");
        advance();
    }

    void onDisconnect(std::function<void()> handler) override
    {
        m_onDisconnect = std::move(handler);
        if (m_ended || !m_socket.is_open())
            reportDisconnect();
    }

    void respond(const HttpResponse& response) override
    {
        m_onDisconnect = nullptr;
        if (!m_socket.is_open())
            return;
        m_keepAlive = m_bodyRead && m_parser->keep_alive();
        enter(Phase::Writing, m_server.limits.writeTime);
        write(fmt::format("HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\n{}{}\r\n{}", response.status,
                          std::string_view(http::obsolete_reason(http::int_to_status(response.status))),
                          response.contentType, response.body.size(), response.headers,
                          m_keepAlive ? "" : "Connection: close\r\n",
                          m_parser->get().method() == http::verb::head ? std::string_view() : response.body));
    }

    void openStream() override
    {
        if (!m_socket.is_open())
            return;
        // HTTP/1.0, which nginx speaks unless told otherwise, has no chunks: the stream ends with the connection.
        m_chunked = m_parser->get().version() >= 11;
        m_keepAlive = m_chunked && m_bodyRead && m_parser->keep_alive();
        enter(Phase::Streaming, m_server.limits.writeTime);
        write(fmt::format("HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nCache-Control: no-cache\r\n"
                          "X-Accel-Buffering: no\r\n{}{}\r\n",
                          m_chunked ? "Transfer-Encoding: chunked\r\n" : "",
                          m_keepAlive ? "" : "Connection: close\r\n"));
    }

    void sendEvent(std::string_view data) override
    {
        if (!m_socket.is_open() || m_phase != Phase::Streaming)
            return;
        if (m_queued.size() > m_server.limits.queuedBytes)
            return close();
        sendChunk(fmt::format("data: {}\n\n", data));
    }

    void endStream() override
    {
        m_onDisconnect = nullptr;
        if (!m_socket.is_open() || m_phase != Phase::Streaming)
            return;
        enter(Phase::Writing, m_server.limits.writeTime);
        if (m_chunked)
            write("0\r\n\r\n");
        else if (m_sending.empty())
            linger();
    }

private:
    enum class Phase : std::uint8_t { Idle, Head, Body, Handling, Streaming, Writing, Lingering };

    void enter(Phase phase, Clock::duration limit)
    {
        m_phase = phase;
        m_deadline = Clock::now() + limit;
    }

    void leaveOwner()
    {
        if (--m_server.countByOwner[m_owner] == 0)
            m_server.countByOwner.erase(m_owner);
    }

    void reportDisconnect()
    {
        if (m_onDisconnect)
            asio::post(m_socket.get_executor(), std::exchange(m_onDisconnect, nullptr));
    }

    /// Books the size of the body or the answer that this connection keeps in memory.
    void hold(std::size_t bytes)
    {
        const std::size_t counted = bytes - std::min(bytes, m_server.limits.headBytes);
        if (m_held == 0 && counted != 0)
            m_holding = m_server.holders.insert(m_server.holders.end(), this);
        else if (m_held != 0 && counted == 0)
            m_server.holders.erase(m_holding);
        m_server.heldBytes += counted - std::exchange(m_held, counted);
        // One answer alone may be of any size.
        while (counted != 0 && m_server.heldBytes > m_server.limits.heldBytes && m_server.holders.size() > 1)
            m_server.holders.front()->close();
    }

    void sendChunk(std::string text)
    {
        if (m_sending.empty())
            enter(Phase::Streaming, m_server.limits.writeTime);
        write(m_chunked ? fmt::format("{:x}\r\n{}\r\n", text.size(), text) : std::move(text));
    }

    void write(std::string bytes)
    {
        if (m_sending.empty()) {
            m_sending = std::move(bytes);
            writeSome();
        } else {
            m_queued += bytes;
        }
        hold(m_sending.size() + m_queued.size());
    }

    void writeSome()
    {
        auto onWritten = [self = shared_from_this()](error_code error, std::size_t size) {
            if (error || !self->m_socket.is_open())
                self->close();
            else
                self->wrote(size);
        };
        if (m_tls)
            m_tls->async_write_some(asio::buffer(m_sending) + m_sent, std::move(onWritten));
        else
            m_socket.async_write_some(asio::buffer(m_sending) + m_sent, std::move(onWritten));
    }

    void wrote(std::size_t size)
    {
        m_sent += size;
        if (m_sent < m_sending.size())
            return writeSome();
        m_sent = 0;
        // Swapped away, since an assignment would keep the memory.
        std::string().swap(m_sending);
        m_sending.swap(m_queued);
        if (m_phase == Phase::Streaming)
            enter(Phase::Streaming, m_sending.empty() ? m_server.limits.silenceTime : m_server.limits.writeTime);
        if (!m_sending.empty()) {
            writeSome();
            return hold(m_sending.size());
        }
        hold(0);
        if (m_phase == Phase::Writing && m_keepAlive)
            awaitRequest(m_server.limits.idleTime);
        else if (m_phase == Phase::Writing)
            linger();
    }

    void awaitRequest(Clock::duration limit)
    {
        m_parser.emplace();
        m_parser->header_limit(static_cast<std::uint32_t>(m_server.limits.headBytes));
        // The real limit is set in `readBody`, so that a stranger hears 401 whatever length it claims.
        m_parser->body_limit(std::numeric_limits<std::uint64_t>::max());
        m_bodyRead = false;
        enter(Phase::Idle, limit);
        advance();
    }

    void linger()
    {
        enter(Phase::Lingering, kLingerTime);
        if (m_tls && !m_ended) {
            // Clients take a TLS connection that just ends for one that was cut.
            m_tls->async_shutdown([self = shared_from_this()](error_code error) {
                if (!error)
                    self->close();
            });
        } else {
            error_code ignored;
            std::ignore = m_socket.shutdown(Socket::shutdown_send, ignored);
        }
        advance();
    }

    void advance()
    {
        if (m_phase == Phase::Idle && m_input.size() != 0)
            enter(Phase::Head, m_server.limits.readTime);
        if (m_phase == Phase::Lingering)
            m_input.clear();
        parse();
        if (!m_ended)
            return read();
        // A client may close its sending half and still want the answer.
        if (m_phase == Phase::Handling || m_phase == Phase::Streaming || m_phase == Phase::Writing)
            reportDisconnect();
        else
            close();
    }

    bool isInputFull() const { return m_input.size() > m_server.limits.headBytes + kMaxPipelinedBytes; }

    void read()
    {
        if (m_reading || !m_socket.is_open() || isInputFull())
            return;
        m_reading = true;
        auto onRead = [self = shared_from_this()](error_code error, std::size_t size) {
            self->m_reading = false;
            if (!self->m_socket.is_open())
                return;
            self->m_ended = static_cast<bool>(error);
            self->m_input.commit(asio::buffer_copy(self->m_input.prepare(size), asio::buffer(self->m_chunk, size)));
            self->advance();
        };
        if (m_tls)
            m_tls->async_read_some(asio::buffer(m_chunk), std::move(onRead));
        else
            m_socket.async_read_some(asio::buffer(m_chunk), std::move(onRead));
    }

    void parse()
    {
        while (m_socket.is_open() && (m_phase == Phase::Head || m_phase == Phase::Body)) {
            if (m_phase == Phase::Head && m_parser->is_header_done()) {
                m_phase = Phase::Handling;
                return m_server.handler(shared_from_this());
            }
            if (m_phase == Phase::Body && m_parser->is_done()) {
                m_phase = Phase::Handling;
                m_bodyRead = true;
                const std::string body = std::move(m_parser->get().body());
                hold(0);
                return std::exchange(m_onBody, nullptr)(std::string_view(body));
            }
            if (m_input.size() == 0)
                return;
            error_code error;
            m_input.consume(m_parser->put(m_input.data(), error));
            if (error == http::error::body_limit)
                return refuseBody();
            if (error && (error != http::error::need_more || isInputFull()))
                return refuseSyntax(error);
            hold(m_parser->get().body().size());
            if (error)
                return;
        }
    }

    void refuseBody()
    {
        m_phase = Phase::Handling;
        std::string().swap(m_parser->get().body());
        std::exchange(m_onBody, nullptr)(
            fail(ErrorCode::ResultTooLarge,
                 fmt::format("The request is larger than {} bytes. Send less at once.", m_maxBodyBytes)));
    }

    void refuseSyntax(error_code error)
    {
        m_onBody = nullptr;
        std::string().swap(m_parser->get().body());
        respond({.status = error == http::error::header_limit ? 431 : 400,
                 .body = fmt::format("This is not an HTTP request that Playscope takes: {}.\n", error.message()),
                 .contentType = "text/plain"});
    }

    Socket m_socket;
    std::unique_ptr<asio::ssl::stream<Socket&>> m_tls;
    /// Valid while the socket is open.
    Shared& m_server;
    std::list<std::shared_ptr<Connection>>::iterator m_place;
    /// Valid while `m_held` is not 0.
    std::list<Connection*>::iterator m_holding;
    std::size_t m_held = 0;
    std::string m_owner;
    std::string m_peer;
    std::uint16_t m_port;
    Phase m_phase = Phase::Idle;
    Clock::time_point m_deadline;
    std::array<char, kReadBytes> m_chunk;
    boost::beast::flat_buffer m_input;
    std::optional<http::request_parser<http::string_body>> m_parser;
    std::size_t m_maxBodyBytes = 0;
    /// Not empty while a write is pending.
    std::string m_sending;
    std::size_t m_sent = 0;
    std::string m_queued;
    std::function<void(Result<std::string_view>)> m_onBody;
    std::function<void()> m_onDisconnect;
    bool m_reading = false;
    bool m_ended = false;
    bool m_bodyRead = false;
    bool m_keepAlive = false;
    bool m_chunked = false;
};

class Server final : public HttpServer {
public:
    Server(EventLoop& loop, const tcp::endpoint& address, Shared shared)
        : m_shared(std::move(shared)), m_acceptor(loop.context(), address.protocol()), m_sweeper(loop), m_pause(loop)
    {
#ifndef _WIN32
        // Lets a new gateway have the port at once. On Windows it would let two share the port instead.
        m_acceptor.set_option(Acceptor::reuse_address(true));
#endif
        m_acceptor.bind(address);
        m_acceptor.listen();
        m_shared.port = m_acceptor.local_endpoint().port();
        m_sweeper.every(std::min<Clock::duration>(500ms, m_shared.limits.readTime / 2), [this] { checkTimes(); });
        accept();
    }

    ~Server() override
    {
        while (!m_shared.connections.empty())
            m_shared.connections.front()->close();
    }

    std::uint16_t port() const override { return m_shared.port; }

private:
    void accept()
    {
        m_acceptor.async_accept([this, alive = std::weak_ptr(m_alive)](error_code error, Socket socket) {
            if (alive.expired())
                return;
            if (error == asio::error::no_descriptors || m_shared.connections.size() >= m_shared.limits.connections)
                evict();
            // Trying again at once could spin.
            if (error)
                return m_pause.after(20ms, [this] { accept(); });
            std::make_shared<Connection>(std::move(socket), m_shared)->start();
            accept();
        });
    }

    /// Neither strangers nor one client must be able to keep another client out.
    void evict()
    {
        const auto most =
            std::ranges::max_element(m_shared.countByOwner, {}, [](const auto& each) { return each.second; });
        if (most != m_shared.countByOwner.end())
            (*std::ranges::find(m_shared.connections, most->first, &Connection::owner))->close();
    }

    void checkTimes()
    {
        const Clock::time_point now = Clock::now();
        // A copy, since a write on one connection can close another.
        for (const auto& connection : std::vector(m_shared.connections.begin(), m_shared.connections.end()))
            connection->checkTime(now);
    }

    Shared m_shared;
    Acceptor m_acceptor;
    Timer m_sweeper;
    Timer m_pause;
    std::shared_ptr<bool> m_alive = std::make_shared<bool>();
};

} // namespace

Result<std::unique_ptr<HttpServer>> HttpServer::open(EventLoop& loop, const HttpAddress& address, Handler handler,
                                                     const HttpLimits& limits)
{
    error_code malformed;
    const asio::ip::address host = asio::ip::make_address(address.host, malformed);
    if (malformed) {
        return fail(ErrorCode::InvalidArguments,
                    fmt::format("'{}' is not an IP address. Give one of this machine's, or 0.0.0.0.", address.host));
    }
    if (!host.is_loopback() && !address.tls) {
        return fail(
            ErrorCode::InvalidArguments,
            fmt::format("Playscope serves plain HTTP on loopback only. Give a certificate for {}.", address.host));
    }
    Shared shared{std::move(handler), limits};
    if (address.tls) {
        PLAYSCOPE_TRY(context, newTlsContext(*address.tls));
        shared.tls.emplace(context);
    }
    try {
        return std::make_unique<Server>(loop, tcp::endpoint(host, address.port), std::move(shared));
    } catch (const boost::system::system_error& error) {
        return fail(ErrorCode::Busy,
                    fmt::format("Cannot listen on {}:{}: {}. Choose another port{}.", address.host, address.port,
                                error.code().message(), host.is_loopback() ? "" : " or address"));
    }
}

} // namespace playscope::gateway
