#pragma once

#include "agent-dll/values/describe_value.h"

#include <nlohmann/json.hpp>

namespace playscope::agent {

/// Calls one of the engine's getters into a new cell.
inline Slot engineValue(World& world, Binding getter, Object* self)
{
    Bindings& bindings = world.engine.bindings();
    const Slot cell = newCell(world, *bindings[getter].result);
    storeResult(world, cell, bindings.invoke(getter, self));
    return cell;
}

/// A scalar as itself, and a vector as an array.
inline Json plainValueOf(World& world, const Slot& slot)
{
    Json value = describeValue(world, {.slot = slot});
    return std::move(value.contains("components") ? value["components"] : value["value"]);
}

inline Json readEngineValue(World& world, Binding getter, Object* self)
{
    return plainValueOf(world, engineValue(world, getter, self));
}

} // namespace playscope::agent
