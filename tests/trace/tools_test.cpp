// The tracing tools as a client meets them: filters, pages, analysis, who may do what, and when a trace ends.

#include "tests/gateway/support/link_peers.h"
#include "tests/trace/traced_game.h"

#include <QDateTime>
#include <QTest>

#include <csignal>

using namespace playscope::test;

namespace {

QJsonObject asPerson(AdminClient& workbench, const QString& tool, const QJsonObject& arguments)
{
    return workbench.request("call", {{"tool", tool}, {"arguments", arguments}});
}

/// As the command line sees it, which renews no other client's lease.
QJsonValue stateOf(Sandbox& sandbox, const QJsonValue& trace)
{
    return sandbox.call("get_method_trace", {{"trace_reference", trace}, {"limit", 1}});
}

bool endsBecause(Sandbox& sandbox, const QJsonValue& trace, const QString& reason)
{
    return waitUntil([&] { return stateOf(sandbox, trace)["end_reason"].toString().contains(reason); });
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT

    /// A stopped trace of one fight.
    QString fight(const QJsonObject& arguments)
    {
        const QString trace = m_game->start(arguments);
        m_game->invoke("Unit.Fight");
        m_game->stop(trace);
        return trace;
    }

    QString fightOfUnit() { return fight({{"type_reference", m_game->type("Unit")}}); }

    std::unique_ptr<TracedGame> m_game;

private slots:
    void initTestCase() { m_game = std::make_unique<TracedGame>(); }
    void cleanupTestCase() { m_game.reset(); }

    void repeatsAreGroupedAndPagesGoAnywhere()
    {
        const QJsonObject what{{"method_reference", m_game->method("Unit.Hit")}};
        const QString trace = m_game->start(what);
        QCOMPARE(m_game->start(what), trace);
        QCOMPARE(m_game->call("runtime_status")["active_method_traces"], 1);
        m_game->invoke("Unit.Fight");
        const QJsonValue state = m_game->stop(trace);
        QCOMPARE(state["total_calls"], 7);
        QCOMPARE(state["displayed_groups"], 3);
        QCOMPARE(state["collapsed_calls"], 4);
        const QList<QJsonValue> calls = m_game->calls(trace);
        QCOMPARE(lineOf(calls[0]), "Unit.Hit(this Unit, 1, arrow, (0, 0, 0), Calm) = 2 x5");
        QCOMPARE(calls[0]["caller"], "Unit.Volley");
        QCOMPARE(calls[0]["caller_reference"], m_game->method("Unit.Volley"));
        QCOMPARE(calls[0]["thread"], "Main");
        QVERIFY(calls[0]["target_instance"]["instance"] != calls[1]["target_instance"]["instance"]);
        QVERIFY(qAbs(calls[0]["time_ms"].toDouble() - QDateTime::currentMSecsSinceEpoch()) < 60'000);
        QVERIFY(calls[2]["duration_ms"].toDouble() >= 29);

        const auto page = [&](QJsonObject arguments) {
            arguments["trace_reference"] = trace;
            return m_game->call("get_method_trace", arguments);
        };
        QCOMPARE(page({{"after_sequence", 3}})["calls"][0]["repeat_count"], 2);
        QCOMPARE(page({{"group", 1}, {"limit", 1}})["calls"][0]["sequence"], 6);
        QCOMPARE(page({{"tail", true}, {"limit", 2}})["calls"][1]["sequence"], 7);
        QCOMPARE(page({{"group", 99}})["calls"], QJsonArray());

        m_game->invoke("Unit.Fight");
        QCOMPARE(m_game->state(trace)["total_calls"], 7);
        QCOMPARE(m_game->call("clear_method_trace", {{"trace_reference", trace}})["retained_calls"], 0);
        m_game->call("clear_method_trace", {{"trace_reference", trace}, {"remove", true}});
        QCOMPARE(errorCode(m_game->attempt("get_method_trace", {{"trace_reference", trace}})), "trace_not_found");
    }

    void filtersKeepWhatTheySay_data()
    {
        QTest::addColumn<QJsonObject>("filter");
        QTest::addColumn<int>("kept");
        for (const auto& [where, kept] : {std::pair("amount >= 10", 2),
                                          {"amount!=1", 2},
                                          {"from.y < 0", 1},
                                          {"result == 40", 1},
                                          {"mood == Angry", 1},
                                          {"mood == 0", 6},
                                          {"cause contains \"fire\"", 1},
                                          {"cause == arrow", 5},
                                          {"this != null", 7},
                                          {"nothing == 1", 0}})
            QTest::newRow(where) << QJsonObject{{"where", where}} << kept;
        QTest::newRow("duration") << QJsonObject{{"min_duration_us", 29'000}} << 1;
        const QJsonValue second = m_game->call("list_components", {{"path", "Second"}})["components"][1];
        QTest::newRow("instance") << QJsonObject{{"instance_reference", second["component_reference"]}} << 2;
    }
    void filtersKeepWhatTheySay()
    {
        QFETCH(QJsonObject, filter);
        QFETCH(int, kept);
        filter["method_reference"] = m_game->method("Unit.Hit");
        const QJsonValue state = m_game->state(fight(filter));
        QCOMPARE(state["retained_calls"], kept);
        QCOMPARE(state["filtered_calls"], 7 - kept);
        QCOMPARE(textOf(state["notes"]).contains("keeps nothing"), kept == 0);
    }

    void theCallsThatAnInvocationMadeAreThereWhenItIsAnswered()
    {
        const QString trace = m_game->trace("Unit.Hit");
        m_game->invoke("Unit.Fight");
        const int inOneFight = m_game->state(trace)["total_calls"].toInt();
        QVERIFY(inOneFight > 0);
        for (int fights = 2; fights < 30; ++fights) {
            m_game->invoke("Unit.Fight");
            QCOMPARE(m_game->state(trace)["total_calls"].toInt(), fights * inOneFight);
        }
        m_game->call("clear_method_trace", {{"trace_reference", trace}, {"remove", true}});
    }

    void aTypeOrAMethodCanBeNamed()
    {
        const QJsonValue ofMethod = m_game->state(fight({{"type", "Traced.Unit"}, {"method", "Hit"}}));
        QCOMPARE(ofMethod["method"], "Unit.Hit");
        const QJsonValue ofType = m_game->state(fight({{"type", "Traced.Unit"}}));
        QVERIFY(ofType["total_calls"].toInt() > ofMethod["total_calls"].toInt() && ofMethod["total_calls"].toInt() > 0);

        const auto refusal = [this](const QJsonObject& arguments) {
            return errorCode(m_game->attempt("start_method_trace", arguments));
        };
        QCOMPARE(refusal({{"method", "Hit"}}), "invalid_arguments");
        QCOMPARE(refusal({{"type", "Traced.Unit"}, {"method", "Hi"}}), "member_not_found");
        QCOMPARE(refusal({{"type", "System.Math"}, {"method", "Max"}}), "ambiguous");
    }

    void badArgumentsAreRefused()
    {
        const QString method = m_game->method("Unit.Hit");
        const auto refusal = [this](const QJsonObject& arguments) {
            return errorCode(m_game->attempt("start_method_trace", arguments));
        };
        QCOMPARE(refusal({}), "invalid_arguments");
        QCOMPARE(refusal({{"method_reference", method}, {"assembly", "TraceGame"}}), "invalid_arguments");
        QCOMPARE(refusal({{"method_reference", method}, {"where", "amount"}}), "invalid_arguments");
        QCOMPARE(refusal({{"method_reference", method}, {"where", "a > 1 && b > 2"}}), "invalid_arguments");
        QCOMPARE(refusal({{"method_reference", method}, {"where", "a > 1"}, {"mode", "count"}}), "invalid_arguments");
        QCOMPARE(refusal({{"method_reference", m_game->type("Unit")}}), "reference_kind_mismatch");
        QCOMPARE(refusal({{"namespace", "Trace"}}), "trace_start_failed");
        QCOMPARE(m_game->call("runtime_status")["active_method_traces"], 0);
    }

    void tracesOfOneMethodInDifferentModesDoNotDisturbEachOther()
    {
        const QString counting = m_game->trace("Unit.Counted", {{"mode", "count"}});
        m_game->invoke("Unit.Count", {1'000'000});
        const QString timing = m_game->trace("Unit.Counted", {{"mode", "timing"}});
        const QString values = m_game->trace("Unit.Counted");
        m_game->invoke("Unit.Count", {3});
        m_game->stop(values);
        m_game->invoke("Unit.Count", {4});
        m_game->stop(timing);
        m_game->invoke("Unit.Count", {5});
        QCOMPARE(m_game->stop(counting)["total_calls"], 1'000'012);
        QCOMPARE(m_game->state(counting)["retained_calls"], 0);
        QCOMPARE(linesOf(m_game->calls(timing)), {"Unit.Counted() x7"});
        QCOMPARE(m_game->calls(values).size(), 3);
        QCOMPARE(m_game->call("get_trace_statistics", {{"query", "counted"}})["methods"][0]["calls"], 7);
    }

    void statisticsTellSelfTimeFromTotal()
    {
        const QString trace = fightOfUnit();
        const QJsonValue hit = m_game->statistics(trace, "Unit.Hit");
        const QJsonValue rest = m_game->statistics(trace, "Unit.Rest");
        QCOMPARE(hit["calls"], 7);
        QVERIFY(rest["self_ms"].toDouble() >= 29);
        QVERIFY(qAbs(hit["total_ms"].toDouble() - hit["self_ms"].toDouble() - rest["total_ms"].toDouble()) < 0.001);
        QVERIFY(hit["p50_ms"].toDouble() < 29 && hit["p99_ms"].toDouble() >= 28);
        const QJsonValue one =
            m_game->call("get_trace_statistics", {{"trace_reference", trace}, {"method_id", rest["method_id"]}});
        QCOMPARE(one["methods"][0]["histogram"][0][2], 1);
    }

    void theGraphNamesCallersAndIsLaidOut()
    {
        const QString trace = fightOfUnit();
        const QJsonValue graph =
            m_game->call("build_call_graph", {{"trace_reference", trace},
                                              {"method_id", m_game->statistics(trace, "Unit.Hit")["method_id"]},
                                              {"layout", true}});
        QStringList edges;
        for (const auto each : graph["edges"].toArray()) {
            const QJsonValue edge = each;
            edges << edge["caller"].toString() + " " + edge["target"].toString() + " " +
                         QString::number(edge["calls"].toInt());
            QVERIFY2(edge["points"].toArray().size() % 3 == 1, qPrintable(textOf(graph)));
            QVERIFY(edge["points"][0][0].toDouble() < edge["tip"][0].toDouble());
        }
        QCOMPARE(edges, QStringList({"Unit.Volley Unit.Hit 5", "Unit.Fight Unit.Hit 2", "Unit.Hit Unit.Rest 1"}));
        for (const auto each : graph["nodes"].toArray()) {
            const QJsonValue node = each;
            QVERIFY(node["width"].toDouble() > 0 && node["x"].toDouble() < graph["width"].toDouble() &&
                    node["y"].toDouble() > 0);
        }
    }

    void theTreeGoesDownAndUp()
    {
        const QString trace = fightOfUnit();
        const auto paths = [&](bool inverted) {
            QStringList found;
            for (const auto each :
                 m_game->call("get_call_tree", {{"trace_reference", trace}, {"inverted", inverted}})["nodes"]
                     .toArray()) {
                const QJsonValue node = each;
                found << found.value(node["parent"].toInt()) + "/" + node["method"].toString().remove("Unit.");
            }
            return found;
        };
        QVERIFY2(paths(false).contains("/[engine or reflection]/Fight/Volley/Hit"),
                 qPrintable(paths(false).join('\n')));
        QVERIFY(paths(true).contains("/Rest/Hit/Fight/[engine or reflection]"));
    }

    void theTimelineMergesWhatIsTooSmallAndLosesNothing()
    {
        const QString trace = m_game->trace("Unit.Counted");
        for (int burst = 0; burst < 10; ++burst)
            m_game->invoke("Unit.Count", {10'000});
        QCOMPARE(m_game->stop(trace)["retained_calls"], 100'000);
        const auto timeline = [&](QJsonObject arguments) {
            arguments["trace_reference"] = trace;
            return m_game->call("get_trace_timeline", arguments);
        };
        for (const int columns : {1, 100, 8192}) {
            const QJsonValue whole = timeline({{"columns", columns}});
            int calls = 0;
            for (const auto span : whole["threads"][0]["spans"].toArray())
                calls += span.toArray()[4].toInt();
            QCOMPARE(calls, 100'000);
            QVERIFY(!whole["frames"].toArray().isEmpty());
        }
        const double time = m_game->state(trace)["calls"][0]["time_ms"].toDouble();
        const QJsonValue close = timeline({{"from_ms", time - 0.001}, {"to_ms", time + 0.002}, {"columns", 3000}});
        QCOMPARE(close["threads"][0]["spans"][0][4], 1);
        QVERIFY(qAbs(close["threads"][0]["spans"][0][0].toDouble() - 1) < 0.5);
    }

    void aTokenSeesOnlyItsOwnTraces()
    {
        const QString trace = fightOfUnit();
        McpClient other = McpClient::create(m_game->sandbox, "other", {"--allow", "all"});
        QCOMPARE(other.call("list_method_traces")["traces"], QJsonArray());
        QCOMPARE(other.call("build_call_graph")["edges"], QJsonArray());
        for (const char* tool : {"get_method_trace", "stop_method_trace", "clear_method_trace", "save_capture"})
            QCOMPARE(errorCode(other.call(tool, {{"trace_reference", trace}})), "trace_not_found");
        McpClient reader = McpClient::create(m_game->sandbox, "reader");
        QCOMPARE(errorCode(reader.call("start_method_trace", {{"namespace", "Traced"}})), "game_permission_required");
    }

    void aClientsTracesEndWithItAndThePersonsStay()
    {
        TracedGame game;
        Sandbox& sandbox = game.sandbox;
        QJsonObject what{{"method_reference", game.method("Unit.Update")}};
        const auto start = [&what](auto call) {
            return QJsonValue(call("start_method_trace", what))["trace_reference"];
        };
        const auto startAs = [&](const QString& role) {
            AdminClient client(sandbox, role);
            return start([&](auto tool, const auto& arguments) { return asPerson(client, tool, arguments); });
        };
        const auto startWith = [&](const QString& token) {
            McpClient client = McpClient::create(sandbox, token, {"--allow", "all"});
            return start([&](auto tool, const auto& arguments) { return client.call(tool, arguments); });
        };
        const QJsonValue persons = startAs("workbench");
        QVERIFY(endsBecause(sandbox, startAs("stdio"), "disconnected"));
        const QJsonValue revoked = startWith("revoked");
        sandbox.run({"token", "revoke", "revoked"});
        QVERIFY(endsBecause(sandbox, revoked, "revoked"));
        const QJsonValue demoted = startWith("demoted");
        what["lease_seconds"] = 1;
        const QJsonValue renewed = game.start(what);
        const QJsonValue forgotten = startWith("forgetful");
        QVERIFY(waitUntil(
            [&] { return game.state(renewed.toString())["active"] != stateOf(sandbox, forgotten)["active"]; }));
        QVERIFY(endsBecause(sandbox, forgotten, "lease"));
        sandbox.run({"permissions", "set", "tracing=ask", "--target", game.game.id});
        QVERIFY(endsBecause(sandbox, demoted, "capability"));
        QVERIFY(waitUntil([&] { return game.call("runtime_status")["active_method_traces"] == 1; }));
        QCOMPARE(stateOf(sandbox, persons)["active"], true);
        QCOMPARE(stateOf(sandbox, persons)["calls"][0]["caller"], "[engine or reflection]");

        sandbox.run({"permissions", "set", "read=deny", "--target", game.game.id});
        QCOMPARE(errorCode(stateOf(sandbox, persons).toObject()), "mcp_disabled");
        QCOMPARE(sandbox.call("list_method_traces")["traces"], QJsonArray());
    }

    void aStoppedOrDeadGatewayNeverStallsTheGame()
    {
        TracedGame game;
        // Compiled first: a thread can run new code before the one that compiled it has told us.
        game.invoke("Hammer.Mix", {1, 2, 3});
        const QString trace = game.trace("Hammer.Mix");
        const int gateway = QJsonDocument::fromJson(game.sandbox.run({"status", "--json"}).output)["pid"].toInt();
        const auto keepsRunning = [&game] {
            game.game.process->readAllStandardOutput();
            QByteArray output;
            return waitUntil(
                [&] { return (output += game.game.process->readAllStandardOutput()).count("million") >= 3; });
        };
        game.invoke("Hammer.Start");
        ::kill(gateway, SIGSTOP);
        const bool ranOn = keepsRunning();
        ::kill(gateway, SIGCONT);
        QVERIFY(ranOn);
        const int made = game.invoke("Hammer.FinishAndCount").toInt();
        const QJsonValue state = game.stop(trace);
        QVERIFY(state["lost_calls"].toInt() > 0);
        QCOMPARE(state["total_calls"], made);

        game.trace("Hammer.Mix");
        game.invoke("Hammer.Start");
        QVERIFY(killGateway(game.sandbox));
        QVERIFY(keepsRunning());
        QVERIFY(reaches(game.sandbox, game.game.id));
        QCOMPARE(game.sandbox.call("runtime_status")["active_method_traces"], 0);
        QVERIFY(game.sandbox.call("start_method_trace", {{"namespace", "Traced"}})["active"].toBool());
    }

    void aGameQuitsInOrderUnderATrace()
    {
        TracedGame game("sgen");
        const QString trace = game.start({{"assembly", "mscorlib"}});
        game.start({{"namespace", "UnityEngine"}});
        ::kill(static_cast<pid_t>(game.game.pid), SIGTERM);
        QVERIFY(game.game.process->waitForFinished());
        QCOMPARE(game.game.process->exitCode(), 0);
        QVERIFY(waitUntil([&] { return game.state(trace)["active"] == false; }));
    }

    void aPlainMonoProgramIsTracedToo()
    {
        Sandbox sandbox;
        QVERIFY(!sandbox.launch({"mono", builtFile("tests/trace/Plain.exe")}).id.isEmpty());
        sandbox.run({"permissions", "preset", "full"});
        const QJsonValue trace = sandbox.call("start_method_trace", {{"assembly", "Plain"}}).value("trace_reference");
        // The class library is compiled ahead of time here.
        const QJsonValue library =
            sandbox.call("start_method_trace", {{"namespace", "System.Text"}}).value("trace_reference");
        QVERIFY(waitUntil([&] { return stateOf(sandbox, trace)["total_calls"].toInt() > 100; }));
        const QJsonValue call = stateOf(sandbox, trace)["calls"][0];
        QCOMPARE(call["caller"], "Plain.Main");
        QCOMPARE(call["result"]["value"], "#" + call["arguments"][0]["value"]["display"].toString());
        QVERIFY2(stateOf(sandbox, library)["total_calls"].toInt() > 0, qPrintable(textOf(stateOf(sandbox, library))));
    }
};

int main(int count, char** arguments)
{
    return runTest<ToolsTest>(count, arguments);
}

#include "tools_test.moc"
