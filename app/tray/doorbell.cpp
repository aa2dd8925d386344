#include "app/tray/doorbell.h"

#include "app/link/wire_text.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocalServer>
#include <QLocalSocket>

namespace playscope::app {
namespace {

constexpr int kAnswerMs = 3000;
constexpr qint64 kLongestErrand = 16384;

QString doorbellPath(const std::filesystem::path& folder)
{
    const QByteArray display = qgetenv("DISPLAY") + qgetenv("WAYLAND_DISPLAY");
    return pathText(folder / "tray-") +
           QString::fromLatin1(QCryptographicHash::hash(display, QCryptographicHash::Sha256).toHex().left(6));
}

} // namespace

Doorbell::Doorbell(const std::filesystem::path& folder) : m_path(doorbellPath(folder)), m_server(new QLocalServer(this))
{
    connect(m_server, &QLocalServer::newConnection, this, [this] {
        QLocalSocket* caller = m_server->nextPendingConnection();
        caller->setReadBufferSize(kLongestErrand);
        connect(caller, &QLocalSocket::disconnected, caller, &QObject::deleteLater);
        connect(caller, &QLocalSocket::readyRead, this, [this, caller] {
            if (!caller->canReadLine())
                return;
            const QJsonDocument errand = QJsonDocument::fromJson(caller->readLine());
            caller->write("\n");
            caller->flush();
            emit rung({errand["demo"].toBool(), errand["file"].toString()});
        });
    });
}

bool Doorbell::ring(const std::filesystem::path& folder, const Errand& errand)
{
    QLocalSocket socket;
    socket.connectToServer(doorbellPath(folder));
    if (!socket.waitForConnected(kAnswerMs))
        return false;
    const QJsonObject message{{"demo", errand.runsDemo}, {"file", errand.file}};
    socket.write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
    return socket.waitForReadyRead(kAnswerMs);
}

void Doorbell::setListening(bool listening)
{
    m_server->close();
    if (!listening)
        return;
    // One that was killed leaves its socket behind. If listening fails, a new workbench merely opens its own window.
    QLocalServer::removeServer(m_path);
    m_server->listen(m_path);
}

} // namespace playscope::app
