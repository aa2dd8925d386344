#pragma once

#include "agent-dll/values/collection.h"
#include "agent-dll/values/guard.h"

namespace playscope::agent {

/// Why a place cannot be written. A struct passes it on to its fields.
enum class Protection : std::uint8_t { None, Constant, ReadOnly, NoSetter, Internal, SetItem };

/// An object, or a struct where it lies. Like a Slot, it belongs on the stack.
struct Instance {
    /// Its fields; see `contentsOf`. For a type's statics it has only the type.
    Slot contents;
    /// How to find it again.
    Subject subject;
    /// For a struct: a part of what holds it, and not an object of its own.
    bool isInline = false;
    Protection protection = Protection::None;
    /// A getter made it, so the game may not be keeping it.
    bool isFromGetter = false;

    bool hasOnlyStatics() const { return !contents.address; }
};

/// A member or an item of an instance, with its value. Like a Slot, it belongs on the stack.
struct Place {
    /// The game's own memory or, for a static or a property, a copy.
    Slot slot;
    /// The contents of the instance that has it.
    Slot holder;
    /// Null for an item.
    const Member* member = nullptr;
    Subject subject;
    Protection protection = Protection::None;
    bool isHolderInline = false;
    bool isFromGetter = false;
};

/// Whether getters and setters may run, which takes the `properties` capability, and what the person has listed.
struct Accessors {
    bool mayRun = false;
    const MemberRules* rules = nullptr;
};

/// The object, or the type's statics, at the root of `subject`.
Result<Instance> rootOf(World& world, const Subject& subject);
/// The object or struct that a place holds. Fails if that is null, destroyed, or has no members.
Result<Instance> enter(World& world, const Place& place);

/// An array that .NET or the engine keeps to itself, such as a dictionary's buckets. Its items are protected as it is.
bool isInnerArray(const Place& place);
Protection protectionOf(World& world, const Instance& instance, const Member& member);
/// Fails where the member cannot or must not be read. A property without a getter is given as zero.
Result<Place> placeOfMember(World& world, const Instance& instance, const Member& member, const Accessors& accessors);
/// `index` is the path step that leads to it, or empty if there is none.
Place placeOfItem(const Instance& instance, const Collection& collection, std::size_t position, std::string_view index);

/// The reason why `place` cannot be written, if any.
Result<void> checkWritable(const Place& place);
/// Hands a changed copy back to its static or its setter. Does nothing for the game's own memory.
Result<void> storeBack(World& world, const Place& place);
/// Refuses a setter that must not run.
Result<void> checkStoreBack(World& world, const Place& place, const Accessors& accessors);

} // namespace playscope::agent
