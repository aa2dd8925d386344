#include "app/tracing/timeline/event_log.h"

#include "app/audit/audit_model.h"
#include "app/language/terms.h"

#include <QJsonArray>

namespace playscope::app {
namespace {

constexpr int kIntervalMs = 250;
constexpr int kLogsRead = 200;
constexpr int kChangesRead = 40;
constexpr qsizetype kLongestText = 300;

} // namespace

EventLog::EventLog(Gateway& gateway)
    : m_logs(gateway, [this](const Reply& reply) { takeLogs(reply.result); }),
      m_watches(gateway, [this](const Reply& reply) { takeWatches(reply.result); })
{
    connect(&gateway, &Gateway::notice, this, [this](const QString& method, const QJsonObject& params) {
        if (method == "audit")
            takeAudit(params);
    });
}

void EventLog::follow(const QString& target)
{
    m_target = target;
    if (target.isEmpty()) {
        m_logs.reset();
        m_watches.reset();
        return;
    }
    m_logs.set(
        TraceQuery{{"get_logs", {{"target", target}, {"limit", kLogsRead}, {"include_stack", false}}, kIntervalMs}});
    m_watches.set(TraceQuery{{"get_watch_history", {{"target", target}, {"event_limit", kChangesRead}}, kIntervalMs}});
}

QList<TimelineEvent> EventLog::events(EventKind kind, const QString& target, const TimeRange& range) const
{
    QList<TimelineEvent> found;
    for (const auto& [key, event] : m_events[static_cast<size_t>(kind)]) {
        if (event.time.overlaps(range) && event.target == target)
            found << event;
    }
    return found;
}

void EventLog::takeLogs(const QJsonObject& result)
{
    for (const QJsonObject& entry : objectsIn(result["entries"].toArray())) {
        const double time = entry["time_ms"].toDouble();
        const QString level = entry["level"].toString();
        const QString message = entry["message"].toString();
        add(EventKind::Log, 0, entry["sequence"].toInteger(),
            {m_target,
             {time, time},
             level == "log" ? message : tr("%1: %2").arg(termText(level), message),
             level == "log" ? Tone::Normal : (level == "warning" ? Tone::Warning : Tone::Bad)});
    }
    emit changed();
}

void EventLog::takeWatches(const QJsonObject& result)
{
    const QList<QJsonObject> watches = objectsIn(result["watches"].toArray());
    for (const QJsonObject& watch : watches) {
        for (const QJsonObject& change : objectsIn(watch["events"].toArray())) {
            const double time = change["time_ms"].toDouble();
            add(EventKind::Watch, watch["watch_id"].toInteger(), change["sequence"].toInteger(),
                {m_target,
                 {time, time},
                 tr("%1: %2 → %3 in %4")
                     .arg(watch["member"].toString(), change["previous"].toString(), change["current"].toString(),
                          watch["label"].toString()),
                 change["alarm_triggered"].toBool() ? Tone::Warning : Tone::Normal});
        }
    }
    if (!watches.isEmpty())
        emit changed();
}

void EventLog::takeAudit(const QJsonObject& notice)
{
    bool added = false;
    for (const QJsonObject& entry : objectsIn(notice["entries"].toArray())) {
        // The person's own reads include those of this timeline.
        if (entry["origin"] == "workbench" && !entry["mutation"].toBool())
            continue;
        const double time = entry["time"].toDouble();
        const bool isProblem = AuditModel::isProblem(entry);
        QString text = tr("%1 by %2").arg(entry["operation"].toString(), entry["client"].toString());
        if (isProblem)
            text = tr("%1: %2").arg(text, entry["outcome"].toString());
        add(EventKind::ClientCall, 0, entry["sequence"].toInteger(),
            {entry["target"].toString(),
             {time, time + entry["duration_ms"].toDouble()},
             text,
             isProblem ? Tone::Bad : Tone::Normal});
        added = true;
    }
    if (added)
        emit changed();
}

void EventLog::add(EventKind kind, qint64 series, qint64 sequence, TimelineEvent event)
{
    auto& events = m_events[static_cast<size_t>(kind)];
    event.text = event.text.left(kLongestText).simplified();
    const Key key(event.time.from, series, sequence);
    events.insert_or_assign(key, std::move(event));
    if (events.size() > kMostOfAKind)
        events.erase(events.begin());
}

} // namespace playscope::app
