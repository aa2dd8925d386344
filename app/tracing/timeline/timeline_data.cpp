#include "app/tracing/timeline/timeline_data.h"

#include <QJsonArray>

namespace playscope::app {
namespace {

/// Unix milliseconds in a double have steps of a quarter of a microsecond.
constexpr double kShortestWindowMs = 0.01;
constexpr double kLongestWindowMs = 24 * 3600e3;
constexpr qsizetype kMostIdleLanes = 16;

} // namespace

TimeRange TimeRange::scaled(double anchor, double factor) const
{
    const double wanted = std::clamp(length() * factor, kShortestWindowMs, kLongestWindowMs);
    const double start = anchor - wanted * (length() > 0 ? (anchor - from) / length() : 0.5);
    return {start, start + wanted};
}

TimeRange TimeRange::keptNear(const TimeRange& bounds) const
{
    const double middle = from + length() / 2;
    return shifted(std::max(bounds.from, std::min(middle, bounds.to)) - middle);
}

TimelineData TimelineData::from(const QJsonObject& result)
{
    TimelineData data{.retained = {result["first_ms"].toDouble(), result["last_ms"].toDouble()},
                      .window = {result["from_ms"].toDouble(), result["to_ms"].toDouble()}};
    const auto timeOf = [&](const QJsonArray& row) {
        const double start = row[0].toDouble() / 1000;
        return TimeRange{start, start + row[1].toDouble() / 1000}.shifted(data.window.from);
    };

    for (const QJsonValue each : result["frames"].toArray()) {
        const QJsonArray row = each.toArray();
        data.frames.append({timeOf(row), row[2].toInteger(), row[3].toInteger(), row[4].toDouble() / 1000});
    }
    for (const QJsonObject& listed : objectsIn(result["threads"].toArray())) {
        Thread thread{listed["thread_id"].toInteger(), listed["name"].toString()};
        for (const QJsonValue each : listed["spans"].toArray()) {
            const QJsonArray row = each.toArray();
            thread.spans.append({timeOf(row), row[1].toDouble() / 1000, row[2].toInt(), row[3].toInteger(),
                                 row[4].toInteger(), row[5].toInteger()});
            thread.rows = std::max(thread.rows, row[2].toInt() + 1);
        }
        data.threads << thread;
    }
    for (const QJsonObject& method : objectsIn(result["methods"].toArray()))
        data.methods.insert(method["method_id"].toInteger(), NamedMethod::in(method));
    return data;
}

void TimelineData::keepLanesOf(const TimelineData& earlier)
{
    qsizetype idle = 0;
    for (const Thread& before : earlier.threads) {
        if (const auto now = std::ranges::find(threads, before.id, &Thread::id); now != threads.end())
            now->rows = std::max(now->rows, before.rows);
        else if (++idle <= kMostIdleLanes)
            threads.append({before.id, before.name, before.rows});
    }
    std::ranges::sort(threads, {}, &Thread::id);
}

} // namespace playscope::app
