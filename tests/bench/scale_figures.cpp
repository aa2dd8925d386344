// Every tool, through each interface, on a usual target and on one with ten times as much of everything.

#include "protocol/tools/catalog.h"
#include "tests/bench/tour/tour.h"

#include <QJsonDocument>
#include <QSet>

#include <array>

namespace playscope::bench {
namespace {

constexpr std::array kScales{1, 10};

struct StepTimes {
    /// By scale, and then over HTTP, over stdio and as a command.
    std::array<std::array<Samples, 3>, kScales.size()> milliseconds;
    /// Of the gateway and the target, over HTTP.
    std::array<Samples, kScales.size()> processor;
};

class ScaleTable {
public:
    void measure(Sight (*open)(test::Sandbox&, int), int rounds)
    {
        for (std::size_t size = 0; size < kScales.size(); ++size) {
            test::Sandbox sandbox;
            sandbox.run({"permissions", "preset", "full"});
            const qint64 gateway = QJsonDocument::fromJson(sandbox.run({"status", "--json"}).output)["pid"].toInteger();
            const Sight sight = open(sandbox, kScales.at(size));
            const auto processor = [&] { return 1000 * (cpuSeconds(gateway) + cpuSeconds(sight.pid)); };
            const std::array interfaces{overHttp(sandbox, "tour"), overStdio(sandbox), asCommand(sandbox)};
            for (int round = 0; round < rounds; ++round) {
                for (std::size_t way = 0; way < interfaces.size(); ++way) {
                    Visitor visitor(interfaces.at(way), sight.target, [&](const QString& step, const auto& work) {
                        if (!m_order.contains(step))
                            m_order << step;
                        const double before = processor();
                        m_times[step].milliseconds.at(size).at(way).add(millisecondsOf(work));
                        if (way == 0)
                            m_times[step].processor.at(size).add(processor() - before);
                    });
                    sight.tour(visitor);
                }
            }
        }
    }

    void print()
    {
        const auto number = [](const Samples& samples) { return amount(samples.median(), "").trimmed(); };
        const auto ways = [&](const std::array<Samples, 3>& all) {
            return number(all[0]) + " / " + number(all[1]) + " / " + number(all[2]);
        };
        report("In ms: HTTP / stdio / command", "at the usual size", "at ten times that", "processor time");
        for (const QString& step : m_order) {
            const StepTimes& times = m_times[step];
            report(step, ways(times.milliseconds[0]), ways(times.milliseconds[1]).leftJustified(24),
                   number(times.processor[0]) + " -> " + number(times.processor[1]));
        }
    }

    void requireEveryTool() const
    {
        QSet<QString> timed;
        for (const QString& step : m_order)
            timed << step.section(u',', 0, 0);
        for (const ToolDeclaration& tool : toolCatalog()) {
            const QString name = QString::fromUtf8(tool.name);
            require(tool.audience != ToolDeclaration::Audience::Everyone || timed.contains(name),
                    "No tour calls " + name);
        }
    }

private:
    QStringList m_order;
    QMap<QString, StepTimes> m_times;
};

template <auto Open, int Rounds>
void measureOne()
{
    ScaleTable table;
    table.measure(Open, Rounds);
    table.print();
}

const Group kScale("scale", [] {
    ScaleTable table;
    table.measure(openGameSight, 3);
    table.measure(openUiSight, 3);
    table.measure(openScreenSight, 3);
    table.measure(openEditorSight, 1);
    table.print();
    table.requireEveryTool();
});
const Group kScaleGame("scale-game", measureOne<openGameSight, 1>, Group::WhenNamed);
const Group kScaleUi("scale-ui", measureOne<openUiSight, 1>, Group::WhenNamed);
const Group kScaleScreen("scale-screen", measureOne<openScreenSight, 1>, Group::WhenNamed);
const Group kScaleEditor("scale-editor", measureOne<openEditorSight, 1>, Group::WhenNamed);

} // namespace
} // namespace playscope::bench
