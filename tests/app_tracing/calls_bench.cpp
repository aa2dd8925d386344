// Measures the table of calls in the real window. Prints a line for each figure: what, measured, target and
// conditions, with tabs between them.

#include "app/shell/main_window.h"
#include "app/tracing/traces/call_model.h"
#include "app/tracing/traces/call_table.h"
#include "tests/app/views.h"
#include "tests/support/sandbox.h"

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QScrollBar>

#include <cstdio>

using namespace playscope;
using namespace playscope::app;
using namespace playscope::test;
using namespace std::chrono_literals;

namespace {

constexpr qint64 kLargeTrace = 5'000'000;

double unixMilliseconds()
{
    return std::chrono::duration<double, std::milli>(std::chrono::system_clock::now().time_since_epoch()).count();
}

void runFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

void print(const QString& what, std::vector<double> milliseconds, const QString& target, const QString& beside)
{
    std::ranges::sort(milliseconds);
    const auto at = [&](double part) {
        return milliseconds.at(static_cast<size_t>(part * static_cast<double>(milliseconds.size() - 1)));
    };
    std::printf("%s\t%.1f ms, p99 %.1f ms, longest %.1f ms\t%s\t%s\n", qUtf8Printable(what), at(0.5), at(0.99), at(1),
                qUtf8Printable(target), qUtf8Printable(beside));
}

/// Calls back as each painting of a widget begins.
class PaintWatch : public QObject {
public:
    PaintWatch(QWidget& widget, std::function<void()> painted) : m_painted(std::move(painted))
    {
        widget.installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint)
            m_painted();
        return false;
    }

private:
    std::function<void()> m_painted;
};

void measureLatency(CallTable& table, const CallModel& calls)
{
    std::vector<double> delays;
    qint64 next = calls.endGroup();
    QObject receiver;
    const PaintWatch watch(*table.viewport(), [&] {
        // Queued, so that it runs once these rows have been painted and sent to the display.
        QMetaObject::invokeMethod(
            &receiver,
            [&, end = calls.endGroup()] {
                for (; next < end; ++next) {
                    if (const QJsonObject call = calls.call(next); !call.isEmpty())
                        delays.push_back(unixMilliseconds() - call["time_ms"].toDouble());
                }
            },
            Qt::QueuedConnection);
    });
    runFor(8s);
    print("From a call to the workbench's table", delays, "≤ 50 ms", "one call in each frame at 60 fps");
}

void measureScrolling(CallTable& table, const CallModel& calls)
{
    const QString beside = QLocale(QLocale::English).toString(calls.endGroup() - calls.firstGroup()) + " rows";
    QScrollBar& scroller = *table.scroller();
    QRandomGenerator random(1);
    QElapsedTimer clock;

    // A step in each frame, as a hand makes them: runs of the wheel, and between them drags across the whole trace.
    QTimer hand;
    int step = 0;
    QObject::connect(&hand, &QTimer::timeout, [&] {
        scroller.setValue(++step / 60 % 2 == 0 ? scroller.value() - 3 : random.bounded(scroller.maximum()));
    });
    std::vector<double> gaps;
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        gaps.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        clock.start();
    });
    clock.start();
    hand.start(16);
    pulse.start(1);
    runFor(8s);
    hand.stop();
    pulse.stop();
    print("Time between the window's events while its calls are scrolled", gaps, {}, beside + "; idle is 1 ms");

    std::vector<double> waits;
    for (int jump = 0; jump < 100; ++jump) {
        runFor(40ms);
        clock.start();
        scroller.setValue(random.bounded(scroller.maximum()));
        while (calls.call(calls.topGroup()).isEmpty() && clock.elapsed() < 5000)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        waits.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    print("From a jump of the scroll bar to its calls", waits, {}, beside);
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    Sandbox sandbox;
    qputenv("PLAYSCOPE_HOME", sandbox.home().toLocal8Bit());
    sandbox.launchDemo({"--assembly", builtFile("tests/app_tracing/Mill.dll")});
    sandbox.run({"permissions", "preset", "full"});
    const QJsonValue grain =
        sandbox.call("search_members", {{"query", "Grain"}, {"type_query", "Works.Mill"}, {"kind", "method"}})
            .value("matches")[0]["method_reference"];
    sandbox.call("start_method_trace", {{"method_reference", grain}});
    const auto setGrains = [&](int count) {
        sandbox.call("write_member", {{"path", "Mill"}, {"component", "Mill"}, {"member", "grains"}, {"value", count}});
    };

    MainWindow window(*Home::open(sandbox.home().toStdString()), builtFile("bin").toStdString());
    window.resize(1366, 768);
    window.show();
    runFor(1s);
    actionNamed(window, "Show Calls")->trigger();
    auto& table = *window.findChild<CallTable*>();
    const auto& calls = static_cast<const CallModel&>(*table.model());
    setGrains(1);
    if (!waitUntil([&] { return calls.endGroup() > 30; }))
        return 1;
    measureLatency(table, calls);

    setGrains(10'000);
    if (!waitUntil([&] { return calls.endGroup() >= kLargeTrace; }, 60s))
        return 1;
    setGrains(1);
    measureScrolling(table, calls);
}
