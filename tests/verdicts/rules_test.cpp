// The rules for verdicts, and what the gateway reads and writes for them, without an Editor.

#include "gateway/verdicts/build_config.h"
#include "gateway/verdicts/junit.h"
#include "gateway/verdicts/project_files.h"
#include "gateway/verdicts/test_report.h"
#include "protocol/tools/catalog.h"

#include <QDateTime>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>
#include <rapidcheck.h>

#include <fstream>

using namespace playscope;
using namespace playscope::gateway;
namespace fs = std::filesystem;

namespace {

Json resultEvent(const std::string& name, const std::string& status, const std::string& text = {})
{
    return {{"event", "result"}, {"key", name},    {"name", name},       {"status", status},
            {"message", text},   {"output", text}, {"stack_trace", text}};
}

EditorJob jobWith(JobStatus status, const std::vector<Json>& events)
{
    EditorJob job{.id = "r1/work", .status = status};
    job.items.push_back({{"event", "queued"}, {"test_mode", "EditMode"}, {"deadline", 100}});
    for (const Json& event : events)
        job.items.push_back(event);
    return job;
}

Json endedEvent(const char* status)
{
    return {{"event", "ended"}, {"run_status", status}};
}

QString wordsFor(const TestEvidence& seen)
{
    const TestJudgement judged = judgeTests(seen);
    return QString::fromStdString(std::string(kTestVerdictNames.name(judged.verdict)) + " " +
                                  std::string(kResultTrustClassNames.name(judged.trust)));
}

/// The attributes of each element that has this name. Empty if the document is not well-formed.
QList<QXmlStreamAttributes> elementsIn(const std::string& xml, const QString& name)
{
    QXmlStreamReader reader(QByteArray::fromStdString(xml));
    QList<QXmlStreamAttributes> found;
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == name)
            found << reader.attributes();
    }
    return reader.hasError() ? QList<QXmlStreamAttributes>() : found;
}

void putAt(const fs::path& file, int hoursAgo)
{
    fs::create_directories(file.parent_path());
    std::ofstream(file) << "x";
    fs::last_write_time(file, fs::file_time_type::clock::now() - std::chrono::hours(hoursAgo));
}

} // namespace

class VerdictRulesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("RC_PARAMS", "seed=20270102 max_success=300"); }

    void eachRowOfTheTestTable()
    {
        QCOMPARE(wordsFor({RunStatus::TimedOut, false, {3}}), "runtime_timeout unity_failed_confirmed");
        QCOMPARE(wordsFor({RunStatus::Finished, true}), "test_filter_no_match unity_completed_filter_no_match");
        QCOMPARE(wordsFor({RunStatus::Finished, false}), "no_tests unity_completed_confirmed");
        QCOMPARE(wordsFor({RunStatus::Finished, true, {3, 1}}), "failed unity_failed_confirmed");
        QCOMPARE(wordsFor({RunStatus::Finished, true, {3}}), "passed unity_completed_confirmed");
        QCOMPARE(wordsFor({RunStatus::Running, true, {3, 1}}), "in_progress unity_unproven");
        QCOMPARE(wordsFor({RunStatus::NotStarted}), "infrastructure_error request_not_observed");
        QCOMPARE(wordsFor({RunStatus::Lost, false, {3}}), "unity_unproven wrapper_failed_unity_unproven");
    }

    void onlyAWholeRunWithoutDoubtIsASuccess()
    {
        QVERIFY(rc::check([] {
            const std::vector<Json> kinds{{{"event", "started"}},      {{"event", "test_started"}, {"name", "a"}},
                                          resultEvent("a", "Passed"),  resultEvent("b", "Passed"),
                                          resultEvent("c", "Failed"),  resultEvent("d", "Inconclusive"),
                                          resultEvent("e", "Skipped"), endedEvent("finished"),
                                          endedEvent("cancelled"),     endedEvent("timed_out")};
            auto picks = *rc::gen::resize(
                8, rc::gen::container<std::vector<int>>(rc::gen::resize(100, rc::gen::inRange(0, 10))));
            std::vector<Json> events;
            events.reserve(picks.size());
            for (const int pick : picks)
                events.push_back(kinds[pick]);
            const auto status =
                *rc::gen::element(JobStatus::Running, JobStatus::Done, JobStatus::Failed, JobStatus::Lost);
            const TestRun run =
                TestRun::from(jobWith(status, events), *rc::gen::element(50, 150), *rc::gen::element("", "gone"));

            const auto ending = std::ranges::find_if(picks, [](int pick) { return pick >= 7; });
            const bool hasFinished = ending != picks.end() && *ending == 7;
            picks.erase(ending, picks.end());
            const auto last = [&picks](int pick) {
                return picks.rend() - std::ranges::find(picks.rbegin(), picks.rend(), pick);
            };
            const bool isClean = hasFinished && last(2) + last(3) > 0 && last(4) + last(5) == 0 && last(1) <= last(2);
            RC_ASSERT(reportRun(run)["success"].get<bool>() == isClean);
            RC_ASSERT(checkResult(findTool("run_unity_tests")->output, reportRun(run)).has_value());

            const QXmlStreamAttributes totals = elementsIn(runAsJUnit(run), "testsuites").value(0);
            RC_ASSERT((totals.value("failures") == u"0" && totals.value("errors") == u"0") == isClean);
        }));
    }

    void aRunThatIsReadInOverlappingPiecesIsTheSame()
    {
        QVERIFY(rc::check([] {
            const auto events = *rc::gen::container<std::vector<Json>>(rc::gen::element(
                Json{{"event", "test_started"}, {"name", "a"}}, resultEvent("a", "Passed"), resultEvent("a", "Failed"),
                resultEvent("b", "Skipped"), resultEvent("c", "Passed"), endedEvent("finished")));
            const EditorJob whole = jobWith(JobStatus::Running, events);
            EditorJob piece = whole;
            TestRunReader reader;
            while (reader.itemCount() < whole.items.size()) {
                const auto first =
                    *rc::gen::inRange<std::ptrdiff_t>(0, static_cast<std::ptrdiff_t>(reader.itemCount()) + 1);
                const auto count = *rc::gen::inRange<std::ptrdiff_t>(0, std::ssize(whole.items) - first) + 1;
                const auto fresh = static_cast<std::ptrdiff_t>(reader.itemCount()) + 1 - first;
                piece.items = Json(whole.items.begin() + first, whole.items.begin() + first + std::max(count, fresh));
                RC_ASSERT(reader.add(piece, static_cast<std::size_t>(first)));
            }
            RC_ASSERT(runAsJUnit(reader.run(piece, 0, "")) == runAsJUnit(TestRun::from(whole, 0)));

            piece.startedAt += 1;
            RC_ASSERT_FALSE(reader.add(piece, 0));
        }));
    }

    void aRunIsJudgedByWhatWasSeen()
    {
        const auto statusOf = [](const EditorJob& job, double now, const std::string& lost = {}) {
            return TestRun::from(job, now, lost).evidence.status;
        };
        const Json started{{"event", "started"}};
        QCOMPARE(statusOf(jobWith(JobStatus::Running, {}), 50), RunStatus::Preparing);
        QCOMPARE(statusOf(jobWith(JobStatus::Running, {}), 150), RunStatus::NotStarted);
        QCOMPARE(statusOf(jobWith(JobStatus::Running, {started}), 150), RunStatus::TimedOut);
        QCOMPARE(statusOf(jobWith(JobStatus::Done, {endedEvent("timed_out")}), 150), RunStatus::NotStarted);
        // The Editor may have begun the tests in the moment before it died.
        QCOMPARE(statusOf(jobWith(JobStatus::Running, {}), 50, "gone"), RunStatus::Lost);
        QCOMPARE(statusOf(jobWith(JobStatus::Running, {started, endedEvent("finished")}), 150, "gone"),
                 RunStatus::Finished);

        const TestRun retried = TestRun::from(
            jobWith(JobStatus::Done, {resultEvent("a", "Failed"), resultEvent("a", "Passed"), endedEvent("finished")}),
            0);
        QCOMPARE(retried.evidence.total(), 1);
        QVERIFY(judgeTests(retried.evidence).isSuccess);
    }

    void aReportFitsInAReply()
    {
        QVERIFY(rc::check([] {
            const std::string text(*rc::gen::resize(100, rc::gen::inRange(0, 5000)),
                                   *rc::gen::element('a', '"', '\x01'));
            std::vector<Json> events;
            for (int count = *rc::gen::inRange(1, 12); count > 0; --count)
                events.push_back(resultEvent(std::to_string(count) + text, "Failed", text));
            const TestRun run = TestRun::from(jobWith(JobStatus::Running, events), 0);
            const Json report = reportRun(run);
            RC_ASSERT(replyBytes(toText(report)) < kMaxReplyBytes);
            RC_ASSERT(report["truncated"].get<bool>() == (report["failedTests"].size() < events.size()));
            RC_ASSERT(!report["failedTests"].empty());
            RC_ASSERT(replyBytes(toText(describeResult(run.results[0])) + toText(summariseRun(run))) < kMaxReplyBytes);
        }));
    }

    void aBusyEditorHasNoVerdict()
    {
        for (const bool isPlaying : {false, true}) {
            for (const bool hasErrors : {false, true}) {
                const CompileJudgement busy = judgeCompile({true, isPlaying, hasErrors});
                QCOMPARE(busy.verdict, CompileVerdict::Inconclusive);
                QCOMPARE(kCompileTrustClassNames.name(busy.trust),
                         isPlaying ? "deferred_during_playmode" : "editor_still_busy");
                const CompileJudgement idle = judgeCompile({false, isPlaying, hasErrors});
                QCOMPARE(kCompileVerdictNames.name(idle.verdict), hasErrors ? "failed" : "passed");
                QCOMPARE(idle.trust, CompileTrustClass::Confirmed);
            }
        }
        QVERIFY(!CompileReport::from(Json::object()).hasPassed());
        QCOMPARE(judgePlayer({true, false, false}), PlayerStatus::InfrastructureError);
        QCOMPARE(judgeMatrix(0, 0), PlayerStatus::Failed);
    }

    void aLaterEditNeverMakesTheCodeCurrent()
    {
        QCOMPARE(judgeCurrency({true, 1, 2}).currency, Currency::Unknown);
        QCOMPARE(judgeCurrency({false, 1, {}}).currency, Currency::Unknown);
        QCOMPARE(judgeCurrency({false, {}, 2}).currency, Currency::Current);
        QVERIFY(rc::check([] {
            const auto time = [] { return static_cast<double>(*rc::gen::resize(100, rc::gen::inRange(0, 6))); };
            CurrencyEvidence seen{false, time(), time(), time(), *rc::gen::arbitrary<bool>()};
            const CurrencyJudgement judged = judgeCurrency(seen);
            const double covered =
                seen.compilationFailed ? *seen.domainLoaded : std::max(*seen.domainLoaded, *seen.settledRefresh);
            RC_ASSERT((judged.currency == Currency::Current) == (*seen.newestInput <= covered));
            RC_ASSERT((judged.basis == CurrencyBasis::SettledRefresh) ==
                      (judged.currency == Currency::Current && seen.newestInput > seen.domainLoaded));
            *seen.newestInput += time();
            RC_ASSERT(judged.currency == Currency::Current || judgeCurrency(seen).currency == Currency::Stale);
        }));
    }

    void theScanSeesWhatUnitySees()
    {
        const QTemporaryDir folder;
        const fs::path project = folder.path().toStdString();
        QVERIFY(!findNewestSource(project));
        for (const char* ignored : {".hidden/A.cs", "Samples~/A.cs", "CVS/A.cs", ".A.cs", "A.cs.meta", "A.png"})
            putAt(project / "Assets" / ignored, 0);
        fs::create_directory_symlink(project / "Assets", project / "Assets/Loop");
        QVERIFY(!findNewestSource(project)->writtenAt);

        int hoursAgo = 9;
        for (const char* source : {"Assets/A.cs", "Assets/x/B.ASMDEF", "Assets/x/y/C.asmref", "Assets/csc.rsp"}) {
            putAt(project / source, --hoursAgo);
            QCOMPARE(findNewestSource(project)->path, source);
        }
        putAt(project / "Shared/D.cs", 1);
        fs::create_directory_symlink(project / "Shared", project / "Assets/Linked");
        QCOMPARE(findNewestSource(project)->path, "Assets/Linked/D.cs");
        fs::create_symlink(project / "gone", project / "Assets/Dangling.cs");
        QVERIFY(!findNewestSource(project));
    }

    void aChangeThatMayNeedACompileIsSeen()
    {
        const QTemporaryDir folder;
        const fs::path root = folder.path().toStdString();
        constexpr double kHour = 3600000;
        const double now = static_cast<double>(QDateTime::currentMSecsSinceEpoch());
        putAt(root / "p/Old.cs", 2);
        putAt(root / "p/New.png", 0);
        QVERIFY(!*mayNeedCompile({root}, now - kHour, now + kHour));
        QVERIFY(*mayNeedCompile({root}, now - kHour, now - kHour));
        for (const char* name : {"p/A.cs", "p/A.DLL", "p/package.json", "manifest.json"}) {
            putAt(root / name, 0);
            QVERIFY2(*mayNeedCompile({root}, now - kHour, now + kHour), name);
            fs::remove(root / name);
        }
        QVERIFY(!mayNeedCompile({root / "gone"}, now, now));
    }

    void textStaysTextInJUnit()
    {
        const std::string hostile = "</failure><![CDATA[]]>&amp;\"'\n\t\r\xC3\xA9";
        const JUnitSuite suite{hostile,
                               {{hostile, hostile, JUnitCase::Outcome::Failure, 1.5, hostile, hostile, hostile}}};
        const std::string xml = toJUnit(hostile, {&suite, 1});
        QCOMPARE(elementsIn(xml, "failure").size(), 1);
        QCOMPARE(elementsIn(xml, "failure")[0].value("message"), QString::fromStdString(hostile));
        QCOMPARE(elementsIn(xml, "testcase")[0].value("time"), u"1.500");
        QVERIFY(rc::check([](std::string bytes) {
            bytes += *rc::gen::element("", "\xEF\xBF\xBE", "\xEF\xBF\xBF", "\xED\xA0\x80", "\xC0\x80");
            const JUnitSuite any{bytes, {{bytes, bytes, JUnitCase::Outcome::Error, 0, bytes, bytes, bytes}}};
            RC_ASSERT(elementsIn(toJUnit(bytes, {&any, 1}), "error").size() == 1);
        }));
    }

    void buildProfilesAreReadAsUsersSaveThem()
    {
        QVERIFY(rc::check([](const std::vector<std::pair<std::uint8_t, bool>>& profiles, const std::string& noise) {
            const std::string end = *rc::gen::element("\n", "\r\n", " \n\n");
            std::string asset = *rc::gen::element("", "\xEF\xBB\xBF");
            for (const auto& [defines, isDevelopment] : profiles) {
                for (const char* line :
                     {"  - ConfigName: 'Dev: 1'", "    CompilationCSharpSettings:", "      ScriptingDefines:"})
                    asset.append(line).append(end);
                for (int each = 0; each < defines % 4; ++each)
                    asset.append("      - CHEATS").append(end);
                for (const char* line : {"      Others:", "      - NO", "    DebuggingSettings:"})
                    asset.append(line).append(end);
                asset.append("      EnableDevelopmentBuild: ").append(isDevelopment ? "1" : "0").append(end);
            }
            asset.append("  _player:\n    EnableDevelopmentBuild: 1\n");
            const std::vector<BuildProfile> read = parseBuildProfiles(asset);
            RC_ASSERT(read.size() == profiles.size());
            for (std::size_t index = 0; index < read.size(); ++index) {
                RC_ASSERT(read[index].name == "Dev: 1");
                RC_ASSERT(read[index].defines == std::vector<std::string>(profiles[index].first % 4, "CHEATS"));
                RC_ASSERT(read[index].isDevelopment == profiles[index].second);
            }
            RC_ASSERT(parseBuildProfiles(asset + noise).size() == read.size());
        }));
    }
};

QTEST_GUILESS_MAIN(VerdictRulesTest)
#include "rules_test.moc"
