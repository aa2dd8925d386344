#include "tests/gateway/support/link_peers.h"
#include "tests/gateway/support/mcp_client.h"

#include <QJsonDocument>
#include <QTest>

using namespace playscope::test;

namespace {

/// `playscope stdio`, as an MCP client runs it.
class Stdio {
public:
    explicit Stdio(Sandbox& sandbox, const QStringList& options = {})
        : process(sandbox.start(builtFile("bin/playscope"), QStringList{"stdio"} + options))
    {
    }

    void send(const QJsonValue& id, const QString& method, const QJsonObject& params = {}) const
    {
        QJsonObject message{{"jsonrpc", "2.0"}, {"method", method}, {"params", params}};
        if (!id.isNull())
            message["id"] = id;
        process->write(jsonText(message) + '\n');
    }

    /// The next line. Empty if none came, or if it is not a JSON-RPC message.
    QJsonObject next() const
    {
        waitUntil([this] { return process->canReadLine() || process->state() == QProcess::NotRunning; });
        const QJsonObject message = QJsonDocument::fromJson(process->readLine()).object();
        return message["jsonrpc"] == "2.0" ? message : QJsonObject();
    }

    void beginCall(const QJsonValue& id, const QString& tool, const QJsonObject& arguments = {}) const
    {
        send(id, "tools/call", {{"name", tool}, {"arguments", arguments}});
    }

    QJsonObject call(const QString& tool, const QJsonObject& arguments = {}) const
    {
        beginCall(0, tool, arguments);
        return toolOutcome(next());
    }

    bool exitsCleanly() const
    {
        return waitUntil([this] { return process->state() == QProcess::NotRunning; }) &&
               process->exitStatus() == QProcess::NormalExit && process->exitCode() == 0;
    }

    QProcess* process;
};

} // namespace

class McpStdioTest : public QObject {
    Q_OBJECT

private slots:
    void hazard52_aClientCanConnectAndListBeforeAnythingRuns()
    {
        Sandbox sandbox;
        const Stdio server(sandbox, {"--tools", "qa"});
        server.send(1, "server/discover");
        QCOMPARE(server.next().value("result")["supportedVersions"], QJsonArray{kModernRevision});
        server.send(2, "initialize", {{"protocolVersion", kLegacyRevision}});
        QCOMPARE(server.next().value("result")["protocolVersion"], kLegacyRevision);
        server.send({}, "notifications/initialized");
        server.send(3, "tools/list");
        const QByteArray listed = jsonText(server.next());
        QVERIFY(listed.contains(R"("name":"read_member")") && !listed.contains(R"("name":"write_member")"));
        QVERIFY(!QFile::exists(sandbox.home() + "/run/gateway.lock"));
    }

    void hazard58_bothErasWorkAndTheLogNamesTheClient()
    {
        Sandbox sandbox;
        const FakeAgent agent(sandbox, "game1");
        const Stdio server(sandbox);
        server.send(1, "initialize",
                    {{"protocolVersion", kLegacyRevision}, {"clientInfo", QJsonObject{{"name", "old"}}}});
        server.next();
        QCOMPARE(server.call("runtime_status")["answered_by"], agent.id);

        const QJsonObject meta{{"io.modelcontextprotocol/protocolVersion", kModernRevision},
                               {"io.modelcontextprotocol/clientCapabilities", QJsonObject()},
                               {"io.modelcontextprotocol/clientInfo", QJsonObject{{"name", "workbench"}}}};
        server.send(2, "tools/call", {{"name", "write_member"}, {"arguments", agent.write(1)}, {"_meta", meta}});
        const QJsonObject reply = server.next();
        QCOMPARE(reply["result"]["resultType"], "complete");
        // A name is no ground for access.
        QCOMPARE(errorCode(toolOutcome(reply)), "write_permission_required");

        const QList<QJsonObject> entries = auditOf(sandbox);
        QCOMPARE(entries.size(), 2);
        QCOMPARE(entries[0]["client"], "old");
        QCOMPARE(entries[1]["client"], "workbench");
        QCOMPARE(entries[1]["origin"], "stdio");
    }

    void hazard54_everyFaultIsAProtocolLineAndTheServerGoesOn()
    {
        Sandbox sandbox;
        writeFile(sandbox.home() + "/data/permissions.json", "broken");
        const Stdio server(sandbox);
        server.process->write("not json\n\n\xff\xfe\r\n[]\n" + QByteArray(3 << 20, 'x') + "\n");
        for (const int code : {-32700, -32700, -32600, -32600})
            QCOMPARE(server.next().value("error")["code"], code);
        QVERIFY(errorMessage(server.call("list_targets")).contains("permissions.json is damaged"));

        QVERIFY(QFile::remove(sandbox.home() + "/data/permissions.json"));
        QCOMPARE(errorCode(server.call("list_targets")), "");
        QCOMPARE(errorCode(server.call("fly")), "-32602");
        server.process->closeWriteChannel();
        QVERIFY(server.exitsCleanly());
        QCOMPARE(server.process->readAllStandardOutput(), "");
    }

    void hazard54_theEndOfInputAnswersWhatIsInFlightAndExits()
    {
        Sandbox sandbox;
        FakeAgent agent(sandbox, "game1");
        agent.holds = true;
        const Stdio server(sandbox);
        server.process->write(R"({"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"runtime_status"}})");
        server.process->closeWriteChannel();
        QVERIFY(waitUntil([&] { return agent.calls.size() == 1; }));
        agent.release();
        QCOMPARE(toolOutcome(server.next())["answered_by"], agent.id);
        QVERIFY(server.exitsCleanly());
    }

    void hazard54_aPromptDoesNotKeepAnOrphanAlive()
    {
        Sandbox sandbox;
        const FakeAgent agent(sandbox, "game1");
        AdminClient workbench(sandbox);
        const Stdio server(sandbox);
        server.beginCall(1, "write_member", agent.write(1));
        const QJsonObject prompt = workbench.next("approval");
        server.process->closeWriteChannel();
        QVERIFY(server.exitsCleanly());
        QCOMPARE(workbench.next("approval.closed")["approval"], prompt["approval"]);
        QCOMPARE(agent.writes, 0);
    }

    void callsRunSideBySideAndOneCanBeCancelled()
    {
        Sandbox sandbox;
        FakeAgent slow(sandbox, "game1");
        const FakeAgent quick(sandbox, "game2");
        slow.holds = true;
        const Stdio server(sandbox);
        server.beginCall(1, "runtime_status", {{"target", slow.id}});
        server.beginCall("1", "runtime_status", {{"target", slow.id}});
        server.beginCall(2, "runtime_status", {{"target", quick.id}});
        QCOMPARE(server.next()["id"], 2);
        server.beginCall(1, "runtime_status", {{"target", quick.id}});
        QCOMPARE(server.next().value("error")["code"], -32600);

        server.send({}, "notifications/cancelled", {{"requestId", 1}});
        QVERIFY(waitUntil([&] { return slow.cancellations == 1; }));
        slow.release();
        QCOMPARE(server.next()["id"], "1");
        server.process->closeWriteChannel();
        QVERIFY(server.exitsCleanly());
        QCOMPARE(server.process->readAllStandardOutput(), "");
    }

    void hazard56_oneClientsDefaultTargetRedirectsNoOther()
    {
        Sandbox sandbox;
        const FakeAgent first(sandbox, "game1");
        FakeAgent second(sandbox, "game2");
        second.pid = 4242;
        const Stdio byId(sandbox, {"--target", first.id});
        const Stdio byPid(sandbox, {"--game-pid", "4242"});
        // These start at once, with no gateway, and with equal request ids.
        byId.beginCall(1, "runtime_status");
        byPid.beginCall(1, "runtime_status");
        QCOMPARE(toolOutcome(byId.next())["answered_by"], first.id);
        QCOMPARE(toolOutcome(byPid.next())["answered_by"], second.id);

        QCOMPARE(errorCode(Stdio(sandbox).call("runtime_status")), "target_required");
        QCOMPARE(byId.call("read_array", {{"reference", second.reference()}})["answered_by"], second.id);
        second.exit();
        QVERIFY(reaches(sandbox, second.id, "exited"));
        QCOMPARE(errorCode(byPid.call("runtime_status")), "target_not_found");
    }

    void itOutlivesAKilledGatewayAndRespectsAStoppedOne()
    {
        Sandbox sandbox;
        FakeAgent agent(sandbox, "game1");
        sandbox.run({"permissions", "preset", "full"});
        const Stdio server(sandbox);
        agent.holds = true;
        server.beginCall(1, "write_member", agent.write(1));
        QVERIFY(waitUntil([&] { return agent.calls.size() == 1; }));
        QVERIFY(killGateway(sandbox));
        QCOMPARE(errorCode(toolOutcome(server.next())), "outcome_unknown");
        agent.holds = false;
        QCOMPARE(server.call("runtime_status")["answered_by"], agent.id);

        sandbox.run({"stop"});
        QVERIFY(errorMessage(server.call("runtime_status")).contains("stopped Playscope"));
        sandbox.run({"status"});
        QCOMPARE(server.call("runtime_status")["answered_by"], agent.id);
    }
};

QTEST_GUILESS_MAIN(McpStdioTest)
#include "mcp_stdio_test.moc"
