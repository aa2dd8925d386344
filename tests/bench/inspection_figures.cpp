#include "tests/bench/bench.h"

#include <QFile>
#include <QThread>

namespace playscope::bench {
namespace {

using test::builtFile;
using test::Sandbox;

/// Five assemblies of 10,000 types, written once.
QStringList assembliesOfManyTypes()
{
    QStringList files;
    for (int index = 0; index < 5; ++index) {
        files << builtFile(QString("tests/bench/Many%1.dll").arg(index));
        if (!QFile::exists(files.last()))
            require(QProcess::execute("mono", {builtFile("tests/bench/ManyTypes.exe"), files.last(), "10000"}) == 0,
                    "No assembly was written.");
    }
    return files;
}

void measureTypes()
{
    const QStringList files = assembliesOfManyTypes();
    Sandbox sandbox;
    const test::Game game = launchBenchGame(sandbox);
    Client client(sandbox);
    // By reference, since a call by a type's name would wait for the index.
    const QJsonValue describeFrames =
        client.call("search_members", {{"query", "DescribeFrames"}})["matches"][0]["method_reference"];
    const QJsonValue resetFrames =
        client.call("search_members", {{"query", "ResetFrames"}})["matches"][0]["method_reference"];
    const QJsonValue load = client.call(
        "search_members", {{"query", "LoadAssembly"}, {"type_query", "BenchGame"}})["matches"][0]["method_reference"];
    for (const QString& file : files)
        client.call("invoke_method", {{"method_reference", load}, {"arguments", QJsonArray{file}}});

    const double before = residentMegabytes(game.pid);
    client.call("invoke_method", {{"method_reference", resetFrames}});
    int indexed = 0;
    const double time =
        millisecondsOf([&] { indexed = client.call("search_types", {{"query", "shield"}})["indexed_types"].toInt(); });
    require(indexed > 50'000, "The index missed types.");
    report("Index of 50,000 types and 600,000 members", amount(time, "ms"), "≤ 3,000 ms",
           client.call("invoke_method", {{"method_reference", describeFrames}})["result"]["value"].toString());
    report("Its memory, with the assemblies' pages that it reads", amount(residentMegabytes(game.pid) - before, "MB"),
           "≤ 60 MB");

    const QStringList queries{"e", "health", "ShieldScore", "no such thing", "game.quest", "77"};
    int next = 0;
    for (const char* tool : {"search_types", "search_members"})
        report(QString("%1 over it, HTTP").arg(tool),
               Samples::of(120, [&] { client.call(tool, {{"query", queries[next++ % queries.size()]}}); }).text(),
               "≤ 20 ms");
}

void measureWatches(const QString& member, const QString& what)
{
    Sandbox sandbox;
    launchBenchGame(sandbox);
    Client client(sandbox);
    const QJsonValue movers = client.invoke("BuildMovers", {1000})["reference"];
    for (int offset = 0; offset < 1000; offset += 50) {
        QJsonArray calls;
        const QJsonArray page =
            client.call("read_array", {{"reference", movers}, {"offset", offset}, {"limit", 50}})["values"].toArray();
        for (const QJsonValue mover : page)
            calls << QJsonObject{{"tool", "create_watch"},
                                 {"arguments", QJsonObject{{"reference", mover["reference"]}, {"member", member}}}};
        require(client.call("batch", {{"calls", calls}})["failed"] == 0, "A watch was refused.");
    }
    FrameWatch frames(client);
    QThread::sleep(4);
    const double cost = frames.busyMicroseconds();
    const QJsonValue history = client.call("get_watch_history", {{"event_limit", 0}});
    require(history["total"] == 1000, "Watches are missing.");
    report("1,000 field watches on 1,000 objects, " + what, amount(cost, "µs a frame"), "≤ 100 µs",
           QString("frames skipped by the first: %1").arg(history["watches"][0]["skipped_frames"].toInt()));
}

void measureScan(const QString& runtime)
{
    Sandbox sandbox;
    launchBenchGame(sandbox, {"--runtime", runtime});
    Client client(sandbox);
    client.invoke("BuildHeap", {1'000'000});
    QThread::sleep(1);

    FrameWatch frames(client);
    QJsonValue scan;
    const double time = millisecondsOf([&] {
        scan = client.call("start_instance_scan", {{"type", "Needle"}});
        while (scan["active"].toBool()) {
            QThread::msleep(50);
            scan = client.call("get_instance_scan", {{"scan_reference", scan["scan_reference"]}, {"limit", 1}});
        }
    });
    require(scan["found"] == 1000 && scan["scanned_objects"].toInt() > 1'000'000, "The scan missed objects.");
    report("Instance scan of 1,000,000 objects, " + runtime, amount(time / 1000, "s"), "≤ 20 s", frames.text());
}

void measureArrayPage()
{
    Sandbox sandbox;
    launchBenchGame(sandbox, {"--fps", "0"});
    Client client(sandbox);
    client.invoke("BuildHugeArray", {10'000'000});
    const auto timePage = [&](const char* member, int offset) {
        const QJsonValue array = client.call("read_member", {{"type", "BenchGame"}, {"member", member}})["reference"];
        return Samples::of(300, [&] { client.call("read_array", {{"reference", array}, {"offset", offset}}); });
    };
    const Samples small = timePage("small", 100);
    report("A page of a 10,000,000-element array, game flat out", timePage("huge", 9'000'000).text(), "as a small one",
           "a small one: " + small.text());
}

const Group types("types", measureTypes);
const Group watches("watches", [] {
    measureWatches("still", "none changing");
    measureWatches("moving", "all changing");
});
const Group scan("scan", [] {
    measureScan("boehm");
    measureScan("sgen");
});
const Group arrays("arrays", measureArrayPage);

} // namespace
} // namespace playscope::bench
