#include "agent-dll/heap/object_set.h"

#include "agent-dll/runtime/types.h"

namespace playscope::agent {

Object* ObjectSet::operator[](Index index) const
{
    const std::size_t position = index & ((1U << kChunkBits) - 1);
    return load<Object*>(m_runtime.elementsOf(m_chunks[index >> kChunkBits].get()) + position * sizeof(void*));
}

ObjectSet::Index ObjectSet::append(Object* object)
{
    const std::size_t position = m_size & ((1U << kChunkBits) - 1);
    if (position == 0)
        m_chunks.emplace_back(m_runtime, m_runtime.newArray(m_objectClass, 1U << kChunkBits), Hold::Strong);
    Object* chunk = m_chunks.back().get();
    m_runtime.storeReference(chunk, m_runtime.elementsOf(chunk) + position * sizeof(void*), object);
    return static_cast<Index>(m_size++);
}

void ObjectSet::grow(Shard& shard)
{
    std::vector<Bucket> buckets(std::max<std::size_t>(8, 2 * shard.buckets.size()));
    for (const Bucket& bucket : shard.buckets) {
        if (bucket.number == 0)
            continue;
        std::size_t position = bucket.hash & (buckets.size() - 1);
        while (buckets[position].number != 0)
            position = (position + 1) & (buckets.size() - 1);
        buckets[position] = bucket;
    }
    shard.buckets = std::move(buckets);
}

std::pair<ObjectSet::Shard*, ObjectSet::Bucket*> ObjectSet::locate(Object* object)
{
    // The runtime's hashes come from addresses, and are alike in their low bits.
    const std::uint64_t mixed = m_runtime.identityHash(object) * 0x9E37'79B9'7F4A'7C15;
    const auto hash = static_cast<std::uint32_t>(mixed >> (32 - kShardBits));
    Shard& shard = (*m_shards)[mixed >> (64 - kShardBits)];
    if (2 * shard.used >= shard.buckets.size())
        grow(shard);

    const std::size_t mask = shard.buckets.size() - 1;
    std::size_t position = hash & mask;
    for (; shard.buckets[position].number != 0; position = (position + 1) & mask) {
        if (const Bucket& bucket = shard.buckets[position]; bucket.hash == hash && (*this)[bucket.number - 1] == object)
            break;
    }
    shard.buckets[position].hash = hash;
    return {&shard, &shard.buckets[position]};
}

std::optional<ObjectSet::Index> ObjectSet::find(Object* object)
{
    const Bucket& bucket = *locate(object).second;
    return bucket.number == 0 ? std::nullopt : std::optional(bucket.number - 1);
}

std::pair<ObjectSet::Index, bool> ObjectSet::insert(Object* object)
{
    const auto [shard, bucket] = locate(object);
    const bool isNew = bucket->number == 0;
    if (isNew) {
        bucket->number = append(object) + 1;
        ++shard->used;
    }
    return {bucket->number - 1, isNew};
}

} // namespace playscope::agent
