// The bounds that are too large, or too slow, to reach through a running gateway.

#include "gateway/access/approvals.h"
#include "gateway/admin/audit_feed.h"
#include "gateway/audit/audit_store.h"
#include "gateway/journal/journal_store.h"
#include "gateway/snapshots/snapshot_store.h"
#include "gateway/system/heap.h"
#include "gateway/system/text.h"

#include <nlohmann/json.hpp>

#include <QTemporaryDir>
#include <QTest>

#include <malloc.h>

#include <fstream>

using namespace playscope;
using namespace playscope::gateway;
using namespace std::chrono_literals;

namespace {

AuditEntry entryOf(std::int64_t sequence, bool mutation, AuditEntry::Verdict decision = AuditEntry::Verdict::Allowed)
{
    return {.sequence = sequence, .arguments = "{}", .mutation = mutation, .decision = decision, .outcome = "ok"};
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aFloodOfReadsOrRefusalsEvictsNoMutation()
    {
        const QTemporaryDir folder;
        const auto store = AuditStore::open(folder.filePath("audit.sqlite").toStdString(),
                                            {.reads = 5, .refusals = 3, .changes = 2, .step = 10})
                               .value();
        for (std::int64_t sequence = 1; sequence <= 100; ++sequence) {
            const bool isRefused = sequence > 50;
            const AuditEntry entry = entryOf(sequence, sequence <= 3 || isRefused,
                                             isRefused ? AuditEntry::Verdict::Refused : AuditEntry::Verdict::Allowed);
            QVERIFY(store->write({&entry, 1}, false));
        }
        const AuditPage page = store->query({.limit = 100}).value();
        QList<qint64> kept;
        for (const AuditEntry& entry : page.entries)
            kept << entry.sequence;
        QCOMPARE(kept, (QList<qint64>{2, 3, 46, 47, 48, 49, 50, 98, 99, 100}));
    }

    void aFloodIsThinnedForTheWorkbenchButNoMutationIsLeftOut()
    {
        EventLoop loop;
        Json notice;
        AuditFeed feed(loop, [&](const Json& params) { notice = params; });
        for (std::int64_t sequence = 1; sequence <= 5000; ++sequence)
            feed.add(entryOf(sequence, sequence == 5000));
        feed.flush();
        QVERIFY(notice["entries"].size() < 500);
        QCOMPARE(notice["entries"].size() + notice["skipped"].get<std::size_t>(), 5000U);
        QCOMPARE(notice["entries"].back()["sequence"].get<int>(), 5000);
    }

    void anUnansweredPromptLapsesIntoARefusal()
    {
        EventLoop loop;
        Approvals approvals(loop, 10ms);
        QByteArrayList notices;
        approvals.announceWith([&](std::string_view notice, const Json&) { notices << std::string(notice).c_str(); });
        approvals.setAttended(true);
        std::optional<bool> answer;
        const Approvals::Id id = approvals.ask({}, Json::object(), [&](bool allowed, std::string_view) {
            answer = allowed;
            loop.stop();
        });
        loop.run();
        QVERIFY(answer == false);
        QCOMPARE(notices, (QByteArrayList{"approval", "approval.closed"}));
        QVERIFY(!approvals.answer(id, true));
    }

    void aClientsOldestRequestKeyIsForgottenAndNoOtherClients()
    {
        const QTemporaryDir folder;
        JournalStore store(folder.filePath("journal.sqlite").toStdString());
        int made = 10000;
        const auto add = [&](const char* client, const std::string& key) {
            return store
                .save({.id = std::to_string(++made),
                       .owner = client,
                       .key = key,
                       .events = {{.time = unixMilliseconds()}}})
                .has_value();
        };
        const auto has = [&store](const char* client, const char* key) {
            return !store.find({.owner = client, .key = key}).value().empty();
        };
        QVERIFY(add("quiet", "0"));
        for (int key = 0; key <= JournalStore::kMaxPerClient; ++key) {
            QVERIFY(add("busy", std::to_string(key)));
            // Requests without a key push out no key.
            QVERIFY(add("quiet", ""));
        }
        QVERIFY(has("quiet", "0"));
        QVERIFY(has("busy", "1"));
        QVERIFY(!has("busy", "0"));
    }

    void aSnapshotHoldsNoMoreThanIsCounted()
    {
        ObjectSnapshot snapshot{.values = {{"health", "5"}}};
        snapshot.values.reserve(1000);
        const auto kept = SnapshotStore().add(std::move(snapshot));
        QVERIFY(kept->values.capacity() * sizeof(kept->values[0]) <= kept->bytes);
    }

    void memoryThatIsFreeBetweenLiveBlocksIsReturned()
    {
        const auto residentPages = [] {
            long all = 0;
            long resident = 0;
            std::ifstream("/proc/self/statm") >> all >> resident;
            return resident;
        };
        const long before = residentPages();
        std::vector blocks(2000, std::string(32'000, 'x'));
        if (::mallinfo2().uordblks < blocks.size() * blocks[0].size())
            QSKIP("A sanitizer has replaced the allocator.");
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            if (index % 100 != 99)
                std::string().swap(blocks[index]);
        }
        const long held = residentPages() - before;
        returnFreeMemory();
        QVERIFY(residentPages() - before < held / 4);
    }

    void brokenTextIsMadePrintableAndCutBetweenCharacters()
    {
        QCOMPARE(printable("a\x9b"
                           "b\xc3")
                     .c_str(),
                 "a\uFFFDb\uFFFD");
        QCOMPARE(printable("\xc0\x9b").c_str(), "\uFFFD");
        QCOMPARE(printable("\u65e5\U0001F600").c_str(), "\u65e5\U0001F600");
        QCOMPARE(shortened("\u65e5\u672c\u8a9e", 8).c_str(), "\u65e5...");
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
