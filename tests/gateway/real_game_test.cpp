// The gateway with the real agent in the demo player.

#include "tests/gateway/support/link_peers.h"
#include "tests/gateway/support/mcp_client.h"

#include <QTest>

#include <csignal>

using namespace playscope::test;

namespace {

/// Arguments that name the player's speed by reference, so that they name the game too.
QJsonObject speedOf(Sandbox& sandbox, const Game& game)
{
    QJsonObject arguments{{"member", "moveSpeed"}, {"component", "PlayerController"}};
    for (const QJsonValue match :
         sandbox.call("hierarchy_search", {{"query", "Player"}}, game.id).value("matches").toArray()) {
        if (match["name"] == "Player")
            arguments["reference"] = match["reference"];
    }
    return arguments;
}

QJsonObject readSpeed(McpClient& client, QJsonObject speed)
{
    speed["component_reference"] = speed.take("reference");
    return client.call("read_member", speed);
}

QJsonObject withValue(QJsonObject speed, double value)
{
    speed["value"] = value;
    return speed;
}

} // namespace

class RealGameTest : public QObject {
    Q_OBJECT

private slots:
    void theGameAndItsReferencesOutliveAKilledGateway()
    {
        Sandbox sandbox;
        const Game game = sandbox.launchDemo();
        QVERIFY(!game.id.isEmpty());
        QCOMPARE(game.pid, game.process->processId());
        sandbox.run({"permissions", "set", "writes=allow", "--target", game.id});
        McpClient client = McpClient::create(sandbox, "helper", {"--allow", "writes"});
        const QJsonObject speed = speedOf(sandbox, game);
        QCOMPARE(errorMessage(client.call("write_member", withValue(speed, 7.5))), "");

        QVERIFY(killGateway(sandbox));
        QCOMPARE(sandbox.target(game.id)["state"], "ready");
        QCOMPARE(readSpeed(client, speed)["value"], 7.5);
        QCOMPARE(errorMessage(client.call("write_member", withValue(speed, 2))), "");
        QCOMPARE(auditOf(sandbox, "write_member").size(), 2);
    }

    void aFrozenAndThenKilledGameShowsAsSuchWhileAnotherGoesOn()
    {
        Sandbox sandbox;
        const Game victim = sandbox.launchDemo();
        const Game other = sandbox.launchDemo();
        QVERIFY(!victim.id.isEmpty() && !other.id.isEmpty());
        McpClient client = McpClient::create(sandbox, "helper");
        const QJsonObject victimSpeed = speedOf(sandbox, victim);
        const QJsonObject otherSpeed = speedOf(sandbox, other);

        QCOMPARE(::kill(static_cast<pid_t>(victim.pid), SIGSTOP), 0);
        QVERIFY(reaches(sandbox, victim.id, "unresponsive"));
        QCOMPARE(errorCode(readSpeed(client, victimSpeed)), "target_unavailable");
        QCOMPARE(errorMessage(readSpeed(client, otherSpeed)), "");

        QCOMPARE(::kill(static_cast<pid_t>(victim.pid), SIGCONT), 0);
        QVERIFY(waitUntil([&] { return errorCode(readSpeed(client, victimSpeed)).isEmpty(); }));

        victim.process->kill();
        QVERIFY(reaches(sandbox, victim.id, "exited"));
        QCOMPARE(errorCode(readSpeed(client, victimSpeed)), "reference_expired");
        QCOMPARE(errorMessage(readSpeed(client, otherSpeed)), "");
        QVERIFY(waitUntil([&] { return !QFile::exists(sandbox.home() + "/run/agents/" + victim.id + ".json"); }));
    }

    void thePersonSeesWhatAWriteWouldDoBeforeItHappens()
    {
        Sandbox sandbox;
        const Game game = sandbox.launchDemo();
        QVERIFY(!game.id.isEmpty());
        AdminClient workbench(sandbox);
        McpClient client = McpClient::create(sandbox, "helper", {"--allow", "writes"});
        const QJsonObject speed = speedOf(sandbox, game);
        const double before = readSpeed(client, speed)["value"].toDouble();

        for (const bool allow : {false, true}) {
            const auto write = client.beginCall("write_member", withValue(speed, 9.25));
            const QJsonObject prompt = workbench.next("approval");
            const QString summary = prompt["summary"].toString();
            QVERIFY2(summary.contains("moveSpeed") && summary.contains("9.25"), qPrintable(summary));
            QCOMPARE(readSpeed(client, speed)["value"], before);
            workbench.request("approval.answer", {{"approval", prompt["approval"]}, {"allow", allow}});
            QCOMPARE(errorCode(toolOutcome(write->read().json())), allow ? "" : "write_permission_required");
        }
        QCOMPARE(readSpeed(client, speed)["value"], 9.25);
    }
};

QTEST_GUILESS_MAIN(RealGameTest)
#include "real_game_test.moc"
