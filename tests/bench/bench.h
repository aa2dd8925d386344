#pragma once

#include "tests/gateway/support/blocking_client.h"

#include <vector>

namespace playscope::bench {

/// A named group of figures. Make one at namespace scope.
struct Group {
    enum Runs : std::uint8_t { ByDefault, WhenNamed };

    Group(const char* name, void (*measure)(), Runs runs = ByDefault);
};

/// Prints one figure beside its target, and the baseline or the conditions that it should be read with.
void report(const QString& what, const QString& measured, const QString& target = {}, const QString& beside = {});
/// Ends the run: a figure from a call that failed would mean nothing.
void require(bool condition, const QString& what);

/// With three significant digits.
QString amount(double value, const char* unit);
double millisecondsOf(const std::function<void()>& work);
/// With "VmHWM:", the most that it has been.
double residentMegabytes(qint64 pid, const char* label = "VmRSS:");
double cpuSeconds(qint64 pid);

struct Load {
    double calls = 0;
    double perSecond = 0;
    double p99Milliseconds = 0;
};
/// As a request's id, `applyLoad` replaces it by a new one each time, as a session needs.
inline constexpr int kRisingId = 1000000000;
/// Has wrk repeat the HTTP request of a tool call for four seconds. A failed call ends the run.
Load applyLoad(const QUrl& url, const QByteArray& request, int connections);

class Samples {
public:
    /// Times `work` this many times, in milliseconds. `between` is not timed.
    static Samples of(int count, const std::function<void()>& work, const std::function<void()>& between = {});

    void add(double value) { m_values.push_back(value); }
    double percentile(double fraction) const;
    double median() const { return percentile(0.5); }
    /// The median and the 99th percentile.
    QString text() const;

private:
    std::vector<double> m_values;
};

/// An MCP client that adds as little as it can to what is timed.
class Client {
public:
    /// Allows everything in the sandbox, and makes an unlimited token.
    explicit Client(test::Sandbox& sandbox);

    /// A failed call ends the run.
    QJsonValue call(const QString& tool, const QJsonObject& arguments = {});
    /// Calls a static method of BenchGame, and gives its result's value object.
    QJsonValue invoke(const QString& method, const QJsonArray& arguments = {});
    /// Calls a second, from wrk.
    double throughput(const QString& tool, const QJsonObject& arguments, int connections);

private:
    test::BlockingClient m_mcp;
};

/// The headless demo player on BenchGame.cs, with an agent in it.
test::Game launchBenchGame(test::Sandbox& sandbox, const QStringList& arguments = {});

/// How the game and the agent fared between its construction and `text`.
class FrameWatch {
public:
    explicit FrameWatch(Client& client);
    /// The agent's mean time in the frames in which it had work.
    double busyMicroseconds();
    QString text();

private:
    Client& m_client;
    QJsonValue m_before;
};

} // namespace playscope::bench
