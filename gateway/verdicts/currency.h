#pragma once

// Whether the code that an Editor has loaded is that on disk.

#include "gateway/editor/editor_link.h"

namespace playscope::gateway {

/// A time that the package or a scan gave, if it knew one.
std::optional<double> timeIn(const Json& object, const char* name);

/// Scans the project, and gives the result of get_editor_currency.
void findCurrency(const ToolCall& call, const EditorState& state, std::function<void(Json)> then);

} // namespace playscope::gateway
