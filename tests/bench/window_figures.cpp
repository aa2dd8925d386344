#include "tests/bench/bench.h"

namespace playscope::bench {
namespace {

void measureCallTable()
{
    constexpr int kLongestMs = 180'000;
    QProcess window;
    window.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    window.start(test::builtFile("tests/app_tracing/playscope-bench-calls"), {});
    require(window.waitForFinished(kLongestMs) && window.exitStatus() == QProcess::NormalExit && window.exitCode() == 0,
            "The table of calls could not be measured.");
    while (window.canReadLine()) {
        const QStringList fields = QString::fromUtf8(window.readLine()).trimmed().split(u'\t');
        report(fields.value(0), fields.value(1), fields.value(2), fields.value(3));
    }
}

const Group callTable("call-table", measureCallTable);

} // namespace
} // namespace playscope::bench
