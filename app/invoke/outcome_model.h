#pragma once

#include "app/tree/record_model.h"

namespace playscope::app {

/// What a method gave back: its result, and its `ref` and `out` arguments.
class OutcomeModel : public RecordModel {
    Q_OBJECT

public:
    OutcomeModel() : RecordModel({tr("Outcome"), tr("Value"), tr("Type")}) {}
    /// From invoke_method; an empty one clears the rows.
    void setOutcome(const QJsonObject& outcome);

protected:
    QVariant cell(const QJsonObject& record, int column, int role) const override;
};

} // namespace playscope::app
