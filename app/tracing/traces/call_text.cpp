#include "app/tracing/traces/call_text.h"

#include "app/inspector/value.h"
#include "app/language/terms.h"
#include "app/tracing/source/trace_facts.h"
#include "app/tree/record_model.h"
#include "app/widgets/look.h"

#include <QCoreApplication>

namespace playscope::app {
namespace {

struct CallText {
    Q_DECLARE_TR_FUNCTIONS(CallText)
};

QString recordedText(const QJsonValue& recorded)
{
    const QJsonObject value = recorded.toObject();
    QStringList fields;
    for (const QJsonObject& field : objectsIn(value["fields"].toArray()))
        fields << sourceName(field["name"].toString()) + ": " + recordedText(field["value"]);
    if (!fields.isEmpty())
        return u'{' + fields.join(QStringLiteral(", ")) + u'}';
    return valueText(value);
}

QString argumentText(const QJsonObject& argument)
{
    const QString text = argument["name"].toString() + ": " + recordedText(argument["value"]);
    return argument["after"].isObject() ? text + QStringLiteral(" → ") + recordedText(argument["after"]) : text;
}

/// A string from the game must not be able to forge a line of its own.
QString joinLines(QStringList lines)
{
    for (QString& line : lines)
        line.replace(u'\n', u'↵').replace(u'\r', u'↵').replace(QChar::ParagraphSeparator, u'↵');
    return lines.join(u'\n');
}

} // namespace

QString argumentsText(const QJsonObject& call)
{
    QStringList texts;
    for (const QJsonObject& argument : objectsIn(call["arguments"].toArray()))
        texts << argumentText(argument);
    return texts.join(QStringLiteral(", "));
}

QString outcomeText(const QJsonObject& call)
{
    const QString outcome = call["outcome"].toString();
    if (outcome == "threw")
        return CallText::tr("threw %1").arg(shortTypeName(call["exception"].toString())).trimmed();
    if (outcome == "tail_call")
        return CallText::tr("tail call");
    if (outcome == "unfinished")
        return CallText::tr("unfinished");
    if (outcome == "entry_only")
        return CallText::tr("entry only");
    if (outcome == "unknown")
        return CallText::tr("end not seen");
    return call["result"].isObject() ? recordedText(call["result"]) : QString();
}

QString threadText(const QJsonObject& call)
{
    const QString name = call["thread"].toString();
    return name.isEmpty() ? numberText(call["thread_id"]) : name;
}

QString callDetail(const QJsonObject& call)
{
    QStringList lines{call["target"].toString()};
    if (call["target_instance"].isObject())
        lines << QStringLiteral("  this: ") + recordedText(call["target_instance"]);
    for (const QJsonObject& argument : objectsIn(call["arguments"].toArray()))
        lines << QStringLiteral("  %1 %2").arg(shortTypeName(argument["type"].toString()), argumentText(argument));
    if (const QString outcome = outcomeText(call); !outcome.isEmpty())
        lines << CallText::tr("Result: %1").arg(outcome);
    lines << CallText::tr("Caller: %1").arg(call["caller"].toString());
    if (call["duration_ms"].isDouble()) {
        lines << CallText::tr("Took %1, self %2")
                     .arg(durationText(call["duration_ms"].toDouble()), durationText(call["self_ms"].toDouble()));
    }
    lines << CallText::tr("Began at %1 on %2").arg(clockText(call, true), threadText(call));
    if (const qint64 repeats = call["repeat_count"].toInteger(); repeats > 1)
        lines << CallText::tr("The last of %1 identical calls in a row").arg(countText(repeats));
    return joinLines(lines);
}

QString traceDetail(const QJsonObject& trace)
{
    QStringList lines{trace["method"].toString(),
                      isActiveTrace(trace) ? CallText::tr("Recording.") : trace["end_reason"].toString(),
                      CallText::tr("Started at %1 by %2")
                          .arg(clockText({{"time_ms", trace["started_ms"]}}), trace["client"].toString()),
                      CallText::tr("Mode: %1").arg(termText(trace["mode"].toString()))};
    if (const QString filter = trace["filter"].toString(); !filter.isEmpty())
        lines << CallText::tr("Filter: %1").arg(filter);

    const std::pair<const char*, QString> counters[] = {
        {"total_calls", CallText::tr("Calls: %1")},
        {"retained_calls", CallText::tr("  kept: %1")},
        {"overwritten_calls", CallText::tr("  overwritten by newer ones: %1")},
        {"filtered_calls", CallText::tr("  left out by the filter: %1")},
        {"lost_calls", CallText::tr("  lost: %1")},
        {"native_faults", CallText::tr("  whose end was not seen: %1")},
        {"methods", CallText::tr("Methods: %1")},
        {"probed_methods", CallText::tr("  probed: %1")},
        {"waiting_methods", CallText::tr("  not compiled yet: %1")},
        {"refused_methods", CallText::tr("  refused: %1")},
    };
    for (const auto& [member, line] : counters) {
        if (const qint64 count = trace[QLatin1String(member)].toInteger(); count > 0 || !line.startsWith(u' '))
            lines << line.arg(countText(count));
    }
    for (const QJsonObject& refusal : objectsIn(trace["refused"].toArray()))
        lines << CallText::tr("Refused %1: %2").arg(refusal["method"].toString(), refusal["reason"].toString());
    return joinLines(lines + trace["notes"].toVariant().toStringList());
}

} // namespace playscope::app
