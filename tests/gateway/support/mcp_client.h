#pragma once

#include "tests/support/sandbox.h"

#include <QMap>
#include <QTcpSocket>
#include <QUrl>

namespace playscope::test {

inline const QString kModernRevision = QStringLiteral("2026-07-28");
inline const QString kLegacyRevision = QStringLiteral("2025-11-25");

/// Compact JSON.
QByteArray jsonText(const QJsonObject& object);
/// A `tools/call` response in the form that `Sandbox::call` returns, so that `errorCode` works on it.
QJsonObject toolOutcome(const QJsonObject& response);

using HttpHeaders = QMap<QByteArray, QByteArray>;

struct HttpReply {
    /// 0 if the connection closed, or the time ran out, first.
    int status = 0;
    /// With names in lower case.
    HttpHeaders headers;
    QByteArray body;

    QJsonObject json() const;
    /// The JSON-RPC error code, or 0.
    int rpcError() const { return json().value("error")["code"].toInt(); }
};

/// A loopback connection on which a test may send any bytes. Qt's event loop runs while it waits.
class HttpConnection {
public:
    explicit HttpConnection(quint16 port);

    void send(const QByteArray& bytes);
    HttpReply read();
    bool waitForClose();
    QTcpSocket& socket() { return m_socket; }

private:
    QTcpSocket m_socket;
    QByteArray m_input;
};

/// A small MCP client for Streamable HTTP that hides nothing of the wire.
class McpClient {
public:
    /// In a legacy revision, this opens a session.
    McpClient(QUrl url, QByteArray token, QString revision = kModernRevision);
    /// A client of the sandbox's gateway, with a new token. `options` go to `playscope token create`.
    static McpClient create(Sandbox& sandbox, const QString& name, const QStringList& options = {},
                            const QString& revision = kModernRevision);

    /// The structured result, or `{"error": {"code", "message"}}`.
    QJsonObject call(const QString& tool, const QJsonObject& arguments = {});
    /// Sends the call and does not wait. Its id is `lastId`.
    std::unique_ptr<HttpConnection> beginCall(const QString& tool, const QJsonObject& arguments = {});
    HttpReply request(const QString& method, const QJsonObject& params = {});

    /// A request with the next id, and the `_meta` that the revision needs.
    QJsonObject message(const QString& method, QJsonObject params = {});
    /// The bytes of an HTTP request with the headers that `body` needs. `changes` replace them; an empty one removes.
    QByteArray wire(const QByteArray& body, const HttpHeaders& changes = {}, const QByteArray& verb = "POST") const;
    /// Sends `bytes` on a new connection.
    HttpReply exchange(const QByteArray& bytes) const;

    const QUrl& url() const { return m_url; }
    quint16 port() const { return static_cast<quint16>(m_url.port()); }
    const QByteArray& token() const { return m_token; }
    const QByteArray& session() const { return m_session; }
    int lastId() const { return m_lastId; }

private:
    QUrl m_url;
    QByteArray m_token;
    QString m_revision;
    QByteArray m_session;
    int m_lastId = 0;
};

} // namespace playscope::test
