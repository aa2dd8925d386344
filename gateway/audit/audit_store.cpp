#include "gateway/audit/audit_store.h"

#include "protocol/state/system.h"

#include <fmt/core.h>
#include <sqlite3.h>

namespace playscope::gateway {
namespace {

constexpr int kFormatVersion = 1;
/// How long to wait for another program, such as the sqlite3 shell, that is writing to the file.
constexpr int kBusyLimitMs = 1000;

constexpr std::string_view kSchema = R"(
    CREATE TABLE entries (
        sequence INTEGER PRIMARY KEY,
        time INTEGER NOT NULL,
        origin TEXT NOT NULL,
        client TEXT NOT NULL,
        owner TEXT NOT NULL,
        operation TEXT NOT NULL,
        arguments TEXT NOT NULL,
        target TEXT NOT NULL,
        target_name TEXT NOT NULL,
        mutation INTEGER NOT NULL,
        decision TEXT NOT NULL,
        outcome TEXT NOT NULL,
        summary TEXT NOT NULL,
        duration_ms REAL NOT NULL,
        pool INTEGER NOT NULL);
    CREATE INDEX entries_by_pool ON entries (pool);
    CREATE INDEX entries_pending ON entries (sequence) WHERE outcome = 'pending';)";

/// Binds the statement's parameters in order. Text is not copied, so it must outlive the step.
template <typename... Values>
void bindAll(sqlite3_stmt* statement, const Values&... values)
{
    int index = 0;
    const auto bindOne = [&]<typename T>(const T& value) {
        if constexpr (std::is_floating_point_v<T>)
            sqlite3_bind_double(statement, ++index, value);
        else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>)
            sqlite3_bind_int64(statement, ++index, static_cast<sqlite3_int64>(value));
        else
            sqlite3_bind_text(statement, ++index, value.data(), static_cast<int>(value.size()), SQLITE_STATIC);
    };
    (bindOne(values), ...);
}

AuditEntry entryAt(sqlite3_stmt* row)
{
    const auto text = [row](int column) {
        const auto* data = reinterpret_cast<const char*>(sqlite3_column_text(row, column));
        return std::string(data ? data : "", static_cast<std::size_t>(sqlite3_column_bytes(row, column)));
    };
    return {.sequence = sqlite3_column_int64(row, 0),
            .time = sqlite3_column_int64(row, 1),
            .origin = kOriginNames.parse(text(2)).value_or(Origin::Http),
            .client = text(3),
            .owner = text(4),
            .operation = text(5),
            .arguments = text(6),
            .target = text(7),
            .targetName = text(8),
            .mutation = sqlite3_column_int(row, 9) != 0,
            .decision = AuditEntry::kVerdictNames.parse(text(10)).value_or(AuditEntry::Verdict::Allowed),
            .outcome = text(11),
            .summary = text(12),
            .durationMs = sqlite3_column_double(row, 13)};
}

} // namespace

void AuditStore::Close::operator()(sqlite3* database) const
{
    sqlite3_close(database);
}

void AuditStore::Close::operator()(sqlite3_stmt* statement) const
{
    sqlite3_finalize(statement);
}

Result<std::unique_ptr<AuditStore>> AuditStore::open(const std::filesystem::path& file, AuditRetention retention)
{
    // SQLite gives the WAL and SHM files the mode of the database.
    if (std::error_code error; !std::filesystem::exists(file, error) && !error)
        PLAYSCOPE_CHECK(writePrivateFile(file, "", false));

    auto store = std::make_unique<AuditStore>();
    store->m_file = file;
    store->m_retention = retention;
    sqlite3* database = nullptr;
    const int status =
        sqlite3_open_v2(file.string().c_str(), &database, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    store->m_database.reset(database);
    if (status != SQLITE_OK)
        return store->failure();
    PLAYSCOPE_CHECK(store->setUp());
    return store;
}

Result<void> AuditStore::setUp()
{
    sqlite3_busy_timeout(m_database.get(), kBusyLimitMs);
    PLAYSCOPE_TRY(version, number("PRAGMA user_version"));
    if (version > kFormatVersion) {
        return fail(ErrorCode::StorageFailed,
                    fmt::format("{} is from a newer release of Playscope. Use that release, or move the file away to "
                                "start a new log.",
                                m_file.string()));
    }
    PLAYSCOPE_CHECK(execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; "
                            "PRAGMA journal_size_limit = 16777216"));
    if (version == 0)
        PLAYSCOPE_CHECK(execute(fmt::format("BEGIN; {} PRAGMA user_version = {}; COMMIT", kSchema, kFormatVersion)));
    PLAYSCOPE_CHECK(execute("UPDATE entries SET outcome = 'outcome_unknown', "
                            "summary = 'The gateway ended before it learned the outcome.' WHERE outcome = 'pending'"));

    PLAYSCOPE_TRY(last, number("SELECT coalesce(max(sequence), 0) FROM entries"));
    m_lastSequence = last;
    PLAYSCOPE_TRY(statement, prepare("INSERT OR REPLACE INTO entries VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)"));
    m_insert = std::move(statement);
    return {};
}

Result<void> AuditStore::write(std::span<const AuditEntry> entries, bool sync)
{
    PLAYSCOPE_CHECK(execute(fmt::format("PRAGMA synchronous = {}; BEGIN IMMEDIATE", sync ? "FULL" : "NORMAL")));
    Result<void> outcome = insert(entries).and_then([this] { return execute("COMMIT"); });
    if (!outcome)
        sqlite3_exec(m_database.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    return outcome;
}

Result<void> AuditStore::insert(std::span<const AuditEntry> entries)
{
    const std::int64_t stepBefore = m_lastSequence / m_retention.step;
    for (const AuditEntry& entry : entries) {
        bindAll(m_insert.get(), entry.sequence, entry.time, kOriginNames.name(entry.origin), entry.client, entry.owner,
                entry.operation, entry.arguments, entry.target, entry.targetName, entry.mutation,
                AuditEntry::kVerdictNames.name(entry.decision), entry.outcome, entry.summary, entry.durationMs,
                entry.pool());
        sqlite3_step(m_insert.get());
        if (sqlite3_reset(m_insert.get()) != SQLITE_OK)
            return failure();
        m_lastSequence = std::max(m_lastSequence, entry.sequence);
    }
    return m_lastSequence / m_retention.step == stepBefore ? Result<void>() : prune();
}

Result<void> AuditStore::prune()
{
    using Pool = AuditEntry::Pool;
    for (const auto& [pool, kept] :
         {std::pair(Pool::Reads, m_retention.reads), std::pair(Pool::Refusals, m_retention.refusals),
          std::pair(Pool::Changes, m_retention.changes)}) {
        PLAYSCOPE_CHECK(execute(fmt::format("DELETE FROM entries WHERE pool = {0} AND sequence <= (SELECT sequence "
                                            "FROM entries WHERE pool = {0} ORDER BY sequence DESC LIMIT 1 OFFSET {1})",
                                            static_cast<int>(pool), kept)));
    }
    return {};
}

Result<AuditPage> AuditStore::query(const AuditQuery& query)
{
    PLAYSCOPE_TRY(select, prepare(fmt::format("SELECT * FROM entries WHERE sequence > ?1 AND sequence < ?2 "
                                              "AND (?3 = '' OR owner = ?3) AND (?4 = '' OR target = ?4) "
                                              "ORDER BY sequence {} LIMIT ?5",
                                              query.newest ? "DESC" : "ASC")));
    bindAll(select.get(), query.after, query.before, query.owner, query.target, query.limit + 1);
    AuditPage page;
    int status = SQLITE_OK;
    while ((status = sqlite3_step(select.get())) == SQLITE_ROW)
        page.entries.push_back(entryAt(select.get()));
    if (status != SQLITE_DONE)
        return failure();

    page.hasMore = page.entries.size() > query.limit;
    if (page.hasMore)
        page.entries.pop_back();
    if (query.newest)
        std::ranges::reverse(page.entries);
    return page;
}

Result<void> AuditStore::execute(const std::string& sql)
{
    if (sqlite3_exec(m_database.get(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK)
        return failure();
    return {};
}

Result<AuditStore::Statement> AuditStore::prepare(const std::string& sql)
{
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(m_database.get(), sql.c_str(), -1, &statement, nullptr) != SQLITE_OK)
        return failure();
    return Statement(statement);
}

Result<std::int64_t> AuditStore::number(const std::string& sql)
{
    PLAYSCOPE_TRY(statement, prepare(sql));
    if (sqlite3_step(statement.get()) != SQLITE_ROW)
        return failure();
    return sqlite3_column_int64(statement.get(), 0);
}

tl::unexpected<Error> AuditStore::failure() const
{
    // An HTTP client may see this, so it holds no folder.
    return fail(ErrorCode::StorageFailed,
                fmt::format("Cannot use the audit log, data/{} in Playscope's home: {}. Free some disk space, close "
                            "what else has the file open, or move a damaged one away.",
                            m_file.filename().string(), sqlite3_errmsg(m_database.get())));
}

} // namespace playscope::gateway
