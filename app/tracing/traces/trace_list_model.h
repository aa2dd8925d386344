#pragma once

#include "app/tracing/source/trace_source.h"
#include "app/tree/keyed_tree_model.h"

namespace playscope::app {

/// Games and captures, each with its traces under it.
class TraceListModel : public KeyedTreeModel {
    Q_OBJECT

public:
    enum Column { NameColumn, CallsColumn, ColumnCount };

    TraceListModel();

    void setOrigins(const QList<TraceOrigin>& origins);
    TraceScope scopeAt(const QModelIndex& index) const;
    QModelIndex indexOfScope(const TraceScope& scope) const;

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
};

} // namespace playscope::app
