#pragma once

#include "agent-dll/runtime/runtime.h"

#include <memory>

namespace playscope::agent::il2cpp {

/// Calls nothing in IL2CPP until `noteStarted`, so it can be opened before, during or after the runtime's start.
Result<std::unique_ptr<Runtime>> openRuntime(const FindExport& findExport);

} // namespace playscope::agent::il2cpp
