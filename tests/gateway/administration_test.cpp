// Limits for clients, approvals that last, and what becomes of work in progress when access is taken away.

#include "tests/gateway/support/link_peers.h"
#include "tests/gateway/support/mcp_client.h"

#include <QJsonDocument>
#include <QTest>

using namespace playscope;
using namespace playscope::test;

namespace {

using Pending = std::unique_ptr<HttpConnection>;

QJsonObject outcomeOf(const Pending& call)
{
    return toolOutcome(call->read().json());
}

struct Scene {
    Sandbox sandbox;
    FakeAgent agent{sandbox, "game1"};
    std::optional<AdminClient> workbench{sandbox};
    McpClient client = McpClient::create(sandbox, "helper", {"--allow", "all"});

    /// Makes a write that is put before the person, who allows it with `lasting`.
    QJsonObject approve(const QJsonObject& arguments, QJsonObject lasting)
    {
        const Pending call = client.beginCall("write_member", arguments);
        lasting.insert("approval", workbench->next("approval").value("approval"));
        lasting.insert("allow", true);
        workbench->request("approval.answer", lasting);
        return outcomeOf(call);
    }

    Pending hold(McpClient& by, const QString& tool, const QJsonObject& arguments = {})
    {
        agent.holds = true;
        const qsizetype before = agent.calls.size();
        Pending call = by.beginCall(tool, arguments);
        waitUntil([&] { return agent.calls.size() > before; });
        return call;
    }

    QJsonArray json(const QStringList& command)
    {
        return QJsonDocument::fromJson(sandbox.run(command + QStringList{"--json"}).output).array();
    }
};

} // namespace

class AdministrationTest : public QObject {
    Q_OBJECT

private slots:
    void aClientsLimitsOnlyTakeAway()
    {
        Scene scene;
        scene.workbench.reset();
        McpClient other = McpClient::create(scene.sandbox, "other", {"--allow", "all"});
        scene.sandbox.run({"permissions", "set", "writes=allow", "properties=deny"});
        QCOMPARE(
            scene.sandbox.run({"permissions", "set", "writes=ask", "properties=allow", "--client", "helper"}).status,
            0);
        QVERIFY(killGateway(scene.sandbox) && reaches(scene.sandbox, "game1"));

        QVERIFY(errorMessage(scene.client.call("write_member", scene.agent.write(1))).contains("no workbench"));
        QCOMPARE(errorCode(scene.client.call("read_member", {{"path", "A"}, {"member", "property"}})),
                 "property_permission_required");
        QCOMPARE(other.call("write_member", scene.agent.write(2))["writes"], 1);
        QCOMPARE(scene.sandbox.call("write_member", scene.agent.write(3))["writes"], 2);

        scene.sandbox.run({"permissions", "preset", "read-only", "--client", "cli"});
        QCOMPARE(errorCode(scene.sandbox.call("write_member", scene.agent.write(4))), "write_permission_required");
        scene.sandbox.run({"permissions", "reset", "--client", "helper"});
        QCOMPARE(scene.client.call("write_member", scene.agent.write(5))["writes"], 3);
        QCOMPARE(scene.sandbox.run({"permissions", "set", "writes=deny", "--client", "nobody"}).status, 1);
        QCOMPARE(scene.sandbox.run({"permissions", "reset"}).status, 2);
    }

    void aStdioClientCannotRenameItselfOutOfItsLimits()
    {
        Scene scene;
        scene.sandbox.run({"permissions", "preset", "full"});
        scene.sandbox.run({"permissions", "set", "writes=deny", "--client", "stdio"});
        AdminClient stdio(scene.sandbox, "stdio");
        for (const char* name : {"Cursor", "workbench", "helper"}) {
            QCOMPARE(errorCode(stdio.request(
                         "call", {{"tool", "write_member"}, {"client", name}, {"arguments", scene.agent.write(1)}})),
                     "write_permission_required");
        }
    }

    void toATokenTheGamesOutsideItsScopeDoNotExist()
    {
        Scene scene;
        const FakeAgent hidden(scene.sandbox, "game2", "Hidden Game");
        QVERIFY(reaches(scene.sandbox, "game2"));
        scene.sandbox.run({"permissions", "preset", "full"});
        scene.workbench->request("token.update", {{"name", "helper"}, {"targets", QJsonArray{scene.agent.identity}}});

        QCOMPARE(scene.client.call("list_targets")["targets"].toArray().size(), 1);
        QCOMPARE(errorCode(scene.client.call("runtime_status")), "");
        const QJsonObject calls{
            {"calls", QJsonArray{QJsonObject{{"tool", "write_member"}, {"arguments", hidden.write(1)}}}}};
        for (const QJsonObject& refused :
             {scene.client.call("runtime_status", {{"target", "game2"}}),
              scene.client.call("write_member", hidden.write(1)), scene.client.call("batch", calls)}) {
            QVERIFY(!errorCode(refused).isEmpty());
            QVERIFY(!errorMessage(refused).contains("Hidden"));
        }
        QCOMPARE(hidden.calls.size(), 0);
    }

    void anApprovalForAlwaysCoversThatCallAndNoOther()
    {
        Scene scene;
        const QJsonObject exact{{"path", "A"}, {"member", "field"}, {"value", 7}};
        const auto with = [&exact](const char* name, const QJsonValue& value) {
            QJsonObject changed = exact;
            changed.insert(name, value);
            return changed;
        };
        QCOMPARE(scene.approve(exact, {{"always", true}})["writes"], 1);
        scene.workbench.reset();
        scene.agent.exit();
        QVERIFY(killGateway(scene.sandbox));

        FakeAgent restarted(scene.sandbox, "game2");
        restarted.identity = scene.agent.identity;
        const FakeAgent namesake(scene.sandbox, "game3");
        QVERIFY(reaches(scene.sandbox, "game2") && reaches(scene.sandbox, "game3"));
        QJsonObject again = with("target", "game2");
        QCOMPARE(scene.client.call("write_member", again)["writes"], 1);
        QCOMPARE(auditOf(scene.sandbox, "write_member").last()["decision"], "approved");
        QCOMPARE(auditOf(scene.sandbox, "approval.keep").size(), 1);

        McpClient other = McpClient::create(scene.sandbox, "other", {"--allow", "all"});
        QCOMPARE(errorCode(other.call("write_member", again)), "write_permission_required");
        QCOMPARE(errorCode(scene.client.call("write_member", with("target", "game3"))), "write_permission_required");
        QJsonObject otherValue = again;
        otherValue.insert("value", 8);
        QCOMPARE(errorCode(scene.client.call("write_member", otherValue)), "write_permission_required");
        scene.sandbox.run({"permissions", "set", "writes=deny"});
        QCOMPARE(errorCode(scene.client.call("write_member", again)), "write_permission_required");
        scene.sandbox.run({"permissions", "set", "writes=ask"});
        QCOMPARE(scene.client.call("write_member", again)["writes"], 2);

        const QString id = scene.json({"permissions", "approved"}).at(0)["id"].toString();
        QCOMPARE(scene.sandbox.run({"permissions", "withdraw", id}).status, 0);
        QCOMPARE(errorCode(scene.client.call("write_member", again)), "write_permission_required");
        QCOMPARE(scene.sandbox.run({"permissions", "withdraw", id}).status, 1);
    }

    void anApprovalForSomeMinutesLapsesAndGoesWithItsToken()
    {
        Scene scene;
        QCOMPARE(scene.approve(scene.agent.write(1), {{"minutes", 5}})["writes"], 1);
        QCOMPARE(scene.approve(scene.agent.write(2), {{"minutes", 60}})["writes"], 2);
        QCOMPARE(scene.client.call("write_member", scene.agent.write(1))["writes"], 3);
        const QJsonValue first = scene.json({"permissions", "approved"}).at(0);
        QCOMPARE(first["expires"].toInteger() - first["created"].toInteger(), 300000);

        scene.workbench.reset();
        scene.sandbox.run({"stop"});
        const QString file = scene.sandbox.home() + "/data/approved-calls.json";
        writeFile(file, readFile(file).replace(QByteArray::number(first["expires"].toInteger()),
                                               QByteArray::number(first["created"].toInteger())));
        QVERIFY(reaches(scene.sandbox, "game1"));
        QCOMPARE(errorCode(scene.client.call("write_member", scene.agent.write(1))), "write_permission_required");
        QCOMPARE(scene.json({"permissions", "approved"}).size(), 1);
        scene.sandbox.run({"token", "revoke", "helper"});
        QCOMPARE(scene.json({"permissions", "approved"}).size(), 0);
    }

    void anApprovalForOneEndedGameDoesNotCoverAll()
    {
        Scene scene;
        {
            const FakeAgent ended(scene.sandbox, "ended");
            QVERIFY(reaches(scene.sandbox, "ended"));
            QCOMPARE(errorCode(scene.client.call("runtime_status", {{"target", "ended"}})), "");
        }
        QVERIFY(waitUntil([&] { return scene.sandbox.targets().size() == 1; }));
        const Pending call = scene.client.beginCall("export_diagnostic_bundle", {{"target", "ended"}});
        scene.workbench->request(
            "approval.answer",
            {{"approval", scene.workbench->next("approval").value("approval")}, {"allow", true}, {"always", true}});
        QCOMPARE(errorCode(outcomeOf(call)), "");
        scene.workbench.reset();
        QCOMPARE(errorCode(scene.client.call("export_diagnostic_bundle", {{"target", "ended"}})), "");
        QCOMPARE(errorCode(scene.client.call("export_diagnostic_bundle")), "permission_required");
    }

    void takingACapabilityAwayStopsTheCallsThatUseIt()
    {
        Scene scene;
        McpClient other = McpClient::create(scene.sandbox, "other", {"--allow", "all"});
        scene.sandbox.run({"permissions", "set", "writes=allow"});
        const Pending read = scene.hold(scene.client, "runtime_status");
        const Pending write = scene.hold(scene.client, "write_member", scene.agent.write(1));
        const Pending othersRead = scene.hold(other, "runtime_status");

        scene.sandbox.run({"permissions", "set", "writes=deny"});
        QCOMPARE(errorCode(outcomeOf(write)), "write_permission_required");
        QCOMPARE(scene.agent.cancellations, 1);
        scene.sandbox.run({"permissions", "set", "read=deny", "--client", "helper"});
        QCOMPARE(errorCode(outcomeOf(read)), "mcp_disabled");
        scene.agent.release();
        QCOMPARE(errorCode(outcomeOf(othersRead)), "");
        QCOMPARE(scene.agent.writes, 0);
    }

    void denyingClosesThePromptThatAsksForIt()
    {
        Scene scene;
        const Pending write = scene.client.beginCall("write_member", scene.agent.write(1));
        const QJsonValue prompt = scene.workbench->next("approval").value("approval");
        scene.sandbox.run({"permissions", "set", "screen=deny"});
        QCOMPARE(scene.workbench->count("approval.closed"), 0);
        scene.sandbox.run({"permissions", "set", "writes=deny"});
        QCOMPARE(scene.workbench->next("approval.closed").value("approval"), prompt);
        QCOMPARE(errorCode(outcomeOf(write)), "write_permission_required");
    }

    void oneSwitchCutsOffEveryClientUntilItIsUndone()
    {
        Scene scene;
        scene.sandbox.run({"permissions", "preset", "full"});
        const Pending write = scene.hold(scene.client, "write_member", scene.agent.write(1));
        QCOMPARE(scene.sandbox.run({"clients", "cut-off"}).status, 0);
        QVERIFY(waitUntil([&] { return scene.agent.cancellations == 1; }));
        scene.agent.release();
        QCOMPARE(scene.agent.writes, 0);
        QCOMPARE(
            scene.workbench->request("call", {{"tool", "write_member"}, {"arguments", scene.agent.write(2)}})["writes"],
            1);

        QVERIFY(killGateway(scene.sandbox) && reaches(scene.sandbox, "game1"));
        AdminClient stdio(scene.sandbox, "stdio");
        for (const QJsonObject& refused : {scene.client.call("list_targets"), scene.sandbox.call("runtime_status"),
                                           stdio.request("call", {{"tool", "runtime_status"}})})
            QVERIFY(errorMessage(refused).contains("cut off"));
        QVERIFY(!errorCode(stdio.request("clients.cut_off", {{"cut_off", false}})).isEmpty());
        scene.sandbox.run({"clients", "restore"});
        QCOMPARE(scene.client.call("write_member", scene.agent.write(3))["writes"], 2);
        QCOMPARE(auditOf(scene.sandbox, "clients.cut_off").last()["summary"], "Let clients in again");
    }

    void clientsAreListedWithWhatTheyDoAndOneCanBeStopped()
    {
        Scene scene;
        scene.client.call("fly");
        const Pending read = scene.hold(scene.client, "runtime_status");
        QProcess* command = scene.sandbox.start(builtFile("bin/playscope"), {"call", "runtime_status"});
        QVERIFY(waitUntil([&] { return scene.agent.calls.size() == 2; }));

        QMap<QString, QJsonValue> clients;
        for (const QJsonValue client : scene.json({"clients"}))
            clients[client["name"].toString()] = client;
        QCOMPARE(clients.keys(), (QStringList{"cli", "helper"}));
        QCOMPARE(clients.value("helper")["refused"], 1);
        QCOMPARE(clients.value("helper")["revision"], kModernRevision);
        QCOMPARE(clients.value("helper")["running"][0]["tool"], "runtime_status");
        QCOMPARE(clients.value("cli")["connections"], 1);

        QCOMPARE(scene.workbench->request("clients.stop", {{"key", clients.value("cli")["key"]}})["stopped"], 1);
        QVERIFY(waitUntil([&] { return command->state() == QProcess::NotRunning; }));
        QVERIFY(command->readAllStandardOutput().contains("The person stopped this call"));
        scene.agent.release();
        QCOMPARE(errorCode(outcomeOf(read)), "");
    }

    void permissionsOfTheFirstFormatOpenWhole()
    {
        Sandbox sandbox;
        const QByteArray games =
            "{\"/g/Game\":{\"decisions\":{\"writes\":\"allow\"},\"members\":{\"A.B\":\"deny\"},\"name\":\"Game\"}}";
        writeFile(sandbox.home() + "/data/permissions.json",
                  "{\"version\": 1, \"default\": {\"screen\": \"deny\"}, \"games\": " + games + "}");
        sandbox.run({"permissions", "set", "input=deny", "--client", "stdio"});
        sandbox.run({"stop"});
        const QByteArray shown = sandbox.run({"permissions", "show", "--json"}).output;
        QVERIFY2(shown.contains(games) && shown.contains("\"screen\":\"deny\"") && shown.contains("\"input\":\"deny\""),
                 shown);
    }
};

QTEST_GUILESS_MAIN(AdministrationTest)
#include "administration_test.moc"
