#include "app/requests/request_model.h"

#include "app/language/terms.h"
#include "app/tracing/source/trace_facts.h"
#include "protocol/request_verdicts.h"

#include <QDateTime>
#include <QJsonObject>

namespace playscope::app {
namespace {

QDateTime localTimeOf(const QJsonValue& utc)
{
    return QDateTime::fromString(utc.toString(), Qt::ISODateWithMs).toLocalTime();
}

QString eventText(RequestEvent event)
{
    switch (event) {
    case RequestEvent::Submitted:
        return RequestModel::tr("Sent");
    case RequestEvent::Started:
        return RequestModel::tr("Started");
    case RequestEvent::Completed:
        return RequestModel::tr("Completed");
    case RequestEvent::Abandoned:
        return RequestModel::tr("Lost track of it");
    case RequestEvent::Reclassified:
        return RequestModel::tr("Found again");
    case RequestEvent::Cancelled:
        return RequestModel::tr("Dropped before it started");
    case RequestEvent::CancelRequested:
        return RequestModel::tr("Its client cancelled it");
    case RequestEvent::DeliveryObserved:
        return RequestModel::tr("Answered");
    case RequestEvent::DeliveryUnproven:
        break;
    }
    return RequestModel::tr("Its client had gone");
}

} // namespace

RequestVerdict RequestModel::verdictOf(const QJsonObject& request)
{
    if (request["in_progress"].toBool())
        return {tr("Running"), tr("It has not ended yet."), "play", Tone::Accent};
    const QString unheard = request.contains("terminal_disposition") ? tr(" Its client has not had the answer.") : "";
    const QString tests = request["test_verdict"].toString();
    switch (kOperationOutcomeNames.parse(request["operation_outcome"].toString().toStdString())
                .value_or(OperationOutcome::Unknown)) {
    case OperationOutcome::CompletedOk:
        if (!tests.isEmpty() && tests != "passed")
            return {tr("Not passed"), tr("The tests' verdict is %1.").arg(termText(tests)) + unheard, "warning",
                    Tone::Bad};
        return {tr("Done"), tr("The target confirmed it.") + unheard, "check", Tone::Good};
    case OperationOutcome::CompletedFailed:
        return {tr("Failed"), tr("The target confirmed that it failed.") + unheard, "refused", Tone::Bad};
    case OperationOutcome::CancelledBeforeStart:
        return {tr("Never ran"), tr("Nothing was changed."), "close", Tone::Muted};
    case OperationOutcome::CancellationInFlight:
        return {tr("Cancelled"), tr("It had started, so part of it may have been done."), "stop", Tone::Warning};
    default:
        return {tr("Unproven"), tr("It may or may not have been done. Check before it is sent again."), "warning",
                Tone::Warning};
    }
}

QVariant RequestModel::cell(const QJsonObject& record, int column, int role) const
{
    if (role == kSortRole && (column == DurationColumn || column == TimeColumn))
        return record[column == TimeColumn ? "submitted_at_utc" : "duration_ms"].toVariant();
    if (column == OutcomeColumn) {
        const RequestVerdict verdict = verdictOf(record);
        if (role == Qt::DecorationRole)
            return iconOf(verdict.icon, verdict.tone);
        return role == Qt::DisplayRole ? verdict.title : (role == Qt::ToolTipRole ? verdict.explanation : QVariant());
    }
    if (role == Qt::ToolTipRole && column == TimeColumn)
        return localTimeOf(record["submitted_at_utc"]).toString(u"yyyy-MM-dd HH:mm:ss");
    if (role == kNoteRole && column == ToolColumn)
        return record["request_key"].toString();
    if (role != Qt::DisplayRole)
        return {};
    switch (column) {
    case TimeColumn: {
        const QDateTime time = localTimeOf(record["submitted_at_utc"]);
        return time.toString(time.date() == QDate::currentDate() ? QStringLiteral("HH:mm:ss") : tr("MMM d HH:mm"));
    }
    case ToolColumn:
        return record["operation"].toString();
    case TargetColumn:
        return record["target_name"].toString();
    case ClientColumn:
        return record[record["client"].toString().isEmpty() ? "origin" : "client"].toString();
    default:
        return record.contains("duration_ms") ? durationText(record["duration_ms"].toDouble()) : QString();
    }
}

QVariant RequestEventModel::cell(const QJsonObject& record, int column, int role) const
{
    if (role == kNoteRole && column == 1)
        return record["reason"].toString();
    if (role == Qt::ToolTipRole && column == 1 && !record["reason"].toString().isEmpty())
        return record["reason"].toString();
    if (role != Qt::DisplayRole)
        return {};
    if (column == 0)
        return localTimeOf(record["event_at_utc"]).toString(u"HH:mm:ss.zzz");
    const QString type = record["event_type"].toString();
    const std::optional<RequestEvent> event = kRequestEventNames.parse(type.toStdString());
    return event ? eventText(*event) : type;
}

} // namespace playscope::app
