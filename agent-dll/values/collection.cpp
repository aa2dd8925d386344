#include "agent-dll/values/collection.h"

namespace playscope::agent {
namespace {

constexpr std::string_view kGeneric = "System.Collections.Generic";

bool isInt32(const Member* field)
{
    return field && field->type->is("System", "Int32");
}

std::size_t sizeIn(const Slot& contents, const Member& field)
{
    return static_cast<std::size_t>(std::max(0, load<std::int32_t>(contents.field(field).address)));
}

} // namespace

std::optional<Collection> Collection::of(World& world, Object* object)
{
    Collection collection;
    Slot contents = contentsOf(world, object);
    if (contents.type->storage == Storage::Array) {
        collection.m_value.type = &world.types.of(contents.type->element);
        collection.setBackingArray(world, object, world.runtime.lengthOf(object));
        collection.m_count = collection.m_used;
        return collection;
    }

    // A game's class that derives from a collection is one too.
    for (Class* each = contents.type->handle; each; each = contents.type->parent) {
        contents.type = &world.types.of(each);
        if (contents.type->is(kGeneric, "List`1"))
            collection.m_kind = Kind::List;
        else if (contents.type->is(kGeneric, "Dictionary`2"))
            collection.m_kind = Kind::Dictionary;
        else if (contents.type->is(kGeneric, "HashSet`1"))
            collection.m_kind = Kind::Set;
        else if (contents.type->is(kGeneric, "Queue`1"))
            collection.m_kind = Kind::Queue;
        else if (contents.type->is(kGeneric, "Stack`1"))
            collection.m_kind = Kind::Stack;
        else
            continue;
        const bool isHashed = collection.m_kind == Kind::Dictionary || collection.m_kind == Kind::Set;
        const bool known = isHashed ? collection.readHashTable(world, contents) : collection.readList(world, contents);
        return known ? std::optional(collection) : std::nullopt;
    }
    return std::nullopt;
}

// Another thread may be changing the collection, so nothing is read past the array that was really seen.
void Collection::setBackingArray(World& world, Object* array, std::size_t used)
{
    if (!array)
        return;
    m_array = array;
    m_elements = world.runtime.elementsOf(array);
    m_stride = world.types.of(world.types.of(array).element).size;
    m_capacity = world.runtime.lengthOf(array);
    m_used = std::min(used, m_capacity);
}

bool Collection::readList(World& world, const Slot& contents)
{
    const Members& members = world.types.membersOf(*contents.type);
    const Member* items = members.findField({"_items", "_array"});
    const Member* size = members.findField({"_size"});
    if (!items || items->type->storage != Storage::Array || !isInt32(size))
        return false;
    m_value.type = &world.types.of(items->type->element);
    setBackingArray(world, contents.field(*items).object(), sizeIn(contents, *size));
    m_count = m_used;
    if (const Member* head = members.findField({"_head"}); isInt32(head) && m_capacity != 0)
        m_head = sizeIn(contents, *head) % m_capacity;
    return true;
}

bool Collection::readHashTable(World& world, const Slot& contents)
{
    const bool isSet = m_kind == Kind::Set;
    const Members& members = world.types.membersOf(*contents.type);
    const Member* entries = members.findField({"_entries", "entries", "_slots", "m_slots"});
    const Member* count = members.findField({"_count", "count", "m_count"});
    // A set counts its items and keeps how many slots it has used; a dictionary counts the slots and its gaps.
    const Member* other =
        isSet ? members.findField({"_lastIndex", "m_lastIndex"}) : members.findField({"_freeCount", "freeCount"});
    if (!entries || entries->type->storage != Storage::Array || !isInt32(count) || !isInt32(other))
        return false;

    const Members& entry = world.types.membersOf(world.types.of(entries->type->element));
    const Member* hashCode = entry.findField({"hashCode"});
    const Member* value = entry.findField({"value"});
    const Member* key = isSet ? value : entry.findField({"key"});
    if (!isInt32(hashCode) || !value || !key)
        return false;
    m_hashCode = {hashCode->type, hashCode->field.offset};
    m_value = {value->type, value->field.offset};
    m_key = {key->type, key->field.offset};

    setBackingArray(world, contents.field(*entries).object(), sizeIn(contents, isSet ? *other : *count));
    m_count = isSet ? std::min(m_used, sizeIn(contents, *count)) : m_used - std::min(m_used, sizeIn(contents, *other));
    return true;
}

std::string_view Collection::kindName() const
{
    constexpr std::string_view kNames[] = {"array", "list", "dictionary", "set", "queue", "stack"};
    return kNames[static_cast<std::size_t>(m_kind)];
}

Slot Collection::slotOf(const Part& part, std::size_t position) const
{
    const std::size_t element = m_head + position < m_capacity ? m_head + position : m_head + position - m_capacity;
    return {part.type, m_array, m_elements + element * m_stride + part.offset};
}

std::size_t Collection::firstOccupiedFrom(std::size_t position) const
{
    while (m_hashCode.type && position < m_used && load<std::int32_t>(slotOf(m_hashCode, position).address) < 0)
        ++position;
    return std::min(position, m_used);
}

std::size_t Collection::positionOfIndex(std::size_t index) const
{
    if (m_count == m_used || index >= m_used)
        return std::min(index, m_used);
    std::size_t position = firstOccupiedFrom(0);
    for (; index > 0 && position < m_used; --index)
        position = positionAfter(position);
    return position;
}

std::size_t Collection::positionAfter(std::size_t position) const
{
    return firstOccupiedFrom(position + 1);
}

} // namespace playscope::agent
