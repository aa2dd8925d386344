#include "tests/bench/bench.h"

namespace playscope::bench {
namespace {

/// A window needs a program of its own, which prints each figure as a line with tabs.
void reportFiguresOf(const QString& program, const QString& failure)
{
    constexpr int kLongestMs = 900'000;
    QProcess window;
    window.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    window.start(test::builtFile(program), {});
    const bool hasEnded = window.waitForFinished(kLongestMs);
    while (window.canReadLine()) {
        const QStringList fields = QString::fromUtf8(window.readLine()).trimmed().split(u'\t');
        report(fields.value(0), fields.value(1), fields.value(2), fields.value(3));
    }
    require(hasEnded && window.exitStatus() == QProcess::NormalExit && window.exitCode() == 0, failure);
}

const Group callTable("call-table", [] {
    reportFiguresOf("tests/app_tracing/playscope-bench-calls", "The table of calls could not be measured.");
});

const Group windowFigures("window", [] {
    reportFiguresOf("tests/tour/playscope-bench-window", "The panels could not all be measured.");
});

} // namespace
} // namespace playscope::bench
