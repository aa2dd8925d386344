// The rules behind the Editor's verdicts and limits, with no Editor.

#include "agent-dll/editor/job_table.h"
#include "agent-dll/editor/liveness_meter.h"
#include "agent-dll/editor/log_marks.h"
#include "gateway/editor/log_search.h"
#include "protocol/state/file_identity.h"
#include "protocol/tools/catalog.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

#include <rapidcheck.h>

using namespace playscope;
using namespace playscope::agent;
using namespace playscope::gateway;
using namespace std::chrono_literals;

namespace {

Result<Json> searchIn(const LogLines& log, Json arguments)
{
    PLAYSCOPE_CHECK(checkArguments(findTool("search_logs")->input, arguments));
    return searchLogLines(log, arguments);
}

void appendTo(const QString& path, const QByteArray& text, QIODevice::OpenMode mode = QIODevice::Append)
{
    QFile file(path);
    QVERIFY(file.open(mode));
    file.write(text);
}

} // namespace

class PackageRulesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("RC_PARAMS", "seed=7 max_success=100"); }

    void livenessGivesTheWordsOfItsTable()
    {
        const auto words = [](LoopLiveness liveness, bool isFocused) {
            EditorState state;
            state.liveness = liveness;
            state.isFocused = isFocused;
            Json result;
            addLiveness(result, state);
            QStringList all;
            for (const char* name :
                 {"result_trust_class", "playmode_liveness_warning", "playmode_liveness_remediation"})
                all << QString::fromStdString(result.at(name));
            return all.join(u' ').trimmed();
        };
        const QString focus = " focus_the_unity_editor_or_set_interaction_mode_to_no_throttling";
        QCOMPARE(words(LoopLiveness::NotPlaying, false), "editor_truth_confirmed");
        QCOMPARE(words(LoopLiveness::Paused, false), "editor_truth_confirmed");
        QCOMPARE(words(LoopLiveness::Advancing, false), "playmode_advancing_confirmed");
        QCOMPARE(words(LoopLiveness::Throttled, true), "playmode_throttled playmode_throttled" + focus);
        QCOMPARE(words(LoopLiveness::Throttled, false),
                 "playmode_throttled playmode_throttled_editor_unfocused" + focus);
        QCOMPARE(words(LoopLiveness::Unknown, true), "playmode_liveness_unproven");
        QCOMPARE(words(LoopLiveness::Unknown, false),
                 "playmode_liveness_unproven playmode_liveness_unproven_editor_unfocused "
                 "wait_for_playmode_liveness_sample_and_retry");
    }

    void livenessNeedsTwoFramesInASampleOfASecond()
    {
        const agent::Clock::time_point start = agent::Clock::now();
        LivenessMeter meter;
        meter.note(PlaymodeState::Playing, 10, start);
        meter.note(PlaymodeState::Playing, 60, start + 900ms);
        QCOMPARE(meter.at(start + 900ms), LoopLiveness::Unknown);
        meter.note(PlaymodeState::Playing, 70, start + 1s);
        QCOMPARE(meter.at(start + 1500ms), LoopLiveness::Advancing);
        // No tick comes to end the sample.
        QCOMPARE(meter.at(start + 5s), LoopLiveness::Throttled);
        meter.note(PlaymodeState::Playing, 71, start + 2s);
        QCOMPARE(meter.at(start + 2s), LoopLiveness::Throttled);
        meter.note(PlaymodeState::Playing, 73, start + 3s);
        QCOMPARE(meter.at(start + 3s), LoopLiveness::Advancing);
        meter.note(PlaymodeState::Paused, 73, start + 3100ms);
        QCOMPARE(meter.at(start + 9s), LoopLiveness::Paused);
        meter.note(PlaymodeState::Playing, 74, start + 9s);
        QCOMPARE(meter.at(start + 9s), LoopLiveness::Unknown);
    }

    void theJobTableDropsOnlyTheOldestFinishedJobs()
    {
        JobTable jobs;
        QVERIFY(jobs.start("long", "tests", {}, 0));
        QVERIFY(!jobs.start("long", "tests", {}, 0));
        for (std::size_t index = 0; index <= JobTable::kMaxFinished; ++index) {
            const std::string id = std::to_string(index);
            QVERIFY(jobs.start(id, "short", {}, 2));
            jobs.end(*jobs.findRunning(id), JobStatus::Done, 5);
        }
        QVERIFY(jobs.findRunning("long") && !jobs.find("0") && jobs.find("1") && !jobs.findRunning("1"));
        QCOMPARE(jobs.find("1")->job.consoleErrors, 3U);

        const std::string half(JobTable::kMaxItemBytes / 2, ' ');
        QVERIFY(jobs.start("big", "tests", {}, 0));
        QVERIFY(jobs.addItem(*jobs.findRunning("big"), half));
        QVERIFY(jobs.addItem(*jobs.findRunning("long"), half));
        QCOMPARE(jobs.addItem(*jobs.findRunning("long"), "1").error().code, ErrorCode::ResultTooLarge);
        jobs.end(*jobs.findRunning("big"), JobStatus::Done, 0);
        QVERIFY(jobs.addItem(*jobs.findRunning("long"), "1"));
        QVERIFY(!jobs.find("big") && jobs.find("2"));
    }

    void aSearchGivesTheNewestMatchesThatFit()
    {
        QVERIFY(rc::check([] {
            LogLines log;
            std::vector<std::string> matching;
            for (const std::string& text : *rc::gen::container<std::vector<std::string>>(
                     rc::gen::container<std::string>(rc::gen::elementOf(std::string("aB.\""))))) {
                log.lines.push_back({"log", text});
                if (text.find("B.") != std::string::npos)
                    matching.push_back(text);
            }
            const auto limit = *rc::gen::inRange<std::size_t>(1, 20);
            const Json found = *searchIn(
                log, {{"pattern", "b."}, {"limit", limit}, {"max_payload_bytes", *rc::gen::inRange(400, 2000)}});
            const std::size_t count = found["items"].size();
            RC_ASSERT(found["match_count"] == matching.size());
            RC_ASSERT(count + found["items_dropped_for_byte_budget"].get<std::size_t>() ==
                      std::min(limit, matching.size()));
            RC_ASSERT(found["truncated"] == (count < matching.size()));
            for (std::size_t index = 0; index < count; ++index)
                RC_ASSERT(found["items"][index]["message"] == matching[matching.size() - count + index]);
        }));
    }

    void noPatternHangsASearch()
    {
        const LogLines log{{{"log", std::string(4000, 'a') + "!"}}};
        QCOMPARE(searchIn(log, {{"pattern", "^(a+)+$"}, {"regex", true}})->at("match_count").get<int>(), 0);
        for (const char* pattern : {"(", "(a)\\1", "((a{100}){100}){100}"})
            QCOMPARE(searchIn(log, {{"pattern", pattern}, {"regex", true}}).error().code, ErrorCode::InvalidArguments);
    }

    void aLogThatWasRenamedBeforeTheAgentStartedIsFound()
    {
        const QTemporaryDir folder;
        const std::string name = folder.filePath("Editor.log").toStdString();
        appendTo(folder.filePath("Editor.log"), "another's");
        QFile own(folder.filePath("Editor-prev.log"));
        QVERIFY(own.open(QIODevice::WriteOnly));
        QCOMPARE(findLog(name, LogFile::ofThisProcess(name).identity).string(), own.fileName().toStdString());
        own.close();
        QVERIFY(findLog(name, LogFile::ofThisProcess(name).identity).empty());
    }

    void theEditorsLogIsReadFromAnAnchorOrNotAtAll()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("Editor.log");
        appendTo(file, "Unity\r\n-accessToken\r\nsecret\r\n\r\n");
        LogMarks marks;
        marks.domainStart = LogMark::now(0, {file.toStdString(), fileIdentity(file.toStdString())});
        marks.playmodeStart = LogMark::now(0, LogFile::ofThisProcess(folder.filePath("none").toStdString()));
        appendTo(file, "Assets/A.cs(1,2): error CS1002: ; expected\n[ 3/90 0s] Csc A.cs\nIOException: A.cs\n");

        const Result<LogLines> all = readEditorLog(file.toStdString(), Json::object());
        QCOMPARE(all->lines.size(), 6U);
        QCOMPARE(all->lines[2].message, "(withheld)");
        const Json anchor = *marks.find("bridge_generation", {});
        const Json found = *searchIn(*readEditorLog(file.toStdString(), anchor), {{"pattern", "a.cs"}});
        QCOMPARE(toText({found["searched_count"], found["excluded_count"], found["items"][0]["type"],
                         found["items"][1]["type"]}),
                 R"([3,1,"error","exception"])");

        QCOMPARE(readEditorLog(file.toStdString(), *marks.find("playmode_start", {})).error().code,
                 ErrorCode::AnchorUntrusted);
        appendTo(file, QByteArray(200, 'x'), QIODevice::WriteOnly);
        QCOMPARE(readEditorLog(file.toStdString(), anchor).error().code, ErrorCode::AnchorUntrusted);
    }
};

QTEST_GUILESS_MAIN(PackageRulesTest)
#include "rules_test.moc"
