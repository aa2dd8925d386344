#pragma once

#include "agent-dll/runtime/held_object.h"

#include <array>
#include <memory>

namespace playscope::agent {

/// Objects in the order in which they were added, each once. It holds them strongly, in managed arrays, so that it
/// lasts from one frame to the next under a collector that moves them. Main thread only.
class ObjectSet {
public:
    using Index = std::uint32_t;

    /// `objectClass` is System.Object.
    ObjectSet(Runtime& runtime, Class* objectClass) : m_runtime(runtime), m_objectClass(objectClass) {}

    std::size_t size() const { return m_size; }
    Object* operator[](Index index) const;
    std::optional<Index> find(Object* object);
    /// The object's index, and whether it is new.
    std::pair<Index, bool> insert(Object* object);

    /// Gives up the table, to be freed on another thread. Nothing can be inserted afterwards.
    std::shared_ptr<void> releaseTable() { return std::move(m_shards); }

private:
    static constexpr unsigned kChunkBits = 13;
    static constexpr unsigned kShardBits = 10;

    struct Bucket {
        std::uint32_t hash = 0;
        /// One more than the index; zero if the bucket is empty.
        Index number = 0;
    };
    /// Open addressing. There are many small tables so that growing one never takes long.
    struct Shard {
        std::vector<Bucket> buckets;
        std::size_t used = 0;
    };

    static void grow(Shard& shard);
    /// The object's bucket, or the empty one where it would go, which then has its hash.
    std::pair<Shard*, Bucket*> locate(Object* object);
    Index append(Object* object);

    Runtime& m_runtime;
    Class* m_objectClass;
    std::vector<HeldObject> m_chunks;
    std::unique_ptr<std::array<Shard, 1U << kShardBits>> m_shards =
        std::make_unique<std::array<Shard, 1U << kShardBits>>();
    std::size_t m_size = 0;
};

} // namespace playscope::agent
