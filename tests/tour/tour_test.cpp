// Opens every panel of the real window, as large as a screen of 1366×768 allows: with no target, on a game that has
// just started, and full. It fails on what `flawsOf` finds, and if the window cannot be that small.
//
//   PLAYSCOPE_TEST_SCREENSHOTS=DIR        leaves STATE-PANEL.png and STATE-PANEL-dark.png there
//   PLAYSCOPE_TEST_TRANSLATION=FILE.qm    in that language
//   QT_SCALE_FACTOR=1.5                   at 150%, on a display that is large enough

#include "app/screen/screen_view.h"
#include "app/widgets/controls.h"
#include "tests/app/screenshots.h"
#include "tests/app/views.h"
#include "tests/tour/desk.h"
#include "tests/tour/flaws.h"
#include "tests/verdicts/tested_project.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QTest>

using namespace playscope;
using namespace playscope::app;
using namespace playscope::test;

class TourTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    std::unique_ptr<Desk> m_desk;
    Game m_game;
    QStringList m_flaws;
    QStringList m_seenFull;

    void look(const QString& state, const QString& id, const QString& variant = {})
    {
        const QDockWidget& dock = m_desk->open(id);
        QStringList flaws;
        const auto isSettled = [&] {
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            return m_desk->isSettled(id);
        };
        if (!waitUntil(isSettled))
            flaws << "it does not finish loading";
        if (dock.widget()->visibleRegion().isEmpty())
            flaws << "it is not on screen";
        flaws << flawsOf(*dock.widget());
        const QSize least = m_desk->window().minimumSizeHint();
        if (least.boundedTo(Desk::kRoom) != least)
            flaws << QStringLiteral("the window needs %1×%2").arg(least.width()).arg(least.height());
        for (const QString& flaw : std::as_const(flaws))
            m_flaws << state + u' ' + id + variant + ": " + flaw;
        leaveScreenshot(m_desk->window(), state + u'-' + id + variant);
        if (state == "full")
            m_seenFull << id;
    }

    void lookAtAll(const QString& state)
    {
        for (const QString& id : m_desk->panelIds()) {
            const bool wasClosed = m_desk->dock(id).isHidden();
            look(state, id);
            if (wasClosed)
                m_desk->dock(id).close();
        }
    }

    /// Once the view has rows. With `selected`, that row is chosen first.
    void lookAtFull(const QString& id, const QString& view, std::optional<int> selected = {})
    {
        m_desk->open(id);
        QVERIFY2(waitUntil([&] { return m_desk->rows(id, view) > selected.value_or(0); }), qPrintable(view));
        if (selected)
            m_desk->view(id, view).setCurrentIndex(m_desk->view(id, view).model()->index(*selected, 0));
        look("full", id);
    }

    void call(const QString& tool, const QJsonObject& arguments)
    {
        QCOMPARE(errorMessage(m_sandbox.call(tool, arguments)), "");
    }

    void callOn(const QString& path, const QString& component, const QString& tool, QJsonObject arguments)
    {
        arguments.insert("path", path);
        arguments.insert("component", component);
        call(tool, arguments);
    }

    void script(const QString& code) const
    {
        m_desk->find<QPlainTextEdit>("console", "Script")->setPlainText(code);
        QVERIFY(m_desk->trigger("console", "Run"));
    }

private slots:
    void initTestCase()
    {
        m_desk = std::make_unique<Desk>(m_sandbox, qEnvironmentVariable("PLAYSCOPE_TEST_TRANSLATION"));
        QCOMPARE(m_sandbox.run({"permissions", "preset", "full"}).status, 0);
    }

    void cleanup()
    {
        const QStringList flaws = std::exchange(m_flaws, {});
        for (const QString& flaw : flaws)
            qWarning().noquote() << flaw;
        QVERIFY(flaws.isEmpty());
    }

    void withNoTarget()
    {
        leaveScreenshot(m_desk->window(), "none-start");
        QVERIFY(m_desk->trigger({}, "Reset Layout"));
        lookAtAll("none");
    }

    void onAGameThatHasJustStarted()
    {
        m_game = m_sandbox.launch({builtFile("bin/playscope-demo"), "--fps", "20"});
        QVERIFY(m_desk->pick("hierarchy", "Hierarchy", {"Arena"}));
        lookAtAll("empty");
    }

    void whileAnObjectIsInspected()
    {
        QVERIFY(m_desk->pick("hierarchy", "Hierarchy", {"Arena", "Player"}));
        QVERIFY(m_desk->pick("inspector", "Inspector", {"Inventory", "saveData"}));
        QVERIFY(m_desk->trigger("inspector", "Open Value"));
        QVERIFY(m_desk->trigger({}, "View Bytes"));
        lookAtFull("bytes", "Decoded tree");

        QVERIFY(m_desk->pick("hierarchy", "Hierarchy", {"Arena", "Player"}));
        QVERIFY(m_desk->trigger({}, "Take Snapshot"));
        QVERIFY(m_desk->trigger({}, "Reference Graph"));
        look("full", "graph");
        QVERIFY(m_desk->trigger({}, "Why Is This Alive?"));
        look("full", "retention");

        callOn("Player/Magnet", "Magnet", "create_watch",
               {{"member", "pullSpeed"}, {"alarm_operator", ">"}, {"alarm_value", 100}});
        callOn("Player", "Transform", "create_watch", {{"member", "position"}});
        callOn("Player/Magnet", "Magnet", "write_member", {{"member", "pullSpeed"}, {"value", 6}});
        call("save_edit_set", {{"name", "Gems come closer"}});
        callOn("Player", "Health", "invoke_method", {{"method", "TakeDamage"}, {"arguments", QJsonArray{3}}});
        lookAtFull("changes", "Changes", 1);
        QVERIFY(m_desk->trigger("snapshots", "Compare"));
        lookAtFull("snapshots", "Differences");

        QVERIFY(m_desk->pick("inspector", "Inspector", {"Health"}));
        QVERIFY(m_desk->trigger("inspector", "Open Value"));
        EVENTUALLY(!rowAt(*m_desk->view("inspector", "Inspector").model(), {"Inventory"}).isValid());
        QVERIFY(m_desk->trigger({}, "Invoke a Method…"));
        auto* methods = m_desk->find<QComboBox>("invoke", "Method");
        EVENTUALLY(methods->findText("Heal", Qt::MatchStartsWith) >= 0);
        methods->setCurrentIndex(methods->findText("Heal", Qt::MatchStartsWith));
        look("full", "invoke");

        m_desk->open("types");
        m_desk->find<QLineEdit>("types", "Search")->setText("Firefly.");
        QVERIFY(m_desk->pick("types", "Matching types", {"Firefly", "Health"}));
        QVERIFY(m_desk->trigger("types", "Find Instances"));
        lookAtFull("types", "Instances");

        QVERIFY(m_desk->pick("hierarchy", "Hierarchy", {"Arena", "Player"}));
        lookAtFull("inspector", "Inspector");
        m_desk->dock("hierarchy").findChild<FilterField*>()->setText("e");
        lookAtFull("hierarchy", "Matching objects");
        m_desk->dock("hierarchy").findChild<FilterField*>()->clear();
        lookAtFull("watches", "Watches", 1);
    }

    void whileTheGameIsDriven()
    {
        m_desk->open("console");
        script("CS.UnityEngine.Debug.LogWarning('<b>Not bold</b>'); CS.UnityEngine.Debug.LogError('Out of gems')");
        script("console.log('where'); CS.UnityEngine.GameObject.Find('Player').transform.position");
        script("missing()");
        EVENTUALLY(m_desk->find<QPlainTextEdit>("console", "Console output")->toPlainText().contains("not defined"));
        look("full", "console");
        lookAtFull("logs", "Game log", 1);

        m_desk->open("screen");
        EVENTUALLY(!m_desk->window().findChild<ScreenView*>()->picture().isNull());
        look("full", "screen");

        const auto step = [](const char* id, const char* kind, const QJsonObject& arguments) {
            return QJsonObject{{"stepId", id}, {"kind", kind}, {"arguments", arguments}};
        };
        const QJsonArray steps{
            step("find_the_player", "hierarchy_search", {{"query", "Player"}}),
            step("read_the_boss", "read_member", {{"path", "Boss"}, {"component", "Health"}, {"member", "current"}}),
            step("read_the_log", "get_logs", {})};
        call("run_scenario", {{"scenario", QJsonObject{{"name", "The boss appears"}, {"steps", steps}}}});
        m_desk->open("scenarios");
        QVERIFY(m_desk->pick("scenarios", "Scenario runs", {"The boss appears"}));
        lookAtFull("scenarios", "Steps");
    }

    void whileCallsAreTraced()
    {
        call("start_method_trace", {{"namespace", "Firefly"}});
        lookAtFull("traces", "Calls");
        QVERIFY(m_desk->trigger("traces", "Show Methods"));
        EVENTUALLY(m_desk->rows("traces", "Method statistics") > 5);
        TreeView& methods = m_desk->view("traces", "Method statistics");
        methods.setCurrentIndex(methods.model()->index(0, 0));
        look("full", "traces", "-methods");
        look("full", "timeline");
        look("full", "flame_graph");
        lookAtFull("call_graph", "Methods of the graph");
        emit methods.activated(methods.model()->index(0, 0));
        EVENTUALLY(m_desk->view("call_graph", "Callers").isVisible());
        look("full", "call_graph", "-centred");
    }

    void afterTheGameHasExited()
    {
        m_game.process->terminate();
        EVENTUALLY(m_sandbox.target(m_game.id).value("state") != "ready");
        lookAtAll("exited");
    }

    void onAnEditor()
    {
        // An Editor becomes the current target only if no game is left.
        if (m_game.process)
            m_game.process->kill();
        EVENTUALLY(m_sandbox.target(m_game.id).value("state") != "ready");
        TestedProject project(m_sandbox);
        QFile load(qEnvironmentVariable("PLAYSCOPE_TEST_SOURCE") + "/tests/profiler/Load.cs");
        QVERIFY(load.open(QIODevice::ReadOnly));
        project.write("Assets/Load.cs", load.readAll());
        QVERIFY(project.start());
        for (const char* id : {"editor", "tests", "profiler"})
            look("editor", id);

        project.call("run_unity_tests", {{"testMode", "EditMode"}, {"groupNames", QJsonArray{"^Shop"}}});
        QVERIFY(m_desk->pick("tests", "Tests", {"EditTests", "Shop.Bad", "Asserts"}));
        look("full", "tests");

        QCOMPARE(errorMessage(project.call("unity_play_control", {{"action", "play"}})), "");
        QCOMPARE(errorMessage(project.call("capture_profile", {{"duration", "300ms"}, {"scenario", "Arena"}})), "");
        lookAtFull("profiler", "Markers");
        QCOMPARE(errorMessage(project.call("unity_play_control", {{"action", "stop"}})), "");

        project.write("Assets/Editor/Broken.cs", "class Broken { int }");
        project.call("get_unity_compilation_result");
        lookAtFull("editor", "Compiler messages");

        // The panels of administration, and any new one, have filled with all of the above.
        QCOMPARE(m_sandbox.run({"token", "create", "hosted-client"}).status, 0);
        for (const QString& id : m_desk->panelIds()) {
            if (!m_seenFull.contains(id))
                look("full", id);
        }
    }
};

QTEST_MAIN(TourTest)
#include "tour_test.moc"
