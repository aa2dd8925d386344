// The real window, on the real gateway, agent and demo player.

#include "app/approval/approval_prompt.h"
#include "app/inspector/inspector_model.h"
#include "app/shell/main_window.h"
#include "app/shell/theme.h"
#include "app/start/start_page.h"
#include "app/widgets/controls.h"
#include "app/widgets/tree_view.h"
#include "protocol/state/system.h"
#include "tests/app/views.h"
#include "tests/support/sandbox.h"

#include <QAbstractButton>
#include <QApplication>
#include <QColorDialog>
#include <QComboBox>
#include <QDockWidget>
#include <QJsonDocument>
#include <QMessageBox>
#include <QTest>

#include <csignal>

using namespace playscope;
using namespace playscope::app;
using namespace playscope::test;

class WindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<MainWindow> m_window;
    Game m_game;

    Home home() const { return *Home::open(m_sandbox->home().toStdString()); }
    TreeView& view(const QString& name) const { return *viewNamed(*m_window, name); }
    QString targetState() const { return view("Targets").model()->index(0, 0).data(kNoteRole).toString(); }

    void openWindow(const QString& programs = builtFile("bin"))
    {
        m_window.reset();
        m_window = std::make_unique<MainWindow>(home(), programs.toStdString());
        m_window->setWindowState(Qt::WindowNoState);
        m_window->resize(1500, 950);
        m_window->show();
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void openShowcase()
    {
        m_game = m_sandbox->launchDemo({"--assembly", PLAYSCOPE_SHOWCASE});
        select({"Main", "Showcase"});
        QVERIFY(member({"ratio"}).isValid());
    }

    void select(const QStringList& path) { click(view("Hierarchy"), browseTo(view("Hierarchy"), path)); }
    QModelIndex cell(const QStringList& path) const { return browseTo(view("Inspector"), path).siblingAtColumn(1); }
    QModelIndex member(const QStringList& path) const { return cell(QStringList{"Showcase"} + path); }

    void type(const QModelIndex& row, const QString& text) const
    {
        openEditor(view("Inspector"), row);
        enter(text);
    }

    /// What the game itself holds.
    QJsonObject read(const QString& name) const
    {
        return m_sandbox->call("read_member", {{"path", "Showcase"}, {"component", "Showcase"}, {"member", name}});
    }

    bool isAudited(const QString& client, const QString& operation, const QString& result) const
    {
        const QAbstractItemModel& log = *view("Audit log").model();
        for (int row = 0; row < log.rowCount(); ++row) {
            if (log.index(row, 1).data() == client && log.index(row, 2).data() == operation &&
                log.index(row, 3).data() == result)
                return true;
        }
        return false;
    }

    FilterField* filterOf(const QString& dock) const
    {
        return m_window->findChild<QDockWidget*>(dock)->findChild<FilterField*>();
    }

    QProcess* startWrite(int value) const
    {
        const QJsonObject arguments{
            {"path", "Showcase"}, {"component", "Showcase"}, {"member", "small"}, {"value", value}};
        return m_sandbox->start(builtFile("bin/playscope"),
                                {"call", "write_member", QJsonDocument(arguments).toJson()});
    }

private slots:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        qputenv("PLAYSCOPE_HOME", m_sandbox->home().toLocal8Bit());
        // The Targets panel would list the developer's Steam games.
        qputenv("HOME", m_sandbox->home().toLocal8Bit());
        openWindow();
    }

    void cleanup()
    {
        m_window.reset();
        m_sandbox.reset();
    }

    void aGameAppearsAndIsBrowsedFilteredAndMended()
    {
        QVERIFY(m_window->findChild<StartPage*>()->isVisible());
        m_sandbox->launchDemo();
        EVENTUALLY(targetState().startsWith("Ready"));
        QVERIFY(!m_window->findChild<StartPage*>()->isVisible());
        QVERIFY(browseTo(view("Hierarchy"), {"DontDestroyOnLoad", "GameManager"}).isValid());

        QTest::keyClick(m_window.get(), Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "mAgNeT");
        TreeView& matches = view("Matching objects");
        click(matches, browseTo(matches, {"Arena", "Player", "Magnet"}));
        QCOMPARE(cell({"Magnet", "pullSpeed"}).data().toString(), "-6");
        type(cell({"Magnet", "pullSpeed"}), "6");
        EVENTUALLY(cell({"Magnet", "pullSpeed"}).data() == "6");
        const QJsonObject speed{{"path", "Player/Magnet"}, {"component", "Magnet"}, {"member", "pullSpeed"}};
        QCOMPARE(m_sandbox->call("read_member", speed).value("value").toDouble(), 6);
        EVENTUALLY(isAudited("workbench", "write_member", "Changed") && isAudited("cli", "read_member", "OK"));

        filterOf("hierarchy")->clear();
        EVENTUALLY(view("Hierarchy").currentIndex().data() == "Magnet");
        filterOf("hierarchy")->setText("no such thing");
        EVENTUALLY(matches.emptyTitle() == "No match");
    }

    void eachKindOfValueIsEdited()
    {
        openShowcase();
        TreeView& inspector = view("Inspector");
        QCOMPARE(qobject_cast<QLineEdit*>(openEditor(inspector, member({"huge"})))->text(), "9007199254740993");
        enter("9007199254740995");
        openEditor(inspector, member({"armed"}));
        type(member({"aim"}), "0.25");
        type(member({"limits", "high"}), "11");
        type(member({"owner", "label"}), "me");
        type(member({"scores", "[1]"}), "21");
        type(member({"prices", "[\"sword\"]"}), "5");

        auto* story = qobject_cast<QLineEdit*>(openEditor(inspector, member({"story"})));
        EVENTUALLY(!story->isReadOnly());
        QTest::keyClicks(story, "!");
        QTest::keyClick(story, Qt::Key_Return);
        EVENTUALLY(inspector.hasFocus());

        QTest::keyClick(qobject_cast<QComboBox*>(openEditor(inspector, member({"mood"}))), Qt::Key_Down);
        EVENTUALLY(member({"mood"}).data() == "Angry");
        actionNamed(*openEditor(inspector, member({"senses"})), "Touch")->trigger();
        EVENTUALLY(member({"senses"}).data() == "Sight, Touch");

        QCOMPARE(read("huge").value("value"), "9007199254740995");
        QCOMPARE(read("armed").value("value"), true);
        QCOMPARE(read("aim").value("components"), (QJsonArray{0.25, 2, 3}));
        QCOMPARE(read("limits.high").value("value"), 11);
        QCOMPARE(read("owner.label").value("value"), "me");
        QCOMPARE(read("scores[1]").value("value"), 21);
        QCOMPARE(read("prices[\"sword\"]").value("value"), 5);
        QCOMPARE(read("story").value("value"), QString(300, u'a') + "z!");

        inspector.setCurrentIndex(member({"tint"}));
        actionNamed(*m_window, "Pick Colour…")->trigger();
        m_window->findChild<QColorDialog*>()->setCurrentColor(Qt::blue);
        m_window->findChild<QColorDialog*>()->accept();
        EVENTUALLY(member({"tint"}).data() == "(0, 0, 1, 1)");
        inspector.setCurrentIndex(member({"friend"}));
        actionNamed(*m_window, "Set to Null")->trigger();
        EVENTUALLY(member({"friend"}).data() == "null");
        m_window->activateWindow();
        EVENTUALLY(m_window->isActiveWindow());

        type(member({"small"}), "256");
        EVENTUALLY(!member({"small"}).data(InspectorModel::kWriteErrorRole).toString().isEmpty());
        QCOMPARE(read("small").value("value"), 7);

        type(cell({"GameObject", "Layer"}), "5");
        type(cell({"GameObject", "Position"}), "1.5");
        inspector.model()->setData(browseTo(inspector, {"Showcase"}), Qt::Unchecked, Qt::CheckStateRole);
        EVENTUALLY(browseTo(inspector, {"Showcase"}).data(Qt::CheckStateRole) == Qt::Unchecked);
        const QJsonObject object = m_sandbox->call("inspect_game_object", {{"path", "Showcase"}});
        QCOMPARE(object["layer"], 5);
        QCOMPARE(object["local_position"], (QJsonArray{1.5, 0, 0}));
    }

    void gettersRunOnlyOnRequest()
    {
        openShowcase();
        filterOf("inspector")->setText("COUNT");
        const QAbstractItemModel& model = *view("Inspector").model();
        EVENTUALLY(childTexts(model, rowAt(model, {"Showcase"})) == QStringList{"Properties"});
        QVERIFY(member({"Properties", "Counted"}).isValid());
        QCOMPARE(read("getterRuns").value("value"), 0);
        click(view("Inspector"), member({"Properties"}));
        EVENTUALLY(member({"Properties", "Counted"}).data() == "1");

        filterOf("inspector")->clear();
        QVERIFY(member({"Properties", "enabled"}).isValid());
        QCOMPARE(read("getterRuns").value("value"), 1);

        click(view("Inspector"), cell({"Transform", "Properties"}));
        EVENTUALLY(cell({"Transform", "Properties", "localScale"}).data() == "(1, 1, 1)");
        type(cell({"Transform", "Properties", "localScale"}), "2");
        EVENTUALLY(cell({"Transform", "Properties", "localScale"}).data() == "(2, 1, 1)");
        EVENTUALLY(cell({"GameObject", "Scale"}).data() == "(2, 1, 1)");
    }

    void aDestroyedObjectKeepsItsLastValues()
    {
        openShowcase();
        click(view("Inspector"), member({"friend"}));
        actionNamed(*m_window, "Go To Object")->trigger();
        EVENTUALLY(cell({"GameObject", "Name"}).data().toString().contains("<b>Friend</b>"));

        select({"Main", "Broken"});
        QVERIFY(browseTo(view("Inspector"), {"Missing script"}).isValid());
        actionNamed(*m_window, "Destroy Object…")->trigger();
        EVENTUALLY(m_window->findChild<QMessageBox*>());
        QCOMPARE(m_window->findChild<QMessageBox*>()->textFormat(), Qt::PlainText);
        QCOMPARE(errorCode(m_sandbox->call("inspect_game_object", {{"path", "Broken"}})), "");
        buttonNamed(*m_window, "Destroy")->click();

        EVENTUALLY(!rowAt(*view("Hierarchy").model(), {"Main", "Broken"}).isValid());
        EVENTUALLY(hasBanner(*m_window, "was destroyed"));
        QCOMPARE(cell({"GameObject", "Name"}).data().toString(), "\"Broken\"");
        QVERIFY(!cell({"GameObject", "Name"}).flags().testFlag(Qt::ItemIsEditable));
    }

    void aLongArrayIsReadAsItIsScrolled()
    {
        openShowcase();
        const QModelIndex array = member({"many", "[0]"}).parent();
        const QAbstractItemModel& model = *view("Inspector").model();
        QVERIFY(model.rowCount(array) <= 500);
        QVERIFY(waitUntil([&] {
            view("Inspector").scrollTo(model.index(model.rowCount(array) - 1, 0, array));
            return model.rowCount(array) > 1000;
        }));
        type(member({"many", "[900]"}), "9");
        EVENTUALLY(member({"many", "[900]"}).data() == "9");
        QCOMPARE(read("many[900]").value("value"), 9);
    }

    void anAskIsAllowedAndThenRefused()
    {
        openShowcase();
        const auto* prompt = m_window->findChild<ApprovalPrompt*>();
        QProcess* call = startWrite(8);
        EVENTUALLY(prompt->isVisible() && buttonNamed(*prompt, "Allow once")->isEnabled());
        QTest::mouseClick(buttonNamed(*prompt, "Allow once"), Qt::LeftButton);
        EVENTUALLY(call->state() == QProcess::NotRunning);
        QCOMPARE(call->exitCode(), 0);
        EVENTUALLY(member({"small"}).data() == "8" && isAudited("cli", "write_member", "Approved"));

        call = startWrite(9);
        EVENTUALLY(prompt->isVisible());
        QTest::mouseClick(buttonNamed(*prompt, "Refuse"), Qt::LeftButton);
        EVENTUALLY(call->state() == QProcess::NotRunning && isAudited("cli", "write_member", "Refused"));
        QVERIFY(call->readAllStandardOutput().contains("write_permission_required"));

        call = startWrite(10);
        EVENTUALLY(prompt->isVisible());
        call->kill();
        EVENTUALLY(!prompt->isVisible());
        QCOMPARE(read("small").value("value"), 8);
    }

    void permissionsAreChangedHereAndElsewhere()
    {
        openShowcase();
        m_window->findChild<QDockWidget*>("permissions")->findChild<QComboBox*>()->setCurrentIndex(1);
        QVERIFY(!buttonNamed(*m_window, "writes: Inherit"));
        QTest::mouseClick(buttonNamed(*m_window, "writes: Allow"), Qt::LeftButton);
        EVENTUALLY(buttonNamed(*m_window, "writes: Allow")->isChecked());
        startWrite(8);
        EVENTUALLY(member({"small"}).data() == "8");
        QVERIFY(!hasBanner(*m_window, "outside this window"));

        QCOMPARE(m_sandbox->run({"permissions", "set", "writes=deny"}).status, 0);
        EVENTUALLY(hasBanner(*m_window, "all games: deny writes"));
        QVERIFY(buttonNamed(*m_window, "writes: Allow")->isChecked());
        QTest::mouseClick(buttonNamed(*m_window, "writes: Inherit"), Qt::LeftButton);
        EVENTUALLY(buttonNamed(*m_window, "writes: Deny")->isChecked());
        QVERIFY(!buttonNamed(*m_window, "writes: Allow")->isChecked());
        QVERIFY(!buttonNamed(*m_window, "writes: Ask")->isChecked());
    }

    void aFrozenOrKilledGameLeavesTheWindowWorking()
    {
        openShowcase();
        QCOMPARE(::kill(static_cast<pid_t>(m_game.pid), SIGSTOP), 0);
        const auto thaw = qScopeGuard([this] { ::kill(static_cast<pid_t>(m_game.pid), SIGCONT); });
        select({"Main", "Broken"});
        EVENTUALLY(targetState().startsWith("Not responding") && view("Inspector").emptyTitle() == "Not responding");
        QTest::mouseClick(buttonNamed(*m_window, "screen: Deny"), Qt::LeftButton);
        EVENTUALLY(buttonNamed(*m_window, "screen: Deny")->isChecked());

        ::kill(static_cast<pid_t>(m_game.pid), SIGCONT);
        QVERIFY(browseTo(view("Inspector"), {"Missing script"}).isValid());
        m_game.process->kill();
        EVENTUALLY(targetState().startsWith("Exited") && hasBanner(*m_window, "has exited"));
        QVERIFY(rowAt(*view("Hierarchy").model(), {"Main", "Showcase"}).isValid());
        QCOMPARE(cell({"GameObject", "Name"}).data().toString(), "\"Broken\"");
    }

    void aKilledGatewayIsReplacedAndAStoppedOneIsNot()
    {
        openShowcase();
        QCOMPARE(m_sandbox->run({"permissions", "preset", "full"}).status, 0);
        const Endpoint first = *readEndpoint(home().gatewayEndpoint());
        QCOMPARE(::kill(static_cast<pid_t>(first.pid), SIGKILL), 0);
        EVENTUALLY(readEndpoint(home().gatewayEndpoint()).value_or(first) != first);
        startWrite(8);
        EVENTUALLY(member({"small"}).data() == "8");

        QCOMPARE(m_sandbox->run({"stop"}).status, 0);
        EVENTUALLY(hasBanner(*m_window, "was stopped"));
        QVERIFY(
            !waitUntil([&] { return readEndpoint(home().gatewayEndpoint()).has_value(); }, std::chrono::seconds(1)));
        QTest::mouseClick(buttonNamed(*m_window, "Start the Gateway"), Qt::LeftButton);
        EVENTUALLY(targetState().startsWith("Ready") && member({"small"}).flags().testFlag(Qt::ItemIsEditable));
        type(member({"small"}), "9");
        EVENTUALLY(member({"small"}).data() == "9");
    }

    void theDemoRunsFromTheStartPageAndEndsWithTheWindow()
    {
        QTest::mouseClick(buttonNamed(*m_window, "Run the Demo"), Qt::LeftButton);
        QVERIFY(browseTo(view("Hierarchy"), {"Arena", "Player"}).isValid());
        const qint64 pid = m_sandbox->targets().first()[u"pid"].toInteger();
        QVERIFY(processExists(pid));
        m_window.reset();
        QVERIFY(!processExists(pid));
    }

    void aBrokenInstallationIsExplained()
    {
        EVENTUALLY(actionNamed(*m_window, "Stop the Gateway")->isEnabled());
        actionNamed(*m_window, "Stop the Gateway")->trigger();
        EVENTUALLY(hasBanner(*m_window, "was stopped") && !readEndpoint(home().gatewayEndpoint()));
        openWindow(m_sandbox->home());
        EVENTUALLY(hasBanner(*m_window, "The gateway did not start. Cannot run"));

        QVERIFY(QFile::link(builtFile("bin/playscope"), m_sandbox->home() + "/playscope"));
        QTest::mouseClick(buttonNamed(*m_window, "Try Again"), Qt::LeftButton);
        m_window->runDemo();
        EVENTUALLY(hasBanner(*m_window, "The demo failed") && hasBanner(*m_window, "playscope-demo"));
        EVENTUALLY(actionNamed(*m_window, "Stop the Gateway")->isEnabled());
    }

    void theLayoutAndTheThemeAreKept()
    {
        const auto isOpen = [this](const char* id) { return m_window->findChild<QDockWidget*>(id)->isVisible(); };
        QTest::keyClick(m_window.get(), Qt::Key_5, Qt::ControlModifier);
        EVENTUALLY(isOpen("audit"));
        QTest::keyClick(m_window.get(), Qt::Key_5, Qt::ControlModifier);
        m_window->findChild<QDockWidget*>("inspector")->setFloating(true);
        actionNamed(*m_window, "Dark")->trigger();
        m_window->close();
        applyTheme(Theme::Light);

        openWindow();
        QCOMPARE(currentTheme(), Theme::Dark);
        actionNamed(*m_window, "Start Page")->trigger();
        QVERIFY(isOpen("inspector") && !isOpen("audit"));
        const auto* inspector = m_window->findChild<QDockWidget*>("inspector");
        QVERIFY(inspector->isFloating() && inspector->updatesEnabled());
        actionNamed(*m_window, "Reset Layout")->trigger();
        QVERIFY(isOpen("audit"));
    }

    void theProgramReportsItsStartAndWrongUsage()
    {
        qputenv("PLAYSCOPE_REPORT_STARTUP", "1");
        QProcess* program = m_sandbox->start(builtFile("bin/playscope-workbench"), {});
        EVENTUALLY(program->canReadLine());
        QCOMPARE(program->readAll(), "usable\n");

        program = m_sandbox->start(builtFile("bin/playscope-workbench"), {"--dmeo"});
        QVERIFY(program->waitForFinished());
        QCOMPARE(program->exitCode(), 2);
        QVERIFY(program->readAllStandardError().contains("dmeo"));
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
