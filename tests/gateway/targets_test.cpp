#include "protocol/state/system.h"
#include "tests/gateway/support/link_peers.h"
#include "tests/gateway/support/mcp_client.h"

#include <QTcpServer>
#include <QTest>

using namespace playscope;
using namespace playscope::test;

class TargetsTest : public QObject {
    Q_OBJECT

private slots:
    void aWorkbenchSeesTargetsComeChangeAndGo()
    {
        Sandbox sandbox;
        AdminClient workbench(sandbox);
        const auto nextState = [&] { return workbench.next("targets").value("targets")[0]["state"].toString(); };
        QCOMPARE(workbench.next("targets").value("targets"), QJsonArray());
        FakeAgent agent(sandbox, "game1");
        agent.state = "starting";
        QCOMPARE(nextState(), "starting");
        agent.state = "ready";
        QCOMPARE(nextState(), "ready");
        agent.exit();
        QCOMPARE(nextState(), "exited");
    }

    void hazard56_aCallThatNamesNeitherOfTwoTargetsIsRefusedWithBoth()
    {
        Sandbox sandbox;
        sandbox.run({"permissions", "preset", "full"});
        const QJsonObject write{{"path", "Player"}, {"member", "field"}, {"value", 5}};
        QCOMPARE(errorCode(sandbox.call("write_member", write)), "target_required");

        FakeAgent first(sandbox, "game1");
        FakeAgent second(sandbox, "game2");
        QVERIFY(reaches(sandbox, first.id) && reaches(sandbox, second.id));
        QCOMPARE(sandbox.call("runtime_status", {}, second.id)["answered_by"], second.id);

        const QJsonObject refused = sandbox.call("write_member", write);
        QCOMPARE(errorCode(refused), "target_required");
        QVERIFY(errorMessage(refused).contains(first.id) && errorMessage(refused).contains(second.id));
        QCOMPARE(first.writes + second.writes, 0);

        second.exit();
        QVERIFY(reaches(sandbox, second.id, "exited"));
        QCOMPARE(sandbox.call("write_member", write)["answered_by"], first.id);
    }

    void aReferenceChoosesItsTargetAndEndsWithIt()
    {
        Sandbox sandbox;
        const FakeAgent first(sandbox, "game1");
        FakeAgent second(sandbox, "game2");
        const QJsonObject arguments{{"reference", second.reference()}};
        QCOMPARE(sandbox.call("read_array", arguments)["answered_by"], second.id);
        QCOMPARE(errorCode(sandbox.call("read_array", arguments, first.id)), "invalid_reference");

        second.exit();
        QVERIFY(reaches(sandbox, second.id, "exited"));
        QCOMPARE(errorCode(sandbox.call("read_array", arguments)), "reference_expired");
        QCOMPARE(errorCode(sandbox.call("runtime_status", {}, second.id)), "target_unavailable");
        QCOMPARE(first.calls.size(), 0);
    }

    void aSilentAgentFailsItsCallsAndDelaysNoOther()
    {
        Sandbox sandbox;
        FakeAgent frozen(sandbox, "game1");
        const FakeAgent healthy(sandbox, "game2");
        sandbox.run({"permissions", "preset", "full"});
        McpClient client = McpClient::create(sandbox, "client", {"--allow", "all"});

        frozen.holds = true;
        const auto read = client.beginCall("runtime_status", {{"target", frozen.id}});
        const auto write = client.beginCall("write_member", frozen.write(1));
        QVERIFY(waitUntil([&] { return frozen.calls.size() == 2; }));
        QCOMPARE(client.call("write_member", healthy.write(2))["value"], 2);

        frozen.silent = true;
        QCOMPARE(errorCode(toolOutcome(read->read().json())), "target_unavailable");
        QCOMPARE(errorCode(toolOutcome(write->read().json())), "outcome_unknown");
        QCOMPARE(sandbox.target(frozen.id)["state"], "unresponsive");
        QCOMPARE(sandbox.target(healthy.id)["state"], "ready");
        QCOMPARE(errorCode(client.call("write_member", frozen.write(3))), "target_unavailable");

        // What was given up on is withdrawn, so it does not run once the game wakes.
        QVERIFY(waitUntil([&] { return frozen.cancellations == 2; }));
        frozen.silent = false;
        frozen.release();
        QVERIFY(reaches(sandbox, frozen.id));
        QCOMPARE(client.call("runtime_status", {{"target", frozen.id}})["value"], 0);
    }

    void aGameThatEndsInsideAMutationLeavesItsOutcomeUnknown()
    {
        Sandbox sandbox;
        FakeAgent agent(sandbox, "game1");
        sandbox.run({"permissions", "preset", "full"});
        McpClient client = McpClient::create(sandbox, "client", {"--allow", "writes"});
        agent.holds = true;
        const QJsonObject arguments = agent.write(1, {{"request_key", "a"}});
        const auto write = client.beginCall("write_member", arguments);
        QVERIFY(waitUntil([&] { return agent.calls.size() == 1; }));
        agent.exit();
        QCOMPARE(errorCode(toolOutcome(write->read().json())), "outcome_unknown");
        QCOMPARE(auditOf(sandbox, "write_member").value(0)["outcome"], "outcome_unknown");
        QCOMPARE(errorCode(client.call("write_member", arguments)), "outcome_unknown");
    }

    /// One case, so that their waits overlap.
    void callsStalledClientsAndExitedTargetsAreAllLetGoInTime()
    {
        Sandbox sandbox;
        FakeAgent stuck(sandbox, "game1");
        FakeAgent gone(sandbox, "game2");
        sandbox.run({"permissions", "preset", "full"});
        McpClient client = McpClient::create(sandbox, "client", {"--allow", "all"});
        QVERIFY(reaches(sandbox, gone.id));
        gone.exit();

        HttpConnection slowHead(client.port());
        slowHead.send("POST /mcp HTTP/1.1\r\n");
        HttpConnection slowBody(client.port());
        slowBody.send(client.wire("{", {{"Content-Length", "100"}}));
        stuck.holds = true;
        const auto read = client.beginCall("runtime_status", {{"target", stuck.id}});
        const auto write = client.beginCall("write_member", stuck.write(1));

        QCOMPARE(errorCode(toolOutcome(read->read().json())), "timeout");
        QCOMPARE(errorCode(toolOutcome(write->read().json())), "outcome_unknown");
        QCOMPARE(stuck.calls.first()["timeout_ms"], 10000);
        QVERIFY(slowHead.waitForClose());
        QVERIFY(slowBody.waitForClose());
        QVERIFY(waitUntil([&] { return sandbox.target(gone.id).isEmpty(); }));
    }

    void theNextGatewayFindsTheGameOnItsFirstCall()
    {
        Sandbox sandbox;
        const FakeAgent agent(sandbox, "game1");
        for (int round = 0; round < 3; ++round) {
            QCOMPARE(sandbox.call("runtime_status")["answered_by"], agent.id);
            QVERIFY(killGateway(sandbox));
            QCOMPARE(sandbox.target(agent.id)["state"], "ready");
            QVERIFY(killGateway(sandbox));
        }
    }

    void badRecordsAreNoTargetsAndThoseOfDeadProcessesGo()
    {
        Sandbox sandbox;
        const FakeAgent agent(sandbox, "game1");
        const QString folder = sandbox.home() + "/run/agents/";
        QTcpServer mute;
        QVERIFY(mute.listen(QHostAddress::LocalHost));
        QProcess* ended = sandbox.start("cat", {});
        const qint64 deadPid = ended->processId();
        ended->closeWriteChannel();
        QVERIFY(ended->waitForFinished());

        QVERIFY(writeEndpoint((folder + "dead.json").toStdString(), {deadPid, mute.serverPort(), "secret"}));
        QVERIFY(writeEndpoint((folder + "mute.json").toStdString(), {currentProcessId(), mute.serverPort(), "secret"}));
        writeFile(folder + "junk.json", "{]");
        // A real agent, under a name that is not its own.
        const FakeAgent renamed(sandbox, "game2");
        QVERIFY(QFile::rename(folder + "game2.json", folder + "other.json"));

        const QJsonArray targets = sandbox.targets();
        QCOMPARE(targets.size(), 1);
        QCOMPARE(targets[0]["id"], agent.id);
        QVERIFY(!QFile::exists(folder + "dead.json"));
        QVERIFY(QFile::exists(folder + "mute.json"));
    }

    void aLiveViewReportsOnlyChangesAndIsAuditedOnce()
    {
        Sandbox sandbox;
        FakeAgent agent(sandbox, "game1");
        AdminClient workbench(sandbox);
        QJsonObject start{{"tool", "runtime_status"}, {"arguments", QJsonObject()}, {"interval_ms", 10}};
        const QJsonValue live = workbench.request("live.start", start).value("live");
        QCOMPARE(workbench.next("live").value("result")["value"], 0);
        QVERIFY(waitUntil([&] { return agent.calls.size() > 5; }));
        QCOMPARE(workbench.count("live"), 0);

        agent.value = 7;
        const QJsonObject changed = workbench.next("live");
        QCOMPARE(changed["live"], live);
        QCOMPARE(changed["result"]["value"], 7);

        workbench.request("live.stop", {{"live", live}});
        QCOMPARE(auditOf(sandbox, "runtime_status").size(), 1);
        const qsizetype calls = agent.calls.size();
        QTest::qWait(100);
        QVERIFY(agent.calls.size() <= calls + 1);

        QCOMPARE(errorCode(AdminClient(sandbox, "cli").request("live.start", start)), "invalid_request");
        start["tool"] = "write_member";
        start["arguments"] = agent.write(1);
        QCOMPARE(errorCode(workbench.request("live.start", start)), "invalid_request");
    }
};

QTEST_GUILESS_MAIN(TargetsTest)
#include "targets_test.moc"
