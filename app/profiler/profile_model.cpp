#include "app/profiler/profile_model.h"

#include "app/tracing/source/trace_facts.h"
#include "app/widgets/look.h"

namespace playscope::app {

QString ProfileModel::titleOf(const QJsonObject& run)
{
    return run["scenario"].toString().simplified() + u' ' + clockText(run);
}

QVariant ProfileModel::cell(const QJsonObject& record, int column, int role) const
{
    const bool hasFrames = record["frameCount"].toInteger() > 0;
    if (role == kSortRole && column > 0)
        return (column == 1 ? record["time_ms"] : record["frameSummary"]["medianMs"]).toDouble();
    if (role == Qt::DisplayRole && column == 2)
        return hasFrames ? durationText(record["frameSummary"]["medianMs"].toDouble()) : tr("no frames");
    if (role == Qt::DisplayRole)
        return column == 0 ? record["scenario"].toString().simplified() : clockText(record);
    if (role == Qt::DecorationRole && column == 0 && !(hasFrames && record["complete"].toBool()))
        return iconOf("warning", Tone::Warning);
    if (role == Qt::ToolTipRole)
        return record["project"].toString() + u'\n' + record["runId"].toString();
    return role == Qt::ForegroundRole && column == 1 ? colorOf(Tone::Muted) : QVariant();
}

} // namespace playscope::app
