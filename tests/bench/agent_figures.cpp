#include "tests/bench/tour/tour.h"

#include <QRandomGenerator>
#include <QThread>

namespace playscope::bench {
namespace {

using test::builtFile;
using test::Sandbox;

struct IdleRun {
    double gapMicroseconds = 0;
    double megabytes = 0;
};

/// Five seconds at 60 fps, so that the agent meets the cold caches of a real frame.
IdleRun runIdle(Sandbox& sandbox, bool withAgent)
{
    QStringList command{"BENCH_TIME_TASKS=1", builtFile("bin/playscope-demo"),       "--headless", "--frames", "300",
                        "--assembly",         builtFile("tests/bench/BenchGame.dll")};
    if (withAgent)
        command = QStringList{builtFile("bin/playscope"), "launch", "--", "env"} + command;
    QProcess* game = sandbox.start("env", command);
    QThread::sleep(3);
    const double megabytes = residentMegabytes(game->processId());
    require(sandbox.targets().isEmpty() != withAgent, "The agent is not where it should be.");
    require(game->waitForFinished(), "The game did not end.");
    return {game->readAllStandardOutput().trimmed().split(' ').last().toDouble() / 1000, megabytes};
}

void measureIdle()
{
    Sandbox sandbox;
    sandbox.run({"status"});
    const IdleRun bare = runIdle(sandbox, false);
    const IdleRun hosting = runIdle(sandbox, true);
    report("Idle agent, time in a frame", amount(hosting.gapMicroseconds - bare.gapMicroseconds, "µs"), "≤ 5 µs",
           "the same stretch without it: " + amount(bare.gapMicroseconds, "µs"));
    report("Idle agent, memory", amount(hosting.megabytes - bare.megabytes, "MB"), "≤ 20 MB",
           "the game without it: " + amount(bare.megabytes, "MB"));
}

void measureCalls()
{
    Sandbox sandbox;
    launchBenchGame(sandbox);
    Client client(sandbox);
    const QJsonArray components = client.call("list_components", {{"path", "Bench"}})["components"].toArray();
    const QJsonObject read{{"component_reference", components.last()["component_reference"]}, {"member", "score"}};
    const QJsonObject write{{"reference", read["component_reference"]}, {"member", "score"}, {"value", 8}};

    // At a random point of the frame, as a client's calls come.
    QRandomGenerator random(1);
    const auto pause = [&random] { QThread::usleep(random.bounded(16'667)); };
    const Samples status = Samples::of(200, [&] { client.call("runtime_status"); }, pause);
    report("Main-thread read at 60 fps, HTTP",
           Samples::of(
               200, [&] { client.call("read_member", read); }, pause)
               .text(),
           "≤ 17.7 ms", "a call that needs no frame: " + status.text());
    const Interface stdio = overStdio(sandbox);
    const auto readOverStdio = [&] { require(stdio("read_member", read).contains("value"), "A read failed."); };
    report("The same over stdio", Samples::of(200, readOverStdio, pause).text(), "≤ 17.7 ms");
    report("The same as a command, with its start",
           Samples::of(50, [&] { sandbox.call("read_member", read); }, pause).text());
    report("Main-thread write, on disk in the audit log first, HTTP",
           Samples::of(200, [&] { client.call("write_member", write); }, pause).text());

    FrameWatch frames(client);
    const double rate = client.throughput("read_member", read, 128);
    report("Member reads, 128 connections", amount(rate, "a second"), "≥ 5,000", frames.text());
}

void measureHierarchy(int objects, bool hasTargets)
{
    Sandbox sandbox;
    launchBenchGame(sandbox, {"--objects", QString::number(objects)});
    Client client(sandbox);
    const QString count = QLocale(QLocale::English).toString(objects);

    client.invoke("ResetFrames");
    QJsonValue first;
    const double census = millisecondsOf([&] { first = client.call("hierarchy_search", {{"query", "bench"}}); });
    require(first["scanned"].toInt() >= objects, "The census missed objects.");
    report("First census of " + count + " objects", amount(census, "ms"), hasTargets ? "≤ 2,500 ms" : "",
           client.invoke("DescribeFrames")["value"].toString() + "; the engine's one call " +
               amount(first["census"]["stall_ms"].toDouble(), "ms"));

    const QStringList queries{"e", "tree", "renderer", "no such thing", "12/", "-502"};
    int next = 0;
    report("Search of them, HTTP",
           Samples::of(120, [&] { client.call("hierarchy_search", {{"query", queries[next++ % queries.size()]}}); })
               .text(),
           hasTargets ? "≤ 10 ms" : "");
    report("Ranked search of them, HTTP", Samples::of(60, [&] {
                                              client.call("find_game_objects",
                                                          {{"query", queries[next++ % queries.size()]}});
                                          }).text());
}

void measureWorkbenchStart()
{
    const QString program = builtFile("bin/playscope-workbench");
    Samples samples;
    for (int run = 0; run < 9; ++run) {
        Sandbox sandbox;
        samples.add(millisecondsOf([&] {
            QProcess* workbench = sandbox.start("env", {"PLAYSCOPE_REPORT_STARTUP=1", program});
            require(workbench->waitForReadyRead() && workbench->readLine() == "usable\n",
                    "The workbench did not start.");
        }));
    }
    report("Workbench start to a usable window, with its gateway", amount(samples.median(), "ms"), "≤ 500 ms");
}

const Group idle("idle", measureIdle);
const Group calls("calls", measureCalls);
const Group hierarchy("hierarchy", [] {
    measureHierarchy(1000, false);
    measureHierarchy(100'000, true);
});
const Group workbench("workbench", measureWorkbenchStart);

} // namespace
} // namespace playscope::bench
