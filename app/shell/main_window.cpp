#include "app/shell/main_window.h"

#include "app/approval/approval_prompt.h"
#include "app/bundle/bundle_dialog.h"
#include "app/help/help_menu.h"
#include "app/language/language_menu.h"
#include "app/link/command_runner.h"
#include "app/link/wire_text.h"
#include "app/palette/command_palette.h"
#include "app/permissions/policy.h"
#include "app/shell/bookmarks.h"
#include "app/shell/dock_area.h"
#include "app/shell/layouts.h"
#include "app/shell/panel_menus.h"
#include "app/shell/theme.h"
#include "app/start/start_page.h"
#include "app/tray/tray.h"
#include "app/widgets/controls.h"
#include "app/widgets/menu_text.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QMenuBar>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolButton>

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
    : m_settings(home.data() / "workbench.json"),
      m_connection(m_gateway, home.gatewayEndpoint(), pathText(programs / "playscope")),
      m_targets(m_gateway),
      m_objectActions(m_gateway, m_targets, m_selection, m_navigator, *this),
      m_approvals(m_gateway),
      m_demo(m_targets, pathText(programs / "playscope"), pathText(programs / "playscope-demo")),
      m_doorbell(home.run()),
      m_runDemo(new QAction(tr("Run the &Demo"), this)),
      m_startPageAction(new QAction(tr("&Start Page"), this)),
      m_gatewayBanner(new Banner),
      m_announcement(new Banner),
      m_pages(new QStackedWidget),
      m_gatewayStatus(plainLabel({}, Tone::Muted)),
      m_targetStatus(plainLabel({}, Tone::Muted))
{
    const QJsonValue theme = m_settings.value("theme");
    applyTheme(theme.isString() ? (theme == "dark" ? Theme::Dark : Theme::Light) : currentTheme());
    setWindowIcon(iconOf("logo"));
    if (!restoreGeometry(Settings::decoded(m_settings.value("geometry")))) {
        const QSize wanted(em(100), em(58));
        resize(wanted.boundedTo(screen()->availableSize() * 0.9));
        if (size() != wanted)
            setWindowState(Qt::WindowMaximized);
    }

    auto* showPanels = new QAction(tr("Permissions and Audit Log"), this);
    connect(showPanels, &QAction::triggered, this, [this] {
        showPanel("audit");
        showPanel("permissions");
    });
    m_startPage = new StartPage(pathText(programs / "playscope"), m_runDemo, showPanels);
    connect(m_startPage, &StartPage::panelRequested, this, &MainWindow::showPanel);
    new CommandRunner(pathText(programs / "playscope"), &m_navigator);
    const Workbench workbench{m_gateway, m_targets, m_selection, m_objectActions, m_navigator};
    m_dockArea = new DockArea(workbench);
    m_policy = &Policy::sharedBy(workbench);
    m_pages->addWidget(m_startPage);
    m_pages->addWidget(m_dockArea);

    // The banners are below the panels, so that one which appears moves nothing from under the pointer.
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_pages, 1);
    column->addWidget(m_announcement);
    column->addWidget(cutOffBanner(*m_policy));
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
    addBookmarksMenu(workbench);
    addPanelActions(*menuBar()->addMenu(tr("&Panels")), *m_dockArea);
    menuBar()->addMenu(new LanguageMenu(home, this));
    menuBar()->addMenu(new HelpMenu(pathText(programs.parent_path() / "share/doc/playscope"), this));
    addCorner();
    connectParts();
    m_settings.setAsideIfUnreadable();
    showStartPage(true);
    m_connection.open();
}

MainWindow::~MainWindow()
{
    // Child widgets would otherwise outlive the members that they refer to.
    delete m_tray;
    delete findChild<CommandPalette*>();
    delete findChild<ApprovalPrompt*>();
    qDeleteAll(findChildren<BundleDialog*>());
    delete m_dockArea;
}

void MainWindow::attend(const Errand& errand)
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    if (m_isInTray)
        setInTray(false);
    if (m_pages->currentWidget() == m_dockArea)
        m_layouts->applyFirst();
    raise();
    activateWindow();
    if (errand.runsDemo)
        runDemo();
    if (!errand.file.isEmpty())
        emit m_navigator.captureRequested(errand.file);
}

void MainWindow::paintEvent(QPaintEvent* /*event*/)
{
    // Finding the tray takes round trips to the desktop, which the first picture need not wait for.
    if (!m_painted)
        QMetaObject::invokeMethod(this, &MainWindow::addTray, Qt::QueuedConnection);
    noteProgress(m_painted);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_layouts->remember();
    m_settings.store({{"geometry", Settings::encoded(saveGeometry())}});
    QMainWindow::closeEvent(event);
    if (!m_isQuitting && m_tray && m_staysInTray->isChecked() && Tray::isAvailable())
        setInTray(true);
    else
        emit finished();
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
    m_staysInTray = menu->addAction(tr("Stay in the &Tray When Closed"), this,
                                    [this](bool stays) { m_settings.store({{"stays_in_tray", stays}}); });
    m_staysInTray->setCheckable(true);
    m_staysInTray->setChecked(m_settings.value("stays_in_tray").toBool(true));
    connect(menu, &QMenu::aboutToShow, this, [this] { m_staysInTray->setEnabled(Tray::isAvailable()); });
    m_quit = menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &MainWindow::quit);
    m_quit->setMenuRole(QAction::QuitRole);
}

void MainWindow::addEditMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    menu->addAction(tr("&Copy"), QKeySequence::Copy, this, [] {
        QWidget* focused = QApplication::focusWidget();
        if (focused && focused->metaObject()->indexOfSlot("copy()") >= 0)
            QMetaObject::invokeMethod(focused, "copy");
    });
    menu->addAction(tr("&Find"), QKeySequence::Find, this, [this] {
        if (FilterField* filter = m_dockArea->activeFilter()) {
            filter->setFocus();
            filter->selectAll();
        }
    });
    const auto regexSwitch = [this] {
        const FilterField* filter = m_dockArea->activeFilter();
        return filter ? filter->regexSwitch() : nullptr;
    };
    QAction* regex = menu->addAction(tr("Filter by &Regular Expression"), this, [regexSwitch] {
        if (QAction* action = regexSwitch())
            action->trigger();
    });
    regex->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, regex, [regex, regexSwitch] {
        const QAction* action = regexSwitch();
        regex->setEnabled(action != nullptr);
        regex->setChecked(action && action->isChecked());
    });
    QAction* copyUrl =
        menu->addAction(tr("Copy &MCP URL"), this, [this] { QApplication::clipboard()->setText(m_mcpUrl); });
    connect(menu, &QMenu::aboutToShow, copyUrl, [this, copyUrl] { copyUrl->setEnabled(m_gateway.isOpen()); });
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    auto* palette = new CommandPalette(*this, m_settings);
    m_openPalette = menu->addAction(iconOf("search"), tr("&Command Palette…"), palette, &CommandPalette::open);
    m_openPalette->setShortcuts({QKeySequence(Qt::CTRL | Qt::Key_K), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_P)});
    m_startPageAction->setCheckable(true);
    m_startPageAction->setShortcut(Qt::CTRL | Qt::Key_0);
    connect(m_startPageAction, &QAction::triggered, this, &MainWindow::showStartPage);
    menu->addAction(m_startPageAction);
    listTargetsIn(*menu->addMenu(tr("&Target")), m_targets);
    m_layouts = new Layouts(*m_dockArea, m_settings, *menu->addMenu(tr("La&yout")));
    connect(m_layouts, &Layouts::docksNeeded, this, [this] { showStartPage(false); });
    menu->addSeparator();

    addPanelToggles(*menu, *m_dockArea, m_navigator);
    menu->addAction(tr("&Next Panel"), QKeySequence(Qt::Key_F6), this, [this] { m_dockArea->focusNeighbour(1); });
    menu->addAction(tr("&Previous Panel"), Qt::SHIFT | Qt::Key_F6, this, [this] { m_dockArea->focusNeighbour(-1); });
    menu->addSeparator();
    addThemeActions(menu);
}

void MainWindow::addThemeActions(QMenu* menu)
{
    auto* themes = new QActionGroup(this);
    for (const Theme theme : {Theme::Light, Theme::Dark}) {
        QAction* action = menu->addAction(theme == Theme::Dark ? tr("&Dark") : tr("&Light"), this, [this, theme] {
            m_settings.store({{"theme", theme == Theme::Dark ? "dark" : "light"}});
            applyTheme(theme);
        });
        themes->addAction(action)->setCheckable(true);
        action->setChecked(theme == currentTheme());
    }
}

void MainWindow::addBookmarksMenu(const Workbench& workbench)
{
    constexpr int kMessageMs = 4000;
    auto* bookmarks = new Bookmarks(workbench, m_settings, *menuBar()->addMenu(tr("&Bookmarks")));
    connect(bookmarks, &Bookmarks::failed, this, &MainWindow::announce);
    connect(bookmarks, &Bookmarks::changed, this,
            [this](const QString& message) { statusBar()->showMessage(message, kMessageMs); });
}

void MainWindow::addCorner()
{
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins(0, 0, em(0.3), 0);
    row->setSpacing(em(0.2));
    for (QAction* action : m_layouts->jobActions() + QList{m_openPalette}) {
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(QStringLiteral("%1 (%2)").arg(menuWords(action->text()), key));
        QToolButton* button = toolButton(action);
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    }
    menuBar()->setCornerWidget(row->parentWidget());
}

void MainWindow::connectParts()
{
    new ApprovalPrompt(m_approvals, this);
    for (const DockArea::Dock& dock : m_dockArea->docks())
        connect(dock.panel, &Panel::announced, this, &MainWindow::announce);
    connect(&m_settings, &Settings::failed, this, &MainWindow::announce);
    connect(&m_doorbell, &Doorbell::rung, this, &MainWindow::attend);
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
    else if (!m_isInTray)
        m_layouts->applyFirst();
}

void MainWindow::showPanel(const QString& id)
{
    showStartPage(false);
    for (const DockArea::Dock& dock : m_dockArea->docks()) {
        // One that is on screen already leaves the keyboard where it is.
        if (dock.kind.id == id && !dock.isOnScreen())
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
    if (m_isInTray)
        m_tray->notify(tr("The workbench has a message for you."));
}

void MainWindow::addTray()
{
    auto* cutOff = new QAction(tr("&Cut Off Clients"), this);
    cutOff->setCheckable(true);
    connect(cutOff, &QAction::triggered, m_policy, &Policy::setCutOff);
    m_tray = new Tray({cutOff, m_startGateway, m_stopGateway, m_quit}, this);
    const auto update = [this, cutOff] {
        cutOff->setEnabled(m_policy->isKnown());
        cutOff->setChecked(m_policy->isCutOff());
        const bool isConnected = m_connection.state() == Connection::State::Connected;
        m_tray->setState({isConnected, m_policy->isCutOff(), static_cast<int>(m_approvals.requests().size())});
    };
    connect(m_policy, &Policy::changed, m_tray, update);
    connect(&m_connection, &Connection::stateChanged, m_tray, update);
    connect(&m_approvals, &ApprovalQueue::countChanged, m_tray, update);
    connect(&m_approvals, &ApprovalQueue::frontChanged, m_tray, [this] {
        // The prompt is hidden with a minimised window, and without any may lie behind a game.
        if (!m_approvals.requests().isEmpty() && (isMinimized() || m_isInTray))
            m_tray->notify(tr("A client asks for permission."));
    });
    connect(m_tray, &Tray::openRequested, this, [this] { attend({}); });
    connect(m_tray, &Tray::lost, this, &MainWindow::finished);
    update();
}

void MainWindow::setInTray(bool inTray)
{
    m_isInTray = inTray;
    m_dockArea->setFloatingDocksShown(!inTray);
    m_doorbell.setListening(inTray);
    // A window manager ties a prompt to this window when the prompt appears. Otherwise it would now be covered.
    const QList<QDialog*> dialogs = inTray ? QList<QDialog*>() : findChildren<QDialog*>();
    for (QDialog* dialog : dialogs) {
        if (dialog->isVisible()) {
            dialog->hide();
            dialog->show();
        }
    }
    m_tray->setStandsAlone(inTray);
    if (inTray)
        m_demo.stop();
    m_runDemo->setEnabled(!m_demo.isRunning());
    if (inTray && m_settings.value("knows_of_tray") != true && m_settings.store({{"knows_of_tray", true}}))
        m_tray->notify(tr("Playscope stays here, to ask you when a client needs permission."));
}

void MainWindow::quit()
{
    m_isQuitting = true;
    if (m_isInTray)
        emit finished();
    else
        close();
}

void MainWindow::noteProgress(bool& step)
{
    if (!std::exchange(step, true) && m_painted && m_listed)
        emit usable();
}

} // namespace playscope::app
