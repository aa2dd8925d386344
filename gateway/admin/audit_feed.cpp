#include "gateway/admin/audit_feed.h"

#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

constexpr std::chrono::milliseconds kInterval{50};
/// Of reads, and of refusals, in one notice.
constexpr std::size_t kMaxOfAKind = 100;
constexpr std::size_t kMaxEntries = 1000;

} // namespace

void AuditFeed::add(const AuditEntry& entry)
{
    // A refused mutation may have been announced as pending, so its end is never left out.
    if (!entry.mutation && ++m_counts[entry.pool()] > kMaxOfAKind) {
        ++m_skipped;
        return;
    }
    if (m_entries.empty())
        m_timer.after(kInterval, [this] { flush(); });
    m_entries[entry.sequence] = entry;
    if (m_entries.size() >= kMaxEntries)
        flush();
}

void AuditFeed::flush()
{
    if (m_entries.empty())
        return;
    Json entries = Json::array();
    for (const auto& [sequence, entry] : std::exchange(m_entries, {}))
        entries.push_back(toJson(entry));
    m_counts.clear();
    m_send({{"entries", std::move(entries)}, {"skipped", std::exchange(m_skipped, 0)}});
}

} // namespace playscope::gateway
