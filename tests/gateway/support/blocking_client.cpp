#include "tests/gateway/support/blocking_client.h"

namespace playscope::test {

BlockingClient::BlockingClient(Sandbox& sandbox, const QString& name, const QString& capabilities)
    : m_mcp(McpClient::create(sandbox, name, {"--allow", capabilities, "--rate", "0"}))
{
    m_socket.connectToHost("127.0.0.1", m_mcp.port());
    m_socket.waitForConnected();
    m_socket.setSocketOption(QTcpSocket::LowDelayOption, 1);
}

QByteArray BlockingClient::request(const QString& tool, const QByteArray& arguments)
{
    QByteArray body = jsonText(m_mcp.message("tools/call", {{"name", tool}, {"arguments", "@"}}));
    return m_mcp.wire(body.replace(R"("@")", arguments));
}

void BlockingClient::send(const QString& tool, const QByteArray& arguments)
{
    m_socket.write(request(tool, arguments));
    m_socket.flush();
}

QByteArray BlockingClient::receive()
{
    QByteArray input;
    qsizetype bodyStart = -1;
    qsizetype length = 0;
    while (bodyStart < 0 || input.size() < bodyStart + length) {
        if (m_socket.bytesAvailable() == 0 && !m_socket.waitForReadyRead(130'000))
            return {};
        input += m_socket.readAll();
        if (const qsizetype headerEnd = input.indexOf("\r\n\r\n"); bodyStart < 0 && headerEnd >= 0) {
            const QByteArray name = "content-length:";
            const qsizetype start = input.first(headerEnd).toLower().indexOf(name) + name.size();
            length = input.mid(start, input.indexOf('\r', start) - start).trimmed().toLongLong();
            bodyStart = headerEnd + 4;
        }
    }
    return input.mid(bodyStart);
}

} // namespace playscope::test
