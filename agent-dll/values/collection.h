#pragma once

#include "agent-dll/values/slot.h"

namespace playscope::agent {

/// An array, List, Dictionary, HashSet, Queue or Stack, read from its fields, so that no game code runs. It belongs on
/// the stack. An item has a position in the backing array, which in a hash table is not its index: those have gaps.
class Collection {
public:
    enum class Kind : std::uint8_t { Array, List, Dictionary, Set, Queue, Stack };

    /// Nothing for any other object, and for a collection whose fields are not the known ones.
    static std::optional<Collection> of(World& world, Object* object);

    Kind kind() const { return m_kind; }
    std::string_view kindName() const;
    std::size_t count() const { return m_count; }
    /// For a dictionary, of its values.
    const Type& elementType() const { return *m_value.type; }
    const Type& keyType() const { return *m_key.type; }

    /// Each gives `end` when there is no such item.
    std::size_t positionOfIndex(std::size_t index) const;
    std::size_t positionAfter(std::size_t position) const;
    std::size_t end() const { return m_used; }

    Slot valueAt(std::size_t position) const { return slotOf(m_value, position); }
    Slot keyAt(std::size_t position) const { return slotOf(m_key, position); }

private:
    struct Part {
        const Type* type = nullptr;
        std::size_t offset = 0;
    };

    void setBackingArray(World& world, Object* array, std::size_t used);
    bool readList(World& world, const Slot& contents);
    bool readHashTable(World& world, const Slot& contents);
    Slot slotOf(const Part& part, std::size_t position) const;
    std::size_t firstOccupiedFrom(std::size_t position) const;

    Kind m_kind = Kind::Array;
    Object* m_array = nullptr;
    std::byte* m_elements = nullptr;
    std::size_t m_stride = 0;
    std::size_t m_used = 0;
    std::size_t m_count = 0;
    /// A queue starts here, and wraps around at the end of its array.
    std::size_t m_head = 0;
    std::size_t m_capacity = 0;
    Part m_value;
    Part m_key;
    /// Negative in a gap.
    Part m_hashCode;
};

} // namespace playscope::agent
