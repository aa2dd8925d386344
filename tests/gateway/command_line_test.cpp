#include "gateway/system/process.h"
#include "tests/gateway/support/link_peers.h"
#include "tests/gateway/support/mcp_client.h"

#include <QDir>
#include <QJsonDocument>
#include <QTcpServer>
#include <QTest>

using namespace playscope;
using namespace playscope::test;

namespace {

QJsonObject statusOf(Sandbox& sandbox)
{
    return QJsonDocument::fromJson(sandbox.run({"status", "--json"}).output).object();
}

bool finishes(QProcess* process)
{
    return waitUntil([process] { return process->state() == QProcess::NotRunning; });
}

/// A copy of `playscope` under `root`, with a loader that only announces itself. Returns the program.
QString installInto(const QString& root)
{
    QDir().mkpath(root + "/bin");
    QDir().mkpath(root + "/lib/playscope");
    QFile::copy(builtFile("bin/playscope"), root + "/bin/playscope");
    QFile::copy(PLAYSCOPE_STAND_IN_LOADER, root + "/lib/playscope/libplayscope-loader.so");
    return root + "/bin/playscope";
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void wrongUsageExitsWithTwoAndStartsNothing_data()
    {
        QTest::addColumn<QStringList>("arguments");
        const QList<QStringList> cases{{},
                                       {"dance"},
                                       {"call"},
                                       {"launch", "--"},
                                       {"targets", "--colour"},
                                       {"permissions"},
                                       {"permissions", "set", "writes"},
                                       {"permissions", "set", "writes=maybe"},
                                       {"permissions", "set", "flying=allow"},
                                       {"permissions", "set", "writes=allow", "--target", ""},
                                       {"permissions", "preset", "everything"},
                                       {"token", "create", "a", "--allow", "flying"},
                                       {"token", "create", "a", "--rate", "fast"},
                                       {"stdio", "--tools", "none"},
                                       {"stdio", "--target", "a", "--game-pid", "1"}};
        for (const QStringList& each : cases)
            QTest::newRow(qPrintable("playscope " + each.join(u' '))) << each;
    }

    void wrongUsageExitsWithTwoAndStartsNothing()
    {
        QFETCH(QStringList, arguments);
        Sandbox sandbox;
        const CommandResult result = sandbox.run(arguments);
        QCOMPARE(result.status, 2);
        QCOMPARE(result.output, "");
        QVERIFY(!result.errors.isEmpty());
        QVERIFY(!QFile::exists(sandbox.home() + "/run/gateway.lock"));
    }

    void statusStartsOneGatewayAndStopEndsIt()
    {
        Sandbox sandbox;
        QCOMPARE(sandbox.run({"stop"}).status, 0);
        QVERIFY(!QFile::exists(sandbox.home() + "/run/gateway.lock"));

        const QJsonObject first = statusOf(sandbox);
        QVERIFY(first["url"].toString().startsWith("http://127.0.0.1:"));
        QCOMPARE(sandbox.run({"--version"}).output, "playscope " + first["version"].toString().toUtf8() + "\n");
        QCOMPARE(statusOf(sandbox), first);

        const CommandResult second = sandbox.run({"serve"});
        QCOMPARE(second.status, 1);
        QVERIFY(second.errors.contains("already running"));

        AdminClient workbench(sandbox);
        QCOMPARE(sandbox.run({"stop"}).status, 0);
        QVERIFY(gateway::processHasEnded(first["pid"].toInteger()));
        QVERIFY(waitUntil([&] { return workbench.count("stopping") == 1; }));
    }

    void waitReturnsOnceThatTargetIsReady()
    {
        Sandbox sandbox;
        QProcess* waiting = sandbox.start(builtFile("bin/playscope"), {"wait", "--target", "game"});
        QCOMPARE(sandbox.run({"wait", "--timeout", "0"}).status, 1);
        QCOMPARE(waiting->state(), QProcess::Running);

        const FakeAgent agent(sandbox, "game1");
        QVERIFY(finishes(waiting));
        QCOMPARE(waiting->readAllStandardOutput(), "game1\n");
        QCOMPARE(sandbox.run({"wait", "--target", "game1"}).output, "game1\n");

        const CommandResult other = sandbox.run({"wait", "--target", "editor", "--timeout", "0"});
        QCOMPARE(other.status, 1);
        QCOMPARE(other.output, "");
        QVERIFY2(other.errors.contains("(game1) is ready"), other.errors);
    }

    void hazard57_commandsThatStartAtOnceShareOneGateway()
    {
        Sandbox sandbox;
        QList<QProcess*> commands;
        for (int count = 0; count < 8; ++count)
            commands.append(sandbox.start(builtFile("bin/playscope"), {"status", "--json"}));
        for (QProcess* command : commands) {
            QVERIFY(finishes(command));
            QCOMPARE(command->exitCode(), 0);
            QCOMPARE(QJsonDocument::fromJson(command->readAllStandardOutput()).object(), statusOf(sandbox));
        }
    }

    void hazard57_aTakenPortIsReplacedAndTheNewOneKept()
    {
        Sandbox sandbox;
        QTcpServer occupant;
        QVERIFY(occupant.listen(QHostAddress::LocalHost));
        writeFile(sandbox.home() + "/data/gateway.json",
                  jsonText({{"version", 1}, {"mcp_port", occupant.serverPort()}}));
        QCOMPARE(sandbox.run({"serve", "--port", QString::number(occupant.serverPort())}).status, 1);

        McpClient client = McpClient::create(sandbox, "client");
        QVERIFY(client.port() != occupant.serverPort());
        occupant.close();
        sandbox.run({"stop"});
        QCOMPARE(statusOf(sandbox)["url"].toString(), client.url().toString());
        QCOMPARE(errorCode(client.call("list_targets")), "");
    }

    void twoHomesDoNotSeeEachOther()
    {
        Sandbox first;
        Sandbox second;
        const FakeAgent agent(first, "game1");
        const McpClient client = McpClient::create(first, "client");
        QVERIFY(reaches(first, agent.id));
        QCOMPARE(second.targets(), QJsonArray());
        QCOMPARE(McpClient(QUrl(statusOf(second)["url"].toString()), client.token()).request("tools/list").status, 401);
    }

    void aStartedGatewayKeepsNothingOfItsStarter()
    {
        Sandbox sandbox;
        const QString root = sandbox.home() + "/installation";
        const QString program = installInto(root);
        const QString inherited = sandbox.home() + "/inherited";
        QProcess* starter = sandbox.start(
            program, {"launch", "--", "sh", "-c", R"(exec 7>"$1"; exec "$0" status)", program, inherited});
        QVERIFY(finishes(starter));
        QCOMPARE(starter->exitCode(), 0);

        const QString process = "/proc/" + QString::number(statusOf(sandbox)["pid"].toInteger());
        QVERIFY(!readFile(process + "/maps").contains("libplayscope-loader"));
        QCOMPARE(QFile::symLinkTarget(process + "/cwd"), "/");
        QCOMPARE(QFile::symLinkTarget(process + "/fd/1"), "/dev/null");
        for (const QFileInfo& descriptor : QDir(process + "/fd").entryInfoList(QDir::Files | QDir::System))
            QVERIFY(descriptor.symLinkTarget() != inherited);
    }

    void anIdleGatewayLeavesOnlyOnceItsClientsHave()
    {
        Sandbox sandbox;
        QProcess* gateway = sandbox.start(builtFile("bin/playscope"), {"serve", "--idle-exit", "1"});
        QVERIFY(waitUntil([&] { return QFile::exists(sandbox.home() + "/run/gateway.json"); }));
        {
            const AdminClient workbench(sandbox);
            QTest::qWait(1500);
            QCOMPARE(gateway->state(), QProcess::Running);
        }
        QVERIFY(finishes(gateway));
        QCOMPARE(gateway->exitCode(), 0);
        QCOMPARE(gateway->readAllStandardOutput(), "");
    }

    void callReportsEachKindOfBadInputAndSendsNothing_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("mention");
        const auto row = [](const char* name, const char* tool, const QString& arguments, const char* code,
                            const char* mention) { QTest::newRow(name) << tool << arguments << code << mention; };
        row("malformed JSON", "hierarchy_search", R"({"query":)", "invalid_request", "malformed");
        row("deep JSON", "hierarchy_search", QString(5000, u'['), "invalid_request", "levels deep");
        row("not an object", "hierarchy_search", "[1,2]", "invalid_arguments", "an object");
        row("unknown tool", "fly", "{}", "tool_not_found", "fly");
        row("unknown argument", "hierarchy_search", R"({"qeury":"a"})", "invalid_arguments", "qeury");
        row("wrong type", "hierarchy_search", R"({"limit":true})", "invalid_arguments", "an integer");
        row("out of range", "hierarchy_search", R"({"limit":0})", "invalid_arguments", "from 1 to");
        row("malformed reference", "read_array", R"({"reference":"0x7f00"})", "invalid_reference", "reference");
        row("stale reference", "read_array", R"({"reference":"ref_gone_1"})", "reference_expired", "gone");
        row("unknown target", "runtime_status", R"({"target":"gone"})", "target_not_found", "game1");
    }

    void callReportsEachKindOfBadInputAndSendsNothing()
    {
        QFETCH(QString, tool);
        QFETCH(QString, arguments);
        QFETCH(QString, code);
        QFETCH(QString, mention);
        Sandbox sandbox;
        const FakeAgent agent(sandbox, "game1");
        const CommandResult result = sandbox.run({"call", tool, arguments});
        const QJsonObject printed = QJsonDocument::fromJson(result.output).object();
        QCOMPARE(result.status, 1);
        QCOMPARE(errorCode(printed), code);
        QVERIFY2(errorMessage(printed).contains(mention), result.output.constData());
        QCOMPARE(agent.calls.size(), 0);
    }

    void textFromAGameCannotSteerTheTerminal()
    {
        Sandbox sandbox;
        const FakeAgent agent(sandbox, "game1", QString::fromUtf8("Evil\x1b[2J\r\xc2\x9b\x7f\xe2\x80\xae Gam\xc3\xa9"));
        sandbox.call("no\x1b[31mtool");
        sandbox.run({"permissions", "set", "writes=deny", "--target", agent.id});
        for (const QStringList& command : QList<QStringList>{
                 {"targets"}, {"targets", "--json"}, {"call", "runtime_status"}, {"permissions", "show"}, {"audit"}}) {
            const QString printed = QString::fromUtf8(sandbox.run(command).output).remove(u'\n');
            QVERIFY2(printed.contains(u"Gam\u00e9"), qPrintable(printed));
            QVERIFY(std::ranges::all_of(printed, [](QChar each) { return each.isPrint(); }));
        }
        QCOMPARE(sandbox.target(agent.id)["name"].toString(), agent.name);
    }

    void launchBecomesTheProgramWithTheLoaderInIt_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("plain") << "plain";
        QTest::newRow("space") << "my tools";
    }

    void launchBecomesTheProgramWithTheLoaderInIt()
    {
        QFETCH(QString, folder);
        Sandbox sandbox;
        QProcessEnvironment environment = sandbox.environment();
        environment.insert("LD_PRELOAD", "libm.so.6");
        environment.insert("PLAYSCOPE_HOME", "relative");
        QProcess launch;
        launch.setProcessEnvironment(environment);
        launch.setWorkingDirectory(sandbox.home());
        launch.start(installInto(sandbox.home() + u'/' + folder),
                     {"launch", "--", "sh", "-c", R"(printf '%s\n' $$ "$PLAYSCOPE_HOME" "$LD_PRELOAD" "$@"; exit 42)",
                      "sh", "[a,b]", "--help", "--"});
        QVERIFY(launch.waitForStarted());
        const QByteArray pid = QByteArray::number(launch.processId());
        QVERIFY(launch.waitForFinished());

        QCOMPARE(launch.exitCode(), 42);
        QCOMPARE(launch.readAllStandardError(), "loaded\n");
        const QByteArrayList lines = launch.readAllStandardOutput().split('\n');
        QCOMPARE(lines.value(0), pid);
        QCOMPARE(lines.value(1), QDir(sandbox.home()).canonicalPath().toUtf8() + "/relative");
        QVERIFY(lines.value(2).endsWith("libplayscope-loader.so:libm.so.6"));
        QCOMPARE(lines.mid(3), (QByteArrayList{"[a,b]", "--help", "--", ""}));
        QVERIFY(!QFile::exists(sandbox.home() + "/relative/run/gateway.lock"));
    }

    void launchSaysWhyItCannot_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("neighbour");
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << "tools" << "readme" << QStringList{"@/absent"} << "There is no program";
        QTest::newRow("not executable") << "tools" << "readme" << QStringList{"@/readme"} << "chmod";
        QTest::newRow("colon") << "a:b" << "readme" << QStringList{"@/Game"} << "colon";
        QTest::newRow("anti-cheat beside it")
            << "tools" << "EasyAntiCheat/Settings.json" << QStringList{"@/Game"} << "Easy Anti-Cheat";
        QTest::newRow("anti-cheat plug-in")
            << "tools" << "Game_Data/Plugins/x86_64/BEClient_x64.so" << QStringList{"@/Game"} << "BattlEye";
        QTest::newRow("behind a wrapper") << "tools" << "BattlEye/a" << QStringList{"env", "@/Game"} << "BattlEye";
    }

    void launchSaysWhyItCannot()
    {
        QFETCH(QString, folder);
        QFETCH(QString, neighbour);
        QFETCH(QStringList, command);
        QFETCH(QString, cause);
        Sandbox sandbox;
        const QString game = sandbox.home() + "/game";
        writeFile(game + "/Game", "#!/bin/sh\necho ran\n");
        QVERIFY(QFile::setPermissions(game + "/Game", QFile::ReadOwner | QFile::ExeOwner));
        writeFile(game + u'/' + neighbour, "");

        QProcess* launch = sandbox.start(installInto(sandbox.home() + u'/' + folder),
                                         QStringList{"launch", "--"} + command.replaceInStrings("@", game));
        QVERIFY(finishes(launch));
        QCOMPARE(launch->exitCode(), 1);
        QCOMPARE(launch->readAllStandardOutput(), "");
        const QString errors = QString::fromUtf8(launch->readAllStandardError());
        QVERIFY2(errors.contains(cause), qPrintable(errors));
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
