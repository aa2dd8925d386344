#include "app/invoke/outcome_model.h"

#include "app/inspector/value.h"
#include "app/widgets/look.h"

namespace playscope::app {

void OutcomeModel::setOutcome(const QJsonObject& outcome)
{
    QJsonArray values = outcome["out_arguments"].toArray();
    if (QJsonObject result = outcome["result"].toObject(); !result.isEmpty()) {
        result.insert("name", tr("Result"));
        values.prepend(result);
    }
    setRecords(values);
}

QVariant OutcomeModel::cell(const QJsonObject& record, int column, int role) const
{
    if (role == Qt::DisplayRole)
        return QStringList{record["name"].toString(), valueText(record), shortTypeName(record["type"].toString())}.at(
            column);
    if (role == Qt::ForegroundRole && column == 2)
        return colorOf(Tone::Muted);
    return role == Qt::ForegroundRole && column == 1 && record.contains("reference") ? colorOf(Tone::Accent)
                                                                                     : QVariant();
}

} // namespace playscope::app
