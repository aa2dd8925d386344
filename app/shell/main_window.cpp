#include "app/shell/main_window.h"

#include "app/approval/approval_prompt.h"
#include "app/bundle/bundle_dialog.h"
#include "app/language/language_menu.h"
#include "app/link/command_runner.h"
#include "app/link/wire_text.h"
#include "app/permissions/policy.h"
#include "app/shell/dock_area.h"
#include "app/start/start_page.h"
#include "app/widgets/controls.h"
#include "protocol/version.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>

namespace playscope::app {
namespace {

/// It shows for as long as clients are cut off, so that the switch is not forgotten.
Banner* cutOffBanner(Policy& policy)
{
    auto* banner = new Banner;
    QObject::connect(&policy, &Policy::changed, banner, [banner, &policy] {
        if (policy.isCutOff())
            banner->present(Tone::Bad,
                            MainWindow::tr("Every client is cut off. Only this window can reach your games."),
                            MainWindow::tr("Let Clients In Again"));
        else
            banner->hide();
    });
    QObject::connect(banner, &Banner::buttonClicked, &policy, [&policy] { policy.setCutOff(false); });
    return banner;
}

} // namespace

MainWindow::MainWindow(const Home& home, const std::filesystem::path& programs)
    : m_settingsFile(home.data() / "workbench.json"),
      m_settings(Settings::load(m_settingsFile)),
      m_connection(m_gateway, home.gatewayEndpoint(), pathText(programs / "playscope")),
      m_targets(m_gateway),
      m_objectActions(m_gateway, m_targets, m_selection, m_navigator, *this),
      m_approvals(m_gateway),
      m_demo(m_targets, pathText(programs / "playscope"), pathText(programs / "playscope-demo")),
      m_runDemo(new QAction(tr("Run the &Demo"), this)),
      m_startPageAction(new QAction(tr("&Start Page"), this)),
      m_gatewayBanner(new Banner),
      m_announcement(new Banner),
      m_pages(new QStackedWidget),
      m_gatewayStatus(plainLabel({}, Tone::Muted)),
      m_targetStatus(plainLabel({}, Tone::Muted))
{
    applyTheme(m_settings.theme.value_or(currentTheme()));
    setWindowIcon(iconOf("logo"));
    if (!restoreGeometry(m_settings.geometry)) {
        const QSize wanted(em(100), em(58));
        resize(wanted.boundedTo(screen()->availableSize() * 0.9));
        if (size() != wanted)
            setWindowState(Qt::WindowMaximized);
    }

    auto* showPanels = new QAction(tr("Permissions and Audit Log"), this);
    connect(showPanels, &QAction::triggered, this, [this] { showStartPage(false); });
    m_startPage = new StartPage(pathText(programs / "playscope"), m_runDemo, showPanels);
    connect(m_startPage, &StartPage::panelRequested, this, &MainWindow::showPanel);
    new CommandRunner(pathText(programs / "playscope"), &m_navigator);
    const Workbench workbench{m_gateway, m_targets, m_selection, m_objectActions, m_navigator};
    m_dockArea = new DockArea(workbench, m_settings.layout);
    m_pages->addWidget(m_startPage);
    m_pages->addWidget(m_dockArea);

    // The banners are below the panels, so that one which appears moves nothing from under the pointer.
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_pages, 1);
    column->addWidget(m_announcement);
    column->addWidget(cutOffBanner(Policy::sharedBy(workbench)));
    column->addWidget(m_gatewayBanner);
    m_gatewayStatus->setIndent(em(0.4));
    m_gatewayStatus->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_targetStatus->setContentsMargins(0, 0, em(0.4), 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(m_gatewayStatus);
    statusBar()->addPermanentWidget(m_targetStatus);

    addFileMenu();
    addEditMenu();
    addViewMenu();
    menuBar()->addMenu(tr("&Object"))->addActions(m_objectActions.actions());
    addPanelMenus();
    menuBar()->addMenu(new LanguageMenu(home, this));
    addHelpMenu();
    connectParts();
    showStartPage(true);
    m_connection.open();
}

MainWindow::~MainWindow()
{
    // Child widgets would otherwise outlive the members that they refer to.
    delete findChild<ApprovalPrompt*>();
    qDeleteAll(findChildren<BundleDialog*>());
    delete m_dockArea;
}

void MainWindow::paintEvent(QPaintEvent* /*event*/)
{
    noteProgress(m_painted);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_settings.geometry = saveGeometry();
    m_settings.layout = m_dockArea->savedLayout();
    if (const Result<void> saved = m_settings.save(m_settingsFile); !saved)
        qWarning("%s", saved.error().message.c_str());
    QMainWindow::closeEvent(event);
}

void MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(m_runDemo);
    menu->addAction(tr("Export a Diagnostic &Bundle…"), this, [this] { (new BundleDialog(m_gateway, this))->open(); });
    menu->addSeparator();
    m_startGateway = menu->addAction(tr("&Start the Gateway"), &m_connection, &Connection::open);
    m_stopGateway =
        menu->addAction(tr("Sto&p the Gateway"), this, [this] { m_gateway.request("gateway.stop", {}, this, {}); });
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close)->setMenuRole(QAction::QuitRole);
}

void MainWindow::addEditMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    menu->addAction(tr("&Copy"), QKeySequence::Copy, this, [] {
        QWidget* focused = QApplication::focusWidget();
        if (focused && focused->metaObject()->indexOfSlot("copy()") >= 0)
            QMetaObject::invokeMethod(focused, "copy");
    });
    menu->addAction(tr("&Find"), QKeySequence::Find, this, &MainWindow::focusFilter);
    QAction* copyUrl =
        menu->addAction(tr("Copy &MCP URL"), this, [this] { QApplication::clipboard()->setText(m_mcpUrl); });
    connect(menu, &QMenu::aboutToShow, copyUrl, [this, copyUrl] { copyUrl->setEnabled(m_gateway.isOpen()); });
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    m_startPageAction->setCheckable(true);
    m_startPageAction->setShortcut(Qt::CTRL | Qt::Key_0);
    connect(m_startPageAction, &QAction::triggered, this, &MainWindow::showStartPage);
    menu->addAction(m_startPageAction);
    menu->addSeparator();

    int key = Qt::Key_1;
    for (const DockArea::Dock& dock : m_dockArea->docks()) {
        QAction* toggle = menu->addAction(dock.widget->windowTitle());
        toggle->setCheckable(true);
        if (key <= Qt::Key_9)
            toggle->setShortcut(Qt::CTRL | static_cast<Qt::Key>(key++));
        connect(menu, &QMenu::aboutToShow, toggle, [toggle, dock] { toggle->setChecked(dock.isOnScreen()); });
        connect(toggle, &QAction::triggered, this, [this, dock] {
            if (dock.isOnScreen()) {
                dock.widget->close();
                return;
            }
            showStartPage(false);
            DockArea::reveal(dock);
        });
    }
    menu->addAction(tr("&Reset Layout"), this, [this] {
        showStartPage(false);
        m_dockArea->resetLayout();
    });
    menu->addSeparator();
    addThemeActions(menu);
}

void MainWindow::addThemeActions(QMenu* menu)
{
    auto* themes = new QActionGroup(this);
    for (const Theme theme : {Theme::Light, Theme::Dark}) {
        QAction* action = menu->addAction(theme == Theme::Dark ? tr("&Dark") : tr("&Light"), this, [this, theme] {
            m_settings.theme = theme;
            applyTheme(theme);
        });
        themes->addAction(action)->setCheckable(true);
        action->setChecked(theme == currentTheme());
    }
}

void MainWindow::addPanelMenus()
{
    QMenu* menu = menuBar()->addMenu(tr("&Panels"));
    for (const DockArea::Dock& dock : m_dockArea->docks()) {
        if (!dock.panel->actions().isEmpty())
            menu->addMenu(dock.widget->windowTitle())->addActions(dock.panel->actions());
        connect(dock.panel, &Panel::announced, this, &MainWindow::announce);
    }
}

void MainWindow::addHelpMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&About Playscope"), this, [this] {
        QMessageBox::about(this, tr("About Playscope"),
                           tr("Playscope %1\n\nA workbench and an MCP gateway for running Unity games.\nMIT licence.")
                               .arg(toQString(version())));
    });
    menu->addAction(tr("About &Qt"), qApp, &QApplication::aboutQt);
}

void MainWindow::connectParts()
{
    new ApprovalPrompt(m_approvals, this);
    connect(&m_approvals, &ApprovalQueue::failed, this, &MainWindow::announce);
    connect(&m_objectActions, &ObjectActions::failed, this, &MainWindow::announce);
    connect(&m_navigator, &Navigator::panelRequested, this, &MainWindow::showPanel);
    connect(m_announcement, &Banner::buttonClicked, m_announcement, &QWidget::hide);

    connect(m_runDemo, &QAction::triggered, &m_demo, &DemoRunner::start);
    connect(&m_demo, &DemoRunner::runningChanged, this, [this] { m_runDemo->setEnabled(!m_demo.isRunning()); });
    connect(&m_demo, &DemoRunner::failed, this, &MainWindow::announce);

    connect(&m_connection, &Connection::stateChanged, this, &MainWindow::showConnection);
    connect(m_gatewayBanner, &Banner::buttonClicked, &m_connection, &Connection::open);
    connect(&m_gateway, &Gateway::opened, this, [this](const QString& url) {
        m_mcpUrl = url;
        showConnection();
    });

    connect(&m_targets, &TargetModel::currentChanged, this, &MainWindow::showCurrentTarget);
    connect(&m_targets, &TargetModel::listed, this, [this] {
        const bool hasTarget = !m_targets.targets().isEmpty();
        if (!std::exchange(m_hadTarget, hasTarget) && hasTarget)
            showStartPage(false);
        noteProgress(m_listed);
    });
}

void MainWindow::showStartPage(bool shown)
{
    m_pages->setCurrentWidget(shown ? static_cast<QWidget*>(m_startPage) : m_dockArea);
    m_startPageAction->setChecked(shown);
    if (shown)
        m_startPage->setFocus();
    else
        m_dockArea->applyFirstLayout();
}

void MainWindow::showPanel(const QString& id)
{
    showStartPage(false);
    for (const DockArea::Dock& dock : m_dockArea->docks()) {
        // One that is on screen already leaves the keyboard where it is.
        if (dock.widget->objectName() == id && !dock.isOnScreen())
            DockArea::reveal(dock);
    }
}

void MainWindow::showConnection()
{
    using State = Connection::State;
    const State state = m_connection.state();
    if (state != State::Connected)
        m_mcpUrl.clear();
    m_startPage->setMcpUrl(m_mcpUrl);
    m_startGateway->setEnabled(state == State::Stopped || state == State::Failed);
    m_stopGateway->setEnabled(state == State::Connected);

    if (state == State::Connected || state == State::Connecting) {
        m_gatewayStatus->setText(m_mcpUrl.isEmpty() ? tr("Connecting to the gateway…") : tr("MCP: %1").arg(m_mcpUrl));
        m_gatewayBanner->hide();
        return;
    }
    m_gatewayStatus->setText(tr("No gateway"));
    if (state == State::Stopped) {
        m_gatewayBanner->present(Tone::Warning,
                                 tr("The gateway was stopped. Games run on, but nothing can reach them."),
                                 tr("Start the Gateway"));
    } else {
        m_gatewayBanner->present(Tone::Bad, tr("The gateway did not start. %1").arg(m_connection.failure()),
                                 tr("Try Again"));
    }
}

void MainWindow::showCurrentTarget()
{
    const Target* target = m_targets.current();
    m_selection.select({});
    setWindowTitle(target->name);
    m_targetStatus->setText(target->engine);
    showStartPage(false);
}

void MainWindow::announce(const QString& message)
{
    constexpr qsizetype kMostShown = 3;
    if (m_announcement->isHidden())
        m_announced.clear();
    // Newest first, with the ones before it: a harmless change must not hide a grant.
    m_announced.removeAll(message);
    m_announced.prepend(message);
    QStringList lines = m_announced.mid(0, kMostShown);
    if (m_announced.size() > kMostShown) {
        m_announced.resize(kMostShown + 1);
        lines << tr("There were earlier messages; the Audit panel lists every change.");
    }
    m_announcement->present(Tone::Warning, lines.join(u'\n'), tr("Dismiss"));
}

void MainWindow::focusFilter()
{
    FilterField* chosen = nullptr;
    for (const DockArea::Dock& dock : m_dockArea->docks()) {
        auto* filter = dock.panel->findChild<FilterField*>();
        const bool isActive = dock.panel->isAncestorOf(QApplication::focusWidget());
        if (filter && !filter->visibleRegion().isEmpty() && (!chosen || isActive))
            chosen = filter;
    }
    if (chosen) {
        chosen->setFocus();
        chosen->selectAll();
    }
}

void MainWindow::noteProgress(bool& step)
{
    if (!std::exchange(step, true) && m_painted && m_listed)
        emit usable();
}

} // namespace playscope::app
