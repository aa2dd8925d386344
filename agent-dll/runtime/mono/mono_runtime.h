#pragma once

#include "agent-dll/runtime/runtime.h"

#include <memory>

namespace playscope::agent::mono {

/// Touches nothing in Mono yet, so it can be called before the runtime starts.
Result<std::unique_ptr<Runtime>> openRuntime(const FindExport& findExport);

} // namespace playscope::agent::mono
