#pragma once

#include <QString>

#include <optional>

namespace playscope::app {

/// How well a query fits a command and the menus that it is in; higher is better. It fits if the letters of each of
/// its words come in order in the title, or in the place and the title together. Case does not matter.
std::optional<int> fuzzyScore(const QString& query, const QString& title, const QString& place);

} // namespace playscope::app
