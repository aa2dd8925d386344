#pragma once

#include "app/tree/record_model.h"

namespace playscope::app {

/// The chain of find_retention_path, from its root down.
class RetentionModel : public RecordModel {
    Q_OBJECT

public:
    RetentionModel() : RecordModel({tr("Held through"), tr("Object")}) {}

protected:
    QVariant cell(const QJsonObject& record, int column, int role) const override;
};

} // namespace playscope::app
