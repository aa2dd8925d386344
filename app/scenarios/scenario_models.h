#pragma once

#include "app/tree/record_model.h"
#include "app/widgets/look.h"

namespace playscope::app {

/// The runs of list_scenario_results.
class ScenarioRunModel : public RecordModel {
    Q_OBJECT

public:
    ScenarioRunModel() : RecordModel({tr("Scenario"), tr("Verdict"), tr("Time")}) {}

    struct Verdict {
        QString word;
        QString explanation;
        QString icon;
        Tone tone = Tone::Normal;
    };
    static Verdict verdictOf(const QJsonObject& run);

protected:
    QVariant cell(const QJsonObject& record, int column, int role) const override;

private:
    static QString failureText(const QJsonObject& run);
};

/// The steps of a run, or of a scenario that has not been run.
class ScenarioStepModel : public RecordModel {
    Q_OBJECT

public:
    ScenarioStepModel() : RecordModel({tr("Step"), tr("Status"), tr("Took"), tr("Outcome")}, {2}) {}

protected:
    QVariant cell(const QJsonObject& record, int column, int role) const override;
};

} // namespace playscope::app
