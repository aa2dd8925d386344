#pragma once

#include "app/approval/approval_queue.h"
#include "app/link/connection.h"
#include "app/link/gateway.h"
#include "app/shell/navigator.h"
#include "app/shell/object_actions.h"
#include "app/shell/selection.h"
#include "app/shell/settings.h"
#include "app/start/demo_runner.h"
#include "app/targets/target_model.h"
#include "app/tray/doorbell.h"
#include "protocol/state/home.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace playscope::app {

class Banner;
class DockArea;
class Layouts;
class Policy;
class StartPage;
class Tray;
struct Workbench;

/// The workbench: it owns the link and what the panels share, and shows the start page or the panels.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `programs` is the folder of `playscope` and the demo.
    MainWindow(const Home& home, const std::filesystem::path& programs);
    ~MainWindow() override;

    void runDemo() { m_demo.start(); }
    /// Shows the window, also from the tray, and does what the workbench was started for.
    void attend(const Errand& errand);

signals:
    /// Once: the window has been painted, and the first list of targets has come.
    void usable();
    /// The person has quit, or has closed the window and no tray icon stands for it.
    void finished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addThemeActions(QMenu* menu);
    void addBookmarksMenu(const Workbench& workbench);
    void addCorner();
    void connectParts();
    void addTray();
    void setInTray(bool inTray);
    void quit();
    void showStartPage(bool shown);
    void showPanel(const QString& id);
    void showConnection();
    void showCurrentTarget();
    void announce(const QString& message);
    void noteProgress(bool& step);

    Settings m_settings;
    Gateway m_gateway;
    Connection m_connection;
    TargetModel m_targets;
    Selection m_selection;
    Navigator m_navigator;
    ObjectActions m_objectActions;
    ApprovalQueue m_approvals;
    DemoRunner m_demo;
    Doorbell m_doorbell;

    QAction* m_runDemo;
    QAction* m_startPageAction;
    QAction* m_startGateway = nullptr;
    QAction* m_stopGateway = nullptr;
    QAction* m_staysInTray = nullptr;
    QAction* m_quit = nullptr;
    QAction* m_openPalette = nullptr;
    Banner* m_gatewayBanner;
    Banner* m_announcement;
    QStackedWidget* m_pages;
    StartPage* m_startPage = nullptr;
    DockArea* m_dockArea = nullptr;
    Layouts* m_layouts = nullptr;
    Policy* m_policy = nullptr;
    Tray* m_tray = nullptr;
    QLabel* m_gatewayStatus;
    QLabel* m_targetStatus;
    QString m_mcpUrl;
    QStringList m_announced;
    bool m_painted = false;
    bool m_listed = false;
    bool m_hadTarget = false;
    bool m_isInTray = false;
    bool m_isQuitting = false;
};

} // namespace playscope::app
