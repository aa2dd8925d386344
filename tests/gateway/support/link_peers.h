#pragma once

// Both ends of the gateway's private links, scripted. They run inside Qt's event loop.

#include "protocol/capability.h"
#include "protocol/transport/websocket.h"
#include "tests/support/sandbox.h"

#include <QTimer>

namespace playscope::test {

/// An event loop that Qt's own drives.
class PumpedLoop : public EventLoop {
public:
    PumpedLoop();

private:
    QTimer m_pump;
};

/// An agent for faults on demand. Its game is one number, which `read_member` and `write_member` reach. The member
/// "property" also needs the `properties` capability.
class FakeAgent {
public:
    /// Publishes its record, and does not wait for a gateway.
    FakeAgent(const Sandbox& sandbox, QString id, QString name = QStringLiteral("Fake Game"));
    ~FakeAgent();

    QString reference() const { return "ref_" + id + "_1"; }
    /// Arguments of `write_member` that reach this agent.
    QJsonObject write(int newValue, const QJsonObject& more = {}) const;
    /// Answers the calls that were held, and holds no more.
    void release();
    /// Closes its links and its port, and takes its record away.
    void exit();

    const QString id;
    QString name;
    QString identity;
    QString state = QStringLiteral("ready");
    qint64 pid;
    int value = 0;
    int writes = 0;
    /// Keeps calls unanswered until `release`, or until they are cancelled.
    bool holds = false;
    /// Sends no heartbeat.
    bool silent = false;
    /// The parameters of each `call` that came.
    QList<QJsonObject> calls;
    int cancellations = 0;

private:
    void receive(const QJsonObject& message);
    void answer(const QJsonObject& request);
    void beat();
    void send(const QJsonObject& message);

    PumpedLoop m_loop;
    QString m_record;
    std::unique_ptr<LinkListener> m_listener;
    std::shared_ptr<LineSocket> m_link;
    QList<QJsonObject> m_held;
    QTimer m_heartbeat;
};

/// What the gateway sees of a workbench or a command.
class AdminClient {
public:
    /// Starts the sandbox's gateway if need be, and says hello. A workbench also subscribes.
    explicit AdminClient(Sandbox& sandbox, const QString& role = QStringLiteral("workbench"));
    ~AdminClient();

    /// The result, or `{"error": …}`.
    QJsonObject request(const QString& method, const QJsonObject& params = {});
    /// Waits for the next notice of this kind and takes it. Empty if none came.
    QJsonObject next(const QString& notice);
    /// How many of them have come and not been taken.
    qsizetype count(const QString& notice) const { return m_notices.value(notice).size(); }

private:
    PumpedLoop m_loop;
    std::shared_ptr<LineSocket> m_link;
    QHash<int, QJsonObject> m_replies;
    QHash<QString, QList<QJsonObject>> m_notices;
    int m_lastId = 0;
};

/// The discovery record of the sandbox's gateway, which this starts if need be.
Endpoint gatewayEndpoint(Sandbox& sandbox);
/// Ends the sandbox's gateway with SIGKILL, and waits until it has gone.
bool killGateway(Sandbox& sandbox);
/// Waits until the gateway lists the target in this state.
bool reaches(Sandbox& sandbox, const QString& target, const QString& state = QStringLiteral("ready"));
/// What `playscope audit --json` prints, for one operation or all.
QList<QJsonObject> auditOf(Sandbox& sandbox, const QString& operation = {});

QByteArray readFile(const QString& path);
/// Makes an owner-only file, and its folders.
void writeFile(const QString& path, const QByteArray& content);

} // namespace playscope::test
