#include "tests/agent/lab.h"

#include <QDir>
#include <QTcpSocket>

#include <csignal>

using namespace playscope;
using namespace playscope::test;

class FaultsTest : public LabSuite {
    Q_OBJECT

    static bool becomes(Lab& lab, const char* state)
    {
        return waitUntil([&] { return lab.sandbox.target(lab.game.id)["state"] == state; }, std::chrono::seconds(8));
    }

private slots:
    void initTestCase_data() { addRuntimes(); }

    void hazard2_aSlowStartIsStartingUntilTheFirstFrame()
    {
        QFETCH_GLOBAL(QString, runtime);
        Sandbox sandbox;
        // In its release mode the player aborts if the engine is called off its main thread.
        const Game game = sandbox.launchDemo({"--runtime", runtime, "--release", "--start-delay", "2500"}, "starting");
        QVERIFY(!game.id.isEmpty());
        QCOMPARE(errorCode(sandbox.call("hierarchy_search")), "target_unavailable");
        QCOMPARE(errorCode(sandbox.call("search_types")), "target_unavailable");
        QCOMPARE(sandbox.call("runtime_status").value("state"), "starting");
        QVERIFY(waitUntil([&] { return sandbox.target(game.id)["state"] == "ready"; }));
        QCOMPARE(sandbox.call("hierarchy_search", {{"query", "player"}}).value("matches")[0]["name"], "Player");
    }

    void hazard3_aReferenceSurvivesCollectionsOrSaysThatItDidNot()
    {
        lab().invoke("Holder", "Replace");
        const std::string kept = lab().read("Holder", "passing")["reference"];
        lab().stage("Collect");
        COMPARE_JSON(lab().read(kept, "count")["value"], 77);
        COMPARE_JSON(lab().read("Holder", "passing")["reference"], kept);

        // A conservative collector may keep any one object by chance.
        std::vector<std::string> dropped;
        for (int round = 0; round < 20; ++round) {
            dropped.push_back(lab().read("Holder", "passing")["reference"]);
            lab().invoke("Holder", "Replace");
        }
        lab().stage("Collect");
        int collected = 0;
        for (const std::string& reference : dropped) {
            Json read = lab().read(reference, "count");
            collected += static_cast<int>(codeOf(read) == "reference_collected");
            QVERIFY(codeOf(read) == "reference_collected" || read["value"] == 77);
        }
        QVERIFY2(collected >= 10, "references keep nothing alive");
    }

    void aMistypedReferenceReachesNoOtherObject()
    {
        const std::string real = lab().referenceOf("Values");
        for (std::size_t position = real.rfind('_') + 1; position < real.size(); ++position) {
            std::string mistyped = real;
            mistyped[position] = mistyped[position] == '1' ? '3' : '1';
            QCOMPARE(codeOf(lab().read(mistyped, "int32")), "invalid_reference");
        }
        const Json scene = lab().call("get_hierarchy")["children"][0]["reference"];
        QCOMPARE(codeOf(lab().read(scene, "name")), "reference_kind_mismatch");
        QCOMPARE(codeOf(lab().call("read_array", referenceTo(real))), "reference_kind_mismatch");
        QCOMPARE(codeOf(lab().call("invoke_method", {{"method_reference", real}})), "reference_kind_mismatch");
        QCOMPARE(codeOf(lab().call("read_member", {{"member", "int32"}})), "invalid_arguments");
        QCOMPARE(
            codeOf(lab().call("read_member", {{"component_reference", real}, {"path", "Keeper"}, {"member", "int32"}})),
            "invalid_arguments");
    }

    void hazard12_aDestroyedObjectIsNotNullRefusesWritesAndEndsItsWatches()
    {
        const std::string doomed = lab().make("Doomed");
        const std::string marker =
            lab().call("list_components", referenceTo(doomed))["components"][1]["component_reference"];
        COMPARE_JSON(lab().read("Values", "friend")["kind"], "null");
        lab().write("Values", "friend", referenceTo(doomed));
        const Json watch = lab().call("create_watch", {{"reference", marker}, {"member", "number"}})["watch_id"];

        lab().stage("Remove", Json::array({referenceTo(doomed)}));
        Json held = lab().read("Values", "friend");
        COMPARE_JSON(Json({held["kind"], held["destroyed"]}), R"(["object_reference", true])"_json);
        QCOMPARE(codeOf(lab().write(marker, "number", 1)), "reference_expired");
        QCOMPARE(codeOf(lab().read("Values", "friend.name")), "reference_expired");
        VERIFY_HAS(lab().call("inspect_game_object", referenceTo(doomed)), "destroyed");
        Json history = lab().call("get_watch_history", {{"watch_id", watch}})["watches"][0];
        COMPARE_JSON(history["active"], false);
        VERIFY_HAS(history["reason"], "destroyed");
    }

    void aHungGameSaysSoAnswersForItsStatusAndRunsNoWriteLate()
    {
        const auto own = ownLab();
        const std::string values = own->referenceOf("Values");
        own->stage("HangSoon", {2800, true});
        QTest::qWait(500);
        QCOMPARE(codeOf(own->write(values, "int32", 5)), "target_unavailable");
        COMPARE_JSON(own->call("runtime_status")["state"], "unresponsive");
        QCOMPARE(codeOf(own->call("get_logs")), "ok");
        QVERIFY(becomes(*own, "ready"));
        COMPARE_JSON(own->read(values, "int32")["value"], 0);

        own->stage("HangSoon", {2000, false});
        QVERIFY(becomes(*own, "suspended"));
    }

    void hazard11_afterACrashTheMemberThatWasBeingReadIsNamed()
    {
        const auto own = ownLab();
        VERIFY_HAS(own->read("Values", "Fatal"), "Lab.Values.Fatal");
        QVERIFY(becomes(*own, "exited"));
        QVERIFY(own->sandbox.target(own->game.id)["reason"].toString().contains("Lab.Values.Fatal"));

        QCOMPARE(own->sandbox.run({"permissions", "member", "Lab.Values.Fatal=deny", "--target", own->game.id}).status,
                 0);
        own->restart();
        QCOMPARE(codeOf(own->read("Values", "Fatal")), "member_unsafe");
        Json properties = own->call("inspect_managed_object", {{"reference", own->referenceOf("Values")},
                                                               {"include_properties", true}})["properties"];
        VERIFY_HAS(itemWith(properties, "name", "Fatal")["display"], "denied");
        VERIFY_HAS(itemWith(properties, "name", "Throwing")["display"], "No value today");
        COMPARE_JSON(itemWith(properties, "name", "Counted")["value"], 1);
    }

    void theAgentsFilesAreTheUsersAloneAndGoWithIt()
    {
        const auto own = ownLab();
        const QDir agents(own->sandbox.home() + "/run/agents");
        const QFileInfoList files = agents.entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 2);
        for (const QFileInfo& file : files + QFileInfoList{QFileInfo(agents.path())})
            QCOMPARE(file.permissions() & (QFile::ReadGroup | QFile::WriteGroup | QFile::ReadOther | QFile::WriteOther),
                     0);

        ::kill(static_cast<pid_t>(own->game.pid), SIGTERM);
        QVERIFY(own->game.process->waitForFinished());
        QCOMPARE(own->game.process->exitCode(), 0);
        QCOMPARE(agents.entryList(QDir::Files), QStringList());
    }

    void theAgentsPortServesNeitherAWebPageNorAStranger()
    {
        QFile record(lab().sandbox.home() + "/run/agents/" + lab().game.id + ".json");
        QVERIFY(record.open(QFile::ReadOnly));
        const auto port = Json::parse(record.readAll().toStdString())["port"].get<quint16>();
        const QByteArray upgrade = "GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                                   "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n";

        HttpConnection page(port);
        page.send(upgrade + "Origin: http://localhost\r\n\r\n");
        QCOMPARE(page.read().status, 403);

        HttpConnection stranger(port);
        stranger.send(upgrade + "\r\n");
        QCOMPARE(stranger.read().status, 101);
        const QByteArray call =
            R"({"id":1,"method":"call","params":{"tool":"runtime_status","granted":4095,"timeout_ms":999}})";
        stranger.send("\x81" + QByteArray(1, static_cast<char>(0x80 | call.size())) + QByteArray(4, '\0') + call);
        QVERIFY(stranger.waitForClose());
        QCOMPARE(stranger.socket().readAll(), QByteArray());
        COMPARE_JSON(lab().call("runtime_status")["state"], "ready");
    }
};

QTEST_GUILESS_MAIN(FaultsTest)
#include "faults_test.moc"
