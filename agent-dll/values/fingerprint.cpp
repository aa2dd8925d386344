#include "agent-dll/values/fingerprint.h"

#include "agent-dll/values/collection.h"

#include <boost/container_hash/hash.hpp>

namespace playscope::agent {
namespace {

std::size_t hashOfBytes(const Slot& slot)
{
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(slot.address), slot.type->size});
}

std::size_t fingerprintOfObject(World& world, Object* object)
{
    // Of a very long string only both ends count, so that a watch on it stays cheap.
    constexpr std::size_t kEndUnits = 2048;
    const Slot contents = contentsOf(world, object);
    std::size_t hash = std::hash<const Type*>()(contents.type);
    if (contents.type->storage == Storage::String) {
        const std::u16string_view text = world.runtime.charactersOf(object);
        boost::hash_combine(hash, text.size());
        boost::hash_combine(hash, std::hash<std::u16string_view>()(text.substr(0, kEndUnits)));
        if (text.size() > kEndUnits)
            boost::hash_combine(hash, std::hash<std::u16string_view>()(text.substr(text.size() - kEndUnits)));
    } else if (!contents.type->isReference()) {
        boost::hash_combine(hash, hashOfBytes(contents));
    } else {
        boost::hash_combine(hash, world.runtime.identityHash(object));
        if (world.engine.isEngineObject(*contents.type))
            boost::hash_combine(hash, world.engine.isAlive(object));
        else if (const std::optional<Collection> collection = Collection::of(world, object))
            boost::hash_combine(hash, collection->count());
    }
    return hash;
}

} // namespace

std::uint64_t fingerprintOf(World& world, const Slot& slot)
{
    if (slot.type->isReference())
        return slot.object() ? fingerprintOfObject(world, slot.object()) : 0;
    if (slot.type->storage != Storage::Struct)
        return hashOfBytes(slot);
    std::size_t hash = 0;
    for (const Member* field : world.types.membersOf(*slot.type).instanceFields)
        boost::hash_combine(hash, field->type ? fingerprintOf(world, slot.field(*field)) : 0);
    return hash;
}

} // namespace playscope::agent
