#pragma once

#include "gateway/access/caller.h"

#include <deque>
#include <vector>

namespace playscope::gateway {

/// The values under one object at one time.
struct ObjectSnapshot {
    std::uint64_t id = 0;
    std::string owner;
    std::string target;
    /// The arguments that take it again, as JSON text.
    std::string arguments;
    /// Paths with their values as text, in the order of the object.
    std::vector<std::pair<std::string, std::string>> values;
    bool isTruncated = false;
    std::size_t bytes = 0;
};

/// Snapshots, in memory. Past either limit the oldest go.
class SnapshotStore {
public:
    static constexpr std::size_t kMaxCount = 256;
    static constexpr std::size_t kMaxBytes = 64 << 20;

    /// Gives it its id.
    std::shared_ptr<const ObjectSnapshot> add(ObjectSnapshot snapshot);
    /// A token's holder finds only its own.
    Result<std::shared_ptr<const ObjectSnapshot>> find(std::uint64_t id, const Caller& caller) const;

private:
    std::deque<std::shared_ptr<const ObjectSnapshot>> m_snapshots;
    std::size_t m_bytes = 0;
    std::uint64_t m_lastId = 0;
};

} // namespace playscope::gateway
