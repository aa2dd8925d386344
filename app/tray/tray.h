#pragma once

#include <QMenu>
#include <QSystemTrayIcon>
#include <QTimer>

namespace playscope::app {

/// What the icon shows.
struct TrayState {
    bool isConnected = false;
    bool isCutOff = false;
    int waitingCalls = 0;
};

/// The workbench's icon in the system tray, which stands for it while its window is closed.
class Tray : public QObject {
    Q_OBJECT

public:
    /// `actions` follow Open in its menu.
    explicit Tray(const QList<QAction*>& actions, QObject* parent);

    /// Whether the desktop has a tray at this moment. Without one, a closed window would leave an invisible program.
    static bool isAvailable() { return QSystemTrayIcon::isSystemTrayAvailable(); }
    static QString textOf(const TrayState& state);
    void setState(const TrayState& state);
    /// Notification services read markup, so `message` must hold nothing from a game or a client.
    void notify(const QString& message);
    /// While it does, `lost` tells that the tray has gone.
    void setStandsAlone(bool alone);

signals:
    void openRequested();
    void lost();

private:
    QMenu m_menu;
    QSystemTrayIcon m_icon;
    QAction* m_status;
    QTimer m_check;
};

} // namespace playscope::app
