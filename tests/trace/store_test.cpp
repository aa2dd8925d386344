// The gateway's store against simple models, on seeded random input.

#include "gateway/traces/call_values.h"
#include "gateway/traces/filter.h"

#include <QTest>
#include <nlohmann/json.hpp>

#include <random>

using namespace playscope;
using namespace playscope::gateway;

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 1; seed <= 6; ++seed)
            QTest::addRow("seed %u", seed) << seed;
    }

    void groupsAreFoundAcrossBlocksAndEvictions()
    {
        QFETCH_GLOBAL(unsigned, seed);
        std::mt19937 random(seed);
        CallLog log;
        // The group of each call, from the first.
        std::vector<std::uint64_t> groups;
        for (std::uint64_t group = 0; groups.size() < 40'000; ++group) {
            const std::string payload = std::to_string(group);
            const std::size_t repeats = 1 + random() % (random() % 400 == 0 ? 3 * CallLog::kBlockCalls : 4);
            for (std::size_t repeat = 0; repeat < repeats; ++repeat, groups.push_back(group))
                log.append({.payloadSize = static_cast<std::uint16_t>(payload.size())}, payload);
            if (random() % 1000 == 0 && log.blocks().size() > 1)
                log.dropOldestBlock();
        }
        log.dropOldestBlock();
        const CallLog copy = log;
        log.append({}, {});

        QCOMPARE(copy.endSequence(), groups.size() + 1);
        QCOMPARE(copy.blocks().back()->firstSequence + copy.blocks().back()->records.size(), copy.endSequence());
        QCOMPARE(copy.firstGroup(), groups[copy.firstSequence() - 1]);
        for (std::uint64_t sequence = copy.firstSequence(); sequence < copy.endSequence(); ++sequence) {
            const std::uint64_t group = groups[sequence - 1];
            QCOMPARE(copy.groupOf(sequence), group);
            QVERIFY(copy.at(sequence).payload == std::to_string(group));
            if (sequence == copy.firstSequence() || groups[sequence - 2] != group)
                QCOMPARE(copy.startOf(group), sequence);
        }
    }

    void percentilesAreWithinTheirBucket()
    {
        QFETCH_GLOBAL(unsigned, seed);
        std::mt19937_64 random(seed);
        Durations durations;
        std::vector<Nanoseconds> all(5000);
        for (Nanoseconds& duration : all)
            durations.add(duration = static_cast<Nanoseconds>(random() >> (24 + random() % 40)));
        std::ranges::sort(all);
        for (const double share : {0.01, 0.25, 0.5, 0.9, 0.99, 1.0}) {
            const Nanoseconds exact = all[static_cast<std::size_t>(std::ceil(share * 5000)) - 1];
            QVERIFY(std::abs(durations.percentile(share) - exact) <= exact / 32);
        }
    }

    void anyBytesDecodeToWellFormedValues()
    {
        using Kind = trace::Shape::Kind;
        QFETCH_GLOBAL(unsigned, seed);
        std::mt19937 random(seed);
        const std::function<trace::Shape(int)> shape = [&](int depth) {
            trace::Shape made{.kind = static_cast<Kind>(random() % 13), .name = "a", .size = random() % 10};
            for (auto fields = depth < 3 ? random() % 3 : 0; fields > 0; --fields)
                made.fields.push_back(shape(depth + 1));
            return made;
        };
        const Condition condition = Condition::parse("a.a == 1").value();
        int kept = 0;
        for (int round = 0; round < 3000; ++round) {
            const trace::Layout layout{
                {.shape = shape(0), .isAtEntry = true, .isAtExit = true, .isIndirect = random() % 2 == 0},
                {.role = trace::Value::Role::Result, .shape = shape(0), .isAtExit = true}};
            Symbols symbols;
            symbols.methods[1].layout = trace::layoutFromJson(trace::toJson(layout));
            symbols.nodes.push_back({.method = 1});
            std::string payload(random() % 60, '\0');
            std::ranges::generate(payload, [&] { return static_cast<char>(random() % 2 == 0 ? random() : 0xFF); });
            const trace::CallRecord record{.node = 1, .flags = 3};
            Json row;
            addValues(row, symbols, {record, payload});
            const Json parsed = parseJson(toText(row)).value();
            QVERIFY(parsed["arguments"][0]["value"]["display"].is_string() && parsed["result"]["kind"].is_string());
            kept += condition.holds(symbols, {record, payload}) ? 1 : 0;
        }
        QVERIFY(kept < 300);
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "store_test.moc"
