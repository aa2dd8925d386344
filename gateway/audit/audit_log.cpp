#include "gateway/audit/audit_log.h"

#include "gateway/system/log.h"
#include "gateway/system/stored_members.h"

#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

using namespace std::chrono_literals;

/// How long entries gather before they are written. A long burst of writing would take a core from the calls.
constexpr auto kGatherTime = 8ms;
constexpr auto kRetryTime = 500ms;
/// After this long without an entry, the writer turns to the summaries.
constexpr auto kIdleTime = 5ms;
/// While the disk is stuck or full, this many entries are held for later. Only changes are held beyond it.
constexpr std::size_t kMaxHeld = 50'000;

bool isChange(const AuditEntry& entry)
{
    return entry.pool() == AuditEntry::Pool::Changes;
}

} // namespace

Result<AuditLog::Files> AuditLog::open(const std::filesystem::path& folder)
{
    const StoredFile settings(folder / "audit-retention.json", 1);
    AuditRetention retention;
    PLAYSCOPE_CHECK(settings.load([&retention](const Json& stored) {
        const auto count = [](std::string_view name) { return schema::optional(name, storedNumber()); };
        requireMembers(stored, {count("changes"), count("reads"), count("refusals"), count("days")});
        const Result<AuditRetention> read = retentionFromJson(stored);
        if (!read)
            throw std::runtime_error(read.error().message);
        retention = *read;
    }));
    PLAYSCOPE_TRY(store, AuditStore::open(folder / "audit.sqlite", retention));
    return Files{std::move(store), settings, retention};
}

AuditLog::AuditLog(EventLoop& loop, Files files)
    : m_loop(loop),
      m_lastSequence(files.store->lastSequence()),
      m_settings(std::move(files.settings)),
      m_retention(files.retention),
      m_ageing(loop),
      m_store(std::move(files.store)),
      m_writer([this] { work(); })
{
    if (m_retention.days != 0)
        applyRetention();
}

AuditLog::~AuditLog()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_closing = true;
    }
    m_wake.notify_one();
    m_writer.join();
}

void AuditLog::announce(AuditEntry& entry)
{
    if (entry.sequence == 0)
        entry.sequence = ++m_lastSequence;
    if (m_observer)
        m_observer(entry);
}

void AuditLog::record(AuditEntry entry)
{
    const bool replaces = entry.sequence != 0;
    announce(entry);
    const std::scoped_lock lock(m_mutex);
    if (m_waiting.entries.size() >= kMaxHeld && !replaces && !isChange(entry))
        return;
    // An outcome goes out at once, since a crash before that would turn it into an unknown one.
    m_waiting.urgent |= replaces;
    if (m_waiting.entries.empty() || replaces)
        m_wake.notify_one();
    m_waiting.entries.push_back(std::move(entry));
}

void AuditLog::commit(AuditEntry& entry, OnCommitted onCommitted)
{
    announce(entry);
    const std::scoped_lock lock(m_mutex);
    m_waiting.entries.push_back(entry);
    m_waiting.commits.push_back(std::move(onCommitted));
    m_waiting.urgent = true;
    m_wake.notify_one();
}

void AuditLog::query(AuditQuery query, OnPage onPage)
{
    const std::scoped_lock lock(m_mutex);
    m_waiting.queries.emplace_back(std::move(query), std::move(onPage));
    m_waiting.urgent = true;
    m_wake.notify_one();
}

Result<void> AuditLog::setRetention(const AuditRetention& retention)
{
    PLAYSCOPE_CHECK(m_settings.save(toJson(retention)));
    m_retention = retention;
    applyRetention();
    return {};
}

void AuditLog::applyRetention()
{
    if (m_retention.days != 0)
        m_ageing.after(1h, [this] { applyRetention(); });
    const std::scoped_lock lock(m_mutex);
    m_waiting.retention = m_retention;
    m_waiting.urgent = true;
    m_wake.notify_one();
}

void AuditLog::work()
{
    for (bool last = false; !last;) {
        Batch batch;
        {
            std::unique_lock lock(m_mutex);
            const auto isDue = [this] { return m_closing || m_waiting.urgent; };
            const auto hasWork = [&] { return isDue() || !m_waiting.entries.empty() || !m_unwritten.empty(); };
            if (!m_wake.wait_for(lock, kIdleTime, hasWork)) {
                for (bool more = true; more && !hasWork();) {
                    lock.unlock();
                    more = m_store->summarise().value_or(false);
                    lock.lock();
                }
            }
            m_wake.wait(lock, hasWork);
            m_wake.wait_for(lock, m_failing ? kRetryTime : kGatherTime, isDue);
            std::swap(batch, m_waiting);
            last = m_closing;
        }
        process(batch);
    }
}

void AuditLog::process(Batch& batch)
{
    std::ranges::move(batch.entries, std::back_inserter(m_unwritten));
    const Result<void> written =
        m_unwritten.empty() ? Result<void>() : m_store->write(m_unwritten, !batch.commits.empty());
    if (written) {
        m_unwritten.clear();
    } else {
        if (!m_failing)
            log::warn(written.error().message);
        // A pending entry that failed is about to be refused, and recorded as that.
        std::erase_if(m_unwritten, [](const AuditEntry& entry) { return entry.outcome == kOutcomePending; });
        if (m_unwritten.size() > kMaxHeld)
            m_unwritten.erase(std::remove_if(m_unwritten.begin() + kMaxHeld, m_unwritten.end(), std::not_fn(isChange)),
                              m_unwritten.end());
    }
    m_failing = !written;
    if (const Result<void> pruned = batch.retention ? m_store->retain(*batch.retention) : Result<void>(); !pruned)
        log::warn(pruned.error().message);

    // Callbacks own things of the loop's, so they are moved there, and never destroyed here.
    for (OnCommitted& onCommitted : batch.commits)
        m_loop.post([onCommitted = std::exchange(onCommitted, nullptr), written] { onCommitted(written); });
    for (auto& [query, onPage] : batch.queries) {
        m_loop.post([callback = std::exchange(onPage, nullptr), page = m_store->query(query)]() mutable {
            callback(std::move(page));
        });
    }
}

} // namespace playscope::gateway
