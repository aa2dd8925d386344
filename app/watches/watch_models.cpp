#include "app/watches/watch_models.h"

#include "app/inspector/value.h"
#include "app/widgets/look.h"

namespace playscope::app {
namespace {

/// A record's `current`, with a vector's parts in few enough digits to fit a column.
QString briefValueText(const QJsonObject& record)
{
    QString text = record["current"].toString();
    if (!text.startsWith(u'(') || !text.endsWith(u')'))
        return text;
    QStringList parts = text.mid(1).chopped(1).split(QStringLiteral(", "));
    for (QString& part : parts) {
        bool isNumber = false;
        if (const double number = part.toDouble(&isNumber); isNumber && part.contains(u'.'))
            part = briefNumberText(number);
    }
    return u'(' + parts.join(QStringLiteral(", ")) + u')';
}

} // namespace

void WatchModel::setWatches(const QJsonArray& watches)
{
    setRecords(watches, "watch_id");
    const QHash<qint64, qint64> before = std::exchange(m_alarmCounts, {});
    for (const QJsonValue each : watches) {
        const QJsonObject watch = each.toObject();
        if (!watch.contains("alarm"))
            continue;
        const qint64 id = watch["watch_id"].toInteger();
        const qint64 count = watch["alarm_count"].toInteger();
        m_alarmCounts.insert(id, count);
        if (count > before.value(id, m_created.contains(id) ? 0 : count))
            emit alarmRaised(tr("Alarm: %1 %2.").arg(watch["label"].toString(), conditionText(watch)));
    }
}

void WatchModel::forget()
{
    m_created.clear();
    setWatches({});
}

void WatchModel::noteCreated(qint64 watch)
{
    m_created.insert(watch);
}

QModelIndex WatchModel::rowOf(qint64 watch) const
{
    for (int row = 0; row < rowCount(); ++row) {
        if (record(index(row, 0)).value("watch_id") == watch)
            return index(row, 0);
    }
    return {};
}

QList<std::pair<QString, QString>> WatchModel::comparisons()
{
    return {{"<", tr("is below")}, {"<=", tr("is at most")}, {">", tr("is above")},     {">=", tr("is at least")},
            {"==", tr("is")},      {"!=", tr("is not")},     {"changed", tr("changes")}};
}

QString WatchModel::conditionText(const QJsonObject& watch)
{
    QString alarm = watch["alarm"].toString();
    for (const auto& [comparison, words] : comparisons()) {
        if (alarm.section(u' ', 0, 0) == comparison)
            return words + alarm.mid(comparison.size());
    }
    return alarm;
}

QVariant WatchModel::cell(const QJsonObject& record, int column, int role) const
{
    const bool isRaised = record["alarm_active"].toBool();
    const qint64 alarms = record["alarm_count"].toInteger();
    switch (role) {
    case Qt::DisplayRole:
        return QStringList{record["label"].toString(), briefValueText(record),
                           isRaised ? tr("Raised: %1").arg(conditionText(record)) : conditionText(record),
                           record["client"].toString()}
            .at(column);
    case Qt::DecorationRole:
        return column == AlarmColumn && record.contains("alarm")
                   ? iconOf(isRaised ? "warning" : "alarm", isRaised ? Tone::Bad : Tone::Muted)
                   : QVariant();
    case Qt::ForegroundRole:
        if (!record["active"].toBool() || column == ClientColumn)
            return colorOf(Tone::Muted);
        return isRaised && column != LabelColumn ? colorOf(Tone::Bad) : QVariant();
    case Qt::ToolTipRole:
        if (column == AlarmColumn && record.contains("alarm"))
            return tr("When the value %1. Times raised: %2.").arg(conditionText(record), countText(alarms));
        if (column != ValueColumn)
            return {};
        return tr("%1\n%2 · changes: %3 · frames skipped: %4")
            .arg(record["reason"].toString(record["current"].toString()), record["type"].toString(),
                 countText(record["change_count"].toInteger()), countText(record["skipped_frames"].toInteger()));
    case kNoteRole:
        if (column == AlarmColumn && alarms > 0)
            return tr("%1×").arg(countText(alarms));
        return column == ValueColumn && !record["active"].toBool() ? tr("ended") : QString();
    case kReferenceRole:
        return record["reference"].toString();
    default:
        return {};
    }
}

void WatchHistoryModel::setEvents(const QJsonArray& events)
{
    QJsonArray newestFirst;
    for (const QJsonValue each : events)
        newestFirst.prepend(each);
    setRecords(newestFirst, "sequence");
}

QVariant WatchHistoryModel::cell(const QJsonObject& record, int column, int role) const
{
    const bool raisedAlarm = column == 1 && record["alarm_triggered"].toBool();
    switch (role) {
    case Qt::DisplayRole:
        return column == 0 ? clockText(record, true) : briefValueText(record);
    case Qt::ForegroundRole:
        return column == 0 ? colorOf(Tone::Muted) : QVariant();
    case Qt::DecorationRole:
        return raisedAlarm ? iconOf("warning", Tone::Bad) : QVariant();
    case Qt::ToolTipRole:
        return tr("Frame %1: %2 → %3")
            .arg(QString::number(record["frame"].toInteger()), record["previous"].toString(),
                 record["current"].toString());
    case kNoteRole:
        return raisedAlarm ? tr("alarm") : QString();
    default:
        return {};
    }
}

} // namespace playscope::app
