#pragma once

#include "protocol/error.h"

namespace playscope::gateway {

/// The `tools` array of `tools/list` for a toolset, as JSON text that lives as long as the process. It depends on the
/// catalog alone, so it stays the same as targets come and go. For one thread only.
Result<std::string_view> toolListFor(std::string_view toolset);

} // namespace playscope::gateway
