#pragma once

#include "app/tree/record_model.h"

namespace playscope::app {

/// The changes of list_changes.
class ChangeModel : public RecordModel {
    Q_OBJECT

public:
    enum Column { TimeColumn, ClientColumn, SummaryColumn, StateColumn };

    ChangeModel() : RecordModel({tr("Time"), tr("By"), tr("Change"), tr("Undo")}) {}

protected:
    QVariant cell(const QJsonObject& record, int column, int role) const override;
};

/// The sets of list_edit_sets, or the edits of one.
class EditSetModel : public RecordModel {
    Q_OBJECT

public:
    EditSetModel() : RecordModel({tr("Edit set")}) {}

protected:
    QVariant cell(const QJsonObject& record, int column, int role) const override;
};

} // namespace playscope::app
