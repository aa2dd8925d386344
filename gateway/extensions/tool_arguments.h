#pragma once

#include "protocol/json.h"

namespace playscope::gateway {

/// Checks the arguments of a project's tool as those of a built-in one are, by the keywords of its JSON Schema that
/// docs/extensions.md lists. What the schema says in any other way is left to the tool.
Result<void> checkProjectArguments(const Json& inputSchema, Json& arguments);

} // namespace playscope::gateway
