#include "app/graph/retention_model.h"

#include "app/inspector/value.h"

namespace playscope::app {

QVariant RetentionModel::cell(const QJsonObject& record, int column, int role) const
{
    const QString type = shortTypeName(record["type"].toString());
    if (role == Qt::DisplayRole)
        return record[column == 0 ? "via" : "label"].toString();
    return role == kNoteRole && column == 1 && !record["label"].toString().contains(type) ? type : QVariant();
}

} // namespace playscope::app
