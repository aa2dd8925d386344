#include "tests/loading/stage.h"
#include "tests/support/sanitizers.h"

#include <QJsonDocument>

#include <sys/ptrace.h>

#include <csignal>
#include <thread>

using namespace playscope::test;

namespace {

CommandResult attachTo(Stage& stage, const QProcess* game)
{
    return stage.sandbox.run({"attach", QString::number(game->processId())});
}

QByteArray textOf(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QByteArray procFile(const QProcess* process, const QString& name)
{
    return contentOf(QStringLiteral("/proc/%1/%2").arg(process->processId()).arg(name));
}

QStringList veteran(const QString& runtime)
{
    return {builtFile("bin/playscope-demo"),       "--headless", "--runtime", runtime, "--assembly",
            builtFile("tests/loading/Veteran.dll")};
}

/// The first call that a new trace of one of the soldier's methods records.
QJsonObject firstCallOf(Sandbox& sandbox, const QString& method)
{
    const QJsonObject found = sandbox.call("search_members", {{"query", method}, {"type_query", "Veteran.Soldier"}});
    const QJsonObject trace =
        sandbox.call("start_method_trace", {{"method_reference", found["matches"][0]["method_reference"]}});
    QJsonObject call = trace;
    waitUntil([&] {
        if (!trace.contains("error"))
            call = sandbox.call("get_method_trace", {{"trace_reference", trace["trace_reference"]}})["calls"]
                       .toArray()
                       .at(0)
                       .toObject();
        return !call.isEmpty();
    });
    return call;
}

} // namespace

class AttachTest : public QObject {
    Q_OBJECT

private slots:
    void aGameThatWasStartedPlainlyGetsTheAgent_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("fps");
        for (const char* kind : {"mono", "il2cpp"}) {
            QTest::addRow("%s", kind) << kind << "60";
            QTest::addRow("%s that never sleeps", kind) << kind << "0";
        }
    }

    void aGameThatWasStartedPlainlyGetsTheAgent()
    {
        QFETCH(QString, kind);
        QFETCH(QString, fps);
        if (kIsSanitized && fps == "0")
            QSKIP("The thread may be stopped inside the sanitizer's runtime, which cannot be entered twice.");
        Stage stage;
        const QString executable = stage.copyGame(kind);
        const auto before = snapshotOf(stage.folder());
        QProcess* game =
            stage.start(QStringList{"-u", "PLAYSCOPE_HOME"} + commandFor(kind, executable) + QStringList{"--fps", fps});
        QVERIFY(awaitOutput(game, kStarted));

        const CommandResult attached = attachTo(stage, game);
        VERIFY_SAYS(attached.output + attached.errors, "The agent is in");
        QCOMPARE(attached.status, 0);
        QVERIFY(stage.hasWorkingAgent(executable));
        QCOMPARE(stage.awaitTargets(executable).first()["pid"].toInteger(), game->processId());
        VERIFY_SAYS(textOf(stage.sandbox.call("hierarchy_search", {{"query", "Player"}})), "\"Player\"");
        VERIFY_SAYS(textOf(stage.sandbox.call("get_logs")), "entries");
        VERIFY_SAYS(procFile(game, "status"), "TracerPid:\t0\n");
        VERIFY_SAYS(attachTo(stage, game).output, "has an agent already");

        game->terminate();
        QCOMPARE(statusOf(game), 0);
        QCOMPARE(snapshotOf(stage.folder()), before);
    }

    void whatMonoDidBeforeTheAttachIsKnown_data()
    {
        QTest::addColumn<QString>("runtime");
        QTest::newRow("boehm") << "boehm";
        QTest::newRow("sgen") << "sgen";
    }

    void whatMonoDidBeforeTheAttachIsKnown()
    {
        QFETCH(QString, runtime);
        Stage stage;
        Sandbox& sandbox = stage.sandbox;
        QProcess* game = stage.start(veteran(runtime));
        QVERIFY(awaitOutput(game, "marching"));
        QCOMPARE(attachTo(stage, game).status, 0);
        QVERIFY(stage.hasWorkingAgent(QFileInfo(builtFile("bin/playscope-demo")).canonicalFilePath()));
        sandbox.run({"permissions", "preset", "full"});

        QVERIFY(waitUntil([&] { return textOf(sandbox.call("get_logs")).contains("marching"); }));
        QCOMPARE(sandbox.call("read_member", {{"type", "Veteran.Woken"}, {"member", "zero"}})["value"], 0);
        VERIFY_SAYS(textOf(sandbox.call("read_member", {{"type", "Veteran.Asleep"}, {"member", "zero"}})),
                    "not initialised");

        const QJsonObject scan = sandbox.call("start_instance_scan", {{"type", "Veteran.Medal"}});
        QByteArray medals;
        waitUntil([&] {
            medals = textOf(sandbox.call("get_instance_scan", {{"scan_reference", scan["scan_reference"]}}));
            return !medals.contains("\"active\":true");
        });
        for (const char* source : {"Woken.medal", "Globals.medal", "Singleton<Veteran.Soldier>.medal"})
            VERIFY_SAYS(medals, source);

        const QJsonObject march = firstCallOf(sandbox, "March");
        VERIFY_SAYS(textOf(march), "Soldier.Update");
        QCOMPARE(march["arguments"][0]["value"]["display"], "21");
        for (const char* value : {"\"42\"", "\"22\""})
            VERIFY_SAYS(textOf(march), value);
        VERIFY_SAYS(textOf(firstCallOf(sandbox, "Salute")), "\"shared\":true");

        game->terminate();
        QCOMPARE(statusOf(game), 0);
        const QByteArray output = game->readAllStandardOutput();
        QVERIFY(!output.contains("woke up") && !output.contains("wrong result"));
    }

    void collectionsGoOnDuringTheAttach_data() { whatMonoDidBeforeTheAttachIsKnown_data(); }

    void collectionsGoOnDuringTheAttach()
    {
        QFETCH(QString, runtime);
        Stage stage;
        QProcess* game = stage.start(QStringList{"VETERAN_COLLECTS=1"} + veteran(runtime));
        QVERIFY(awaitOutput(game, "marching"));
        VERIFY_SAYS(attachTo(stage, game).output, "The agent is in");
        QVERIFY(stage.hasWorkingAgent(QFileInfo(builtFile("bin/playscope-demo")).canonicalFilePath()));
    }

    void anAttachDuringTheRuntimesStartWaitsForIt_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("option");
        QTest::addColumn<QByteArray>("runtime");
        QTest::newRow("mono") << "mono" << "--start-delay" << QByteArray("libmonoboehm");
        QTest::newRow("il2cpp") << "il2cpp" << "--slow-start" << QByteArray("GameAssembly");
    }

    // The double aborts if it is called before its start has returned.
    void anAttachDuringTheRuntimesStartWaitsForIt()
    {
        QFETCH(QString, kind);
        QFETCH(QString, option);
        QFETCH(QByteArray, runtime);
        Stage stage;
        const QString executable = stage.copyGame(kind);
        QProcess* game = stage.start(commandFor(kind, executable) + QStringList{option, "1500"});
        QVERIFY(waitUntil([&] { return procFile(game, "maps").contains(runtime); }));
        QCOMPARE(attachTo(stage, game).status, 0);
        QVERIFY(stage.hasWorkingAgent(executable));
    }

    void itRefusesAndLeavesTheGameRunning_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QByteArray>("cause");
        QTest::newRow("anti-cheat") << "BattlEye/BEClient_x64.so" << QByteArray() << QByteArray("BattlEye");
        QTest::newRow("32-bit") << "Game.x86_64" << programHeader("linux", "x86") << QByteArray("32-bit");
        QTest::newRow("CoreCLR") << "" << QByteArray() << QByteArray("CoreCLR");
    }

    // Only a 64-bit game can run here, so its files are exchanged once it does.
    void itRefusesAndLeavesTheGameRunning()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        QFETCH(QByteArray, cause);
        Stage stage;
        QProcess* game = nullptr;
        if (file.isEmpty()) {
            const QString executable = FakeGame{.backend = "coreclr"}.writeTo(stage.folder());
            QVERIFY(QFile::remove(executable) && QFile::copy("/bin/sh", executable));
            game = stage.start({executable, "-c", "echo Arena; read line"});
        } else {
            game = stage.start({stage.copyGame("il2cpp")});
        }
        QVERIFY(awaitOutput(game, kStarted));
        if (!file.isEmpty()) {
            QFile::remove(stage.folder() + u'/' + file);
            putFile(stage.folder() + u'/' + file, content);
        }
        const CommandResult result = attachTo(stage, game);
        VERIFY_SAYS(result.errors, cause);
        QCOMPARE(result.status, 1);
        QVERIFY(procFile(game, "maps").contains("libc") && !procFile(game, "maps").contains("libplayscope"));
    }

    void anIl2cppGameWithMelonLoaderIsRefused()
    {
        Stage stage;
        const QString melon = stage.sandbox.home() + "/MelonLoader.Bootstrap.so";
        QVERIFY(QFile::copy(builtFile("tests/loading/libloading_doorstop.so"), melon));
        QProcess* game = stage.start({"LD_PRELOAD=" + melon, stage.copyGame("il2cpp")});
        QVERIFY(awaitOutput(game, kStarted));
        VERIFY_SAYS(attachTo(stage, game).errors, "can join MelonLoader");
    }

    void whatIsNoGameIsRefused()
    {
        Stage stage;
        stage.copyGame("il2cpp");
        const QString handler = stage.folder() + "/UnityCrashHandler64";
        QVERIFY(QFile::copy("/bin/sh", handler));
        QProcess* other = stage.start({handler, "-c", "echo waiting; read line"});
        QVERIFY(awaitOutput(other, "waiting"));
        VERIFY_SAYS(attachTo(stage, other).errors, "is no Unity game");
        VERIFY_SAYS(stage.sandbox.run({"attach", "2147483647"}).errors, "There is no process");
        for (const char* wrong : {"0", "-1", "game"})
            QCOMPARE(stage.sandbox.run({"attach", wrong}).status, 2);
    }

    void aGameUnderADebuggerOrStoppedIsNamedAndCanBeAttachedLater()
    {
        Stage stage;
        const QString executable = stage.copyGame("il2cpp");
        QProcess* game = stage.start({executable});
        QVERIFY(awaitOutput(game, kStarted));
        const auto pid = static_cast<pid_t>(game->processId());

        // The system detaches a tracer when its thread ends.
        QByteArray refusal;
        std::thread([&] {
            if (::ptrace(PTRACE_SEIZE, pid, 0, 0) != 0)
                return;
            QProcess attach;
            attach.setProcessEnvironment(stage.sandbox.environment());
            attach.start(playscopeProgram(), {"attach", QString::number(pid)});
            attach.waitForFinished();
            refusal = attach.readAllStandardError();
        }).join();
        VERIFY_SAYS(refusal, "A debugger (process");
        VERIFY_SAYS(stage.reportOn(executable), "failed: Cannot attach");

        ::kill(pid, SIGSTOP);
        QVERIFY(waitUntil([&] { return procFile(game, "status").contains("T (stopped)"); }));
        const CommandResult stopped = attachTo(stage, game);
        ::kill(pid, SIGCONT);
        VERIFY_SAYS(stopped.errors, "stopped by a signal");

        QCOMPARE(attachTo(stage, game).status, 0);
        QVERIFY(stage.hasWorkingAgent(executable));
        QCOMPARE(stage.reportOn(executable), "started: ");
    }

    void aLoaderOrAgentThatDoesNotLoadLeavesTheGameRunning()
    {
        Stage stage;
        const QString executable = stage.copyGame("il2cpp");
        QProcess* game = stage.start({executable});
        QVERIFY(awaitOutput(game, kStarted));
        const QString tools = stage.folder("tools");
        const QString loader = "/lib/playscope/libplayscope-loader.so";
        putFile(tools + "/bin/readme");
        putFile(tools + loader, "junk");
        putFile(tools + "/lib/playscope/libplayscope-agent.so", "junk");
        QVERIFY(QFile::copy(playscopeProgram(), tools + "/bin/playscope"));
        const QStringList attach{tools + "/bin/playscope", "attach", QString::number(game->processId())};

        VERIFY_SAYS(stage.run(attach).errors, "could not open the loader");
        QVERIFY(QFile::remove(tools + loader) && QFile::copy(builtFile(loader), tools + loader));
        VERIFY_SAYS(stage.run(attach).errors, "runs on without the agent. Its library did not load");
        VERIFY_SAYS(stage.reportOn(executable), "failed: Its library did not load");
        game->terminate();
        QCOMPARE(statusOf(game), 0);
    }
};

QTEST_GUILESS_MAIN(AttachTest)
#include "attach_test.moc"
