#pragma once

#include <QJsonObject>
#include <QVariant>

namespace playscope::app {

/// The item role of a GameObject's reference. A scene's is empty.
inline constexpr int kObjectRole = Qt::UserRole + 1;

/// How a scene or a GameObject looks as a row, from its `kind`, `name`, `active` and `location`.
QVariant objectRowData(const QJsonObject& facts, bool stale, int role);

} // namespace playscope::app
