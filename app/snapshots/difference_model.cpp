#include "app/snapshots/difference_model.h"

#include "app/widgets/look.h"

namespace playscope::app {

QVariant DifferenceModel::cell(const QJsonObject& record, int column, int role) const
{
    const QJsonValue text = record[column == 0 ? "path" : (column == 1 ? "before" : "after")];
    if (role == Qt::DisplayRole)
        return text.toString();
    if (role == kNoteRole && !text.isString())
        return column == 1 ? tr("not there") : tr("removed");
    return role == Qt::ForegroundRole && column == 1 ? colorOf(Tone::Muted) : QVariant();
}

} // namespace playscope::app
