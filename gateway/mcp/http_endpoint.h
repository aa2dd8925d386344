#pragma once

#include "gateway/calls/services.h"
#include "gateway/mcp/mcp_session.h"
#include "gateway/net/http_server.h"

namespace playscope::gateway {

/// MCP's Streamable HTTP transport at /mcp: who may come in, and the sessions of the legacy era.
class HttpEndpoint {
public:
    explicit HttpEndpoint(const Services& services);

    Result<void> listen(std::uint16_t port);
    std::uint16_t port() const { return m_server->port(); }
    std::string url() const;

    bool hasSessions() const { return !m_sessions.empty(); }
    /// When a client with a token was last heard from.
    Clock::time_point lastRequest() const { return m_lastRequest; }

private:
    struct Session {
        std::shared_ptr<McpSession> mcp;
        std::shared_ptr<Token> token;
        Clock::time_point lastUsed;
    };
    /// One request, and what its head has established.
    struct Request {
        std::shared_ptr<HttpExchange> exchange;
        std::shared_ptr<Token> token;
        std::string_view toolList;
    };

    void serve(const std::shared_ptr<HttpExchange>& exchange);
    bool admit(Request& request);
    void post(const Request& request, std::string_view body);
    void endSession(const Request& request);

    std::shared_ptr<McpSession> newMcpSession(const Request& request) const;
    /// Answers the request itself if it has no valid session.
    std::shared_ptr<McpSession> findSession(const Request& request, std::string_view requestId);
    std::string addSession(const Request& request, std::shared_ptr<McpSession> mcp);
    void dropStaleSessions();

    void send(const Request& request, RpcReply reply, std::string headers = {});
    /// Returns false, for `admit`.
    bool refuse(const Request& request, int status, std::string message, std::string headers = {});
    void audit(const Request& request, const RpcReply& reply);

    const Services& m_services;
    std::map<std::string, Session, std::less<>> m_sessions;
    Clock::time_point m_lastRequest;
    RateLimit m_auditRate;
    std::size_t m_unaudited = 0;
    Timer m_sweeper;
    std::unique_ptr<HttpServer> m_server;
};

} // namespace playscope::gateway
