// The probe alone, on machine code in the shapes that Mono and C++ compilers emit, at every alignment.

#include "agent-dll/probe/code_space.h"
#include "agent-dll/trace/mono/mono_code_runtime.h"
#include "tests/trace/probing.h"

#include <QFile>
#include <QTest>

#include <sys/mman.h>

#include <cerrno>
#include <list>
#include <thread>

using namespace playscope::agent::probe;
using namespace playscope::test;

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
    /// A probe's site is never freed.
    static inline auto& sites = *new std::list<Site>;
    Site& site = sites.emplace_back();
};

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
        QTest::newRow("as on Windows") << QByteArray("55488bec4883ec108d4701488d65005dc3") << false;
        QTest::newRow("a branch to the last two bytes") << QByteArray("55488bec4883ec10488d4701eb00c9c3") << true;
    }

private slots:
    void initTestCase()
    {
        // A program with a heap of its own may have reserved all the low addresses that it can get.
        constexpr std::size_t kSize = std::size_t{1} << 39;
        void* const low = reinterpret_cast<void*>(std::uintptr_t{1} << 32); // NOLINT(performance-no-int-to-ptr)
        void* const reserved =
            ::mmap(low, kSize, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED_NOREPLACE, -1, 0);
        QVERIFY(reserved == low || errno == EEXIST);
        QVERIFY(checkPatching());
        if (reserved == low)
            ::munmap(low, kSize);
        QVERIFY(startRecorder());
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

    /// Each returns its argument plus one. What follows a bar is not a part of the function.
    void compiledCodeIsProbedAtEachExit_data()
    {
        QTest::addColumn<QByteArray>("hex");
        QTest::addColumn<QString>("ofZero");
        QTest::addColumn<QString>("ofOne");
        const auto add = [](const char* name, const char* hex, const char* ofZero, const char* ofOne) {
            QTest::newRow(name) << QByteArray(hex) << ofZero << ofOne;
        };
        add("a getter", "8d4701c3|8d4702c3", "EX", "EX");
        add("a getter before padding", "8d4701c3|cccccccccccccccccccccccccccccc", "EX", "EX");
        add("a landing pad", "f30f1efa8d4701c3|", "EX", "EX");
        add("pushes", "554889e541575389fb508d43014883c4085b415f5dc3|", "EX", "EX");
        add("as MSVC starts", "488bc4488958f0574881ec800000008d47014881c4800000005fc3|", "EX", "EX");
        add("a constant beside it", "8b050300000003c7c3|01000000", "EX", "EX");
        add("two returns", "85ff7406538d47015bc3b801000000c3|", "EX", "EX");
        add("only a jump", "e900000000|8d4701c3", "ET", "ET");
        add("a tail call", "5385ff74035beb075bb801000000c3|8d4701c3", "EX", "ET");
        add("a conditional tail call", "85ff7506b801000000c3|8d4701c3", "EX", "ET");
        add("a tail call through r11", "4c8d1d0300000041ffe3|8d4701c3", "ET", "ET");
        add("a part elsewhere", "5385ff75058d47015bc3|ebf9", "EX", "EX");
        // The table's entries are c3 ff ff ff and so on, which would decode as a return.
        add("a switch and its table",
            "89ff488d0d46000000486304b94801c8ffe090b801000000c3b802000000c3"
            "9090909090909090909090909090909090909090909090909090909090909090909090909090909090909090909090cc"
            "c3ffffffcaffffff|",
            "EX", "EX");
        add("values below the stack", "897c24fc85ff75078b4424fcffc0c3|8b4424fcffc0c3", "E", "E");
    }
    void compiledCodeIsProbedAtEachExit()
    {
        QFETCH(QByteArray, hex);
        QFETCH(QString, ofZero);
        QFETCH(QString, ofOne);
        for (std::size_t offset = 0; offset < 32; ++offset) {
            const CodeKind kind = offset < 16 ? CodeKind::Compiled : CodeKind::CompiledStart;
            const Body body(hex, offset);
            const QByteArray before = body.hex();
            const auto detours = prepareDetours(body.code.first(hex.indexOf('|') / 2), body.site, kind);
            QVERIFY2(detours, detours ? "" : detours.error().message.c_str());
            QCOMPARE(detours->isEntryOnly, kind == CodeKind::CompiledStart || ofZero == "E");
            body.site.level = Level::Timing;
            applyPatches(patchesOf(*detours));
            for (const int argument : {0, 1}) {
                QCOMPARE(body(argument), argument + 1);
                QCOMPARE(takeRecords().c_str(), detours->isEntryOnly ? "E" : (argument == 0 ? ofZero : ofOne));
            }
            revertPatches(patchesOf(*detours));
            QCOMPARE(body.hex(), before);
        }
    }

    /// The caller keeps values in r11, r10, rsi and xmm15, and leaves the stack out of alignment.
    void aCallerMayCountOnRegistersThatItsCalleeLeavesAlone()
    {
        const Body body("4189fb4189fa89fe66440f6effe80f00000066440f7ef84401d84401d001f0c3909090909090c3", 0);
        const Detours detours = prepareDetours(body.code.subspan(33), body.site, CodeKind::Compiled).value();
        body.site.level = Level::Timing;
        applyPatches(patchesOf(detours));
        QCOMPARE(body(5), 20);
        QCOMPARE(takeRecords(), "EX");
    }

    void hazard29_compiledCodeThatStartsWithALoopIsRefused()
    {
        const Body body("ffcf75fc89f8c3", 0);
        for (const CodeKind kind : {CodeKind::Compiled, CodeKind::CompiledStart})
            QCOMPARE(prepareDetours(body.code, body.site, kind).error().message, kLoopAtStart);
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

    void aMappingGoesWithItsLastClaimAndCanBeClaimedAgain()
    {
        // Far from everything that is mapped, and so narrow that it is one page.
        constexpr std::size_t kRoom = 1 << 30;
        auto* room = static_cast<std::byte*>(::mmap(nullptr, kRoom, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
        const Addresses page{addressOf(room + kRoom / 2), 1, 4096};
        QCOMPARE(::munmap(room, kRoom), 0);
        const auto isMapped = [](std::byte* stub) { return ::msync(stub - addressOf(stub) % 4096, 1, MS_ASYNC) == 0; };
        const Site early{}, late{};
        // More turns than the limit on such mappings.
        for (int turn = 0; turn < 17'000; ++turn) {
            std::byte* first = claimCode(page, 100, &early);
            std::byte* second = claimCode(page, 100, &late);
            QVERIFY(first && second >= first + 100 && claimCode(page, 100, &early));
            releaseCode(&early);
            QVERIFY(isMapped(second));
            releaseCode(&late);
            QVERIFY(!isMapped(second));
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
        QCOMPARE(std::ranges::count(takeRecords(), 'E') + static_cast<qsizetype>(body.site.lost), kCalls);
        body(0);
        QCOMPARE(takeRecords(), "GEX");
    }
};

QTEST_GUILESS_MAIN(ProbeTest)
#include "probe_test.moc"
