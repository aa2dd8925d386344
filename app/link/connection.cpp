#include "app/link/connection.h"

#include "app/link/gateway.h"
#include "protocol/state/system.h"

#include <QJsonDocument>
#include <QMessageAuthenticationCode>
#include <QNetworkProxy>
#include <QProcess>
#include <QWebSocket>

namespace playscope::app {
namespace {

using namespace std::chrono_literals;

constexpr int kMostStarts = 4;

std::string hmacSha256(std::string_view key, std::string_view message)
{
    return QMessageAuthenticationCode::hash(QByteArrayView(message).toByteArray(), QByteArrayView(key).toByteArray(),
                                            QCryptographicHash::Sha256)
        .toStdString();
}

QList<QJsonObject> messagesIn(const QString& frame)
{
    QList<QJsonObject> messages;
    const QList<QByteArray> lines = frame.toUtf8().split('\n');
    for (const QByteArray& line : lines) {
        if (const QJsonDocument message = QJsonDocument::fromJson(line); message.isObject())
            messages << message.object();
    }
    return messages;
}

} // namespace

Connection::Connection(Gateway& gateway, std::filesystem::path endpointFile, QString command)
    : m_gateway(gateway), m_endpointFile(std::move(endpointFile)), m_command(std::move(command))
{
    for (QTimer* timer : {&m_retry, &m_deadline, &m_settled})
        timer->setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &Connection::attempt);
    connect(&m_deadline, &QTimer::timeout, this, &Connection::socketLost);
    connect(&m_settled, &QTimer::timeout, this, [this] { m_starts = 0; });

    connect(&gateway, &Gateway::outgoing, this, [this](const QJsonObject& message) {
        if (m_socket)
            m_socket->sendTextMessage(QString::fromUtf8(QJsonDocument(message).toJson(QJsonDocument::Compact)));
    });
    connect(&gateway, &Gateway::notice, this, [this](const QString& method) {
        if (method != "stopping")
            return;
        m_stoppedEndpoint = m_endpoint;
        setState(State::Stopped);
    });
}

Connection::~Connection()
{
    dropSocket();
    if (m_starter) {
        m_starter->disconnect(this);
        m_starter->kill();
        m_starter->waitForFinished();
    }
}

void Connection::open()
{
    if (m_state == State::Connected)
        return;
    m_starts = 0;
    setState(State::Connecting);
    m_retry.start(0);
}

void Connection::attempt()
{
    if (m_socket || m_starter)
        return;
    const Result<Endpoint> endpoint = readEndpoint(m_endpointFile);
    if (!endpoint || *endpoint == m_stoppedEndpoint || !processExists(endpoint->pid)) {
        socketLost();
        return;
    }

    m_endpoint = *endpoint;
    m_handshake.emplace(Handshake::Role::Client, m_endpoint, hmacSha256);
    m_socket = new QWebSocket;
    m_socket->setProxy(QNetworkProxy::NoProxy);
    connect(m_socket, &QWebSocket::connected, this,
            [this] { m_socket->sendTextMessage(QString::fromStdString(m_handshake->greeting())); });
    connect(m_socket, &QWebSocket::textMessageReceived, this, &Connection::receive);
    connect(m_socket, &QWebSocket::stateChanged, this, [this](QAbstractSocket::SocketState socketState) {
        if (socketState == QAbstractSocket::UnconnectedState)
            socketLost();
    });
    m_deadline.start(3s);
    m_socket->open(QUrl(QStringLiteral("ws://127.0.0.1:%1/").arg(m_endpoint.port)));
}

void Connection::receive(const QString& frame)
{
    if (m_handshake->done()) {
        m_unread << frame;
        readFrames();
        return;
    }

    const Result<std::string> proof = m_handshake->receive(frame.toStdString());
    if (!proof) {
        socketLost();
        return;
    }
    m_socket->sendTextMessage(QString::fromStdString(*proof));
    m_deadline.stop();
    m_settled.start(5s);
    m_gateway.linkOpened();
    setState(State::Connected);
}

void Connection::readFrames()
{
    // A screenshot, or many replies at once, would take the window's thread too long.
    constexpr qsizetype kLargeFrame = 256'000;
    while (!m_unread.isEmpty() && !m_parsing.isBusy()) {
        if (m_unread.first().size() < kLargeFrame) {
            deliver(messagesIn(m_unread.takeFirst()));
            continue;
        }
        m_parsing.run([frame = m_unread.first()] { return messagesIn(frame); },
                      [this](const QList<QJsonObject>& messages) {
                          m_unread.removeFirst();
                          deliver(messages);
                          readFrames();
                      });
    }
}

void Connection::deliver(const QList<QJsonObject>& messages)
{
    for (const QJsonObject& message : messages)
        m_gateway.receive(message);
}

void Connection::socketLost()
{
    dropSocket();
    // The gateway's last words may say that it was stopped on purpose.
    m_parsing.cancel();
    while (!m_unread.isEmpty())
        deliver(messagesIn(m_unread.takeFirst()));
    m_deadline.stop();
    m_settled.stop();
    m_gateway.linkClosed();

    if (m_state == State::Connected) {
        setState(State::Connecting);
        m_retry.start(100ms);
    } else if (m_state == State::Connecting) {
        startGateway();
    } else {
        m_retry.start(500ms);
    }
}

void Connection::dropSocket()
{
    if (QWebSocket* socket = std::exchange(m_socket, nullptr)) {
        // We may be inside one of its signals.
        socket->disconnect(this);
        socket->setParent(this);
        socket->deleteLater();
    }
}

void Connection::startGateway()
{
    if (++m_starts > kMostStarts) {
        giveUp(tr("It keeps exiting, or does not answer. Run “playscope serve” in a terminal to see why."));
        return;
    }

    m_starter = new QProcess(this);
    const auto ended = [this](const QString& problem) {
        std::exchange(m_starter, nullptr)->deleteLater();
        if (problem.isEmpty())
            attempt();
        else
            giveUp(problem);
    };
    connect(m_starter, &QProcess::errorOccurred, this, [this, ended](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            ended(tr("Cannot run %1: %2").arg(m_command, m_starter->errorString()));
    });
    connect(m_starter, &QProcess::finished, this, [this, ended](int status) {
        ended(status == 0 ? QString() : QString::fromLocal8Bit(m_starter->readAllStandardError()).trimmed());
    });
    m_starter->start(m_command, {"status", "--json"});
}

void Connection::giveUp(const QString& failure)
{
    m_failure = failure;
    setState(State::Failed);
    m_retry.start(500ms);
}

void Connection::setState(State state)
{
    m_state = state;
    emit stateChanged();
}

} // namespace playscope::app
