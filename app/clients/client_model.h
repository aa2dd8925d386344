#pragma once

#include "app/tree/record_model.h"

namespace playscope::app {

/// The rows of `clients.list`.
class ClientModel : public RecordModel {
    Q_OBJECT

public:
    enum Column { NameColumn, RouteColumn, StateColumn, CallsColumn, RefusedColumn, DoingColumn };

    ClientModel()
        : RecordModel({tr("Client"), tr("Through"), tr("State"), tr("Calls"), tr("Refused"), tr("Doing")},
                      {CallsColumn, RefusedColumn})
    {
    }

    static bool isConnected(const QJsonObject& client);

protected:
    QVariant cell(const QJsonObject& record, int column, int role) const override;
};

} // namespace playscope::app
