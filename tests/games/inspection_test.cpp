#include "gateway/games/loaders.h"
#include "gateway/system/letter_case.h"
#include "tests/games/fake_games.h"

#include <QTemporaryDir>
#include <QTest>

#include <map>
#include <random>
#include <sys/stat.h>

using namespace playscope;
using namespace playscope::gateway;
using namespace playscope::test;

namespace {

QString summary(const Result<Game>& game)
{
    if (!game)
        return QString::fromStdString(game.error().message);
    return QString::fromStdString(game->name + ' ' + game->unityVersion + ' ' + std::string(nameOf(game->backend)) +
                                  ' ' + std::string(nameOf(game->format.system)) + ' ' +
                                  std::string(nameOf(game->format.architecture)));
}

QString refusalOf(const QString& program)
{
    const Result<void> verdict = checkLoadable(inspectProgram(pathOf(program)));
    return verdict ? QString() : QString::fromStdString(verdict.error().message);
}

} // namespace

class InspectionTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_temporary;
    QString m_folder;

    Result<Game> inspect() const { return inspectGame(pathOf(m_folder)); }

private slots:
    void init()
    {
        m_temporary = std::make_unique<QTemporaryDir>();
        m_folder = m_temporary->filePath("Árvore 游戏 (1)");
    }

    void describesEachLayout_data()
    {
        QTest::addColumn<QStringList>("facts");
        for (const char* facts :
             {"2019.4.34f1 mono linux x86_64", "6000.0.23f1 il2cpp linux arm64", "2022.3.35f1 il2cpp windows x86_64",
              "5.6.7f1 mono windows x86", "6000.7.0a1 coreclr windows x86_64", "2021.3.6f1c1 mono macos universal",
              "2022.3.1f1 il2cpp macos arm64"})
            QTest::newRow(facts) << QString(facts).split(' ');
    }

    void describesEachLayout()
    {
        QFETCH(QStringList, facts);
        const QString executable = FakeGame{"My Game 1.2", facts[2], facts[3], facts[1], facts[0]}.writeTo(m_folder);
        const QString inner = m_folder + (facts[2] == "macos" ? "/My Game 1.2.app" : "/My Game 1.2_Data");
        for (const QString& place : {m_folder, QString(m_folder + '/'), executable, inner}) {
            const Result<Game> game = inspectGame(pathOf(place));
            QCOMPARE(summary(game), "My Game 1.2 " + facts.join(' '));
            QCOMPARE(game->executable, pathOf(executable));
            QCOMPARE(game->folder, pathOf(m_folder));
        }
    }

    void readsTheVersionFromWhicheverFileHasIt()
    {
        FakeGame{}.writeTo(m_folder);
        const QString data = m_folder + "/Game_Data/";
        putFile(data + "globalgamemanagers", serializedHeader("0.0.0"));
        QCOMPARE(inspect()->unityVersion, "");
        putFile(data + "Resources/unity_builtin_extra", serializedHeader("2020.3.1f1"));
        QCOMPARE(inspect()->unityVersion, "2020.3.1f1");
        putFile(data + "data.unity3d", QByteArray("UnityFS\0\0\0\0\0105.x.x\0002021.3.45f1\0\0", 31));
        QCOMPARE(inspect()->unityVersion, "2021.3.45f1");
    }

    void takesAnyLetterCaseAndLineEnding()
    {
        putFile(m_folder + "/GAME.EXE", programHeader("windows"));
        putFile(m_folder + "/gameassembly.DLL");
        putFile(m_folder + "/game_data/App.info", "\xEF\xBB\xBFStudio\r\nTitle\r\n");
        QCOMPARE(summary(inspect()), "Title  il2cpp windows x86_64");
        QCOMPARE(inspect()->company, "Studio");
    }

    void saysWhatToGiveInstead()
    {
        QVERIFY(summary(inspect()).contains("No such file"));
        FakeGame{}.writeTo(m_folder + "/bin");
        QVERIFY(summary(inspect()).contains("Below it: " + m_folder + "/bin/Game.x86_64"));
        FakeGame{}.writeTo(m_folder);
        const QString launcher = FakeGame{.name = "Launcher"}.writeTo(m_folder);
        QCOMPARE(inspect().error().code, ErrorCode::Ambiguous);
        QCOMPARE(inspectGame(pathOf(launcher))->name, "Launcher");
    }

    void prefersThe64BitPlayerOfTwo()
    {
        const QString narrow = FakeGame{.architecture = "x86"}.writeTo(m_folder);
        QVERIFY(refusalOf(narrow).contains("32-bit"));
        const QString wide = FakeGame{}.writeTo(m_folder);
        QCOMPARE(inspect()->executable, pathOf(wide));
        QVERIFY(refusalOf(narrow).contains("32-bit"));
        QCOMPARE(refusalOf(wide), "");
    }

    void refusesWhatTheAgentCannotEnter()
    {
        QVERIFY(refusalOf(FakeGame{.backend = "coreclr"}.writeTo(m_folder + "/a")).contains("CoreCLR"));
        putFile(m_folder + "/a/Game.sh", "#!/bin/sh\n");
        QVERIFY(refusalOf(m_folder + "/a/Game.sh").contains("CoreCLR"));
        QVERIFY(refusalOf(FakeGame{"G", "windows", "arm64"}.writeTo(m_folder + "/b")).contains("arm64"));

        putFile(m_folder + "/c/reaper", programHeader("linux", "x86"));
        QCOMPARE(refusalOf(m_folder + "/c/reaper"), "");
        const QString modded = FakeGame{.system = "windows", .backend = "il2cpp"}.writeTo(m_folder + "/d");
        putFile(m_folder + "/d/coreclr.dll");
        QCOMPARE(refusalOf(modded), "");
    }

    void refusesAntiCheat_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("product");
        QTest::newRow("beside") << "Title/bin/EasyAntiCheat/Settings.json" << "Easy Anti-Cheat";
        QTest::newRow("plug-in") << "Title/bin/Game_Data/Plugins/x86_64/BEClient_x64.so" << "BattlEye";
        QTest::newRow("above") << "Title/start_protected_game.exe" << "Easy Anti-Cheat";
        QTest::newRow("another title") << "EasyAntiCheat Runtime/file" << "";
    }

    void refusesAntiCheat()
    {
        QFETCH(QString, file);
        QFETCH(QString, product);
        const QString executable = FakeGame{}.writeTo(m_folder + "/steamapps/common/Title/bin");
        putFile(m_folder + "/steamapps/common/" + file);
        QCOMPARE(refusalOf(executable).section(" (", 0, 0), product.isEmpty() ? "" : "This game uses " + product);
    }

    void namesAnUnknownMetadataVersion()
    {
        const QString executable = FakeGame{.backend = "il2cpp"}.writeTo(m_folder);
        const auto outcome = [&](const QByteArray& content) {
            putFile(m_folder + "/Game_Data/il2cpp_data/Metadata/global-metadata.dat", content);
            const Result<int> version = readMetadataVersion(*inspect());
            return version ? QString::number(*version) : QString::fromStdString(version.error().message);
        };
        QCOMPARE(outcome(metadataHeader(31)), "31");
        QVERIFY(outcome(metadataHeader(39)).contains("version 39"));
        QVERIFY(outcome(metadataHeader(107)).contains("version 107"));
        QCOMPARE(refusalOf(executable), "");
        QVERIFY(outcome(metadataHeader(29).left(100)).contains("cut short"));
        QVERIFY(outcome(metadataHeader(29).replace(12, 4, "\xFF\xFF\xFF\xFF")).contains("cut short"));
        QVERIFY(outcome(QByteArray(300, 'x')).contains("encrypted"));
    }

    void tellsLoadersByTheirContent()
    {
        FakeGame{.system = "windows"}.writeTo(m_folder);
        QVERIFY(findLoaders(*inspect()).libraries.empty());
        putFile(m_folder + "/WinHTTP.dll", libraryWith("UnityDoorstop targetAssembly"));
        putFile(m_folder + "/version.dll", libraryWith("MelonLoader"));
        putFile(m_folder + "/winmm.dll", libraryWith("Playscope, beside MelonLoader"));
        putFile(m_folder + "/dxgi.dll", libraryWith("ReShade"));
        putFile(m_folder + "/doorstop_config.ini", "[UnityDoorstop]\r\n# target_assembly=\r\ntargetAssembly=a.dll\r\n");
        putFile(m_folder + "/BepInEx/core/BepInEx.dll");
        const Loaders loaders = findLoaders(*inspect());
        std::map<std::string, LoaderKind> kinds;
        for (const LoaderLibrary& library : loaders.libraries)
            kinds[lowerCase(library.file.filename().string())] = library.kind;
        QCOMPARE(kinds.at("winhttp.dll"), LoaderKind::Doorstop3);
        QCOMPARE(kinds.at("version.dll"), LoaderKind::MelonLoader);
        QCOMPARE(kinds.at("winmm.dll"), LoaderKind::Playscope);
        QCOMPARE(kinds.at("dxgi.dll"), LoaderKind::Other);
        QCOMPARE(loaders.doorstopConfigVersion, 3);
        QCOMPARE(loaders.bepInExVersion, 5);
        QVERIFY(loaders.problems.empty());

        putFile(m_folder + "/WinHTTP.dll", libraryWith("doorstop_config.ini target_assembly", "x86"));
        const std::vector<std::string> problems = findLoaders(*inspect()).problems;
        QCOMPARE(problems.size(), 2U);
        QVERIFY(problems[0].find("built for x86 and the game for x86_64") != std::string::npos);
        QVERIFY(problems[1].find("written for Doorstop 3") != std::string::npos);
    }

    void survivesDamagedFilesPipesAndLoops()
    {
        const QString executable = FakeGame{.backend = "il2cpp"}.writeTo(m_folder + "/game");
        const QString data = m_folder + "/game/Game_Data/";
        QVERIFY(QFile::remove(data + "app.info"));
        QCOMPARE(mkfifo(qPrintable(data + "app.info"), 0600), 0);
        QVERIFY(QFile::link(data, data + "Plugins"));

        std::mt19937 random(5); // NOLINT(bugprone-random-generator-seed): a failure must repeat.
        const auto damaged = [&](QByteArray bytes) {
            for (int count = 0; count < 6; ++count)
                bytes[random() % 64] = static_cast<char>(random());
            return bytes.left(random() % 2 == 0 ? random() % 70 : bytes.size());
        };
        for (int round = 0; round < 300; ++round) {
            putFile(executable,
                    damaged(programHeader(QStringList{"linux", "windows", "macos"}[round % 3], "universal")));
            putFile(data + "globalgamemanagers", damaged(serializedHeader("2022.3.35f1")));
            const std::vector<Game> games = findGames(pathOf(m_folder), 3);
            QCOMPARE(games.size(), 1U);
            QCOMPARE(games[0].name, "Game");
            QVERIFY(std::ranges::all_of(games[0].unityVersion, [](char each) { return each > ' '; }));
        }
    }

    /// PLAYSCOPE_TEST_GAMES names a folder of real builds.
    void describesRealBuilds()
    {
        const QString folder = qEnvironmentVariable("PLAYSCOPE_TEST_GAMES");
        if (folder.isEmpty())
            QSKIP("PLAYSCOPE_TEST_GAMES is not set.");
        const std::vector<Game> games = findGames(pathOf(folder), 2);
        QVERIFY(!games.empty());
        for (const Game& game : games) {
            qInfo() << summary(game) << readMetadataVersion(game).value_or(0);
            QVERIFY(!game.unityVersion.empty() && !game.company.empty());
            QVERIFY(game.backend != GameBackend::Unknown && game.format.architecture != Architecture::Unknown);
            QCOMPARE(readMetadataVersion(game).has_value(), game.backend == GameBackend::Il2Cpp);
        }
    }
};

QTEST_GUILESS_MAIN(InspectionTest)
#include "inspection_test.moc"
