#include "agent-dll/values/slot.h"

#include <algorithm>

namespace playscope::agent {

Slot contentsOf(World& world, Object* object)
{
    return {&world.types.of(object), object, world.runtime.dataOf(object)};
}

Slot newCell(World& world, const Type& type)
{
    // An array of one holds any type as a field would, a Nullable too, and making it runs no static constructor.
    Object* array = world.runtime.newArray(type.handle, 1);
    return {&type, array, world.runtime.elementsOf(array)};
}

void copyValue(World& world, const Slot& to, const Slot& from)
{
    if (to.type->isReference())
        world.runtime.storeReference(to.owner, to.address, from.object());
    else if (to.type->storage == Storage::Struct)
        world.runtime.storeStruct(to.owner, to.address, to.type->handle, from.address);
    else
        std::memcpy(to.address, from.address, to.type->size);
}

Slot copyOf(World& world, const Slot& slot)
{
    const Slot cell = newCell(world, *slot.type);
    copyValue(world, cell, slot);
    return cell;
}

bool isSameValue(World& world, const Slot& left, const Slot& right)
{
    if (left.type != right.type)
        return false;
    // Field by field, since the bytes between fields mean nothing.
    if (left.type->storage == Storage::Struct) {
        return std::ranges::all_of(world.types.membersOf(*left.type).instanceFields, [&](const Member* field) {
            return !field->type || isSameValue(world, left.field(*field), right.field(*field));
        });
    }
    if (!left.type->isReference())
        return std::memcmp(left.address, right.address, left.type->size) == 0;

    Object* first = left.object();
    Object* second = right.object();
    if (first == second || !first || !second || world.runtime.classOf(first) != world.runtime.classOf(second))
        return first == second;
    const Type& type = world.types.of(first);
    if (type.storage == Storage::String)
        return world.runtime.charactersOf(first) == world.runtime.charactersOf(second);
    // A boxed struct can hold itself, so a box is compared by its bytes.
    return !type.isReference() &&
           std::memcmp(world.runtime.dataOf(first), world.runtime.dataOf(second), type.size) == 0;
}

Slot HeldCell::slot(World& world) const
{
    Object* array = m_array.get();
    return {m_type, array, world.runtime.elementsOf(array)};
}

void storeResult(World& world, const Slot& slot, Object* result)
{
    if (slot.type->isReference())
        return world.runtime.storeReference(slot.owner, slot.address, result);
    if (!result)
        return;
    if (!slot.type->isNullable())
        return copyValue(world, slot, contentsOf(world, result));
    const NullableParts parts = partsOfNullable(world, slot);
    *parts.hasValue.address = std::byte{1};
    copyValue(world, parts.value, contentsOf(world, result));
}

NullableParts partsOfNullable(World& world, const Slot& slot)
{
    const Members& members = world.types.membersOf(*slot.type);
    const Member* hasValue = members.findField({"hasValue", "has_value"});
    const Member* value = members.findField({"value"});
    if (!hasValue || !value)
        throw EngineFailure({ErrorCode::RuntimeUnavailable, "This game's System.Nullable has an unknown layout."});
    return {slot.field(*hasValue), slot.field(*value)};
}

std::vector<const Member*> componentsOf(Types& types, const Type& type)
{
    constexpr std::size_t kMaxComponents = 16;
    if (type.storage != Storage::Struct || (type.isClassLibrary && type.nameSpace != "System.Numerics"))
        return {};
    const std::vector<const Member*>& fields = types.membersOf(type).instanceFields;
    const auto isNumber = [](const Member* field) {
        return field->type && field->type->storage >= Storage::Signed && field->type->storage <= Storage::Float;
    };
    if (fields.size() > kMaxComponents || !std::ranges::all_of(fields, isNumber))
        return {};

    // Color32 lays one integer over its four bytes.
    std::vector<const Member*> components;
    std::ranges::copy_if(fields, std::back_inserter(components), [&fields](const Member* field) {
        return std::ranges::none_of(fields, [field](const Member* other) {
            return other->field.offset == field->field.offset && other->type->size < field->type->size;
        });
    });
    const bool alike =
        std::ranges::all_of(components, [&](const Member* each) { return each->type == components[0]->type; });
    return alike ? components : std::vector<const Member*>();
}

} // namespace playscope::agent
