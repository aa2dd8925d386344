#pragma once

#include "app/tree/record_model.h"

namespace playscope::app {

/// The runs of list_profiles.
class ProfileModel : public RecordModel {
    Q_OBJECT

public:
    ProfileModel() : RecordModel({tr("Run"), tr("Time"), tr("Median")}, {2}) {}

    /// How a run is named outside this list.
    static QString titleOf(const QJsonObject& run);

protected:
    QVariant cell(const QJsonObject& record, int column, int role) const override;
};

} // namespace playscope::app
