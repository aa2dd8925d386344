#include "gateway/verdicts/test_run.h"

#include "gateway/system/letter_case.h"
#include "gateway/system/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace playscope::gateway {
namespace {

TestResult testResultFrom(const Json& event)
{
    const std::string state = event.value("result_state", "");
    return {.name = event.value("name", ""),
            .fixture = event.value("fixture", ""),
            .assembly = event.value("assembly", ""),
            .status = kTestStatusNames.parse(lowerCase(event.value("status", ""))).value_or(TestStatus::Inconclusive),
            .isError = state.starts_with("Failed:"),
            .isSuite = event.value("is_suite", false),
            .seconds = event.value("seconds", 0.0),
            .message = event.value("message", ""),
            .stackTrace = event.value("stack_trace", ""),
            .output = event.value("output", "")};
}

void readRunEvent(const Json& event, RunEvents& seen, TestRun& run)
{
    const std::string kind = event.value("event", "");
    if (kind == "queued") {
        run.mode = event.value("test_mode", "");
        run.evidence.hasFilter = event.value("has_filter", false);
        seen.deadline = event.value("deadline", 0.0);
        seen.awaited = event.value("wanted", std::set<std::string>());
    } else if (kind == "started") {
        seen.hasStarted = true;
        run.expected = event.value("expected", std::size_t{0});
    } else if (kind == "test_started") {
        seen.hasStarted = true;
        run.runningTest = event.value("name", "");
    } else if (kind == "suite_ran") {
        seen.awaited.erase(event.value("name", ""));
    } else if (kind == "result") {
        seen.hasStarted = true;
        TestResult result = testResultFrom(event);
        seen.awaited.erase(result.name);
        for (std::size_t end = 0; (end = result.name.find_first_of(".+(<", end + 1)) != std::string::npos;)
            seen.awaited.erase(result.name.substr(0, end));
        if (result.name == run.runningTest)
            run.runningTest.clear();
        const auto [position, isNew] = seen.positions.try_emplace(event.value("key", ""), run.results.size());
        if (isNew)
            run.results.push_back(std::move(result));
        else
            run.results[position->second] = std::move(result);
    } else if (kind == "ended") {
        seen.ending = kRunStatusNames.parse(event.value("run_status", "")).value_or(RunStatus::Lost);
        run.reason = event.value("reason", "");
    }
}

RunStatus statusOfRun(const EditorJob& job, const RunEvents& seen, double now, const std::string& lostBecause,
                      TestRun& run)
{
    if (seen.ending == RunStatus::Finished && !run.runningTest.empty()) {
        run.reason = "The Test Framework ended the run with no result for a test that it had started.";
        return RunStatus::Lost;
    }
    // A run with a failure, or with no test at all, has a verdict that says more.
    if (seen.ending == RunStatus::Finished && !seen.awaited.empty() && !run.results.empty() &&
        std::ranges::count(run.results, TestStatus::Failed, &TestResult::status) == 0) {
        run.reason = fmt::format("No {} test ran for {} of the names that were asked for, such as {}. It may be "
                                 "misspelt, renamed or removed: list_tests gives the names.",
                                 run.mode, seen.awaited.size(), shortened(*seen.awaited.begin(), 300));
        return RunStatus::Lost;
    }
    if (seen.ending)
        return seen.ending == RunStatus::TimedOut && !seen.hasStarted ? RunStatus::NotStarted : *seen.ending;
    if (!lostBecause.empty() || job.status == JobStatus::Unknown) {
        run.reason = lostBecause.empty() ? "The Editor no longer has this run." : lostBecause;
        return RunStatus::Lost;
    }
    if (job.status == JobStatus::Running) {
        if (now <= seen.deadline)
            return seen.hasStarted ? RunStatus::Running : RunStatus::Preparing;
        run.reason = "The deadline has passed, and the Editor's main thread is held. The run is aborted as soon as "
                     "that is free; a test that never returns needs a restart of the Editor.";
        return seen.hasStarted ? RunStatus::TimedOut : RunStatus::NotStarted;
    }
    if (job.status == JobStatus::Done && job.result.contains("compile")) {
        run.compile = CompileReport::from(job.result["compile"]);
        run.reason = run.compile->explanation();
        if (!run.compile->evidence.isBusy)
            run.refusal = ErrorCode::CompileBroken;
        return RunStatus::NotStarted;
    }
    run.reason = job.error.message;
    if (job.status != JobStatus::Failed || seen.hasStarted)
        return RunStatus::Lost;
    run.refusal = job.error.code;
    return RunStatus::NotStarted;
}

} // namespace

TestRun TestRun::from(const EditorJob& job, double now, const std::string& lostBecause)
{
    TestRunReader reader;
    reader.add(job, 0);
    return reader.run(job, now, lostBecause);
}

bool TestRunReader::add(const EditorJob& job, std::size_t firstItem)
{
    if (m_itemCount == 0)
        m_startedAt = job.startedAt;
    if (m_startedAt != job.startedAt || firstItem > m_itemCount)
        return false;
    for (; m_itemCount < firstItem + job.items.size(); ++m_itemCount) {
        if (!m_seen.ending)
            readRunEvent(job.items[m_itemCount - firstItem], m_seen, m_run);
    }
    return true;
}

TestRun TestRunReader::run(const EditorJob& job, double now, const std::string& lostBecause) const
{
    TestRun run = m_run;
    run.id = job.id.substr(0, job.id.find('/'));
    run.evidence.status = statusOfRun(job, m_seen, now, lostBecause, run);
    for (const TestResult& result : run.results) {
        if (result.isSuite)
            run.evidence.hasFailedSuite = true;
        else
            ++run.evidence.counts.at(static_cast<std::size_t>(result.status));
    }
    return run;
}

std::shared_ptr<TestRunReader> LastReadTestRun::reader(std::string key)
{
    if (key != m_key || !m_reader) {
        m_key = std::move(key);
        m_reader = std::make_shared<TestRunReader>();
    }
    return m_reader;
}

} // namespace playscope::gateway
