// Test runs in the Editor stand-in. The cases share one Editor, and those that kill it open it again.

#include "tests/gateway/support/mcp_client.h"
#include "tests/verdicts/tested_project.h"

#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

#include <csignal>

using namespace playscope::test;

namespace {

const QStringList kVerdict{"success", "test_verdict", "result_trust_class"};
const QStringList kCounts{"passCount", "failCount", "inconclusiveCount", "skipCount"};
const QString kPassed = "true passed unity_completed_confirmed";
const QString kUnproven = "false unity_unproven wrapper_failed_unity_unproven";

QJsonObject named(const QString& name)
{
    return {{"testMode", name.startsWith("Playing") ? "PlayMode" : "EditMode"}, {"testNames", QJsonArray{name}}};
}

QJsonObject with(QJsonObject arguments, const QString& name, const QJsonValue& value)
{
    arguments.insert(name, value);
    return arguments;
}

} // namespace

class TestingTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    TestedProject m_project{m_sandbox};

    QJsonObject run(const QJsonObject& arguments) { return m_project.call("run_unity_tests", arguments); }

    /// A client whose run has come to a test that waits.
    QProcess* beginHeld(const QJsonObject& arguments)
    {
        m_project.shut("test");
        QProcess* client = m_project.begin("run_unity_tests", arguments);
        m_project.reaches("test");
        return client;
    }

    void checkCancelling(const QString& test)
    {
        QProcess* client = beginHeld(named(test));
        QCOMPARE(fieldsOf(m_project.call("get_test_run"), {"test_verdict", "running_test"}), "in_progress " + test);
        QCOMPARE(errorCode(run(named("LooseTests"))), "tests_busy");
        QCOMPARE(errorCode(m_project.call("export_test_run")), "tests_busy");
        QCOMPARE(fieldsOf(m_project.call("cancel_test_run"), {"run_status"}), "cancelled");
        QCOMPARE(fieldsOf(TestedProject::outcomeOf(client), kVerdict), kUnproven);
        QCOMPARE(fieldsOf(run(named("LooseTests")), kVerdict), kPassed);
    }

private slots:
    void initTestCase()
    {
        QVERIFY(m_project.start());
        QVERIFY(m_project.command("execute Person.OpenScene"));
        QCOMPARE(errorCode(m_project.call("get_test_run")), "not_found");
    }

    void cleanup() { m_project.release("test"); }

    void testsAreListed()
    {
        const QJsonObject page = m_project.call("list_tests", {{"query", "quick"}});
        QCOMPARE(fieldsOf(page, {"total", "editor_domain_currency"}), "1 current");
        QCOMPARE(fieldsOf(page["tests"][0], {"name", "fixture", "assembly", "test_mode"}),
                 "Shop.Good.IsSetUp Shop.Good EditTests EditMode");
        QCOMPARE(
            fieldsOf(m_project.call("list_tests", {{"test_mode", "play"}, {"limit", 1}}), {"total", "next_offset"}),
            "2 1");
    }

    void aPassCountsOnlyLeaves()
    {
        const QJsonObject result = run({{"testMode", " EDIT "},
                                        {"assemblyNames", QJsonArray{"EditTests", " "}},
                                        {"groupNames", QJsonArray{"^Shop\\.G"}}});
        QCOMPARE(fieldsOf(result, kVerdict + kCounts), kPassed + " 6 0 0 1");
        QCOMPARE(fieldsOf(result, {"console_error_count_since_request_start", "console_error_count_trust_class"}),
                 "1 complete_since_request_start");
        QCOMPARE(fieldsOf(m_project.call("unity_tests_run_editmode",
                                         {{"categoryNames", QJsonArray{"Quick"}}, {"assemblyNames", QJsonArray()}}),
                          {"test_verdict", "total", "passed"}),
                 "passed 1 1");
        QCOMPARE(fieldsOf(run(named("Shop.Good.Measures(\"a.b\",3)")), kCounts), "1 0 0 0");
        QCOMPARE(
            fieldsOf(run({{"testMode", "EditMode"}, {"assemblyNames", QJsonArray{"Assembly-CSharp-Editor"}}}), kCounts),
            "1 0 0 0");
    }

    void failuresAreDescribedExportedAndRunAgain()
    {
        const QJsonObject result = run(named("Shop.Bad"));
        QCOMPARE(fieldsOf(result, kVerdict + kCounts), "false failed unity_failed_confirmed 1 3 1 0");
        QCOMPARE(result["failedTests"][0]["testId"], "Shop.Bad.Asserts");
        for (const char* part : {"<b>&\"]]>", "counting coins", "EditTests.cs:"})
            QVERIFY2(result["failedTests"][0]["output"].toString().contains(part), part);
        QVERIFY(result["failures"][1]["message"].toString().startsWith("Unhandled log message: '[Error] dropped"));
        QCOMPARE(result["inconclusiveTests"][0]["testId"], "Shop.Bad.IsUnsure");

        QCOMPARE(fieldsOf(m_project.call("export_test_run", {{"path", "Reports/a.xml"}}), {"path"}),
                 m_project.path("Reports/a.xml"));
        QXmlStreamReader xml(m_project.read("Reports/a.xml"));
        QStringList elements;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                elements << xml.name().toString();
        }
        QVERIFY(!xml.hasError());
        QCOMPARE((QList{elements.count("testcase"), elements.count("failure"), elements.count("error")}),
                 (QList<qsizetype>{5, 2, 2}));
        QCOMPARE(errorCode(m_project.call("export_test_run", {{"path", "Reports/a.xml"}})), "export_failed");
        for (const char* path : {"../b.xml", "Assets/B.cs"})
            QCOMPARE(errorCode(m_project.call("export_test_run", {{"path", path}})), "invalid_arguments");

        m_project.write("fixed", "");
        const QJsonObject again{{"testMode", "EditMode"}, {"rerunFailed", true}};
        QCOMPARE(fieldsOf(run(again), kCounts), "1 2 1 0");
        QCOMPARE(fieldsOf(run(again), kCounts), "0 2 1 0");
        QCOMPARE(fieldsOf(m_project.call("get_test_run", {{"run_id", result["run_id"]}}), kCounts), "1 3 1 0");
        QCOMPARE(fieldsOf(run(named("LooseTests")), kVerdict), kPassed);
        QCOMPARE(errorCode(run(again)), "not_found");
    }

    void aRerunPassesOnlyIfEachFailureRanAgain()
    {
        const QByteArray source =
            "using NUnit.Framework; public class Twins {\n"
            "public class Box { public bool isFull; }\n"
            "static Box[] boxes = { new Box { isFull = true }, new Box() };\n"
            "static bool IsMended => System.IO.File.Exists(\"mended\");\n"
            "[TestCaseSource(\"boxes\")] public void Holds(Box box) => Assert.IsTrue(box.isFull);\n"
            "[Test] public void Mends() => Assert.IsTrue(IsMended); }";
        m_project.write("Assets/Editor/Twins.cs", source);
        const QJsonObject again{{"testMode", "EditMode"}, {"rerunFailed", true}};
        const QJsonObject first = run(named("Twins"));
        QCOMPARE(fieldsOf(first, kCounts), "1 2 0 0");
        const QString twin = first["failedTests"][0]["testId"].toString();
        QVERIFY2(twin.endsWith(" GeneratedTestCase2)"), qPrintable(twin));
        m_project.write("mended", "");
        QCOMPARE(fieldsOf(run(again), kCounts), "2 1 0 0");
        QCOMPARE(fieldsOf(run(named(twin)), kCounts), "1 1 0 0");

        m_project.remove("mended");
        QCOMPARE(fieldsOf(run(named("Twins")), kCounts), "1 2 0 0");
        m_project.write("mended", "");
        m_project.write("Assets/Editor/Twins.cs", QByteArray(source).replace("Holds", "Keeps"));
        const QJsonObject partial = run(again);
        QCOMPARE(fieldsOf(partial, kVerdict + kCounts), kUnproven + " 1 0 0 0");
        QVERIFY(partial["errorMessage"].toString().contains(twin));
        m_project.remove("Assets/Editor/Twins.cs");
    }

    void aMisspeltNameAmongOthersIsNoPass()
    {
        const auto runNamed = [this](const QJsonArray& names) {
            return run({{"testMode", "EditMode"}, {"testNames", names}});
        };
        const QJsonObject partial = runNamed({"LooseTests", "Shop.Misspelt"});
        QCOMPARE(fieldsOf(partial, kVerdict), kUnproven);
        QVERIFY(partial["errorMessage"].toString().contains("Shop.Misspelt"));
        m_project.write("Assets/Editor/Pair.cs", "namespace Pair { class One { [NUnit.Framework.TestCase(1, "
                                                 "TestName = \"Own\")] "
                                                 "public void Holds(int number) {} } }");
        QCOMPARE(fieldsOf(runNamed({"LooseTests", "Pair", "Pair.One", "Pair.One.Holds"}), kVerdict), kPassed);
        m_project.remove("Assets/Editor/Pair.cs");
    }

    void aFixturesOwnFailureIsNoPass()
    {
        QCOMPARE(fieldsOf(run(named("BadSetUp")), kCounts), "0 1 0 0");
        QCOMPARE(m_project.arrivals("never"), 0);
        const QJsonObject result = run(named("BadTearDown"));
        QCOMPARE(fieldsOf(result, QStringList{"success", "test_verdict"} + kCounts), "false failed 1 0 0 0");
        QVERIFY(result["failedTests"][0]["output"].toString().contains("no door"));
    }

    void aLongListOfFailuresComesInPages()
    {
        QCOMPARE(fieldsOf(run(named("Many")), {"failCount", "truncated"}), "200 true");
        int number = 0;
        for (QJsonObject page{{"next_offset", 0}}; page.contains("next_offset");) {
            page = m_project.call("get_test_run", {{"status", "failed"}, {"offset", page.value("next_offset")}});
            for (const QJsonValue test : page.value("tests").toArray())
                QCOMPARE(test["name"], QString("Many.Fail(%1)").arg(++number));
        }
        QCOMPARE(number, 200);
    }

    void aMistypedAssemblyIsNamedBesideTheRealOnes()
    {
        const auto inAssemblies = [this](const QJsonArray& names, const char* group) {
            return run({{"testMode", "EditMode"}, {"assemblyNames", names}, {"groupNames", QJsonArray{group}}});
        };
        const QString alone = inAssemblies({"EditTest"}, "Shop").value("errorMessage").toString();
        QVERIFY2(alone.contains("is named EditTest. Those that have any: ") && alone.contains("EditTests") &&
                     alone.contains("Assembly-CSharp-Editor"),
                 qPrintable(alone));
        const QString among =
            inAssemblies({"EditTests", "Assembly-CSharp-Editor", "Nope"}, "^Shop.G").value("summary").toString();
        QVERIFY2(among.contains("6 passed") && among.contains("is named Nope."), qPrintable(among));
        QVERIFY(!inAssemblies({"EditTests"}, "Nothing").value("summary").toString().contains("is named"));
    }

    void hazard45_zeroTestsIsNoPass()
    {
        QCOMPARE(fieldsOf(run(named("Nothing")), kVerdict),
                 "false test_filter_no_match unity_completed_filter_no_match");
        QCOMPARE(fieldsOf(run(named("Shop.Good.IsIgnored")), {"success", "skipCount"}), "false 1");
        QCOMPARE(errorCode(run(named(" "))), "invalid_arguments");
        QCOMPARE(errorCode(run({{"testMode", "edit"}, {"assemblyNames", QJsonArray()}})), "invalid_arguments");
        QCOMPARE(errorCode(run({{"testMode", "edit"}, {"groupNames", QJsonArray{"("}}})), "invalid_arguments");
    }

    void hazard45_aRunCompilesFirst()
    {
        m_project.write("Assets/Editor/Fresh.cs",
                        "public class Fresh {\n[NUnit.Framework.Test] public void Is() { Oops(); } }");
        const QJsonObject broken = run(named("LooseTests"));
        QCOMPARE(fieldsOf(broken, {"success", "test_verdict", "error_code", "total"}),
                 "false infrastructure_error compile_broken 0");
        QCOMPARE(fieldsOf(broken["logs"][0], {"file", "line"}), "Assets/Editor/Fresh.cs 2");
        m_project.write("Assets/Editor/Fresh.cs", "public class Fresh { [NUnit.Framework.Test] public void Is() {} }");
        QCOMPARE(fieldsOf(run(named("Fresh")), kVerdict), kPassed);
    }

    void hazard43_aDirtySceneIsLeftAlone()
    {
        QVERIFY(m_project.command("execute Person.EditScene"));
        for (const char* test : {"LooseTests", "Playing"})
            QVERIFY(fieldsOf(run(named(test)), {}).contains(QRegularExpression("^dirty_scene.*Assets/Main.unity")));
        QCOMPARE(m_project.read("Assets/Main.unity"), "");
        QVERIFY(!m_project.output().contains("[dialog]"));
        QCOMPARE(errorCode(m_project.call("inspect_game_object", {{"path", "Unsaved"}})), "");
        QVERIFY(m_project.command("execute Person.OpenScene"));
    }

    void playModeTestsRunWithoutTheFocusAndLeaveTheEditorAsItWas()
    {
        QVERIFY(m_project.command("unfocus"));
        QCOMPARE(fieldsOf(run({{"testMode", "play"}}), kVerdict + kCounts), kPassed + " 2 0 0 0");
        const QByteArray status = jsonText(m_project.call("editor_status"));
        QVERIFY2(status.contains("\"playmode_state\":\"edit\"") && status.contains("Assets/Main.unity"), status);
        QVERIFY(m_project.command("focus"));
    }

    void hazard44_aRunGoesOnThroughReloads()
    {
        const int domains = m_project.domains();
        const QJsonObject result = run(named("Reloading"));
        QCOMPARE(fieldsOf(result, QStringList{"test_verdict"} + kCounts), "failed 3 1 0 0");
        QCOMPARE(result["failures"][0]["message"], "after the reloads");
        QCOMPARE(m_project.domains(), domains + 2);
        QCOMPARE(m_project.arrivals("before"), 1);
    }

    void hazard44_aRunThatAReloadEndsIsLost()
    {
        for (const QString test : {"Rogue", "Playing.Waits"}) {
            QProcess* client = beginHeld(named(test));
            if (test != "Rogue")
                m_project.send("reload");
            QCOMPARE(fieldsOf(TestedProject::outcomeOf(client), kVerdict + QStringList{"run_status"}),
                     kUnproven + " lost");
            QCOMPARE(fieldsOf(run(named("LooseTests")), kVerdict), kPassed);
            QCOMPARE(m_project.arrivals("test"), 1);
        }
    }

    void hazard44_aRunCanBeCancelled()
    {
        checkCancelling("Slow.Waits");
        checkCancelling("Playing.Waits");
    }

    void aRefreshWaitsForTheRun()
    {
        QProcess* client = beginHeld(named("Playing.Waits"));
        m_project.touch();
        QCOMPARE(
            fieldsOf(m_project.call("get_unity_compilation_result", {{"timeout_ms", 100}}), {"post_settle_compile"}),
            "inconclusive");
        QProcess* compile = m_project.begin("get_unity_compilation_result", {});
        m_project.release("test");
        QCOMPARE(fieldsOf(TestedProject::outcomeOf(client), kVerdict), kPassed);
        QCOMPARE(fieldsOf(TestedProject::outcomeOf(compile), {"post_settle_compile"}), "passed");
    }

    void aTimeoutAbortsTheRun()
    {
        for (const QString test : {"Slow.Waits", "Slow.Blocks"}) {
            QProcess* client = beginHeld(with(named(test), "timeout_ms", 2000));
            QVERIFY(waitUntil([&] { return m_project.call("get_test_run").value("run_status") == "timed_out"; }));
            if (test == "Slow.Blocks")
                m_project.release("test");
            QCOMPARE(fieldsOf(TestedProject::outcomeOf(client), {"success", "test_verdict", "running_test"}),
                     "false runtime_timeout " + test);
            QCOMPARE(fieldsOf(run(named("LooseTests")), kVerdict), kPassed);
        }
    }

    void thePersonsOwnRunIsNotTakenForOurs()
    {
        m_project.shut("test");
        QVERIFY(m_project.command("execute Person.RunTests") && m_project.reaches("test"));
        QCOMPARE(errorCode(run(named("LooseTests"))), "tests_busy");
        m_project.release("test");
        QVERIFY(waitUntil([&] { return fieldsOf(run(named("Shop.Good")), kCounts) == "6 0 0 1"; }));
    }

    void aTokenSeesOnlyItsOwnRuns()
    {
        const QJsonObject mine{{"run_id", run(named("Shop.Bad")).value("run_id")}};
        McpClient other = McpClient::create(m_sandbox, "other", {"--allow", "all"});
        for (const char* tool : {"get_test_run", "cancel_test_run", "export_test_run"}) {
            QCOMPARE(errorCode(other.call(tool)), "not_found");
            QCOMPARE(errorCode(other.call(tool, mine)), "not_found");
        }
        QCOMPARE(errorCode(other.call("run_unity_tests", {{"testMode", "edit"}, {"rerunFailed", true}})), "not_found");
        QCOMPARE(fieldsOf(other.call("run_unity_tests", named("LooseTests")), kVerdict), kPassed);
        QCOMPARE(fieldsOf(other.call("get_test_run"), kVerdict), kPassed);
        QVERIFY(other.call("export_test_run").value("path").toString().contains("/tokens/"));

        McpClient reader = McpClient::create(m_sandbox, "reader");
        QCOMPARE(errorCode(reader.call("run_unity_tests", named("LooseTests"))), "permission_required");
        // Finding tests runs the project's code, and reading what was found does not.
        const int domains = m_project.domains();
        QVERIFY(m_project.command("reload") && m_project.waitForDomains(domains + 1));
        QCOMPARE(errorCode(reader.call("list_tests")), "permission_required");
        QCOMPARE(errorCode(other.call("list_tests")), "");
        QCOMPARE(errorCode(reader.call("list_tests")), "");
    }

    void aClientWithoutAKeyTakesItsRunWithIt()
    {
        beginHeld(named("Slow.Waits"))->kill();
        QVERIFY(waitUntil([&] { return m_project.call("get_test_run").value("run_status") == "cancelled"; }));
    }

    void theAnswerIsTrueOrUnproven_data()
    {
        QTest::addColumn<QString>("victim");
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("stage");
        for (const char* victim : {"client", "gateway", "editor"}) {
            for (const char* stage : {"compile", "reload"})
                QTest::addRow("%s, compiling, %s", victim, stage) << victim << "get_unity_compilation_result" << stage;
            for (const char* stage : {"compile", "ExitingEditMode", "test", "ExitingPlayMode"})
                QTest::addRow("%s, testing, %s", victim, stage) << victim << "run_unity_tests" << stage;
        }
    }

    void theAnswerIsTrueOrUnproven()
    {
        QFETCH(QString, victim);
        QFETCH(QString, tool);
        QFETCH(QString, stage);
        const bool isRun = tool == "run_unity_tests";
        const QJsonObject key{{"request_key", QTest::currentDataTag()}};
        const QJsonObject arguments =
            with(isRun ? named("Playing.Waits") : QJsonObject(), "request_key", key["request_key"]);
        if (stage == "compile" || stage == "reload")
            m_project.touch();
        QFile::remove(m_project.path("at-test"));
        m_project.shut(stage);
        QProcess* client = m_project.begin(tool, arguments);
        QVERIFY(m_project.reaches(stage));

        if (victim == "editor") {
            if (stage == "ExitingPlayMode")
                QCOMPARE(fieldsOf(m_project.call("get_test_run"), kVerdict), kPassed);
            m_project.kill();
            m_project.release(stage);
            const QString answer = fieldsOf(TestedProject::outcomeOf(client), kVerdict);
            const bool wasOver = stage == "ExitingPlayMode";
            QVERIFY2(answer.startsWith("outcome_unknown") || answer == (wasOver ? kPassed : kUnproven),
                     qPrintable(answer));
            QCOMPARE(fieldsOf(m_sandbox.call("get_request_status", key), {"result_trust_class"}),
                     wasOver ? "unity_completed_confirmed" : "wrapper_failed_unity_unproven");
            QVERIFY(m_project.start());
            return;
        }
        if (victim == "client")
            client->kill();
        else
            QCOMPARE(
                ::kill(QJsonDocument::fromJson(m_sandbox.run({"status", "--json"}).output)["pid"].toInt(), SIGKILL), 0);
        QVERIFY(!TestedProject::outcomeOf(client).value("success").toBool());
        m_project.release(stage);
        QCOMPARE(fieldsOf(m_project.call(tool, arguments), {"success"}), "true");
        QCOMPARE(m_project.arrivals("test"), isRun ? 1 : 0);
        QCOMPARE(fieldsOf(m_sandbox.call("get_request_status", key), {"operation_outcome"}), "completed_ok");
    }

    void aPlayModeRunThatAnOldFrameworkForgetsGoesOn()
    {
        m_project.addPackage("com.unity.test-framework", "1.1.33");
        QCOMPARE(fieldsOf(run({{"testMode", "play"}}), kVerdict + kCounts), kPassed + " 2 0 0 0");
        checkCancelling("Playing.Waits");
        QProcess* client = beginHeld(named("Playing.Waits"));
        QVERIFY(m_project.command("stop"));
        QCOMPARE(fieldsOf(TestedProject::outcomeOf(client), {"run_status"}), "lost");
        m_project.addPackage("com.unity.test-framework", "1.4.6");
    }

    void aNewerFrameworkIsCancelledByItsOwnMethod()
    {
        QCOMPARE(m_project.close(), 0);
        m_project.remove("Assets/Tests/Play");
        QVERIFY(m_project.start({"--unity", "6000.7"}));
        checkCancelling("Slow.Waits");
        QCOMPARE(fieldsOf(run({{"testMode", "PlayMode"}}), kVerdict), "false no_tests unity_completed_confirmed");
    }
};

QTEST_GUILESS_MAIN(TestingTest)
#include "testing_test.moc"
