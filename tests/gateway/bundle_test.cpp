// The diagnostic bundle of a real game, read back with unzip.

#include "gateway/bundle/player_log.h"
#include "gateway/bundle/redaction.h"
#include "tests/games/fake_games.h"
#include "tests/gateway/support/link_peers.h"
#include "tests/gateway/support/mcp_client.h"

#include <QDir>
#include <QJsonDocument>
#include <QTest>

#include <csignal>

using namespace playscope;
using namespace playscope::gateway;
using namespace playscope::test;

namespace {

/// Empty if the archive is damaged.
QByteArray unzip(const QString& archive, const QString& name = "*")
{
    QProcess program;
    program.start("unzip", {"-p", archive, name});
    return program.waitForFinished() && program.exitCode() == 0 ? program.readAllStandardOutput() : QByteArray();
}

QString exportBundle(Sandbox& sandbox, const QStringList& options = {})
{
    return sandbox.run(QStringList{"bundle", "export", "--out", sandbox.home()} + options).output.trimmed();
}

const QByteArray kCrash = "Caught fatal signal - signo:11 code:1 errno:0 addr:(nil)\nObtained 2 stack frames.\n"
                          "#0  0x007f3a1c242520 in __sigaction\n#1  0x00000041b3c2d7 in Boss:Explode ()\n";

} // namespace

class BundleTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_user{QDir::tempPath() + "/Zoë (work)-XXXXXX"};

private slots:
    void initTestCase()
    {
        qputenv("HOME", m_user.path().toUtf8());
        qunsetenv("XDG_CONFIG_HOME");
    }

    void noPlantedSecretIsInIt()
    {
        Sandbox sandbox;
        sandbox.run({"permissions", "preset", "full"});
        McpClient client = McpClient::create(sandbox, "helper", {"--allow", "all"});
        const Game game = sandbox.launchDemo();
        const QString user = m_user.path();
        // Each text, and the part of it that gives the secret away.
        const QList<std::pair<QString, QString>> planted{
            {client.token(), client.token().mid(4, 16)},
            {QString::fromStdString(gatewayEndpoint(sandbox).secret),
             QString::fromStdString(gatewayEndpoint(sandbox).secret).left(16)},
            {"-----BEGIN EC PRIVATE KEY-----\nMHcCAQEEIPlantedKeyMaterial\n-----END EC PRIVATE KEY-----", "PlantedKey"},
            {"Authorization: Bearer plantedBearerValue", "plantedBearer"},
            {"key sk-ant-PlantedApiKey0123456789", "PlantedApi"},
            {"{\"password\": \"planted pass\"}", "planted pass"},
            {"postgres://ann:plantedInUrl@db/x", "plantedInUrl"},
            {user + "/saves", "Zoë"},
            {"Z:" + QString(user).replace(u'/', u'\\') + "\\saves", "(work)"},
            {"C:\\Users\\Planted Name\\AppData", "Planted Name"},
            {sandbox.home() + "/data", sandbox.home()},
        };
        for (const auto& [text, secret] : planted) {
            const QJsonObject said = sandbox.call(
                "invoke_method", {{"type", "UnityEngine.Debug"}, {"method", "Log"}, {"arguments", QJsonArray{text}}});
            QVERIFY2(errorCode(said).isEmpty(), qPrintable(errorMessage(said)));
            client.call("hierarchy_search", {{"query", text}});
            sandbox.call(text.left(60));
        }
        sandbox.call("invoke_method",
                     {{"type", "UnityEngine.Debug"}, {"method", "Log"}, {"arguments", QJsonArray{"gold is 31337"}}});
        sandbox.call("start_method_trace", {{"assembly", "Assembly-CSharp"}});
        AdminClient(sandbox, "cli")
            .request("permissions.set",
                     {{"identity", user + "/Games/G"}, {"decisions", QJsonObject{{"writes", "deny"}}}});

        QVERIFY(sandbox.run({"clients"}).output.contains("trace of "));

        const QString plain = exportBundle(sandbox);
        const QString withValues = exportBundle(sandbox, {"--values"});
        const QString ofClient = client.call("export_diagnostic_bundle")["path"].toString();
        for (const QString& archive : {plain, withValues, ofClient}) {
            const QString content = unzip(archive);
            QVERIFY2(content.contains("unity_version") && content.contains("hierarchy_search"), qPrintable(archive));
            for (const auto& [text, secret] : planted)
                QVERIFY2(!content.contains(secret), qPrintable(secret));
            QCOMPARE(content.contains("gold is 31337"), archive == withValues);
            QCOMPARE(content.contains("\"operation\": \"invoke_method\""), archive != ofClient);
            QCOMPARE(QFileInfo(archive).permissions() & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
        }
        QVERIFY(unzip(plain, "settings.json").contains("~/Games/G"));
        QVERIFY(unzip(plain, "traces/1-methods.json").contains("total_methods"));
        QVERIFY(unzip(ofClient, "settings.json").isEmpty());

        const QJsonArray files = QJsonDocument::fromJson(unzip(plain, "manifest.json"))["files"].toArray();
        QVERIFY(files.size() >= 10);
        for (const QJsonValue file : files) {
            const QByteArray content = unzip(plain, file["name"].toString());
            QCOMPARE(content.size(), file["bytes"].toInteger());
            QVERIFY2(!QJsonDocument::fromJson(content).object().contains("error"), content);
        }
    }

    void aGameWhoseExportIsDeniedStaysOutOfAClientsFiles()
    {
        Sandbox sandbox;
        const Game game = sandbox.launchDemo();
        sandbox.run({"permissions", "set", "tracing=allow", "export=deny", "--target", game.id});
        McpClient client = McpClient::create(sandbox, "helper", {"--allow", "all"});
        AdminClient workbench(sandbox);
        const auto allow = [&workbench](const QJsonObject& prompt) {
            workbench.request("approval.answer", {{"approval", prompt["approval"]}, {"allow", true}});
        };

        // When the person is asked there is no trace, so the prompt is about no game.
        const auto saving = client.beginCall("save_capture");
        const QJsonObject prompt = workbench.next("approval");
        QCOMPARE(errorCode(client.call("start_method_trace", {{"assembly", "Assembly-CSharp"}})), "");
        allow(prompt);
        QCOMPARE(errorCode(toolOutcome(saving->read().json())), "permission_required");

        const auto bundling = client.beginCall("export_diagnostic_bundle");
        allow(workbench.next("approval"));
        const QByteArray content = unzip(toolOutcome(bundling->read().json())["path"].toString());
        QVERIFY(content.contains("traces.json") && !content.contains(game.id.toUtf8()));
    }

    void aStackKeepsItsFramesAndNoMessage()
    {
        QCOMPARE(
            framesOf(
                "Shop.Buy (System.Int32 id) (at Assets/Shop.cs:7)\nRethrow as Exception: Login failed for ann@x.org\n"
                "Her gold is 5. (All of it)\n  at Game.Run () [0x00001] in <x>:0\nUnityEngine.Debug:Log(Object)\n"),
            "Shop.Buy (System.Int32 id) (at Assets/Shop.cs:7)\nRethrow as Exception\nat Game.Run () [0x00001] in "
            "<x>:0\nUnityEngine.Debug:Log(Object)\n");
    }

    void aGameThatDiedIsInItEvenIfNoGatewaySawIt()
    {
        Sandbox sandbox;
        const Game seen = sandbox.launchDemo();
        const Game unseen = sandbox.launchDemo();
        ::kill(static_cast<pid_t>(seen.pid), SIGKILL);
        QVERIFY(waitUntil([&] { return QFile::exists(sandbox.home() + "/data/exits.json"); }));
        sandbox.run({"stop"});
        ::kill(static_cast<pid_t>(unseen.pid), SIGKILL);
        QVERIFY(unseen.process->waitForFinished());

        const QJsonArray crashes = QJsonDocument::fromJson(unzip(exportBundle(sandbox), "crashes.json")).array();
        QCOMPARE(crashes.size(), 2);
        QCOMPARE(crashes[0]["backend"], "mono");
        QCOMPARE(crashes[1]["id"], unseen.id);
        QVERIFY(crashes[1]["identity"].toString().endsWith("playscope-demo"));
        QCOMPARE(
            QJsonDocument::fromJson(unzip(exportBundle(sandbox, {"--target", seen.id}), "crashes.json")).array().size(),
            1);
    }

    void theEnginesCrashReportIsInItWithoutTheRestOfItsLog()
    {
        Sandbox sandbox;
        FakeAgent agent(sandbox, "game1");
        agent.identity = FakeGame().writeTo(m_user.filePath("Games"));
        writeFile(m_user.filePath(".config/unity3d/Example Studio/Game/Player.log"),
                  "Obtained 5 gold\n" + kCrash + "0x7ffc0000  48 65 6c 6c 6f\nThe boss had 77 health\n");
        const QString archive = exportBundle(sandbox);
        QCOMPARE(unzip(archive, "targets/game1/Player-crash.txt"), kCrash);
        QVERIFY(!unzip(archive).contains("77 health"));
        QVERIFY(unzip(exportBundle(sandbox, {"--values"}), "targets/game1/Player.log").contains("77 health"));
    }

    void aTargetOfWhichNothingIsKnownIsRefused()
    {
        Sandbox sandbox;
        sandbox.run({"permissions", "preset", "full"});
        const Game game = sandbox.launchDemo();
        QCOMPARE(errorCode(sandbox.call("runtime_status")), "");
        QCOMPARE(errorCode(sandbox.call("runtime_status", {{"target", "nobody"}})), "target_not_found");
        const QString path = sandbox.home() + "/b.zip";
        const CommandResult refused = sandbox.run({"bundle", "export", "--out", path, "--target", "nobody"});
        QVERIFY(refused.status == 1 && refused.errors.contains("'nobody'") && !QFile::exists(path));
        QCOMPARE(errorCode(sandbox.call("export_diagnostic_bundle", {{"target", "nobody"}})), "target_not_found");
        QVERIFY(unzip(exportBundle(sandbox, {"--target", game.id}), "targets.json").contains(game.id.toUtf8()));

        // Of a game that has shut down, only the audit log still knows.
        game.process->terminate();
        QVERIFY(game.process->waitForFinished());
        sandbox.run({"stop"});
        QVERIFY(unzip(exportBundle(sandbox, {"--target", game.id}), "audit.json").contains("runtime_status"));
    }

    void whatIsSavedIsWhatWasShown()
    {
        Sandbox sandbox;
        AdminClient workbench(sandbox);
        const QJsonValue bundle = workbench.request("bundle.gather").value("bundle");
        const QJsonValue shown =
            workbench.request("bundle.read", {{"bundle", bundle}, {"name", "audit.json"}}).value("content");
        sandbox.call("a_later_call");
        const QString path = sandbox.home() + "/b.zip";
        workbench.request("bundle.save", {{"bundle", bundle}, {"path", path}, {"omit", QJsonArray{"settings.json"}}});
        QCOMPARE(unzip(path, "audit.json"), shown.toString());
        QVERIFY(!unzip(path).contains("settings.json"));
        QCOMPARE(auditOf(sandbox, "bundle.save").size(), 1);

        QVERIFY(sandbox.run({"bundle", "show", "audit.json"}).output.contains("a_later_call"));
        QCOMPARE(sandbox.run({"bundle", "export", "--out", path}).status, 0);
        writeFile(path, "my notes");
        QCOMPARE(sandbox.run({"bundle", "export", "--out", path}).status, 1);
        QCOMPARE(readFile(path), "my notes");
        const CommandResult failed = sandbox.run({"bundle", "export", "--out", sandbox.home() + "/absent/b.zip"});
        QVERIFY(failed.status == 1 && failed.errors.contains("folder that exists"));
        QCOMPARE(errorCode(AdminClient(sandbox, "stdio").request("bundle.gather")), "invalid_request");
    }

    void ordinaryTextStaysAndHardTextEndsQuickly()
    {
        const Redaction redaction("/srv/state", {"/srv/ann", ""});
        for (const char* text :
             {"The token 'helper' was revoked.", "/srv/anna/x", "Player.Update () [0x00012]", "2022.3.35f1"})
            QCOMPARE(redaction.ofText(text), text);
        QCOMPARE(redaction.ofText("/srv/ann/x and /srv/state/run"), "~/x and [playscope home]/run");
        for (const char* piece : {"-----BEGIN PRIVATE KEY-----", "/", "://a:", "eyJaaaaaaaaa"})
            QVERIFY(redaction.ofText((QByteArray(piece).repeated(3000) + " pst_0123456789abcdef").toStdString())
                        .find("0123") == std::string::npos);
    }
};

QTEST_GUILESS_MAIN(BundleTest)
#include "bundle_test.moc"
