#include "tests/gateway/support/mcp_client.h"

#include <QJsonDocument>

namespace playscope::test {

QByteArray jsonText(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QJsonObject toolOutcome(const QJsonObject& response)
{
    const auto error = [](const QString& code, const QString& message) {
        return QJsonObject{{"error", QJsonObject{{"code", code}, {"message", message}}}};
    };
    const QJsonValue result = response["result"];
    if (!result.isObject())
        return error(QString::number(response["error"]["code"].toInt()), response["error"]["message"].toString());
    if (!result["isError"].toBool())
        return result["structuredContent"].toObject();
    const QString text = result["content"][0]["text"].toString();
    return error(text.section(": ", 0, 0), text.section(": ", 1));
}

QJsonObject HttpReply::json() const
{
    return QJsonDocument::fromJson(body).object();
}

HttpConnection::HttpConnection(quint16 port)
{
    m_socket.connectToHost(QHostAddress::LocalHost, port);
    m_socket.waitForConnected();
}

void HttpConnection::send(const QByteArray& bytes)
{
    m_socket.write(bytes);
    m_socket.flush();
}

HttpReply HttpConnection::read()
{
    HttpReply complete;
    waitUntil([&] {
        m_input += m_socket.readAll();
        if (const qsizetype headSize = m_input.indexOf("\r\n\r\n"); headSize >= 0) {
            QByteArrayList lines = m_input.left(headSize).split('\n');
            HttpReply reply{.status = lines.takeFirst().split(' ').value(1).toInt()};
            for (const QByteArray& line : lines)
                reply.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
            const qsizetype length = reply.headers.value("content-length").toInt();
            reply.body = m_input.mid(headSize + 4, length);
            if (reply.body.size() == length) {
                m_input.remove(0, headSize + 4 + length);
                complete = reply;
            }
        }
        return complete.status != 0 || m_socket.state() != QAbstractSocket::ConnectedState;
    });
    return complete;
}

bool HttpConnection::waitForClose()
{
    return waitUntil([this] { return m_socket.state() == QAbstractSocket::UnconnectedState; });
}

McpClient::McpClient(QUrl url, QByteArray token, QString revision)
    : m_url(std::move(url)), m_token(std::move(token)), m_revision(std::move(revision))
{
    if (m_revision == kModernRevision)
        return;
    m_session = request("initialize", {{"protocolVersion", m_revision},
                                       {"capabilities", QJsonObject()},
                                       {"clientInfo", QJsonObject{{"name", "test"}, {"version", "1"}}}})
                    .headers.value("mcp-session-id");
    exchange(wire(R"({"jsonrpc":"2.0","method":"notifications/initialized"})"));
}

McpClient McpClient::create(Sandbox& sandbox, const QString& name, const QStringList& options, const QString& revision)
{
    const QByteArray token = sandbox.run(QStringList{"token", "create", name} + options).output.trimmed();
    const QString url = QJsonDocument::fromJson(sandbox.run({"status", "--json"}).output)["url"].toString();
    return {QUrl(url), token, revision};
}

QJsonObject McpClient::call(const QString& tool, const QJsonObject& arguments)
{
    return toolOutcome(beginCall(tool, arguments)->read().json());
}

std::unique_ptr<HttpConnection> McpClient::beginCall(const QString& tool, const QJsonObject& arguments)
{
    auto connection = std::make_unique<HttpConnection>(port());
    connection->send(wire(jsonText(message("tools/call", {{"name", tool}, {"arguments", arguments}}))));
    return connection;
}

HttpReply McpClient::request(const QString& method, const QJsonObject& params)
{
    return exchange(wire(jsonText(message(method, params))));
}

QJsonObject McpClient::message(const QString& method, QJsonObject params)
{
    if (m_revision == kModernRevision) {
        params["_meta"] = QJsonObject{{"io.modelcontextprotocol/protocolVersion", m_revision},
                                      {"io.modelcontextprotocol/clientCapabilities", QJsonObject()}};
    }
    return {{"jsonrpc", "2.0"}, {"id", ++m_lastId}, {"method", method}, {"params", params}};
}

QByteArray McpClient::wire(const QByteArray& body, const HttpHeaders& changes, const QByteArray& verb) const
{
    HttpHeaders headers{{"Host", m_url.authority().toUtf8()},
                        {"Authorization", "Bearer " + m_token},
                        {"Content-Type", "application/json"},
                        {"Accept", "application/json, text/event-stream"},
                        {"Content-Length", QByteArray::number(body.size())},
                        {"MCP-Protocol-Version", m_revision.toUtf8()},
                        {"Mcp-Session-Id", m_session}};
    if (m_revision == kModernRevision) {
        const QJsonDocument sent = QJsonDocument::fromJson(body);
        headers["Mcp-Method"] = sent["method"].toString().toUtf8();
        headers["Mcp-Name"] = sent["params"]["name"].toString().toUtf8();
    }
    headers.insert(changes);

    QByteArray bytes = verb + ' ' + m_url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority) + " HTTP/1.1\r\n";
    for (const auto& [name, value] : headers.asKeyValueRange()) {
        if (!value.isEmpty())
            bytes += name + ": " + value + "\r\n";
    }
    return bytes + "\r\n" + body;
}

HttpReply McpClient::exchange(const QByteArray& bytes) const
{
    HttpConnection connection(port());
    connection.send(bytes);
    return connection.read();
}

} // namespace playscope::test
