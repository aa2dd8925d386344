#pragma once

#include "gateway/verdicts/compile_report.h"
#include "protocol/editor.h"
#include "protocol/test_verdicts.h"

#include <map>
#include <memory>
#include <set>

namespace playscope::gateway {

struct TestResult {
    /// The full name.
    std::string name;
    std::string fixture;
    std::string assembly;
    TestStatus status = TestStatus::Inconclusive;
    /// It threw or could not be run, which is not the same as a failed assertion.
    bool isError = false;
    /// A fixture that failed by itself, in its tear-down. It is not counted.
    bool isSuite = false;
    double seconds = 0;
    std::string message;
    std::string stackTrace;
    std::string output;
};

/// A test run, as the events in its job tell it.
struct TestRun {
    std::string id;
    std::string mode;
    TestEvidence evidence;
    /// Why it has not finished.
    std::string reason;
    /// For one that was refused inside its job.
    std::optional<ErrorCode> refusal;
    /// For one whose scripts did not compile.
    std::optional<CompileReport> compile;
    /// Unity's count at the start. It can include tests that the filter leaves out.
    std::size_t expected = 0;
    std::string runningTest;
    /// In the order of their first report. A test that was retried has its last result.
    std::vector<TestResult> results;

    /// `now` is in Unix milliseconds. `lostBecause` is set if no more will be heard of the job.
    static TestRun from(const EditorJob& job, double now, const std::string& lostBecause = {});

    bool hasEnded() const { return evidence.status != RunStatus::Preparing && evidence.status != RunStatus::Running; }
};

/// What the events alone say.
struct RunEvents {
    bool hasStarted = false;
    double deadline = 0;
    /// The tests, fixtures and namespaces that were asked for by name, and that have no result.
    std::set<std::string> awaited;
    /// The first ending counts: the Test Framework also reports a run that was cut short as finished.
    std::optional<RunStatus> ending;
    /// Where each test is among the results.
    std::map<std::string, std::size_t> positions;
};

/// Takes a job's items as they come, so that none has to be fetched twice.
class TestRunReader {
public:
    std::size_t itemCount() const { return m_itemCount; }
    /// `job` has its items from `firstItem` on. False if they do not go on from those that were added: an id can be
    /// given to a later job.
    bool add(const EditorJob& job, std::size_t firstItem);
    /// As `TestRun::from`, with the items that were added.
    TestRun run(const EditorJob& job, double now, const std::string& lostBecause) const;

private:
    double m_startedAt = 0;
    std::size_t m_itemCount = 0;
    RunEvents m_seen;
    TestRun m_run;
};

/// A run is polled and read in pages, each by a call of its own.
class LastReadTestRun {
public:
    /// A new one, unless `key` is that of the last call.
    std::shared_ptr<TestRunReader> reader(std::string key);
    void forget() { m_reader.reset(); }

private:
    std::string m_key;
    std::shared_ptr<TestRunReader> m_reader;
};

} // namespace playscope::gateway
