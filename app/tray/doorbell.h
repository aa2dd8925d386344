#pragma once

#include <QObject>

#include <filesystem>

class QLocalServer;

namespace playscope::app {

/// What a workbench was started for.
struct Errand {
    bool runsDemo = false;
    /// The absolute path of a capture, or nothing.
    QString file;
};

/// Lets a new workbench wake the one that waits in the tray of the same display, so that icons do not pile up.
class Doorbell : public QObject {
    Q_OBJECT

public:
    /// `folder` is one that only this user can enter.
    explicit Doorbell(const std::filesystem::path& folder);

    /// Whether a waiting workbench took the errand.
    static bool ring(const std::filesystem::path& folder, const Errand& errand);
    void setListening(bool listening);

signals:
    void rung(const playscope::app::Errand& errand);

private:
    QString m_path;
    QLocalServer* m_server;
};

} // namespace playscope::app
