#pragma once

#include "app/jobs/latest_job.h"
#include "protocol/handshake.h"

#include <QObject>
#include <QStringList>
#include <QTimer>

class QJsonObject;
class QProcess;
class QWebSocket;

namespace playscope::app {

class Gateway;

/// Keeps a Gateway connected: finds the running gateway or starts one, and does so again when it dies.
class Connection : public QObject {
    Q_OBJECT

public:
    enum class State {
        Connecting,
        Connected,
        /// The person stopped the gateway. Here and in Failed we join one that appears, but start none.
        Stopped,
        Failed,
    };

    /// `command` is the `playscope` program.
    Connection(Gateway& gateway, std::filesystem::path endpointFile, QString command);
    ~Connection() override;

    /// Connects, and starts a gateway if that is needed.
    void open();
    State state() const { return m_state; }
    /// Why the state is Failed.
    QString failure() const { return m_failure; }

signals:
    void stateChanged();

private:
    void attempt();
    void receive(const QString& frame);
    void readFrames();
    void deliver(const QList<QJsonObject>& messages);
    void socketLost();
    void dropSocket();
    void startGateway();
    void giveUp(const QString& failure);
    void setState(State state);

    Gateway& m_gateway;
    std::filesystem::path m_endpointFile;
    QString m_command;
    State m_state = State::Connecting;
    QString m_failure;

    QWebSocket* m_socket = nullptr;
    QProcess* m_starter = nullptr;
    std::optional<Handshake> m_handshake;
    /// The first may be with `m_parsing`, and the others wait for it.
    QStringList m_unread;
    LatestJob m_parsing;
    Endpoint m_endpoint;
    /// A stopping gateway may go on listening for a moment.
    Endpoint m_stoppedEndpoint;
    /// Gateways started since one last stayed up, so that one which keeps dying is not started for ever.
    int m_starts = 0;
    QTimer m_retry;
    QTimer m_deadline;
    QTimer m_settled;
};

} // namespace playscope::app
