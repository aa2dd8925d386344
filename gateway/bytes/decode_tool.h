#pragma once

#include "gateway/calls/gateway_tools.h"

namespace playscope::gateway {

/// The game only copies the bytes. They are parsed here, where bad data cannot harm it.
void decodeByteArray(const ToolCall& call);

} // namespace playscope::gateway
