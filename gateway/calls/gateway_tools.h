#pragma once

#include "gateway/calls/services.h"
#include "protocol/tools/catalog.h"

namespace playscope::gateway {

/// Runs a tool that the catalog places in the gateway. The call has been validated and permitted.
void runGatewayTool(const Services& services, const ToolDeclaration& tool, const Caller& caller, const Json& arguments,
                    const Channel::OnReply& onDone);

} // namespace playscope::gateway
