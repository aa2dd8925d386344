// What surrounds the panels, in the real window at 1366×768: palette, layouts, bookmarks, tray, help, names and keys.
// With PLAYSCOPE_TEST_SCREENSHOTS set to a folder, its views are left there.

#include "app/palette/command_palette.h"
#include "app/shell/dock_area.h"
#include "app/shell/main_window.h"
#include "app/tray/tray.h"
#include "app/widgets/controls.h"
#include "app/widgets/menu_text.h"
#include "app/widgets/tab_order.h"
#include "app/widgets/tree_view.h"
#include "protocol/state/system.h"
#include "protocol/version.h"
#include "tests/app/accessibility.h"
#include "tests/app/screenshots.h"
#include "tests/app/views.h"
#include "tests/gateway/support/mcp_client.h"

#include <QApplication>
#include <QDockWidget>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QSignalSpy>
#include <QStandardPaths>
#include <QTest>
#include <QTextBrowser>
#include <QToolButton>

#include <algorithm>

using namespace playscope;
using namespace playscope::app;
using namespace playscope::test;

class FrameTest : public QObject {
    Q_OBJECT

public:
    /// The session bus would lead to the tray and the keychain of the developer's desktop.
    static void initMain() { qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:"); }

private:
    static constexpr QSize kSmallScreen{1366, 700};

    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<MainWindow> m_window;

    Home home() const { return *Home::open(m_sandbox->home().toStdString()); }
    TreeView& view(const QString& name) const { return *viewNamed(*m_window, name); }
    QDockWidget& dock(const QString& id) const { return *m_window->findChild<QDockWidget*>(id); }
    const QList<DockArea::Dock>& docks() const { return m_window->findChild<DockArea*>()->docks(); }
    static QJsonObject magnet()
    {
        return {{"path", "Player/Magnet"}, {"component", "Magnet"}, {"member", "pullSpeed"}};
    }

    static QJsonObject mending()
    {
        QJsonObject arguments = magnet();
        arguments.insert("value", 6);
        return arguments;
    }

    void activate() const
    {
        m_window->activateWindow();
        EVENTUALLY(QApplication::activeWindow() == m_window.get());
    }

    void openWindow()
    {
        m_window.reset();
        m_window = std::make_unique<MainWindow>(home(), builtFile("bin").toStdString());
        m_window->setWindowState(Qt::WindowNoState);
        m_window->resize(kSmallScreen);
        m_window->show();
        activate();
        EVENTUALLY(actionNamed(*m_window, "Stop the Gateway")->isEnabled());
    }

    void reopenWindow()
    {
        m_window->close();
        openWindow();
    }

    void press(const char* keys) const
    {
        const QKeySequence sequence(keys);
        for (int step = 0; step < sequence.count(); ++step) {
            QWidget* receiver = QApplication::focusWidget() ? QApplication::focusWidget() : m_window.get();
            QTest::keyClick(receiver, sequence[step].key(), sequence[step].keyboardModifiers());
        }
        QApplication::processEvents();
    }

    void search(const QString& query) const
    {
        // The display may tell of a closed dialog's focus late, and the window then loses the keys.
        QVERIFY(waitUntil([this] {
            activate();
            press("Ctrl+K");
            return view("Commands").isVisible();
        }));
        QTest::keyClicks(QApplication::focusWidget(), query);
    }

    void command(const QString& query) const
    {
        search(query);
        press("Return");
        QVERIFY2(!view("Commands").isVisible(), qPrintable(query));
    }

    QStringList onScreen() const
    {
        QApplication::processEvents();
        QStringList ids;
        for (const DockArea::Dock& each : docks()) {
            if (each.isOnScreen())
                ids << each.kind.id;
        }
        ids.sort();
        return ids;
    }

    QDialog* dialog() const
    {
        const QList<QDialog*> all = m_window->findChildren<QDialog*>();
        const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
        return shown == all.end() ? nullptr : *shown;
    }

    void submitName(const QString& name) const
    {
        dialog()->findChild<QLineEdit*>()->setText(name);
        QTest::keyClick(dialog(), Qt::Key_Return);
    }

    QStringList titlesIn(const QString& place) const
    {
        QStringList titles;
        for (const Command& each : commandsIn(*m_window->menuBar())) {
            if (each.place == place)
                titles << each.title;
        }
        return titles;
    }

    /// One by one, as a test's message is cut short.
    static void expectNone(const QStringList& faults)
    {
        for (const QString& fault : faults)
            qWarning("%s", qPrintable(fault));
        QCOMPARE(faults.size(), 0);
    }

    QString trayText() const { return m_window->findChild<Tray*>()->findChild<QSystemTrayIcon*>()->toolTip(); }

private slots:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        qputenv("PLAYSCOPE_HOME", m_sandbox->home().toLocal8Bit());
        qputenv("HOME", m_sandbox->home().toLocal8Bit());
    }

    void cleanup()
    {
        m_window.reset();
        m_sandbox.reset();
    }

    void thePaletteRunsCommandsAndRemembersThem()
    {
        openWindow();
        search("");
        leaveScreenshot(*m_window, "frame-start-palette");
        press("Esc");
        m_sandbox->launchDemo();
        const Game second = m_sandbox->launchDemo({"--fps", "10"});
        // Any other game on this machine has a row too, after these.
        EVENTUALLY(
            view("Targets").model()->index(1, 0).data(kNoteRole).toString().endsWith(QString::number(second.pid)));

        // Once from a text field, where the key might be taken for editing.
        press("Ctrl+F");
        const QWidget* filter = QApplication::focusWidget();
        QVERIFY(qobject_cast<const FilterField*>(filter));
        search("flame gr");
        QCOMPARE(view("Commands").currentIndex().siblingAtColumn(1).data(), "Ctrl+J, F");
        leaveScreenshot(*m_window, "frame-palette");
        press("Esc");
        QCOMPARE(QApplication::focusWidget(), filter);

        command("audit");
        QVERIFY(view("Audit log").hasFocus());
        command(second.id);
        QCOMPARE(view("Targets").currentIndex().row(), 1);
        command("dark");
        QCOMPARE(currentTheme(), Theme::Dark);
        search("destroy obj");
        press("Return");
        QVERIFY(view("Commands").isVisible() && !dialog());
        QTest::keyClicks(QApplication::focusWidget(), "zzz");
        press("Down, Up, PgDown, Return");
        QCOMPARE(view("Commands").model()->rowCount(), 0);

        reopenWindow();
        press("Ctrl+Shift+P");
        QCOMPARE(childTexts(*view("Commands").model()).mid(0, 1), QStringList{"Dark"});
        QVERIFY(childTexts(*view("Commands").model()).mid(0, 3).contains("Audit"));
        press("Esc");
        command("light");
    }

    void eachLayoutFitsASmallScreen()
    {
        openWindow();
        leaveScreenshot(*m_window, "frame-start");
        const QList<QStringList> fronts{{"audit", "hierarchy", "inspector", "permissions", "targets"},
                                        {"call_graph", "hierarchy", "targets", "timeline", "traces"},
                                        {"hierarchy", "scenarios", "screen", "targets", "tests"},
                                        {"access", "clients", "permissions", "targets"}};
        for (const bool isEmpty : {true, false}) {
            for (int job = 0; job < fronts.size(); ++job) {
                press(qPrintable(QStringLiteral("Alt+%1").arg(job + 1)));
                QCOMPARE(onScreen(), fronts[job]);
                leaveScreenshot(*m_window, QStringLiteral("frame-layout-%1%2").arg(job).arg(isEmpty ? "-empty" : ""));
                for (const DockArea::Dock& each : docks()) {
                    if (each.widget->isHidden())
                        continue;
                    each.widget->raise();
                    const auto* frame = qobject_cast<QScrollArea*>(each.widget->widget());
                    QVERIFY2(waitUntil([&] { return frame->widget()->size() == frame->size(); }),
                             qPrintable(each.kind.id));
                    if (job == 3)
                        leaveScreenshot(*each.widget, "frame-panel-" + each.kind.id + (isEmpty ? "-empty" : ""));
                }
                actionNamed(*m_window, "Reset Layout")->trigger();
                QCOMPARE(m_window->size(), kSmallScreen);
            }
            if (isEmpty) {
                m_sandbox->launchDemo();
                McpClient client = McpClient::create(*m_sandbox, "claude", {"--allow", "writes,tracing"});
                client.call("hierarchy_search", {{"query", "magnet"}});
                m_sandbox->run({"permissions", "set", "writes=allow"});
                QJsonObject keyed = mending();
                keyed.insert("request_key", "mend");
                client.call("write_member", keyed);
                EVENTUALLY(hasBanner(*m_window, "allow writes"));
                buttonNamed(*m_window, "Dismiss")->click();
            }
        }
    }

    void ownLayoutsAreSavedRenamedResetAndDeleted()
    {
        openWindow();
        press("Alt+2");
        press("Ctrl+J, T");
        const QStringList mine = onScreen();
        QVERIFY(!mine.contains("traces"));
        command("save layout");
        for (const char* refused : {" ", "Testing"}) {
            submitName(refused);
            QVERIFY(dialog() && hasBanner(*dialog(), "name"));
        }
        submitName("R&D <b>");
        QVERIFY(!dialog());

        activate();
        press("Alt+2");
        QCOMPARE(onScreen(), mine);
        command("R&D");
        activate();
        press("Ctrl+2");
        const QStringList changed = onScreen();
        QVERIFY(changed != mine);
        press("Alt+4");
        reopenWindow();
        press("Ctrl+0");
        QVERIFY(onScreen().contains("access"));
        command("R&D");
        QCOMPARE(onScreen(), changed);
        command("rename layout");
        submitName("Hunt");
        command("reset layout");
        QCOMPARE(onScreen(), mine);
        QVERIFY(titlesIn("View › Layout").contains("Hunt") && !titlesIn("View › Layout").contains("R&D <b>"));

        command("delete layout");
        buttonNamed(*dialog(), "Delete")->click();
        QVERIFY(onScreen().contains("audit"));
        reopenWindow();
        QVERIFY(!titlesIn("View › Layout").contains("Hunt"));
    }

    void theLayoutOfTheFirstReleaseOpens()
    {
        // Written by that release, with Audit and Hierarchy closed and Logs in front.
        QFile stored(qEnvironmentVariable("PLAYSCOPE_TEST_SOURCE") + "/tests/app/released_workbench.json");
        QVERIFY(stored.open(QFile::ReadOnly));
        QVERIFY(writePrivateFile(home().data() / "workbench.json", stored.readAll().toStdString(), false));
        openWindow();
        // A run that never leaves the start page must keep it too.
        reopenWindow();
        press("Ctrl+0");
        const QStringList expected{"inspector", "logs", "permissions", "targets"};
        QCOMPARE(onScreen(), expected);
        QVERIFY(dock("audit").isHidden() && !dock("timeline").isHidden());
        press("Alt+3, Alt+1");
        QCOMPARE(onScreen(), expected);
    }

    void aBookmarkOutlivesTheGameAndTheWindow()
    {
        const Game first = m_sandbox->launchDemo();
        openWindow();
        click(view("Hierarchy"), browseTo(view("Hierarchy"), {"Arena", "Player", "Magnet"}));
        press("Ctrl+B");
        EVENTUALLY(titlesIn("Bookmarks") == QStringList{"Player/Magnet"});
        first.process->kill();
        EVENTUALLY(m_sandbox->targets().isEmpty());
        m_sandbox->launchDemo();
        reopenWindow();
        QVERIFY(browseTo(view("Hierarchy"), {"Arena"}).isValid());

        command("magnet");
        QVERIFY(browseTo(view("Inspector"), {"Magnet", "pullSpeed"}).isValid());
        EVENTUALLY(view("Hierarchy").currentIndex().data() == "Magnet");
        actionNamed(*m_window, "Destroy Object…")->trigger();
        EVENTUALLY(dialog());
        buttonNamed(*dialog(), "Destroy")->click();
        EVENTUALLY(!errorCode(m_sandbox->call("read_member", magnet())).isEmpty());
        command("magnet");
        EVENTUALLY(hasBanner(*m_window, "The bookmark Player/Magnet cannot be opened"));
        command("bookmarks remove magnet");
        QVERIFY(!titlesIn("Bookmarks").contains("Player/Magnet"));
    }

    void everyPanelHasAKeyNamesAndATabOrder()
    {
        m_sandbox->launchDemo();
        openWindow();
        click(view("Hierarchy"), browseTo(view("Hierarchy"), {"Arena", "Player"}));
        QStringList faults;
        for (const DockArea::Dock& each : docks()) {
            each.widget->close();
            view("Targets").setFocus();
            press(qPrintable(each.kind.key));
            QVERIFY2(waitUntil([&] { return each.isOnScreen(); }), qPrintable(each.kind.id));
            faults << backwardTabSteps(*each.panel);
            if (!each.panel->isAncestorOf(QApplication::focusWidget()))
                faults << each.kind.id + " did not get the keyboard";
        }
        // With every panel open.
        QCOMPARE(m_window->size(), kSmallScreen);
        faults << namelessControls(*m_window);
        expectNone(faults);

        actionNamed(*m_window, "Reset Layout")->trigger();
        QCOMPARE(onScreen().size(), 5);
        view("Targets").setFocus();
        press("F6");
        QVERIFY(view("Hierarchy").hasFocus());
        press("Shift+F6, Shift+F6");
        QVERIFY(dock("permissions").isAncestorOf(QApplication::focusWidget()));

        QWidget form;
        auto* row = new QHBoxLayout(&form);
        row->addWidget(new QLineEdit);
        row->addWidget(new QLineEdit);
        row->insertWidget(1, new QToolButton);
        form.show();
        QCOMPARE(namelessControls(form).size(), 3);
        QCOMPARE(backwardTabSteps(form).size(), 2);
        tabAsLaidOut(form);
        QCOMPARE(backwardTabSteps(form).size(), 0);
    }

    void everyDialogOfTheMenusHasNamesAndATabOrder()
    {
        m_sandbox->launchDemo();
        McpClient client = McpClient::create(*m_sandbox, "claude", {"--allow", "writes"});
        openWindow();
        click(view("Hierarchy"), browseTo(view("Hierarchy"), {"Arena", "Player"}));
        view("Tokens").setCurrentIndex(browseTo(view("Tokens"), {"claude"}));
        QStringList faults;
        int seen = 0;
        const auto examine = [&] {
            QDialog* open = dialog();
            leaveScreenshot(*open, QStringLiteral("frame-dialog-%1").arg(seen));
            ++seen;
            if (!qobject_cast<QFileDialog*>(open)) {
                for (const QString& fault : namelessControls(*open) + backwardTabSteps(*open))
                    faults << open->windowTitle() + ": " + fault;
            }
            if (open->size().boundedTo(kSmallScreen) != open->size())
                faults << open->windowTitle() + " is larger than the screen";
            open->reject();
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        };
        // These answer in a banner or a panel when there is nothing to ask.
        const QStringList others{"Command Palette…", "Forget a Folder…", "Invoke a Method…", "Save Screenshot…"};
        const QStringList undotted{"Doctor", "Manual", "About Playscope"};
        for (const Command& each : commandsIn(*m_window->menuBar())) {
            const bool asks = each.title.endsWith(u'…') || undotted.contains(each.title);
            if (!asks || others.contains(each.title) || !each.action || !each.action->isEnabled())
                continue;
            each.run();
            if (waitUntil([&] { return dialog() != nullptr; }))
                examine();
            else
                faults << each.title + " opened no dialog";
        }
        const auto call = client.beginCall("write_member", mending());
        EVENTUALLY(dialog());
        examine();
        expectNone(faults);
        QVERIFY(seen >= 20);
    }

    void everyActionIsInAMenuAndNoKeysClash()
    {
        openWindow();
        QSet<const QAction*> inMenus;
        QList<std::pair<QKeySequence, QString>> keys;
        for (const Command& each : commandsIn(*m_window->menuBar())) {
            if (inMenus.contains(each.action))
                continue;
            inMenus << each.action;
            for (const QKeySequence& key : each.action->shortcuts())
                keys.append({key, each.title});
        }
        for (const QAction* menu : m_window->menuBar()->actions())
            keys.append({QKeySequence::mnemonic(menu->text()), menu->text()});
        for (const QShortcut* shortcut : m_window->findChildren<QShortcut*>()) {
            for (const QKeySequence& key : shortcut->keys())
                keys.append({key, shortcut->parent()->metaObject()->className()});
        }

        QStringList faults;
        for (const QAction* action : m_window->findChildren<QAction*>()) {
            if (!action->shortcut().isEmpty() && !inMenus.contains(action))
                faults << action->text() + " has a key, and is in no menu";
        }
        for (const QToolButton* button : m_window->findChildren<QToolButton*>()) {
            const QAction* action = button->defaultAction();
            if (action && !action->menu() && !inMenus.contains(action) && !qobject_cast<QLineEdit*>(button->parent()))
                faults << action->text() + " has a button, and is in no menu";
        }
        for (const auto& one : std::as_const(keys)) {
            for (const auto& other : std::as_const(keys)) {
                if (&one != &other && !one.first.isEmpty() && one.first.matches(other.first) != QKeySequence::NoMatch)
                    faults << one.first.toString() + ": " + one.second + " and " + other.second;
            }
        }
        QSet<QString> ids;
        for (const DockArea::Dock& each : docks())
            ids << each.kind.id;
        QCOMPARE(ids.size(), docks().size());
        expectNone(faults);
    }

    void helpLeadsToTheManualAndTheNotices()
    {
        openWindow();
        press("F1");
        auto* page = dialog()->findChild<QTextBrowser*>();
        QVERIFY(page->toPlainText().contains("workbench", Qt::CaseInsensitive));
        leaveScreenshot(*dialog(), "frame-manual");
        emit page->anchorClicked(QUrl("workbench.md#adding-a-panel"));
        QVERIFY(page->toPlainText().startsWith("The workbench"));
        EVENTUALLY(page->verticalScrollBar()->value() > page->verticalScrollBar()->maximum() / 2);
        leaveScreenshot(*dialog(), "frame-manual-page");
        emit page->anchorClicked(QUrl("no-such-page.md"));
        QVERIFY(hasBanner(*dialog(), "docs/no-such-page.md is not part"));
        dialog()->close();

        command("about playscope");
        QVERIFY(qobject_cast<QMessageBox*>(dialog())->text().contains(QString::fromStdString(std::string(version()))));
        buttonNamed(*dialog(), "Third-Party Notices")->click();
        EVENTUALLY(dialog() && dialog()->findChild<QTextBrowser*>());
        QVERIFY(dialog()->findChild<QTextBrowser*>()->toPlainText().contains("Permission is hereby granted"));
    }

    void withoutATrayClosingEndsTheProgram()
    {
        openWindow();
        QVERIFY(!Tray::isAvailable());
        const QSignalSpy finished(m_window.get(), &MainWindow::finished);
        m_window->close();
        QCOMPARE(finished.size(), 1);
    }

    void aTrayIconStandsForTheClosedWindow()
    {
        if (QStandardPaths::findExecutable("trayer").isEmpty())
            QSKIP("The tray, trayer, is not installed.");
        QProcess* tray = m_sandbox->start("trayer", {"--edge", "bottom", "--widthtype", "request"});
        EVENTUALLY(Tray::isAvailable());
        m_sandbox->launchDemo();
        McpClient client = McpClient::create(*m_sandbox, "claude", {"--allow", "writes"});
        openWindow();
        EVENTUALLY(m_window->findChild<Tray*>() && trayText().endsWith("is running") && view("Inspector").isVisible());
        const QSignalSpy finished(m_window.get(), &MainWindow::finished);
        dock("inspector").setFloating(true);
        m_window->close();
        QVERIFY(!m_window->isVisible() && !dock("inspector").isVisible());

        const auto call = client.beginCall("write_member", mending());
        EVENTUALLY(dialog() && buttonNamed(*dialog(), "Allow once")->isEnabled());
        QVERIFY(trayText().endsWith("answer: 1"));

        QProcess* second = m_sandbox->start(builtFile("bin/playscope-workbench"), {});
        EVENTUALLY(second->state() == QProcess::NotRunning && m_window->isVisible());
        QCOMPARE(second->exitCode(), 0);
        QVERIFY(dock("inspector").isVisible() && dialog());
        EVENTUALLY(buttonNamed(*dialog(), "Allow once")->isEnabled());
        buttonNamed(*dialog(), "Allow once")->click();
        QCOMPARE(errorCode(toolOutcome(call->read().json())), "");
        m_window->close();

        const QList<QAction*> lines = m_window->findChild<QSystemTrayIcon*>()->contextMenu()->actions();
        QVERIFY(lines.contains(actionNamed(*m_window, "Stop the Gateway")));
        actionNamed(*m_window, "Cut Off Clients")->trigger();
        EVENTUALLY(trayText().endsWith("cut off"));
        actionNamed(*m_window, "Stop the Gateway")->trigger();
        EVENTUALLY(trayText().endsWith("not running") && !readEndpoint(home().gatewayEndpoint()));
        QVERIFY(finished.isEmpty());
        tray->kill();
        EVENTUALLY(!finished.isEmpty());
    }
};

QTEST_MAIN(FrameTest)
#include "frame_test.moc"
