#pragma once

#include "agent-dll/values/place.h"
#include "protocol/json.h"

namespace playscope::agent {

/// Turns a client's JSON into the value of `cell`, in the forms of docs/values.md. A struct keeps the fields that the
/// JSON leaves out. On failure the cell is half written, so it must be a copy and never the game's own memory.
///
/// `accessors` is for a reference to a struct that lies behind a property.
Result<void> assignValue(World& world, const Slot& cell, const Json& value, const Accessors& accessors);

} // namespace playscope::agent
