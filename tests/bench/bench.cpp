#include "tests/bench/bench.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryFile>

#include <cmath>
#include <ctime>

namespace playscope::bench {
namespace {

QMap<QString, void (*)()>& groups()
{
    static QMap<QString, void (*)()> all;
    return all;
}

QStringList& usualGroups()
{
    static QStringList names;
    return names;
}

double numberAfter(const QString& label, const QByteArray& text)
{
    return QRegularExpression(label + R"(\s*([0-9.]+))").match(QString::fromUtf8(text)).captured(1).toDouble();
}

} // namespace

Group::Group(const char* name, void (*measure)(), Runs runs)
{
    groups().insert(name, measure);
    if (runs == ByDefault)
        usualGroups() << name;
}

void report(const QString& what, const QString& measured, const QString& target, const QString& beside)
{
    std::printf("  %s  %s  %s  %s\n", qPrintable(what.leftJustified(58)), qPrintable(measured.leftJustified(24)),
                qPrintable(target.leftJustified(16)), qPrintable(beside));
    std::fflush(stdout);
}

void require(bool condition, const QString& what)
{
    if (!condition)
        throw std::runtime_error(what.toStdString());
}

QString amount(double value, const char* unit)
{
    const double size = std::abs(value);
    return QString::number(value, 'f', size >= 100 ? 0 : (size >= 10 ? 1 : 2)) + u' ' + QString::fromUtf8(unit);
}

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double residentMegabytes(qint64 pid, const char* label)
{
    QFile status(QString("/proc/%1/status").arg(pid));
    require(status.open(QFile::ReadOnly), "The process has gone.");
    return numberAfter(label, status.readAll()) / 1024;
}

double cpuSeconds(qint64 pid)
{
    clockid_t clock{};
    timespec time{};
    require(::clock_getcpuclockid(static_cast<pid_t>(pid), &clock) == 0 && ::clock_gettime(clock, &time) == 0,
            "The process has gone.");
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

Load applyLoad(const QUrl& url, const QByteArray& request, int connections)
{
    QTemporaryFile script;
    require(script.open(), "The script for wrk cannot be written.");
    script.write("local text = '" +
                 QByteArray(request).replace('\\', "\\\\").replace('\r', "\\r").replace('\n', "\\n") +
                 "'\n"
                 "local id = " +
                 QByteArray::number(kRisingId) +
                 "\n"
                 "local before, after = text:match('^(.*\"id\":)' .. id .. '(.*)$')\n"
                 "function request() id = id + 1 return before and before .. id .. after or text end\n"
                 "function response(status, headers, body)\n"
                 "  if status ~= 200 or not body:find('\"content\"', 1, true)\n"
                 "      or body:find('\"isError\":true', 1, true) then print('FAILED') end\n"
                 "end\n"
                 "function done(summary, latency)\n"
                 "  print('calls: ' .. summary.requests, 'p99: ' .. latency:percentile(99))\n"
                 "end\n");
    script.close();

    QProcess wrk;
    wrk.start("wrk", {"-t1", QString("-c%1").arg(connections), "-d4s", "-s", script.fileName(), url.toString()});
    require(wrk.waitForFinished(), "wrk did not run.");
    const QByteArray output = wrk.readAllStandardOutput();
    require(!output.contains("FAILED") && !output.contains("Socket errors"),
            "Calls failed under load: " + output.right(400));
    return {numberAfter("calls:", output), numberAfter("Requests/sec:", output), numberAfter("p99:", output) / 1000};
}

Samples Samples::of(int count, const std::function<void()>& work, const std::function<void()>& between)
{
    Samples samples;
    for (int index = 0; index < count; ++index) {
        if (between)
            between();
        samples.add(millisecondsOf(work));
    }
    return samples;
}

double Samples::percentile(double fraction) const
{
    std::vector<double> sorted = m_values;
    std::ranges::sort(sorted);
    return sorted.at(static_cast<std::size_t>(fraction * static_cast<double>(sorted.size() - 1)));
}

QString Samples::text() const
{
    return amount(median(), "ms") + ", p99 " + amount(percentile(0.99), "ms");
}

Client::Client(test::Sandbox& sandbox) : m_mcp(sandbox, "bench")
{
    sandbox.run({"permissions", "preset", "full"});
}

QJsonValue Client::call(const QString& tool, const QJsonObject& arguments)
{
    m_mcp.send(tool, test::jsonText(arguments));
    const QByteArray response = m_mcp.receive();
    QJsonObject result = test::toolOutcome(QJsonDocument::fromJson(response).object());
    require(!response.isEmpty() && !result.contains("error"), tool + " failed: " + test::errorMessage(result));
    return result;
}

QJsonValue Client::invoke(const QString& method, const QJsonArray& arguments)
{
    return call("invoke_method", {{"type", "BenchGame"}, {"method", method}, {"arguments", arguments}})["result"];
}

double Client::throughput(const QString& tool, const QJsonObject& arguments, int connections)
{
    return applyLoad(m_mcp.url(), m_mcp.request(tool, test::jsonText(arguments)), connections).perSecond;
}

test::Game launchBenchGame(test::Sandbox& sandbox, const QStringList& arguments)
{
    test::Game game =
        sandbox.launchDemo(QStringList{"--assembly", test::builtFile("tests/bench/BenchGame.dll")} + arguments);
    require(!game.id.isEmpty(), "The game did not start.");
    return game;
}

FrameWatch::FrameWatch(Client& client) : m_client(client)
{
    client.invoke("ResetFrames");
    m_before = client.call("runtime_status");
}

double FrameWatch::busyMicroseconds()
{
    const QJsonValue now = m_client.call("runtime_status");
    const auto gain = [&](const char* name) { return now[name].toDouble() - m_before[name].toDouble(); };
    return 1000 * gain("busy_ms") / gain("busy_frames");
}

QString FrameWatch::text()
{
    const QString busy = amount(busyMicroseconds(), "µs");
    return m_client.invoke("DescribeFrames")["value"].toString() + "; agent " + busy + " a frame";
}

} // namespace playscope::bench

int main(int argc, char** argv)
{
    using namespace playscope::bench;
    const QCoreApplication application(argc, argv);
    usualGroups().sort();
    const QStringList names = argc > 1 ? QCoreApplication::arguments().mid(1) : usualGroups();
    for (const QString& name : names) {
        if (!groups().contains(name)) {
            std::fprintf(stderr, "There is no group '%s'. Use %s.\n", qPrintable(name),
                         qPrintable(groups().keys().join(", ")));
            return 2;
        }
        std::printf("%s\n", qPrintable(name));
        try {
            groups()[name]();
        } catch (const std::exception& error) {
            std::fprintf(stderr, "%s\n", error.what());
            return 1;
        }
    }
    return 0;
}
