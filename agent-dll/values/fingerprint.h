#pragma once

#include "agent-dll/values/slot.h"

namespace playscope::agent {

/// A number that changes when the value does, and not when the collector moves it: a string by its text, a struct by
/// its fields, and an object by its identity, its count of items and whether it is destroyed.
std::uint64_t fingerprintOf(World& world, const Slot& slot);

} // namespace playscope::agent
