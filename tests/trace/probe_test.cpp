// The probe alone, on machine code in the shapes that Mono emits, at every alignment.

#include "agent-dll/probe/probe.h"
#include "agent-dll/probe/system.h"
#include "agent-dll/trace/mono/mono_code_runtime.h"

#include <QFile>
#include <QTest>

#include <sys/mman.h>

#include <list>
#include <thread>

using namespace playscope::agent::probe;

namespace {

/// Runs as `int (int)`.
struct Body {
    Body(const QByteArray& hex, std::size_t offset)
    {
        const QByteArray bytes = QByteArray::fromHex(hex);
        // Mono keeps its code in the low 2 GB too. It is never unmapped, since a later body would inherit its traps.
        auto* page = static_cast<std::byte*>(
            ::mmap(nullptr, 4096, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS | MAP_32BIT, -1, 0));
        code = {page + offset, static_cast<std::size_t>(bytes.size())};
        std::memcpy(code.data(), bytes.data(), code.size());
    }

    int operator()(int argument) const { return reinterpret_cast<int (*)(int)>(code.data())(argument); }
    QByteArray hex() const
    {
        return QByteArray(reinterpret_cast<const char*>(code.data()), static_cast<qsizetype>(code.size())).toHex();
    }

    std::span<std::byte> code;
    Site& site = *new Site;
};

std::vector<const Patch*> patchesOf(const Detours& detours)
{
    std::vector<const Patch*> patches;
    for (const std::vector<Patch>* list : {&detours.exits, &detours.entry}) {
        for (const Patch& patch : *list)
            patches.push_back(&patch);
    }
    return patches;
}

/// The kinds of the records that are waiting, as letters.
QByteArray takeRecords()
{
    QByteArray kinds;
    for (Ring& ring : rings()) {
        for (; ring.read < ring.written; ring.read += ring.at(ring.read).size)
            kinds += "?EXTUFG"[static_cast<int>(ring.at(ring.read).kind)];
    }
    return kinds;
}

} // namespace

class ProbeTest : public QObject {
    Q_OBJECT

    /// Each body returns its argument plus one.
    static void addBodies()
    {
        QTest::addColumn<QByteArray>("hex");
        QTest::addColumn<bool>("needsTrap");
        QTest::newRow("no frame pointer") << QByteArray("4883ec08488bc7ffc04883c408c3") << false;
        QTest::newRow("a constant after the prologue") << QByteArray("4883ec08b80100000003c74883c408c3") << false;
        QTest::newRow("a large frame") << QByteArray("4881ec00010000488bc7ffc04881c400010000c3") << false;
        QTest::newRow("saved registers") << QByteArray("55488bec4883ec104c897df84c8bff418d47014c8b7df8c9c3") << false;
        QTest::newRow("a branch to the last two bytes") << QByteArray("55488bec4883ec10488d4701eb00c9c3") << true;
    }

private slots:
    void initTestCase()
    {
        initialiseRecorder();
        noteThreadStart();
        QVERIFY(prepareRings({}));
        QVERIFY(prepareToSynchronise());
    }

    void aProbeRecordsAndLeavesNoByteChanged_data() { addBodies(); }
    void aProbeRecordsAndLeavesNoByteChanged()
    {
        QFETCH(QByteArray, hex);
        QFETCH(bool, needsTrap);
        for (std::size_t offset = 0; offset < 64; ++offset) {
            const Body body(hex, offset);
            const auto detours = prepareDetours(body.code, body.site);
            QVERIFY(detours);
            QCOMPARE(body.hex(), hex);
            // A runtime starts each method on such a boundary.
            if (offset % 16 == 0 || needsTrap)
                QCOMPARE(detours->usesTrap, needsTrap);
            body.site.level = Level::Timing;
            applyPatches(patchesOf(*detours));
            QCOMPARE(body(41), 42);
            QCOMPARE(takeRecords(), "EX");
            revertPatches(patchesOf(*detours));
            QCOMPARE(body.hex(), hex);
            QCOMPARE(body(1), 2);
            QCOMPARE(takeRecords(), "");
        }
    }

    void patchingIsSafeWhileThreadsRunTheCode_data() { addBodies(); }
    void patchingIsSafeWhileThreadsRunTheCode()
    {
        QFETCH(QByteArray, hex);
        std::vector<Body> bodies;
        std::list<Detours> detours;
        std::vector<const Patch*> patches;
        for (std::size_t offset = 32; offset < 64; ++offset) {
            const Body& body = bodies.emplace_back(hex, offset);
            body.site.level = Level::Count;
            std::ranges::copy(patchesOf(detours.emplace_back(prepareDetours(body.code, body.site).value())),
                              std::back_inserter(patches));
        }
        std::atomic<int> wrong = 0;
        std::atomic<int> rounds = 0;
        {
            const auto work = [&](const std::stop_token& stop) {
                for (int round = 0; !stop.stop_requested(); ++round, ++rounds) {
                    for (const Body& body : bodies)
                        wrong += body(round) != round + 1 ? 1 : 0;
                }
            };
            const std::jthread threads[] = {std::jthread(work), std::jthread(work)};
            for (int round = 0; round < 2000 || (bodies[0].site.counted == 0 && round < 1'000'000); ++round) {
                applyPatches(patches);
                revertPatches(patches);
            }
        }
        QCOMPARE(wrong.load(), 0);
        QVERIFY(bodies[0].site.counted > 0 && bodies[0].site.counted < static_cast<std::uint64_t>(rounds));
    }

    void hazard29_whatCannotBeProbedIsRefusedUntouched_data()
    {
        QTest::addColumn<QByteArray>("hex");
        QTest::addColumn<QString>("reason");
        QTest::newRow("a bare return") << QByteArray("c3") << "too short";
        QTest::newRow("no frame") << QByteArray("8d4701c3") << "too short";
        QTest::newRow("hooked already") << QByteArray("e9000000004883c408c3") << "hooked";
        QTest::newRow("a loop to the start") << QByteArray("4883ec084883c408ebf6") << "too short";
        QTest::newRow("no end") << QByteArray("4883ec0890ebfd") << "cannot be found";
    }
    void hazard29_whatCannotBeProbedIsRefusedUntouched()
    {
        QFETCH(QByteArray, hex);
        QFETCH(QString, reason);
        const Body body(hex, 0);
        const auto detours = prepareDetours(body.code, body.site);
        QVERIFY(!detours);
        QVERIFY2(QString::fromStdString(detours.error().message).contains(reason), detours.error().message.c_str());
        QCOMPARE(body.hex(), hex);
    }

    void unityExportsEachFunctionThatTracingRequires()
    {
        for (const char* file : {"/exports-mono-2018.3.1.txt", "/exports-mono-2020.3.46.txt"}) {
            QFile list(qEnvironmentVariable("PLAYSCOPE_TEST_UNITY_FACTS") + file);
            if (!list.open(QFile::ReadOnly))
                QSKIP("The list of Unity's exports is not there.");
            const QByteArrayList exports = list.readAll().split('\n');
#define PLAYSCOPE_EXPECT(name, ...) QVERIFY(exports.contains("mono_" #name));
            PLAYSCOPE_MONO_CODE_FUNCTIONS(PLAYSCOPE_EXPECT)
#undef PLAYSCOPE_EXPECT
        }
    }

    void aFullRingCountsEveryLostCallAndMarksTheGap()
    {
        constexpr int kCalls = 200'000;
        const Body body("4883ec08488bc7ffc04883c408c3", 0);
        const Detours detours = prepareDetours(body.code, body.site).value();
        body.site.level = Level::Timing;
        applyPatches(patchesOf(detours));
        for (int call = 0; call < kCalls; ++call)
            body(call);
        QVERIFY(body.site.lost > 0);
        QCOMPARE(takeRecords().count('E') + static_cast<qsizetype>(body.site.lost), kCalls);
        body(0);
        QCOMPARE(takeRecords(), "GEX");
    }
};

QTEST_GUILESS_MAIN(ProbeTest)
#include "probe_test.moc"
