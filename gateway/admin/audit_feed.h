#pragma once

#include "gateway/audit/audit_entry.h"
#include "protocol/transport/event_loop.h"

namespace playscope::gateway {

/// Gathers new audit entries into `audit` notices, at a pace that a window can keep up with.
class AuditFeed {
public:
    AuditFeed(EventLoop& loop, std::function<void(const Json&)> send) : m_send(std::move(send)), m_timer(loop) {}

    void add(const AuditEntry& entry);
    void flush();

private:
    std::function<void(const Json&)> m_send;
    /// By sequence, so that an entry that finishes in the same batch is sent once.
    std::map<std::int64_t, AuditEntry> m_entries;
    std::map<AuditEntry::Pool, std::size_t> m_counts;
    std::size_t m_skipped = 0;
    Timer m_timer;
};

} // namespace playscope::gateway
