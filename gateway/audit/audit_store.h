#pragma once

#include "gateway/audit/audit_entry.h"

#include <span>

struct sqlite3;
struct sqlite3_stmt;

namespace playscope::gateway {

/// How many entries each pool keeps.
struct AuditRetention {
    std::int64_t reads = 200'000;
    std::int64_t refusals = 100'000;
    std::int64_t changes = 1'000'000;
    /// The excess is deleted each time the sequence passes a multiple of this.
    std::int64_t step = 10'000;
};

/// The audit log's SQLite database. Every call blocks; use it from one thread at a time.
class AuditStore {
public:
    /// Marks what a crash left pending as `outcome_unknown`. Never changes a damaged or newer file.
    static Result<std::unique_ptr<AuditStore>> open(const std::filesystem::path& file, AuditRetention retention = {});

    std::int64_t lastSequence() const { return m_lastSequence; }
    /// Adds or replaces all of `entries`, or none. With `sync` they survive a power cut, and not only a crash.
    Result<void> write(std::span<const AuditEntry> entries, bool sync);
    Result<AuditPage> query(const AuditQuery& query);

private:
    struct Close {
        void operator()(sqlite3* database) const;
        void operator()(sqlite3_stmt* statement) const;
    };
    using Statement = std::unique_ptr<sqlite3_stmt, Close>;

    Result<void> setUp();
    Result<void> insert(std::span<const AuditEntry> entries);
    Result<void> prune();
    Result<void> execute(const std::string& sql);
    Result<Statement> prepare(const std::string& sql);
    Result<std::int64_t> number(const std::string& sql);
    tl::unexpected<Error> failure() const;

    std::filesystem::path m_file;
    AuditRetention m_retention;
    std::unique_ptr<sqlite3, Close> m_database;
    Statement m_insert;
    std::int64_t m_lastSequence = 0;
};

} // namespace playscope::gateway
