#pragma once

#include "app/tree/record_model.h"
#include "app/widgets/look.h"

namespace playscope::app {

/// What became of a request, for a person.
struct RequestVerdict {
    QString title;
    QString explanation;
    QString icon;
    Tone tone = Tone::Normal;
};

/// The rows of `list_requests`.
class RequestModel : public RecordModel {
    Q_OBJECT

public:
    enum Column { TimeColumn, OutcomeColumn, ToolColumn, TargetColumn, ClientColumn, DurationColumn };

    RequestModel()
        : RecordModel({tr("Time"), tr("Outcome"), tr("Tool"), tr("Target"), tr("Client"), tr("Took")}, {DurationColumn})
    {
    }

    static RequestVerdict verdictOf(const QJsonObject& request);

protected:
    QVariant cell(const QJsonObject& record, int column, int role) const override;
};

/// The events of one request, from `get_request_status`.
class RequestEventModel : public RecordModel {
    Q_OBJECT

public:
    RequestEventModel() : RecordModel({tr("Time"), tr("Event")}) {}

protected:
    QVariant cell(const QJsonObject& record, int column, int role) const override;
};

} // namespace playscope::app
