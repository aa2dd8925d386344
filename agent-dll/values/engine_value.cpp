#include "agent-dll/values/engine_value.h"

#include "agent-dll/values/describe_value.h"

#include <nlohmann/json.hpp>

namespace playscope::agent {

Slot engineValue(World& world, Binding getter, Object* self)
{
    Bindings& bindings = world.engine.bindings();
    const Slot cell = newCell(world, *bindings[getter].result);
    storeResult(world, cell, bindings.invoke(getter, self));
    return cell;
}

void setEngineValue(World& world, Binding setter, Object* self, const Slot& value)
{
    world.engine.bindings().invokeWith(setter, self, std::array<const std::byte*, 1>{value.address});
}

Json plainValueOf(World& world, const Slot& slot)
{
    return plainPartOf(describeValue(world, {.slot = slot})).value_or(Json());
}

Json readEngineValue(World& world, Binding getter, Object* self)
{
    return plainValueOf(world, engineValue(world, getter, self));
}

} // namespace playscope::agent
