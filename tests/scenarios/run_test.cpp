// Scenarios on the real gateway, agent, demo player and Editor stand-in, from the command line and the workbench.

#include "app/scenarios/scenarios_panel.h"
#include "app/shell/main_window.h"
#include "app/widgets/tree_view.h"
#include "tests/app/screenshots.h"
#include "tests/app/views.h"
#include "tests/gateway/support/mcp_client.h"
#include "tests/profiler/checked_calls.h"
#include "tests/support/editor_project.h"

#include <QAbstractButton>
#include <QAction>
#include <QDir>
#include <QDockWidget>
#include <QFile>
#include <QMessageBox>
#include <QXmlStreamReader>

#include <csignal>

using namespace playscope;
using namespace playscope::test;

namespace {

const std::string kShop = "'path': 'Shop', 'component': 'Shop'";
const std::string kRestock = "{'kind': 'invoke_method', 'type': 'Shop', 'method': 'Restock'}";
const std::string kForever = "{'kind': 'wait', 'durationSeconds': 600}";

std::string buy(int price)
{
    return "{'kind': 'invoke_method', " + kShop + ", 'method': 'Buy', 'arguments': [" + std::to_string(price) + "]}";
}

std::string setCoins(int coins)
{
    return "{'kind': 'write_member', 'arguments': {" + kShop +
           ", 'member': 'coins', 'value': " + std::to_string(coins) + "}}";
}

std::string assertCoins(int coins)
{
    return "{'kind': 'assert_member', " + kShop + ", 'member': 'coins', 'value': " + std::to_string(coins) + "}";
}

std::string echo(const std::string& payload)
{
    return "{'kind': 'project_defined_hook', 'hookName': 'TEST.ECHO', 'hookPayload': " + payload + "}";
}

Json scenarioOf(const std::vector<std::string>& steps, const std::vector<std::string>& cleanup = {})
{
    Json scenario{{"name", "test"}};
    for (const std::string& step : steps)
        scenario["steps"].push_back(looseJson(step));
    for (const std::string& step : cleanup)
        scenario["cleanupSteps"].push_back(looseJson(step));
    return scenario;
}

/// Such as `failed product_assertion authoritative: passed failed pending`.
std::string storyOf(const Json& run)
{
    if (!run.contains("steps"))
        return run.dump();
    std::string story =
        run.value("verdict", "") + " " + run.value("failure_class", "") + " " + run.value("trust_class", "") + ":";
    for (const Json& step : run["steps"])
        story += " " + step.value("status", "");
    return story;
}

bool isTrustedPass(const Json& run)
{
    return storyOf(run).starts_with("passed none authoritative:");
}

} // namespace

class ScenarioRunTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    Game m_game;
    /// Where calls go.
    QString m_target;

    Json call(const std::string& tool, Json arguments = Json::object())
    {
        if (findToolOrAlias(tool)->runsIn != ToolDeclaration::Side::Gateway)
            arguments["target"] = m_target.toStdString();
        return checkedCall(m_sandbox, tool, arguments);
    }

    Json run(const std::vector<std::string>& steps, const std::vector<std::string>& cleanup = {})
    {
        return call("run_scenario", {{"scenario", scenarioOf(steps, cleanup)}, {"include_step_payloads", true}});
    }

    /// Gives the run's id once its step `waiting` is under way.
    Json start(const Json& scenario, int waiting)
    {
        const Json id = call("unity_scenario_run", {{"scenario", scenario}})["run_id"];
        waitUntil([&] { return call("get_scenario_result", {{"run_id", id}})["current_step_index"] == waiting; });
        return id;
    }

    Json endOf(const Json& id) { return call("get_scenario_result", {{"run_id", id}, {"timeout_ms", 20000}}); }
    int restocks() { return call("read_member", {{"type", "Shop"}, {"member", "Restocks"}}).value("value", -1); }

    QString saved(const QByteArray& text, const QString& name = "scenario.json")
    {
        QFile file(m_sandbox.home() + "/" + name);
        return file.open(QIODevice::WriteOnly) && file.write(text) >= 0 ? file.fileName() : QString();
    }

    void launch()
    {
        m_game = m_sandbox.launchDemo({"--assembly", PLAYSCOPE_SHOP, "--fps", "300"});
        m_target = m_game.id;
        QVERIFY(!m_target.isEmpty());
    }

    void killGame()
    {
        ::kill(static_cast<pid_t>(m_game.pid), SIGKILL);
        QVERIFY(waitUntil([&] { return m_sandbox.target(m_game.id)["state"].toString("exited") == "exited"; }));
    }

    /// Each case as `name` or `name=failure`, and all the text.
    std::pair<QStringList, QString> readJUnit()
    {
        QFile file(m_sandbox.home() + "/junit.xml");
        std::pair<QStringList, QString> read;
        if (!file.open(QIODevice::ReadOnly))
            return read;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::Invalid)
                return {};
            if (xml.isStartElement() && xml.name() == u"testcase")
                read.first << xml.attributes().value("name").toString();
            else if (xml.isStartElement() && QStringList{"failure", "error", "skipped"}.contains(xml.name()))
                read.first.last() += u'=' + xml.name().toString();
            read.second += xml.text();
        }
        return read;
    }

    CommandResult runFile(const QByteArray& text)
    {
        return m_sandbox.run(
            {"scenario", "run", saved(text), "--target", m_target, "--junit", m_sandbox.home() + "/junit.xml"});
    }

private slots:
    void initTestCase() { launch(); }

    void aStepHasOnlyItsCallersPermissions()
    {
        Json refused = run({"{'kind': 'status'}", kRestock});
        QCOMPARE(storyOf(refused), "inconclusive unity_unproven unity_unproven: passed failed");
        QVERIFY(refused["first_failure"]["error_code"] == "game_permission_required");
        m_sandbox.run({"permissions", "preset", "full"});

        McpClient reader = McpClient::create(m_sandbox, "reader", {"--rate", "5"});
        std::vector<std::string> steps(8, assertCoins(10));
        steps.push_back(kRestock);
        const QJsonObject own = reader.call("run_scenario", {{"scenario", scenarioOf(steps).dump().c_str()}});
        QCOMPARE(own["passed_steps"].toInt(), 8);
        QCOMPARE(own["verdict"].toString(), "inconclusive");
        QCOMPARE(restocks(), 0);
        QVERIFY(m_sandbox.run({"audit"}).output.contains("wait_for"));

        McpClient other = McpClient::create(m_sandbox, "other");
        QCOMPARE(other.call("list_scenario_results")["total"].toInt(-1), 0);
        QCOMPARE(errorCode(other.call("get_scenario_result", {{"run_id", own["run_id"]}})),
                 "scenario_result_not_found");
    }

    void anInvalidScenarioRunsNoStep()
    {
        Json refused = run({kRestock, "{'stepId': 'go', 'kind': 'playmode_set', 'action': 'enter'}"});
        VERIFY_IN(refused, refused["error"]["code"] == "scenario_invalid" &&
                               mentions(refused["error"]["message"], "steps[1] (go)"));
        refused = run({kRestock, echo("{}")});
        VERIFY_IN(refused, refused["error"]["code"] == "project_not_trusted");
        QCOMPARE(restocks(), 0);
    }

    void toolsAndAssertionsPass()
    {
        Json passed = run({
            setCoins(10),
            "{'stepId': 'count', 'kind': 'count_calls', 'type': 'Shop', 'method': 'Buy'}",
            buy(3),
            buy(4),
            assertCoins(3),
            "{'kind': 'assert_call_count', 'counter': 'count', 'equals': 2}",
            "{'kind': 'assert_log', 'contains': 'bought for', 'equals': 2}",
            "{'kind': 'assert_log', 'contains': 'bought for', 'since': 'step_4', 'equals': 1}",
            "{'kind': 'assert_log', 'levels': ['error', 'exception'], 'atMost': 0}",
            "{'stepId': 'stock', 'kind': 'read_member', " + kShop + ", 'member': 'stock'}",
            ("{'kind': 'tool', 'tool': 'read_member', 'member': 'apples', 'expect': {'value': 3},"
             " 'componentReference': {'fromStep': 'stock', 'field': 'reference'}}"),
            "{'kind': 'inspect_game_object', 'path': 'Nobody', 'expectError': 'object_unavailable'}",
            "{'kind': 'assert_scene', 'expectedName': 'Main', 'requiredRootNames': ['Shop']}",
            "{'kind': 'console_grep', 'pattern': 'Bought'}",
            "{'kind': 'console_tail'}",
            "{'kind': 'health_probe'}",
            "{'kind': 'scene_snapshot'}",
            "{'kind': 'wait', 'durationSeconds': 0.01}",
        });
        VERIFY_IN(passed["first_failure"].is_null() ? passed : passed["first_failure"], isTrustedPass(passed));
        QVERIFY(mentions(passed["steps"][13]["payload_json"], "Bought for 4"));
        QVERIFY(call("list_method_traces")["traces"].empty());

        QVERIFY(QFile::exists(passed["result_path"].get<std::string>().c_str()));
        QVERIFY(isTrustedPass(call("unity_scenario_result", {{"runId", passed["run_id"]}})));
        QVERIFY(call("unity_scenario_result_latest", {{"scenarioName", "test"}})["trust_class"] == "stale_risk");
    }

    void eachAssertionCanFail()
    {
        Json scenario = scenarioOf({
            setCoins(1),
            "{'stepId': 'count', 'kind': 'count_calls', 'type': 'Shop', 'method': 'Buy'}",
            buy(2),
            "{'stepId': 'rich', 'kind': 'assert_member', " + kShop +
                ", 'member': 'coins', 'operator': '>', 'value': 0}",
            "{'kind': 'assert_call_count', 'counter': 'count', 'atLeast': 2, 'timeoutSeconds': 0.1}",
            "{'kind': 'assert_log', 'levels': ['error'], 'atMost': 0}",
            "{'kind': 'assert_scene', 'requiredRootNames': ['Shop', 'Bank']}",
            "{'kind': 'wait_for', " + kShop + ", 'member': 'coins', 'value': 99, 'timeoutSeconds': 0.05}",
            "{'kind': 'read_member', " + kShop + ", 'member': 'coins', 'expect': {'value': 5}}",
            "{'kind': 'status', 'dependsOn': ['rich']}",
        });
        scenario["stopOnFirstFailure"] = false;
        Json failed = call("run_scenario", {{"scenario", scenario}});
        QCOMPARE(storyOf(failed), "failed product_assertion authoritative: passed passed passed failed failed failed "
                                  "failed failed failed skipped");
        QCOMPARE(failed["first_failure"].value("error_message", ""), "coins is -1, and should be > 0.");
        QVERIFY(failed["steps"][9]["outcome"] == "dependency_not_passed:rich");
    }

    void aLogThatLostEntriesProvesNoAbsence()
    {
        QObject reader;
        connect(m_game.process, &QProcess::readyRead, &reader, [this] { m_game.process->readAll(); });
        QCOMPARE(storyOf(run({"{'kind': 'invoke_method', 'type': 'Shop', 'method': 'Flood'}",
                              "{'kind': 'assert_log', 'levels': ['error'], 'atMost': 0}"})),
                 "inconclusive unity_unproven unity_unproven: passed failed");
    }

    void aFailureJumpsToTheCleanup()
    {
        QCOMPARE(storyOf(run({assertCoins(99), kRestock}, {setCoins(10)})),
                 "failed product_assertion authoritative: failed pending passed");
        QCOMPARE(storyOf(run({assertCoins(10)}, {assertCoins(99)})), "failed cleanup authoritative: passed failed");
        QCOMPARE(restocks(), 0);
    }

    void hooksAndActionsRunInATrustedProject()
    {
        QDir().mkpath(m_sandbox.home() + "/Sources/Assets");
        saved("hookName: test.echo\nactions:\n  wipe:\n    mutates: [Saves]\n", "Sources/project_actions.yaml");
        QCOMPARE(m_sandbox.run({"project", "trust", m_sandbox.home() + "/Sources", "--target", m_target}).status, 0);
        Json hooks = call("list_project_hooks");
        VERIFY_IN(hooks, hooks["hooks"].size() == 2 && mentions(hooks["problems"], "It cannot be made"));
        QVERIFY(call("unity_project_action_list")["actions"][0]["action_id"] == "wipe");
        QVERIFY(call("unity_project_action_invoke", {{"actionId", "wipe"}})["error"]["code"] ==
                "project_action_mutation_approval_required");
        Json checked = call("validate_scenario",
                            {{"target", m_target.toStdString()},
                             {"scenario", scenarioOf({"{'kind': 'project_action', 'actionId': 'wipe'}",
                                                      "{'kind': 'project_defined_hook', 'hookName': 'absent'}"})}});
        VERIFY_IN(checked, checked["issues"][0]["code"] == "project_action_mutation_approval_required" &&
                               checked["issues"][1]["code"] == "hook_not_found");

        const std::string polling =
            "{'kind': 'project_defined_hook_poll_until', 'hookName': 'test.loading', 'intervalSeconds': 0,"
            " 'startPayload': {'action': 'start'}, 'pollPayloadJson': '{}', 'promotePayloadFields': ['looks'],";
        const std::string untilDone =
            polling + "'passWhen': 'payload.status == `done`', 'failWhen': 'payload.status == `error`'";
        Json passed =
            run({"{'kind': 'project_action', 'actionId': 'wipe', 'allowMutating': true, 'payload': {'slot': 2}}",
                 untilDone + ", 'continueWhen': 'payload.status == `running`', 'terminalConsoleTail': true}"});
        VERIFY_IN(passed, isTrustedPass(passed) &&
                              passed["steps"][0]["payload_json"] == jsonSource("{'action':'wipe','slot':2}"));
        VERIFY_IN(passed, passed["steps"][1]["poll_count"] == 3 && passed["steps"][1]["promoted"]["looks"] == "3" &&
                              passed["steps"][1]["evidence"].contains("logs"));

        QVERIFY(run({untilDone + "}"})["first_failure"]["error_code"] == "project_hook_poll_until_unmatched_status");
        QVERIFY(run({polling + "'passWhen': 'payload.a == `b`', 'failWhen': 'payload.looks == `2`'}"})["first_failure"]
                                                                                                      ["error_code"] ==
                "project_hook_poll_until_failed");
        QVERIFY(
            run({"{'kind': 'project_defined_hook_poll_until', 'hookName': 'test.echo', 'startPayload': {}, "
                 "'timeoutSeconds': 0.05, 'pollPayload': {'status': 'not_started'},"
                 " 'passWhen': 'payload.a == `b`', 'failWhen': 'payload.a == `c`'}"})["first_failure"]["error_code"] ==
            "project_hook_poll_until_timeout");
        QCOMPARE(storyOf(run({echo("{'failure_class': 'blocking-popup'}")})),
                 "failed blocking_popup authoritative: failed");
        Json threw = run({echo("{'throw': 1}")});
        VERIFY_IN(threw, threw["verdict"] == "failed" && mentions(threw["first_failure"], "As asked"));
    }

    void oneRunAtATimeAndACancelledOneCleansUp()
    {
        const Json id = start(scenarioOf({kForever, assertCoins(10)}, {kRestock}), 0);
        QVERIFY(run({kRestock})["error"]["code"] == "scenario_already_running");
        QCOMPARE(storyOf(call("get_scenario_result", {{"run_id", id}, {"timeout_ms", 20}})),
                 "inconclusive unity_unproven unity_unproven: running pending pending");
        QCOMPARE(storyOf(call("cancel_scenario", {{"run_id", id}})),
                 "inconclusive unity_unproven unity_unproven: failed pending passed");
        QCOMPARE(restocks(), 1);

        QProcess* command = m_sandbox.start(
            builtFile("bin/playscope"), {"scenario", "run", saved(scenarioOf({kForever}, {kRestock}).dump().c_str())});
        EVENTUALLY(call("list_scenario_results")["results"][0]["status"] == "running");
        command->kill();
        EVENTUALLY(restocks() == 2);
    }

    void theCommandSucceedsOnlyOnAPassAndWritesJUnit()
    {
        const CommandResult passed =
            runFile("\xEF\xBB\xBF" +
                    QByteArray(scenarioOf({setCoins(10), assertCoins(10)}).dump(2).c_str()).replace("\n", "\r\n"));
        QVERIFY2(passed.status == 0, passed.errors);
        QCOMPARE(readJUnit().first, (QStringList{"step_1", "step_2"}));

        QCOMPARE(runFile(scenarioOf({buy(11), assertCoins(0), kRestock}).dump().c_str()).status, 1);
        const auto [cases, text] = readJUnit();
        QCOMPARE(cases, (QStringList{"step_1", "step_2=failure", "step_3=skipped"}));
        QVERIFY2(text.contains("[error] In <debt> &") && text.contains("No screenshot: "), qPrintable(text));

        const CommandResult malformed = runFile("{\n\"name\": \"a\",\n}");
        QVERIFY2(malformed.status == 1 && malformed.errors.contains("line 3"), malformed.errors);
        QCOMPARE(readJUnit().first, QStringList{"(verdict)=error"});
        QVERIFY(runFile(QByteArray("\xFF\xFE{\0}\0", 6)).errors.contains("UTF-16"));

        // More steps than a reply holds.
        QCOMPARE(runFile(scenarioOf(std::vector<std::string>(300, "{'kind': 'status'}")).dump().c_str()).status, 0);
        QCOMPARE(readJUnit().first.size(), 300);
    }

    void aGatewayThatDiesLeavesATruthfulResult()
    {
        const Json id = start(scenarioOf({setCoins(10), kForever, kRestock}), 1);
        const auto gateway = QJsonDocument::fromJson(m_sandbox.run({"status", "--json"}).output)["pid"].toInteger();
        QVERIFY(gateway > 1 && ::kill(static_cast<pid_t>(gateway), SIGKILL) == 0);
        Json after;
        EVENTUALLY((after = endOf(id)).contains("steps"));
        QCOMPARE(storyOf(after), "inconclusive unity_unproven unity_unproven: passed failed pending");
        QVERIFY(after["terminal"] == true && after["error"]["code"] == "bridge_stopped");
    }

    void aTargetThatGoesAwayIsInconclusive()
    {
        // Neither the keyword nor being in the cleanup makes it a failure.
        const Json id =
            start(scenarioOf({assertCoins(10)}, {"{'kind': 'assert_member', " + kShop +
                                                 ", 'member': 'coins', 'value': 0,"
                                                 " 'timeoutSeconds': 600, 'failureClass': 'precondition'}"}),
                  1);
        killGame();
        QCOMPARE(storyOf(endOf(id)), "inconclusive unity_unproven unity_unproven: passed failed");
        launch();
        const Json waiting = start(scenarioOf({kForever}, {kRestock}), 0);
        killGame();
        QCOMPARE(storyOf(endOf(waiting)), "inconclusive unity_unproven unity_unproven: failed pending");
        launch();
    }

    void aFrozenGameProvesNothing()
    {
        const Json frozen =
            run({"{'kind': 'invoke_method', 'type': 'Shop', 'method': 'Freeze'}", "{'kind': 'get_logs'}"});
        killGame();
        launch();
        QCOMPARE(storyOf(frozen), "inconclusive unity_unproven unity_unproven: passed passed");
    }

    void aRecordingRunsInAnotherRunOfTheGame()
    {
        QVERIFY(call("start_scenario_recording", {{"keep_pauses", false}})["recording"] == true);
        Json object = call("inspect_game_object", {{"path", "Shop"}});
        Json stock = call("read_member", looseJson("{" + kShop + ", 'member': 'stock'}"));
        Json method = call("inspect_type", {{"type", "Shop"}, {"member_query", "Buy"}})["methods"][0];
        call("write_member", {{"reference", stock["reference"]}, {"member", "apples"}, {"value", 8}});
        call("invoke_method", {{"target_reference", object["reference"]},
                               {"component", "Shop"},
                               {"method_reference", method["method_reference"]},
                               {"arguments", {6}}});
        call("write_member", looseJson("{" + kShop + ", 'member': 'nothing', 'value': 1}"));
        call("write_member", {{"path", "Shop"},
                              {"component", "Shop"},
                              {"member", "stock"},
                              {"value", {{"reference", stock["reference"]}}}});
        call("mutate_game_object", {{"reference", object["reference"]}, {"action", "rename"}, {"value", "Store"}});
        Json recorded = call("stop_scenario_recording");
        VERIFY_IN(recorded, recorded["scenario"]["steps"].size() == 3 && recorded["left_out"] == 1 &&
                                !mentions(recorded, "ref_"));

        killGame();
        launch();
        for (const char* check : {"'member': 'coins', 'value': 4}", "'member': 'stock.apples', 'value': 8}"})
            recorded["scenario"]["steps"].push_back(
                looseJson(std::string("{'kind': 'assert_member', 'path': 'Store', 'component': 'Shop', ") + check));
        Json replayed = call("run_scenario", {{"scenario", recorded["scenario"]}});
        VERIFY_IN(replayed, isTrustedPass(replayed));
        call("mutate_game_object", {{"path", "Store"}, {"action", "rename"}, {"value", "Shop"}});
    }

    void thePanelRecordsRunsAndShowsSteps()
    {
        app::MainWindow window(*Home::open(m_sandbox.home().toStdString()), builtFile("bin").toStdString());
        window.setWindowState(Qt::WindowNoState);
        window.resize(1500, 950);
        window.show();
        QDockWidget& dock = *window.findChild<QDockWidget*>("scenarios");
        EVENTUALLY(viewNamed(window, "Targets")->isVisible());
        dock.show();
        dock.raise();
        const QAbstractItemModel& steps = *viewNamed(dock, "Steps")->model();
        QAction* record = actionNamed(dock, "Record");
        QAction* start = actionNamed(dock, "Run Scenario");
        EVENTUALLY(record->isEnabled() && viewNamed(dock, "Scenario runs")->model()->rowCount() > 0);
        leaveScreenshot(dock, "scenarios-empty");

        record->trigger();
        EVENTUALLY(record->isChecked());
        call("invoke_method", {{"type", "Shop"}, {"method", "Restock"}});
        record->trigger();
        EVENTUALLY(childTexts(steps, {}, 1) == QStringList{"Not run"} && start->isEnabled());
        start->trigger();
        EVENTUALLY(childTexts(steps, {}, 1) == QStringList{"Passed"});
        QCOMPARE(restocks(), 2);

        auto& panel = *dock.findChild<app::ScenariosPanel*>();
        panel.open(saved(scenarioOf({"{'kind': 'dance'}"}).dump().c_str()));
        EVENTUALLY(dock.findChild<QMessageBox*>());
        buttonNamed(*dock.findChild<QMessageBox*>(), "Open")->click();
        EVENTUALLY(hasBanner(dock, "steps[0] (step_1)"));
        saved(scenarioOf({buy(1), assertCoins(0), kRestock}, {setCoins(10)}).dump().c_str());
        start->trigger();
        EVENTUALLY((childTexts(steps, {}, 1) == QStringList{"Passed", "Failed", "Not run", "Passed"}));
        EVENTUALLY(childTexts(*viewNamed(dock, "Scenario runs")->model(), {}, 1).value(0) == "Failed");
        leaveScreenshot(dock, "scenarios");
    }

    void aRunInAnEditorSurvivesReloads()
    {
        killGame();
        EditorProject project(m_sandbox);
        QFile hooks(qEnvironmentVariable("PLAYSCOPE_TEST_SOURCE") + "/tests/scenarios/Shop.cs");
        QVERIFY(hooks.open(QIODevice::ReadOnly));
        project.write("Assets/Editor/Hooks.cs", hooks.readAll());
        project.write("Assets/Level.unity", "");
        project.write("Assets/Rules.cs", "class Rules {\n#if UNITY_ANDROID\n broken\n#endif\n}");
        m_sandbox.run({"editor", "install", project.path()});
        m_sandbox.run({"project", "trust", project.path()});
        QVERIFY(project.open());
        m_target = project.waitForTarget();

        const std::string enter = "{'kind': 'playmode_set', 'action': 'enter'}";
        const int domains = project.domains();
        Json passed = run({
            "{'kind': 'status'}",
            "{'kind': 'scene_open', 'scenePath': 'Assets/Level.unity'}",
            "{'kind': 'assert_scene', 'expectedPath': 'Assets/Level.unity', 'allowDirty': false}",
            "{'kind': 'scene_snapshot'}",
            "{'kind': 'game_view_configure', 'width': 640, 'height': 360, 'allowCreateCustomSize': true}",
            echo("{'reload': true}"),
            "{'kind': 'project_refresh', 'timeoutSeconds': 0}",
            "{'kind': 'compile_player_scripts', 'target': 'StandaloneLinux64', 'timeoutSeconds': 0}",
            "{'kind': 'assert_playmode_state', 'expectedPlaymodeState': 'edit'}",
            enter,
            "{'kind': 'wait_for_playmode_state', 'expectedPlaymodeState': 'playing', 'timeoutSeconds': 60}",
            echo("{}"),
        });
        VERIFY_IN(passed["first_failure"].is_null() ? passed : passed["first_failure"], isTrustedPass(passed));
        QVERIFY(project.waitForDomains(domains + 2));

        // A pass that cannot be trusted fails the command, and shows in its report.
        const CommandResult stale = runFile(scenarioOf({enter}).dump().c_str());
        QVERIFY2(stale.status == 1 && stale.errors.contains("stale_risk"), stale.errors);
        QCOMPARE(readJUnit().first, (QStringList{"step_1", "(verdict)=error"}));
        QVERIFY(project.command("unfocus"));
        EVENTUALLY(storyOf(run({"{'kind': 'wait', 'durationSeconds': 0.3}"})) ==
                   "passed none playmode_throttled: passed");
        QVERIFY(project.command("focus"));

        Json failed = run({"{'kind': 'playmode_set', 'action': 'exit'}",
                           "{'kind': 'compile_player_scripts', 'target': 'Android', 'timeoutSeconds': 0}"});
        VERIFY_IN(failed, failed["first_failure"]["error_code"] == "compile_failed");

        project.write("Assets/Slow.cs", "class Slow {}");
        Json unsettled = run({echo("{}"), "{'kind': 'project_refresh', 'timeoutSeconds': 0.001}"});
        QCOMPARE(storyOf(unsettled),
                 "inconclusive applied_mutation_settle_timeout mutation_applied_unsettled: passed failed");
    }
};

QTEST_MAIN(ScenarioRunTest)
#include "run_test.moc"
