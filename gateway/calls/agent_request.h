#pragma once

#include "gateway/access/caller.h"
#include "gateway/access/policy.h"
#include "protocol/tools/catalog.h"

namespace playscope::gateway {

/// Completes the parameters of a `call` request to an agent, which have their `arguments` already.
void addressToAgent(Json& params, const ToolDeclaration& tool, const Caller& caller, CapabilitySet granted,
                    const MemberRules& rules);

/// Each member, and whether it may run.
Json rulesForAgent(const MemberRules& rules);

} // namespace playscope::gateway
