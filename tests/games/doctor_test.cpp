#include "gateway/games/assembly_file.h"
#include "tests/games/stage.h"

#include <QDir>
#include <QTest>

#include <random>

using namespace playscope;
using namespace playscope::test;

#define FINDS(text, part)                                                                                              \
    do {                                                                                                               \
        const QString& found = text;                                                                                   \
        QVERIFY2(found.contains(part), qPrintable(found));                                                             \
    } while (false)

class DoctorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<GameStage> m_stage;
    QString m_folder;

    /// Each finding on `topic`, or each of all, as a line "status: text".
    QString findings(const QString& topic, const QStringList& place) const
    {
        QString lines;
        for (const QJsonValue each : m_stage->json(QStringList{"doctor", "--json"} + place)) {
            if (topic.isEmpty() || each["topic"] == topic)
                lines += each["status"].toString() + ": " + each["text"].toString() + '\n';
        }
        return lines;
    }
    QString ofGame(const QString& topic = {}) const { return findings(topic, {m_folder}); }
    QString ofInstallation(const QString& topic) const { return findings(topic, {}); }

    void putCoreLibraries(const QByteArray& corlib, const QByteArray& engine) const
    {
        putFile(m_folder + "/Game_Data/Managed/mscorlib.dll", corlib);
        putFile(m_folder + "/Game_Data/Managed/UnityEngine.CoreModule.dll", engine);
    }
    static QByteArray engineModule()
    {
        return contentOf(builtFile("share/playscope/demo/Managed/UnityEngine.CoreModule.dll"));
    }

private slots:
    void init()
    {
        m_stage = std::make_unique<GameStage>();
        m_folder = m_stage->user() + "/My Game";
    }
    void cleanup() { m_stage.reset(); }

    void aSoundGameHasNoProblem()
    {
        FakeGame{}.writeTo(m_folder);
        putCoreLibraries(contentOf(PLAYSCOPE_CORLIB), engineModule());
        FINDS(ofGame("game"), "Unity 2022.3.35f1, backend mono, system linux, architecture x86_64");
        QCOMPARE(ofGame("core library").count("ok: "), 2);
        QVERIFY2(!ofGame().contains("problem: "), qPrintable(ofGame()));
        QCOMPARE(m_stage->run({"doctor", m_folder}).status, 0);
        FINDS(ofInstallation("agent"), "ok: The agent and the loader for this system's games");
        QVERIFY(!QFile::exists(m_stage->home() + "/run/gateway.json"));
    }

    void saysWhatKeepsClientsOut()
    {
        FakeGame{}.writeTo(m_folder);
        QCOMPARE(ofInstallation("clients"), "");
        const QString file = m_stage->home() + "/data/permissions.json";
        QCOMPARE(m_stage->run({"clients", "cut-off"}).status, 0);
        FINDS(ofInstallation("clients"), "problem: Every client is cut off");
        FINDS(ofGame("clients"), "'playscope clients restore'");
        QCOMPARE(m_stage->run({"clients", "restore"}).status, 0);
        QCOMPARE(ofGame("clients"), "");
        m_stage->run({"stop"});
        putFile(file, "{");
        FINDS(ofInstallation("clients"), "permissions.json");
    }

    void failsForAFolderWithNoGame()
    {
        const CommandResult result = m_stage->run({"doctor", m_stage->user()});
        QCOMPARE(result.status, 1);
        FINDS(result.errors, "is not a Unity game");
    }

    void namesAMissingAgent()
    {
        const QString copy = m_stage->user() + "/bin/playscope";
        QDir().mkpath(m_stage->user() + "/bin");
        QVERIFY(QFile::copy(builtFile("bin/playscope"), copy));
        QProcess* doctor = m_stage->start(copy, {"doctor"});
        QVERIFY(doctor->waitForFinished());
        FINDS(doctor->readAll(), "libplayscope-loader.so is missing");
    }

    void saysWhyAGameIsRefused()
    {
        FakeGame{.system = "windows", .architecture = "x86"}.writeTo(m_folder);
        FINDS(ofGame("support"), "problem: Game.exe is a 32-bit game");
        FakeGame{.system = "windows", .backend = "coreclr"}.writeTo(m_folder += "2");
        FINDS(ofGame("support"), "problem: Game.exe runs on CoreCLR");
        putFile(m_folder + "/EasyAntiCheat/x");
        FINDS(ofGame("support"), "problem: This game uses Easy Anti-Cheat");
    }

    void anUnknownMetadataVersionIsNamedAndNoObstacle()
    {
        FakeGame{.backend = "il2cpp"}.writeTo(m_folder);
        FINDS(ofGame("metadata"), "ok: global-metadata.dat has version 31");
        putFile(m_folder + "/Game_Data/il2cpp_data/Metadata/global-metadata.dat", metadataHeader(107));
        FINDS(ofGame("metadata"), "note: global-metadata.dat has version 107");
        QVERIFY(!ofGame().contains("problem: "));
    }

    void namesWhatAStrippedCoreLibraryLacks()
    {
        FakeGame{}.writeTo(m_folder);
        putCoreLibraries(contentOf(PLAYSCOPE_CORLIB)
                             .replace("RunClassConstructor", "RunClassConstructoX")
                             .replace("GetPEKind", "GetPEKinX"),
                         engineModule().replace("ExecuteTasks", "ExecuteTaskX"));
        FINDS(ofGame("core library"), "note: mscorlib.dll is stripped of "
                                      "System.Runtime.CompilerServices.RuntimeHelpers.RunClassConstructor");
        FINDS(ofGame("core library"), "problem: UnityEngine.CoreModule.dll is stripped of "
                                      "UnityEngine.UnitySynchronizationContext.ExecuteTasks");
        QCOMPARE(ofGame("core library").count('\n'), 2);
        putFile(m_folder + "/BepInEx/core/BepInEx.dll");
        FINDS(ofGame("core library"), "System.Reflection.Module.GetPEKind, so BepInEx does not start");
        putCoreLibraries("MZ", engineModule());
        FINDS(ofGame("core library"), "mscorlib.dll is damaged");
    }

    void noDamageBreaksTheAssemblyReader()
    {
        const QByteArray whole = engineModule();
        const qsizetype metadata = whole.indexOf("BSJB");
        std::mt19937 random(36); // NOLINT(bugprone-random-generator-seed): a failure must repeat.
        int failures = 0;
        for (int round = 0; round < 200; ++round) {
            QByteArray damaged = whole;
            for (int count = 0; count < 4; ++count)
                damaged[(round % 2 == 0 ? 0 : metadata) + random() % 520] = static_cast<char>(random());
            putFile(m_folder + "/a.dll", damaged.left(round % 5 == 0 ? random() % whole.size() : whole.size()));
            failures += gateway::namesDefinedIn(pathOf(m_folder + "/a.dll")) ? 0 : 1;
        }
        QVERIFY(failures > 0 && failures < 200);
    }

    void namesOtherLoadersAndWhatAilsThem()
    {
        FakeGame{.system = "windows"}.writeTo(m_folder);
        putFile(m_folder + "/BepInEx/core/BepInEx.Core.dll");
        putFile(m_folder + "/winhttp.dll", libraryWith("doorstop targetAssembly", "x86"));
        putFile(m_folder + "/doorstop_config.ini", "\xEF\xBB\xBF[General]\r\ntarget_assembly = a.dll\r\n");
        FINDS(ofGame("other loaders"), "ok: BepInEx 6, Doorstop 3 as winhttp.dll");
        FINDS(ofGame("other loaders"), "problem: winhttp.dll (Doorstop 3) is built for x86");
        FINDS(ofGame("other loaders"),
              "problem: winhttp.dll is Doorstop 3, but doorstop_config.ini is written for Doorstop 4");
    }

    void checksTheWineOverride()
    {
        FakeGame{.system = "windows"}.writeTo(m_folder);
        FINDS(ofGame("wine"), "needs no DLL override");
        putFile(m_folder + "/winhttp.dll", libraryWith("doorstop target_assembly"));
        qputenv("WINEDLLOVERRIDES", "dxgi=n");
        FINDS(ofGame("wine"), "Use WINEDLLOVERRIDES=\"dxgi=n;winhttp=n,b\"");
        qputenv("WINEDLLOVERRIDES", "dxgi,WinHTTP=n");
        FINDS(ofGame("wine"), "problem: WINEDLLOVERRIDES here is \"dxgi,WinHTTP=n\"");
        qputenv("WINEDLLOVERRIDES", "winhttp=n,b");
        FINDS(ofGame("wine"), "ok: ");
    }

    void readsSteamsLaunchOptions()
    {
        m_folder = addSteamApp(m_stage->steam(), 7, "Title");
        FakeGame{.system = "windows"}.writeTo(m_folder);
        putFile(m_folder + "/winhttp.dll", libraryWith("doorstop target_assembly"));
        const auto setOptions = [&](QByteArray options) {
            putFile(
                m_stage->steam() + "/userdata/1/config/localconfig.vdf",
                "UserLocalConfigStore { Software { Valve { Steam { apps { 8 { LaunchOptions x } 7 { LaunchOptions \"" +
                    options.replace('"', "\\\"") + "\" } } } } } }");
        };
        FINDS(ofGame("steam"), "launch -- %command%");
        setOptions("WINEDLLOVERRIDES=\"winhttp=n\" %command%");
        FINDS(ofGame("wine"), "problem: WINEDLLOVERRIDES in the Steam launch options is \"winhttp=n\"");
        setOptions("WINEDLLOVERRIDES=winhttp=n,b %command%");
        FINDS(ofGame("wine"), "ok: WINEDLLOVERRIDES in the Steam launch options");
        setOptions("\"/opt/playscope\" launch -- %command%");
        FINDS(ofGame("steam"), "ok: ");
        FINDS(ofGame("wine"), "needs no DLL override");
    }

    void namesInheritedDoorstopVariables()
    {
        const QString game = FakeGame{}.writeTo(m_folder);
        putFile(m_folder + "/BepInEx/core/BepInEx.dll");
        QCOMPARE(ofGame("doorstop"), "");
        const qint64 pid = m_stage->runAs(game, {}, {"DOORSTOP_INITIALIZED=TRUE"})->processId();
        FINDS(ofGame("doorstop"), QString("problem: Process %1 inherited DOORSTOP_INITIALIZED").arg(pid));
        qputenv("DOORSTOP_DISABLE", "TRUE");
        FINDS(ofInstallation("doorstop"), "DOORSTOP_DISABLE is set here");
    }

    void diagnosesASkippedLoad()
    {
        const QString game = FakeGame{}.writeTo(m_folder);
        m_stage->runAs(game);
        FINDS(ofGame("running"), "was started without the loader");
        FINDS(ofInstallation("running"), "playscope attach");
        QCOMPARE(m_stage->run({"install", game}).status, 0);
        FINDS(ofGame("install"), "ok: The loader is installed");
        FINDS(ofGame("running"), "so the load was skipped");
        QVERIFY(QFile::remove(m_folder + "/Playscope/libplayscope-agent.so"));
        FINDS(ofGame("install"), "problem: The installed loader is incomplete");
    }

    void namesTheCauseOfTheLastLoad()
    {
        const QString game = FakeGame{}.writeTo(m_folder);
        m_stage->runAs(game);
        FINDS(ofGame("last load"), "has not reported");
        QCOMPARE(m_stage->run({"launch", "--", "env", "-uLD_PRELOAD", game, "-c", "true"}).status, 0);
        for (const QString& said : {ofGame("last load"), ofInstallation("last load")})
            FINDS(said, "problem: Game.x86_64, just now: the agent did not start. 'playscope launch' ran, but");

        QVERIFY(!m_stage->launchDemo().id.isEmpty());
        FINDS(findings("last load", {builtFile("bin/playscope-demo")}),
              "ok: playscope-demo, just now: the agent started");
        FINDS(findings("running", {builtFile("bin/playscope-demo")}), "has the agent's library");
    }

    /// The kernel's setting is a file of our own, in a mount namespace that only the doctor has.
    void namesTheLimitOnPtrace()
    {
        const auto underScope = [&](const QString& scope) {
            const QString script = "mount -t tmpfs none /proc/sys/kernel && mkdir /proc/sys/kernel/yama && "
                                   "echo $1 >/proc/sys/kernel/yama/ptrace_scope && exec \"$0\" doctor";
            QProcess* doctor = m_stage->start("unshare", {"--user", "--map-root-user", "--mount", "sh", "-c", script,
                                                          builtFile("bin/playscope"), scope});
            doctor->waitForFinished();
            return QString::fromUtf8(doctor->readAll()).simplified();
        };
        const QString unlimited = underScope("0");
        if (unlimited.isEmpty())
            QSKIP("This system gives no mount namespace.");
        FINDS(unlimited, "ok attach No limit");
        FINDS(underScope("3"), "note attach This system lets no debugger attach (kernel.yama.ptrace_scope is 3)");
    }
};

QTEST_GUILESS_MAIN(DoctorTest)
#include "doctor_test.moc"
