#pragma once

#include "agent-dll/world.h"

namespace playscope::agent {

/// Managed memory that holds one value of a declared type. It belongs on the stack, where it pins `owner`.
struct Slot {
    const Type* type = nullptr;
    Object* owner = nullptr;
    std::byte* address = nullptr;

    /// For a reference type.
    Object* object() const { return load<Object*>(address); }
    /// For a struct.
    Slot field(const Member& member) const { return {member.type, owner, address + member.field.offset}; }
};

/// An object's fields or, for a box, its value. Its `type` is the object's class, so never call `object` on it.
Slot contentsOf(World& world, Object* object);

/// A zeroed slot outside the game's data, which the collector knows about.
Slot newCell(World& world, const Type& type);
void copyValue(World& world, const Slot& to, const Slot& from);

/// A new cell with the same value.
Slot copyOf(World& world, const Slot& slot);
/// Compares as the default comparers of strings, numbers, structs and plain objects do, without running any.
bool isSameValue(World& world, const Slot& left, const Slot& right);

/// Keeps a cell, and what its value refers to, from one frame to the next.
class HeldCell {
public:
    HeldCell(World& world, const Slot& cell) : m_type(cell.type), m_array(world.runtime, cell.owner, Hold::Strong) {}
    Slot slot(World& world) const;

private:
    const Type* m_type;
    HeldObject m_array;
};

/// Stores a method's result: a reference as it is, and a boxed value unboxed.
void storeResult(World& world, const Slot& slot, Object* result);

struct NullableParts {
    Slot hasValue;
    Slot value;
};
NullableParts partsOfNullable(World& world, const Slot& slot);

/// The fields of a vector, colour or other small struct of numbers of one kind, in order. Empty for any other type.
std::vector<const Member*> componentsOf(Types& types, const Type& type);

} // namespace playscope::agent
