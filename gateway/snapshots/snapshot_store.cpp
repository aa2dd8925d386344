#include "gateway/snapshots/snapshot_store.h"

#include <fmt/core.h>

#include <algorithm>

namespace playscope::gateway {

std::shared_ptr<const ObjectSnapshot> SnapshotStore::add(ObjectSnapshot snapshot)
{
    snapshot.id = ++m_lastId;
    // Spare capacity would be held, and not counted.
    snapshot.values.shrink_to_fit();
    for (const auto& value : snapshot.values)
        snapshot.bytes += sizeof(value) + value.first.size() + value.second.size();
    m_bytes += snapshot.bytes;
    while (!m_snapshots.empty() && (m_snapshots.size() >= kMaxCount || m_bytes > kMaxBytes)) {
        m_bytes -= m_snapshots.front()->bytes;
        m_snapshots.pop_front();
    }
    return m_snapshots.emplace_back(std::make_shared<const ObjectSnapshot>(std::move(snapshot)));
}

Result<std::shared_ptr<const ObjectSnapshot>> SnapshotStore::find(std::uint64_t id, const Caller& caller) const
{
    const auto found = std::ranges::find(m_snapshots, id, &ObjectSnapshot::id);
    if (found == m_snapshots.end() || !caller.maySee((*found)->owner)) {
        return fail(
            ErrorCode::NotFound,
            fmt::format("There is no snapshot {}. The gateway keeps the latest {}, up to {} MiB, while it runs. "
                        "Take one with take_snapshot.",
                        id, kMaxCount, kMaxBytes >> 20));
    }
    return *found;
}

} // namespace playscope::gateway
