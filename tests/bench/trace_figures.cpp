#include "tests/bench/bench.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QLibrary>
#include <QRandomGenerator>
#include <QThread>

namespace playscope::bench {
namespace {

using test::builtFile;

struct TracedGame {
    TracedGame() { require(!sandbox.launchDemo({"--assembly", program()}).id.isEmpty(), "The game did not start."); }

    static QString program() { return builtFile("tests/bench/trace/TraceBench.exe"); }

    double invoke(const QString& method, const QJsonArray& arguments = {})
    {
        return client
            .call("invoke_method",
                  {{"type", "TraceBench"}, {"method", method}, {"arguments", arguments}})["result"]["value"]
            .toDouble();
    }

    /// The arguments that name the new trace.
    QJsonObject trace(const QString& method, const QString& mode = "values")
    {
        const QJsonValue found =
            client.call("search_members", {{"query", method}, {"type_query", "TraceBench"}, {"kind", "method"}});
        const QJsonValue started = client.call(
            "start_method_trace", {{"method_reference", found["matches"][0]["method_reference"]}, {"mode", mode}});
        require(started["method"] == "TraceBench." + method, "The wrong method is traced.");
        return {{"trace_reference", started["trace_reference"]}};
    }

    /// The median of bursts, one in each frame.
    double nanosecondsOf(const QString& method, int calls)
    {
        Samples samples;
        for (int burst = 0; burst < 41; ++burst)
            samples.add(invoke("Time", {method, calls}));
        return samples.median();
    }

    test::Sandbox sandbox;
    Client client{sandbox};
};

QJsonObject with(QJsonObject arguments, const QJsonObject& more)
{
    for (auto each = more.begin(); each != more.end(); ++each)
        arguments[each.key()] = each.value();
    return arguments;
}

double underPlainMono(const QStringList& options)
{
    QProcess mono;
    mono.start("env",
               QStringList{"MONO_THREADS_SUSPEND=preemptive", "LD_LIBRARY_PATH=" + builtFile("tests/bench/trace"),
                           "MONO_PATH=" + builtFile("share/playscope/demo/Managed"), "mono"} +
                       options
                   << TracedGame::program());
    require(mono.waitForFinished() && mono.exitCode() == 0, "Mono failed: " + mono.readAllStandardError());
    return mono.readAllStandardOutput().trimmed().toDouble();
}

void measureCost()
{
    const auto measureFloor =
        QLibrary::resolve(builtFile("tests/bench/trace/libmono-profiler-baselines.so"), "playscope_trace_floor");
    require(measureFloor != nullptr, "The baselines did not load.");
    const double floor = reinterpret_cast<double (*)()>(measureFloor)();
    report("Floor: two clock reads, two ring stores", amount(floor, "ns"));
    report("Mono's own instrumentation, no values",
           amount(underPlainMono({"--profile=baselines"}) - underPlainMono({}), "ns"));

    TracedGame game;
    const auto measure = [&](const QString& what, const QString& method, const QString& mode, int calls,
                             const QString& target) {
        const double untraced = game.nanosecondsOf(method, calls);
        const QJsonObject trace = game.trace(method, mode);
        const double added = game.nanosecondsOf(method, calls) - untraced;
        const QJsonValue state = game.client.call("stop_method_trace", trace);
        require(state["lost_calls"] == 0 && state["total_calls"] == 41 * calls, "Calls are missing from the trace.");
        report(what, amount(added, "ns"), target, amount(added / floor, "× the floor"));
        return untraced;
    };
    const double before = measure("Traced call: two integers and a result", "Add", "values", 20'000, "≤ 2 × the floor");
    measure("Traced call: this, a string, a vector", "Hit", "values", 20'000, "≤ 2 × the floor");
    measure("Traced call: timing only", "Add", "timing", 20'000, {});
    measure("Traced call: counting only", "Add", "count", 20'000, {});
    measure("Traced call through a breakpoint", "Guarded", "values", 2000, {});
    report("A call after its trace has stopped", amount(game.nanosecondsOf("Add", 20'000), "ns"), "no cost",
           "before: " + amount(before, "ns"));
}

void measureBreadth()
{
    TracedGame game;
    game.invoke("Compile", {2200});
    QJsonValue state;
    const double start =
        millisecondsOf([&] { state = game.client.call("start_method_trace", {{"namespace", "System.Xml.Schema"}}); });
    const double stop =
        millisecondsOf([&] { game.client.call("stop_method_trace", {{"trace_reference", state["trace_reference"]}}); });
    report("Methods probed at once", QString::number(state["probed_methods"].toInt()), "2,000",
           QString("%1 refused; start %2, stop %3")
               .arg(state["refused_methods"].toInt())
               .arg(amount(start, "ms"), amount(stop, "ms")));
}

void measureVolume(int perSecond, bool isRead)
{
    constexpr int kCalls = 5'000'000;
    TracedGame game;
    const QJsonObject trace = game.trace("Add");
    const double seconds =
        millisecondsOf([&] {
            game.invoke("Stream", {perSecond, kCalls});
            while (game.client.call("get_method_trace", with(trace, {{"tail", true}}))["total_calls"].toInt() < kCalls)
                QThread::msleep(16);
        }) /
        1000;
    const QJsonValue state = game.client.call("stop_method_trace", trace);
    report(QString("Calls delivered, of %1 million a second").arg(perSecond / 1'000'000),
           amount((kCalls - state["lost_calls"].toDouble()) / seconds / 1e6, "million/s"),
           isRead ? "1,000,000, none lost" : "", QString("%1 lost").arg(state["lost_calls"].toInt()));
    if (!isRead)
        return;

    const qint64 gateway = QJsonDocument::fromJson(game.sandbox.run({"status", "--json"}).output)["pid"].toInteger();
    report(QString("Gateway with %1 calls retained").arg(state["retained_calls"].toInt()),
           amount(residentMegabytes(gateway), "MB"), "≤ 500 MB");
    QRandomGenerator random(1);
    report("A page of 30 calls, anywhere in them",
           Samples::of(300, [&] {
               game.client.call("get_method_trace", with(trace, {{"group", random.bounded(kCalls)}, {"limit", 30}}));
           }).text());
    const QJsonValue whole = game.client.call("get_trace_timeline", trace);
    report("The timeline, at any zoom",
           Samples::of(100, [&] {
               const double length =
                   (whole["to_ms"].toDouble() - whole["from_ms"].toDouble()) / (1 << random.bounded(12));
               game.client.call("get_trace_timeline", with(trace, {{"last_ms", length}, {"columns", 1000}}));
           }).text());
    QJsonValue saved;
    const double save = millisecondsOf([&] { saved = game.client.call("save_capture", trace); });
    const double open = millisecondsOf([&] { game.client.call("open_capture", {{"path", saved["path"]}}); });
    report("Saving them", amount(save, "ms"), {},
           amount(saved["bytes"].toDouble() / 1e6, "MB") + "; opening: " + amount(open, "ms"));
}

/// A reader asks as often as a live view does. Painting is the workbench's, and comes on top.
void measureLatency()
{
    constexpr int kMarks = 100;
    TracedGame game;
    const QJsonObject trace = game.trace("Mark");
    game.invoke("Marks", {kMarks});
    Samples samples;
    for (int seen = 0; seen < kMarks; QThread::msleep(16)) {
        const QJsonArray calls =
            game.client.call("get_method_trace", with(trace, {{"after_sequence", seen}}))["calls"].toArray();
        for (const auto call : calls)
            samples.add(static_cast<double>(QDateTime::currentMSecsSinceEpoch()) + 0.5 -
                        call.toObject()["time_ms"].toDouble());
        seen += static_cast<int>(calls.size());
    }
    report("From a call to a reader that asks each 16 ms", samples.text(), "≤ 50 ms to the screen");
}

const Group cost("trace-cost", measureCost);
const Group breadth("trace-breadth", measureBreadth);
const Group volume("trace-volume", [] {
    measureVolume(1'000'000, true);
    measureVolume(4'000'000, false);
});
const Group latency("trace-latency", measureLatency);

} // namespace
} // namespace playscope::bench
