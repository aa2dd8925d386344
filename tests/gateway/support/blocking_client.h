#pragma once

#include "tests/gateway/support/mcp_client.h"

namespace playscope::test {

/// An MCP client that keeps one connection and blocks on it, so that a call takes no longer than its answer does.
class BlockingClient {
public:
    /// With a token that has no rate limit. `capabilities` is as for `playscope token create --allow`.
    BlockingClient(Sandbox& sandbox, const QString& name, const QString& capabilities = QStringLiteral("all"));

    /// The bytes of a `tools/call`. `arguments` is JSON text, and is sent as it is.
    QByteArray request(const QString& tool, const QByteArray& arguments);
    void send(const QString& tool, const QByteArray& arguments);
    /// The body of the next response, or nothing if none came.
    QByteArray receive();

    const QUrl& url() const { return m_mcp.url(); }

private:
    McpClient m_mcp;
    QTcpSocket m_socket;
};

} // namespace playscope::test
