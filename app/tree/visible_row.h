#pragma once

#include <QList>
#include <QModelIndex>

namespace playscope::app {

/// A row that is on screen. A view that is on screen at all also lists its root, as expanded.
struct VisibleRow {
    QModelIndex index;
    bool expanded = false;
};

using VisibleRows = QList<VisibleRow>;

/// The item role of a remark that is drawn, muted, after a row's text.
inline constexpr int kNoteRole = Qt::UserRole;

} // namespace playscope::app
