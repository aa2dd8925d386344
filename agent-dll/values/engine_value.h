#pragma once

// The values of the engine's own properties, through the bindings.

#include "agent-dll/values/slot.h"
#include "protocol/json.h"

namespace playscope::agent {

/// Calls a getter into a new cell.
Slot engineValue(World& world, Binding getter, Object* self);
void setEngineValue(World& world, Binding setter, Object* self, const Slot& value);
/// A scalar as itself, and a vector as an array.
Json plainValueOf(World& world, const Slot& slot);
Json readEngineValue(World& world, Binding getter, Object* self);

} // namespace playscope::agent
