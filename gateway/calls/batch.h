#pragma once

#include "gateway/calls/gateway_tools.h"

namespace playscope::gateway {

using OnOutcomes = std::function<void(std::vector<Result<Json>>)>;

/// Dispatches `calls`, each a `{tool, arguments}`, as calls of their own that run in order, and in one frame of
/// `target` unless a path or a search depends on an earlier one.
/// `request` gives their caller, and cancels them all.
void dispatchTogether(const Services& services, const CallRequest& request, const std::shared_ptr<Target>& target,
                      const Json& calls, OnOutcomes onOutcomes);

} // namespace playscope::gateway
