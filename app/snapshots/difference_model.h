#pragma once

#include "app/tree/record_model.h"

namespace playscope::app {

/// The differences of diff_snapshots.
class DifferenceModel : public RecordModel {
    Q_OBJECT

public:
    DifferenceModel() : RecordModel({tr("Path"), tr("Before"), tr("After")}) {}

protected:
    QVariant cell(const QJsonObject& record, int column, int role) const override;
};

} // namespace playscope::app
