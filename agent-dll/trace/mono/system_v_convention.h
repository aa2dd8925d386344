#pragma once

#include "agent-dll/trace/code_runtime.h"

namespace playscope::agent::mono {

/// Where Mono passes the values of a managed call on x86-64, outside Windows. It is not quite C's convention: a struct
/// travels in integer registers whatever its fields are. Nothing if a type in the signature does not load.
std::optional<CallPlaces> placesUnderSystemV(Types& types, const MethodDescription& method,
                                             const std::vector<ParameterDescription>& parameters);

} // namespace playscope::agent::mono
