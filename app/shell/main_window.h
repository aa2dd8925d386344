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
#include "protocol/state/home.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace playscope::app {

class Banner;
class DockArea;
class StartPage;

/// The workbench: it owns the link and what the panels share, and shows the start page or the panels.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `programs` is the folder of `playscope` and the demo.
    MainWindow(const Home& home, const std::filesystem::path& programs);
    ~MainWindow() override;

    void runDemo() { m_demo.start(); }

signals:
    /// Once: the window has been painted, and the first list of targets has come.
    void usable();

protected:
    void paintEvent(QPaintEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addThemeActions(QMenu* menu);
    void addPanelMenus();
    void addHelpMenu();
    void connectParts();
    void showStartPage(bool shown);
    void showPanel(const QString& id);
    void showConnection();
    void showCurrentTarget();
    void announce(const QString& message);
    void focusFilter();
    void noteProgress(bool& step);

    std::filesystem::path m_settingsFile;
    Settings m_settings;
    Gateway m_gateway;
    Connection m_connection;
    TargetModel m_targets;
    Selection m_selection;
    Navigator m_navigator;
    ObjectActions m_objectActions;
    ApprovalQueue m_approvals;
    DemoRunner m_demo;

    QAction* m_runDemo;
    QAction* m_startPageAction;
    QAction* m_startGateway = nullptr;
    QAction* m_stopGateway = nullptr;
    Banner* m_gatewayBanner;
    Banner* m_announcement;
    QStackedWidget* m_pages;
    StartPage* m_startPage = nullptr;
    DockArea* m_dockArea = nullptr;
    QLabel* m_gatewayStatus;
    QLabel* m_targetStatus;
    QString m_mcpUrl;
    QStringList m_announced;
    bool m_painted = false;
    bool m_listed = false;
    bool m_hadTarget = false;
};

} // namespace playscope::app
