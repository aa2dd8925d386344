#include "agent-dll/logs/log_buffer.h"

namespace playscope::agent {
namespace {

std::size_t bytesOf(const LogEntry& entry)
{
    return sizeof(entry) + entry.message.size() + entry.stack.size();
}

} // namespace

void LogBuffer::add(LogEntry entry)
{
    auto added = std::make_shared<LogEntry>(std::move(entry));
    const std::scoped_lock lock(m_mutex);
    added->sequence = ++m_total;
    m_bytes += bytesOf(*added);
    m_entries.push_back(std::move(added));
    while (m_entries.size() > kMaxEntries || m_bytes > kMaxBytes) {
        m_bytes -= bytesOf(*m_entries.front());
        m_entries.pop_front();
    }
}

LogBuffer::Excerpt LogBuffer::after(std::uint64_t sequence) const
{
    const std::scoped_lock lock(m_mutex);
    const auto wanted = std::min<std::uint64_t>(m_entries.size(), m_total - std::min(sequence, m_total));
    return {{m_entries.end() - static_cast<std::ptrdiff_t>(wanted), m_entries.end()}, m_total};
}

} // namespace playscope::agent
