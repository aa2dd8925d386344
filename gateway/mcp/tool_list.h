#pragma once

#include "protocol/tools/catalog.h"

namespace playscope::gateway {

/// A tool as MCP lists it.
Json describeTool(const ToolDeclaration& tool);

/// The `tools` array of `tools/list` for a toolset, as JSON text that lives as long as the process. It depends on the
/// catalog alone, so it stays the same as targets come and go. For one thread only.
Result<std::string_view> toolListFor(std::string_view toolset);

} // namespace playscope::gateway
