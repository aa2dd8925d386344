// The real gateway and the real mobile agent, with doubles of the cable between them.

#include "protocol/phone/terms.h"
#include "tests/agent/lab.h"
#include "tests/phone/phone_rig.h"

#include <QJsonDocument>
#include <QStandardPaths>

#include <unistd.h>

#include <csignal>

using namespace playscope;
using namespace playscope::test;

#define VERIFY_TEXT(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))

class LinkTest : public QObject {
    Q_OBJECT

    static QString idOf(const QJsonObject& target) { return target["id"].toString(); }

    static QJsonObject readScore(Sandbox& bench, const QString& id)
    {
        return bench.call("read_member", {{"type", "PhoneGame"}, {"member", "score"}}, id);
    }

    static bool accepts(std::uint16_t port, const char* address)
    {
        const int socket = connectTo(port, address);
        return socket >= 0 && ::close(socket) == 0;
    }

    static QJsonObject listing(Sandbox& bench)
    {
        return QJsonDocument::fromJson(bench.run({"phone", "list", "--json"}).output).object();
    }

private slots:
    void aBuildTrustsTheComputerThatMadeIt()
    {
        PhoneBench bench;
        PhoneApp app(bench);
        QVERIFY(app.start());
        bench.adb.plug(app.on("SERIAL0001"));
        const QJsonObject target = bench.awaitTarget("ready");
        QCOMPARE(target["kind"], "phone");
        QCOMPARE(target["identity"], "phone:android:com.example.arena");
        QVERIFY(target["name"].toString().endsWith(" on Pixel 7 (0001)"));
        QVERIFY(target["pid"].isNull());
        QCOMPARE(bench.targets().size(), 1);

        // The permissions hold as for any game, and under the app's identity.
        const QJsonObject write{{"type", "PhoneGame"}, {"member", "score"}, {"value", 7}};
        QCOMPARE(errorCode(bench.call("write_member", write)), "write_permission_required");
        QCOMPARE(bench.run({"permissions", "preset", "full", "--target", idOf(target)}).status, 0);
        ToolClient client(bench, "client");
        VERIFY_HAS(client.call("list_targets"), "phone");
        VERIFY_HAS(client.call("hierarchy_search", {{"query", "Hero"}})["matches"], "Hero");
        VERIFY_HAS(client.call("get_logs"), "The game has begun");
        // A trace travels in binary frames.
        const Json trace = client.call("start_method_trace", {{"namespace", "Playscope.Player"}});
        VERIFY_HAS(trace, "trace_reference");
        const Json traced{{"trace_reference", trace["trace_reference"]}};
        QVERIFY(waitUntil([&] { return !client.call("get_method_trace", traced).value("calls", Json()).empty(); }));

        app.kill();
        QVERIFY(bench.awaitState(idOf(target), "exited"));
        QVERIFY(app.start());
        QVERIFY(idOf(bench.awaitTarget("ready")) != idOf(target));
        QCOMPARE(errorCode(bench.call("write_member", write)), "");
        QCOMPARE(app.files(), QStringList());

        // A gateway that a call starts has met the phone before it routes that call.
        bench.run({"stop"});
        QCOMPARE(readScore(bench, {})["value"], 7);
    }

    void anIPhoneIsReachedThroughUsbmuxd()
    {
        PhoneBench bench;
        bench.run({"permissions", "preset", "full"});
        PhoneApp app(bench, {.platform = "ios"});
        QVERIFY(app.start());
        FakePhone synced = app.on("00008030-000000000000BEEF");
        synced.state = "Network";
        bench.usbmuxd.plug(synced);
        bench.usbmuxd.plug(app.on("00008030-001A2B3C4D5E802E"));
        const QJsonObject target = bench.awaitTarget("ready", "iOS device (802E)");
        QCOMPARE(target["identity"], "phone:ios:com.example.arena");
        QCOMPARE(target["backend"], "il2cpp");
        QCOMPARE(listing(bench)["devices"].toArray().size(), 1);

        ToolClient client(bench, "client");
        VERIFY_HAS(client.call("hierarchy_search", {{"query", "Player"}})["matches"], "Player");
        QCOMPARE(codeOf(client.call("invoke_method", {{"type", "Lab.Drills"}, {"method", "Round"}})), "ok");
        bench.usbmuxd.unplug("00008030-001A2B3C4D5E802E");
        QVERIFY(bench.awaitState(idOf(target), "unreachable"));
        bench.usbmuxd.plug(app.on("00008030-001A2B3C4D5E802E"));
        QVERIFY(bench.awaitState(idOf(target), "ready"));
    }

    void hazard47_anotherAdbServerIsUsedAsItIs()
    {
        PhoneBench bench(true, "adb server version (32) doesn't match this client (41); killing...\n"
                               "* daemon started successfully *\nList of devices attached\n");
        PhoneApp app(bench);
        QVERIFY(app.start());
        FakePhone locked = app.on("SERIAL0001");
        locked.state = "unauthorized";
        bench.adb.plug(locked);
        const QJsonObject row = bench.awaitTarget("unauthorized");
        VERIFY_TEXT(row["reason"].toString(), "allow USB debugging");
        QCOMPARE(bench.targets().size(), 1);
        VERIFY_TEXT(errorMessage(readScore(bench, idOf(row))), "allow USB debugging");
        VERIFY_TEXT(bench.run({"doctor"}).output, "Android device (0001): Unlock the phone");

        bench.adb.unplug("SERIAL0001");
        bench.adb.plug(app.on("SERIAL0001"));
        QVERIFY(!bench.awaitTarget("ready").isEmpty());
        QCOMPARE(bench.targets().size(), 1);
        for (const std::string& request : bench.adb.requests()) {
            QVERIFY2(request.starts_with("host:track-devices") || request == "host:transport:SERIAL0001" ||
                         request.starts_with("tcp:1866"),
                     request.c_str());
        }
    }

    void hazard47_debiansAdbServerCarriesTheLinkAndKeepsRunning()
    {
        if (QStandardPaths::findExecutable("adb").isEmpty())
            QSKIP("adb is not installed.");
        PhoneBench bench;
        PhoneApp app(bench);
        QVERIFY(app.start());
        const AdbdDouble adbd(app.on("").ports);
        const std::uint16_t port = freePort();
        const QString server = QString("tcp:%1").arg(port);
        bench.setVariable("PLAYSCOPE_ADB", server);
        VERIFY_TEXT(bench.run({"phone", "list"}).errors, "adb start-server");
        QVERIFY(!accepts(port, "127.0.0.1"));

        // This server looks for no device by itself.
        const QStringList adb{"HOME=" + bench.home(), "ADB_USB=0", "ADB_EMU=0", "ADB_MDNS=0", "adb", "-L", server};
        const QProcess* process = bench.start("env", adb + QStringList{"server", "nodaemon"});
        QVERIFY(waitUntil([&] { return listing(bench)["servers"].toArray().at(0)["connected"].toBool(); }));
        const auto command = [&](const QStringList& words) {
            QProcess* client = bench.start("env", adb + words);
            client->waitForFinished();
            return client->readAllStandardOutput().trimmed();
        };
        const QString device = QString("127.0.0.1:%1").arg(adbd.port());
        command({"connect", device});
        const QString id = idOf(bench.awaitTarget("ready", "Pixel 7"));
        QCOMPARE(readScore(bench, id)["value"], 0);
        QCOMPARE(command({"forward", "--list"}), "");

        command({"disconnect", device});
        QVERIFY(bench.awaitState(id, "unreachable"));
        command({"connect", device});
        QVERIFY(bench.awaitState(id, "ready"));
        app.kill();
        QVERIFY(bench.awaitState(id, "exited"));
        bench.run({"stop"});
        QCOMPARE(process->state(), QProcess::Running);
    }

    void hazard48_twoPhonesShareAPortAndOneIsReplugged()
    {
        PhoneBench bench;
        bench.run({"permissions", "preset", "full"});
        PhoneApp first(bench);
        PhoneApp second(bench);
        QVERIFY(first.start() && second.start());
        bench.adb.plug(first.on("SERIAL0001"));
        bench.adb.plug(second.on("SERIAL0002"));
        const QString one = idOf(bench.awaitTarget("ready", "(0001)"));
        const QString two = idOf(bench.awaitTarget("ready", "(0002)"));
        bench.call("write_member", {{"type", "PhoneGame"}, {"member", "score"}, {"value", 20}}, two);
        ToolClient client(bench, "client");
        const Json hero{{"reference", client.call("hierarchy_search", {{"target", one.toStdString()},
                                                                       {"query", "Hero"}})["matches"][0]["reference"]}};

        client.begin("invoke_method", {{"target", one.toStdString()}, {"type", "PhoneGame"}, {"method", "Stall"}});
        QVERIFY(first.awaitOutput("[stalling]"));
        bench.adb.unplug("SERIAL0001");
        QCOMPARE(codeOf(client.finish()), "outcome_unknown");
        QVERIFY(first.tell("resume"));
        QVERIFY(waitUntil([&] { return bench.target(one)["reason"].toString().contains("no longer attached"); }));
        QCOMPARE(bench.target(one)["state"], "unreachable");
        QCOMPARE(codeOf(client.call("inspect_game_object", hero)), "target_unavailable");
        QCOMPARE(readScore(bench, two)["value"], 20);
        QCOMPARE(errorCode(readScore(bench, {})), "target_required");

        bench.adb.plug(first.on("SERIAL0001"));
        QVERIFY(bench.awaitState(one, "ready"));
        QCOMPARE(readScore(bench, one)["value"], 1);
        VERIFY_HAS(client.call("inspect_game_object", hero), "Hero");
        QCOMPARE(bench.targets().size(), 2);
    }

    void hazard49_anAppInTheBackgroundIsSuspendedAndComesBack()
    {
        PhoneBench bench;
        PhoneApp app(bench);
        QVERIFY(app.start());
        bench.adb.plug(app.on("SERIAL0001"));
        const QString id = idOf(bench.awaitTarget("ready"));
        QVERIFY(app.tell("pause"));
        QVERIFY(bench.awaitState(id, "suspended"));
        VERIFY_TEXT(errorMessage(readScore(bench, id)), "in the background");

        // The system freezes it, and the call ends when the gateway gives up on the heartbeat.
        app.signal(SIGSTOP);
        QCOMPARE(errorCode(readScore(bench, id)), "target_unavailable");
        QCOMPARE(bench.target(id)["state"], "suspended");
        bench.run({"stop"});
        QVERIFY2(waitUntil([&] { return bench.targets().at(0)["reason"].toString().contains("does not answer"); }),
                 QJsonDocument(bench.targets()).toJson());
        QCOMPARE(bench.targets().at(0)["state"], "unreachable");

        app.signal(SIGCONT);
        QVERIFY(app.tell("resume"));
        QVERIFY(bench.awaitState(id, "ready"));
        QCOMPARE(readScore(bench, id)["value"], 0);
        QCOMPARE(bench.targets().size(), 1);

        app.signal(SIGSTOP);
        QVERIFY(bench.awaitState(id, "unreachable"));
        app.signal(SIGCONT);
        QVERIFY(bench.awaitState(id, "ready"));
        QVERIFY(accepts(app.port(), "127.0.0.1"));
    }

    void anotherComputerPairsWithTheCodeOnTheScreen()
    {
        Sandbox maker;
        PhoneApp app(maker);
        PhoneBench bench;
        VERIFY_TEXT(bench.run({"phone", "pair"}).errors, "No app is waiting");
        QVERIFY(app.start());
        bench.adb.plug(app.on("SERIAL0001"));
        const QJsonObject row = bench.awaitTarget("unauthorized");
        QCOMPARE(row["identity"], "");
        VERIFY_TEXT(errorMessage(readScore(bench, idOf(row))), "playscope phone pair");
        VERIFY_TEXT(errorMessage(readScore(bench, {})), "playscope phone pair");
        VERIFY_TEXT(bench.run({"phone", "pair", "0000-0000-0000-0000"}).errors, "shows no code");

        QProcess* pairing = bench.start(builtFile("bin/playscope"), {"phone", "pair"});
        const QString code = app.awaitCode();
        pairing->write("too short\n0000 0000 0000 0000\n" + code.toLower().replace('-', ' ').toUtf8() + "\r\n");
        QVERIFY(waitUntil([&] { return pairing->state() == QProcess::NotRunning; }));
        const QByteArray dialogue = pairing->readAllStandardError();
        VERIFY_TEXT(dialogue, "16 letters and digits");
        VERIFY_TEXT(dialogue, "Tries left: 4");
        QCOMPARE(pairing->exitCode(), 0);
        QCOMPARE(bench.awaitTarget("ready")["identity"], "phone:android:com.example.arena");
        QVERIFY(app.awaitOutput("[screen cleared]"));
        QCOMPARE(app.files(), QStringList{"playscope/pairings.json"});
        const QString audit = QString::fromUtf8(bench.run({"audit", "--json"}).output);
        VERIFY_TEXT(audit, "Pair with phone:android:com.example.arena");
        QVERIFY(!audit.contains(code.left(9).right(4) + "-", Qt::CaseInsensitive) && !audit.contains("too short"));

        // Both ends remember.
        app.kill();
        bench.run({"stop"});
        QVERIFY(app.start());
        QCOMPARE(readScore(bench, idOf(bench.awaitTarget("ready")))["value"], 0);

        const QString id = listing(bench)["pairings"].toArray().at(0)["id"].toString();
        VERIFY_TEXT(bench.run({"phone", "forget", "nobody"}).errors, "no pairing 'nobody'");
        VERIFY_TEXT(bench.run({"phone", "forget", id}).output, "have forgotten each other");
        VERIFY_TEXT(bench.awaitTarget("unauthorized")["reason"].toString(), "built on another computer");
        QCOMPARE(bench.targets().size(), 1);

        // Five failures end a code, and then even the right one fails.
        QCOMPARE(bench.run({"phone", "pair"}).status, 1);
        const QString next = app.awaitCode();
        QVERIFY(next != code);
        for (int failure = 0; failure < phone::kMaxCodeFailures; ++failure)
            QCOMPARE(bench.run({"phone", "pair", code}).status, 1);
        VERIFY_TEXT(bench.run({"phone", "pair", next}).errors, "shows no code");
        VERIFY_TEXT(bench.run({"phone", "pair"}).errors, "Too many wrong codes");
    }

    void anAppMustProveWhichBuildItIs()
    {
        PhoneBench bench;
        PhoneApp app(bench, {.app = "com.example.other"});
        app.changeSetting("app", "com.example.arena");
        QVERIFY(app.start());
        FakePhone phone = app.on("SERIAL0001");
        const BlockingServer stranger({}, [](int socket) { sendAll(socket, "HTTP/1.1 400 Bad Request\r\n\r\n"); });
        phone.ports = {{phone::kFirstPort, stranger.port()}, {phone::kFirstPort + 1, app.port()}};
        bench.adb.plug(phone);
        VERIFY_TEXT(bench.awaitTarget("unauthorized")["reason"].toString(), "nor one of its builds");
        QCOMPARE(bench.targets().size(), 1);
    }

    void wifiIsOffUntilTheDeveloperTurnsItOn()
    {
        PhoneBench bench;
        PhoneApp closed(bench);
        PhoneApp app(bench, {.wifi = true});
        QVERIFY(closed.start() && app.start());
        // Any address of this machine but the usual loopback one stands for the network.
        QVERIFY(accepts(closed.port(), "127.0.0.1") && !accepts(closed.port(), "127.0.0.2"));
        QCOMPARE(bench.targets().size(), 0);

        // Connections that say nothing, or no TLS, keep nobody out.
        std::vector<int> idle(40);
        for (int& socket : idle)
            socket = connectTo(app.port());
        sendAll(idle.back(), "GET / HTTP/1.1\r\n\r\n");
        QVERIFY(!receiveAll(idle.back(), 4096).starts_with("HTTP"));

        const QString address = QString("127.0.0.2:%1").arg(app.port());
        VERIFY_TEXT(bench.run({"phone", "add", "http://" + address}).errors, "always TLS");
        QCOMPARE(bench.run({"phone", "add", "TLS://" + address + "/"}).status, 0);
        QCOMPARE(bench.run({"phone", "add", QString("127.0.0.2:%1").arg(closed.port())}).status, 0);
        const QString id = idOf(bench.awaitTarget("ready", address));
        VERIFY_TEXT(bench.awaitTarget("unreachable")["reason"].toString(), "has Wi-Fi turned on");
        for (const int socket : idle)
            ::close(socket);

        // One app on two carriers is one target, and either will do.
        bench.adb.plug(app.on("SERIAL0001"));
        QVERIFY(waitUntil([&] { return listing(bench)["devices"].toArray().at(0)["targets"][0]["id"] == id; }));
        QCOMPARE(bench.targets().size(), 2);
        QCOMPARE(bench.run({"phone", "remove", address}).status, 0);
        QCOMPARE(idOf(bench.awaitTarget("ready", "Pixel 7")), id);
        VERIFY_TEXT(bench.run({"phone", "remove", address}).errors, "has not been added");
        bench.run({"stop"});
        QCOMPARE(listing(bench)["devices"].toArray().size(), 2);
    }

    void aBrokenPackageLeavesTheGameRunning()
    {
        Sandbox sandbox;
        PhoneApp app(sandbox);
        QProcessEnvironment withoutLibrary;
        withoutLibrary.insert("LD_LIBRARY_PATH", "");
        QVERIFY(app.start(withoutLibrary));
        VERIFY_TEXT(app.output(), "no agent for the phone's processor");
        app.kill();
        app.changeSetting("version", 2);
        QVERIFY(app.start());
        VERIFY_TEXT(app.output(), "from another release");
        QVERIFY(!accepts(app.port(), "127.0.0.1"));
    }

    void withoutAPhoneTheGatewayIsQuiet()
    {
        Sandbox sandbox;
        sandbox.setVariable("PLAYSCOPE_ADB", "localfilesystem:" + sandbox.home() + "/nobody");
        sandbox.setVariable("PLAYSCOPE_USBMUXD", "nonsense:");
        QCOMPARE(sandbox.targets().size(), 0);
        VERIFY_TEXT(sandbox.run({"phone", "list"}).errors, "neither HOST:PORT nor UNIX:PATH");
        QCOMPARE(readFile(sandbox.home() + "/run/gateway.log").count('\n'), 1);
        QVERIFY(!QFile::exists(sandbox.home() + "/data/phone-key.json"));

        sandbox.run({"stop"});
        const QString file = sandbox.home() + "/data/phones.json";
        writeFile(file, "{");
        QFile::setPermissions(file, QFile::ReadOwner | QFile::WriteOwner);
        VERIFY_TEXT(sandbox.run({"phone", "add", "127.0.0.1:1"}).errors, "is damaged");
        QCOMPARE(readFile(file), "{");
    }
};

QTEST_GUILESS_MAIN(LinkTest)
#include "link_test.moc"
