#include "app/changes/change_models.h"

#include "app/widgets/look.h"

namespace playscope::app {

QVariant ChangeModel::cell(const QJsonObject& record, int column, int role) const
{
    const bool isUndone = record["undone"].toBool();
    const bool isFinal = !isUndone && !record["undoable"].toBool();
    switch (role) {
    case Qt::DisplayRole:
        if (column == StateColumn)
            return isUndone ? tr("Undone") : (isFinal ? tr("Not possible") : tr("Possible"));
        return column == TimeColumn ? clockText(record)
                                    : record[column == ClientColumn ? "client" : "summary"].toString();
    case Qt::DecorationRole:
        if (column != StateColumn)
            return {};
        return isFinal ? iconOf("refused", Tone::Warning) : (isUndone ? iconOf("check") : iconOf("undo", Tone::Accent));
    case Qt::ForegroundRole:
        return isUndone || column == TimeColumn ? colorOf(Tone::Muted) : QVariant();
    case Qt::ToolTipRole:
        return column == StateColumn && isFinal ? record["reason"].toString() : QVariant();
    default:
        return {};
    }
}

QVariant EditSetModel::cell(const QJsonObject& record, int /*column*/, int role) const
{
    if (role == Qt::DisplayRole)
        return record["name"].toString(record["summary"].toString());
    if (role != kNoteRole || !record.contains("name"))
        return {};
    const qint64 count = record["edit_count"].toInteger();
    QStringList notes{tr("%Ln edit(s)", nullptr, static_cast<int>(count)),
                      tr("by %1").arg(record["client"].toString())};
    if (record["automatic"].toBool())
        notes.prepend(tr("on each run"));
    return notes.join(QStringLiteral(" · "));
}

} // namespace playscope::app
