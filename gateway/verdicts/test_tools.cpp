#include "gateway/editor/project_work.h"
#include "gateway/games/files.h"
#include "gateway/system/letter_case.h"
#include "gateway/system/output_file.h"
#include "gateway/system/text.h"
#include "gateway/verdicts/currency.h"
#include "gateway/verdicts/test_report.h"
#include "protocol/state/system.h"
#include "protocol/tools/paging.h"

#include <fmt/core.h>

#include <algorithm>

namespace playscope::gateway {
namespace {

using OnRun = std::function<void(const TestRun&, const EditorJob&)>;

std::string jobOfRun(std::string_view run)
{
    return fmt::format("{}/{}", run, kWorkStep);
}

std::string modeNamed(const std::string& word)
{
    return word == "EditMode" || word == "edit" ? "EditMode" : "PlayMode";
}

/// Empty if more may be heard of the job.
std::string whyLost(const editor::Waited& waited)
{
    const bool isCutOff = waited.end == editor::WaitEnd::Exited || waited.end == editor::WaitEnd::Failed;
    return isCutOff ? waited.error().message : "";
}

/// Finds the latest run that the caller may see and that `fits`, in the package's list of them.
void findRun(const ToolCall& call, std::function<bool(const Json&)> fits, std::string whenNone,
             std::function<void(const std::string& job)> then)
{
    editor::readState(call, [call, fits = std::move(fits), whenNone = std::move(whenNone),
                             then = std::move(then)](const EditorState& state) {
        const Json runs = state.facts.value("test_runs", Json::array());
        for (auto run = runs.rbegin(); run != runs.rend(); ++run) {
            if (call.request.caller.maySee(run->value("owner", "")) && fits(*run))
                return then(run->value("job", ""));
        }
        call.done(fail(ErrorCode::NotFound, whenNone));
    });
}

/// The one of `run_id`, or the latest.
void findNamedRun(const ToolCall& call, std::function<void(const std::string& job)> then)
{
    const std::string id = call.arguments.value("run_id", "");
    findRun(
        call, [id](const Json& run) { return id.empty() || run.value("job", "") == jobOfRun(id); },
        id.empty() ? "This Editor has had no test run of yours since it started. Start one with run_unity_tests."
                   : "This Editor has no such test run. It keeps the latest, until it is closed.",
        std::move(then));
}

void readRun(const ToolCall& call, const std::string& job, Clock::time_point waitUntil, OnRun then)
{
    auto reader = call.services.lastReadTestRun.reader(call.target->status().id + '/' + job);
    const std::size_t firstItem = reader->itemCount();
    auto take = [call, job, waitUntil, reader, firstItem, then = std::move(then)](const editor::Waited& waited) {
        if (waited.job.status == JobStatus::Unknown && waited.end != editor::WaitEnd::Reached)
            return call.done(fail(waited.error()));
        if (waited.job.status == JobStatus::Unknown)
            return call.done(
                fail(ErrorCode::NotFound, "The Editor has dropped that run for newer work. Run the tests again."));
        if (reader->add(waited.job, firstItem))
            return then(reader->run(waited.job, static_cast<double>(unixMilliseconds()), whyLost(waited)), waited.job);
        call.services.lastReadTestRun.forget();
        readRun(call, job, waitUntil, then);
    };
    editor::waitForJob(call, waitUntil, job, std::move(take), firstItem);
}

/// Blank entries are dropped, but a filter never turns into none by that.
Result<Json> filtersOf(const Json& arguments)
{
    Json filters = Json::object();
    for (const char* name : {"assemblyNames", "categoryNames", "groupNames", "testNames"}) {
        const auto entries = arguments.value(name, std::vector<std::string>());
        Json& kept = filters[name] = Json::array();
        for (const std::string& entry : entries) {
            if (!trimmed(entry).empty())
                kept.push_back(trimmed(entry));
        }
        if (kept.empty() && !entries.empty()) {
            return fail(ErrorCode::InvalidArguments,
                        fmt::format("'{}' has only blank entries. Name one, or leave it out for no filter.", name));
        }
    }
    return filters;
}

void fetchTests(const ToolCall& call, Json request, Clock::time_point deadline, Channel::OnReply then)
{
    editor::read(call, "tests.list", std::move(request),
                 [call, deadline, then = std::move(then)](const Result<Json>& reply) {
                     // Only the first listing in a domain is a job.
                     if (!reply || !reply->contains("job"))
                         return then(reply);
                     editor::waitForJob(call, deadline, reply->at("job"),
                                        [then](const editor::Waited& waited) { then(waited.jobResult()); });
                 });
}

/// Unity passes over an assembly that it does not have, so a mistyped name would only show as fewer tests.
void finishRun(const ToolCall& call, const TestRun& run, std::vector<std::string> named, Json result)
{
    constexpr std::chrono::seconds kListingLimit{10};
    std::erase_if(named, [&run](const std::string& name) {
        return name.starts_with('!') ||
               std::ranges::any_of(run.results, [lower = lowerCase(name)](const TestResult& test) {
                   return lowerCase(test.assembly) == lower;
               });
    });
    if (named.empty() || run.evidence.status != RunStatus::Finished)
        return call.done(std::move(result));
    auto addHint = [call, mode = run.mode, named = std::move(named),
                    result = std::move(result)](const Result<Json>& listed) mutable {
        if (!listed || !listed->contains("assemblies"))
            return call.done(std::move(result));
        std::string known;
        for (const std::string& assembly : listed->at("assemblies").get<std::vector<std::string>>()) {
            addToList(known, assembly);
            std::erase_if(named,
                          [&assembly](const std::string& name) { return lowerCase(name) == lowerCase(assembly); });
        }
        std::string unknown;
        for (const std::string& name : named)
            addToList(unknown, name);
        for (const char* text : {"summary", "errorMessage"}) {
            if (!unknown.empty() && result.contains(text)) {
                result[text].get_ref<std::string&>() +=
                    fmt::format(" No assembly with {} tests is named {}. Those that have any: {}.", mode,
                                shortened(unknown, 300), known.empty() ? "none" : shortened(known, 2000));
            }
        }
        call.done(std::move(result));
    };
    fetchTests(call, {{"test_mode", run.mode}, {"only_assemblies", true}, {"offset", 0}, {"limit", 1}},
               Clock::now() + kListingLimit, std::move(addHint));
}

void startRun(const ToolCall& call, Json request)
{
    request["owner"] = call.request.caller.key();
    const auto assemblies = request.at("assemblyNames").get<std::vector<std::string>>();
    runWork(call, "tests.run", std::move(request), [call, assemblies](const editor::Waited& waited) {
        const TestRun run = TestRun::from(waited.job, static_cast<double>(unixMilliseconds()), whyLost(waited));
        Json result = reportRun(run);
        addConsoleErrors(result, waited.job);
        finishRun(call, run, assemblies, std::move(result));
    });
}

/// False if the caller's own filters may leave the test out. Only Unity can judge the patterns among them.
bool mustBeRunAgain(const TestResult& test, const Json& request)
{
    const auto assemblies = request.at("assemblyNames").get<std::vector<std::string>>();
    const auto isItsOwn = [&test](const std::string& name) { return lowerCase(name) == lowerCase(test.assembly); };
    return !test.isSuite && request.at("categoryNames").empty() && request.at("groupNames").empty() &&
           (assemblies.empty() || std::ranges::any_of(assemblies, isItsOwn));
}

void rerunFailed(const ToolCall& call, const Json& request)
{
    const std::string mode = request["test_mode"];
    // After a restart of the gateway, this call's own run is in the list.
    const auto isEarlier = [mode, own = jobOfRun(call.request.id)](const Json& run) {
        return run.value("test_mode", "") == mode && run.value("has_results", false) && run.value("job", "") != own;
    };
    findRun(call, isEarlier, fmt::format("This Editor has no earlier {} run of yours. Leave out 'rerunFailed'.", mode),
            [call, request](const std::string& job) {
                readRun(call, job, Clock::now(), [call, request](const TestRun& earlier, const EditorJob&) {
                    Json narrowed = request;
                    for (const TestResult& result : earlier.results) {
                        if (result.status != TestStatus::Failed && result.status != TestStatus::Inconclusive)
                            continue;
                        narrowed["testNames"].push_back(result.name);
                        if (mustBeRunAgain(result, request))
                            narrowed["wanted"].push_back(result.name);
                    }
                    if (narrowed["testNames"].empty())
                        return call.done(
                            fail(ErrorCode::NotFound, "No test failed in the last run. Leave out 'rerunFailed'."));
                    startRun(call, std::move(narrowed));
                });
            });
}

/// The entries of `testNames` that must each choose a test, so that a misspelt one cannot hide behind the others. None
/// where another filter may rightly leave one empty.
Json namesThatMustRun(const Json& request)
{
    const auto names = request.at("testNames").get<std::vector<std::string>>();
    const auto isNoName = [](const std::string& name) { return name.starts_with('!') || name.ends_with(".dll"); };
    const bool isOnlyFilter = request.at("assemblyNames").empty() && request.at("categoryNames").empty() &&
                              request.at("groupNames").empty() && std::ranges::none_of(names, isNoName);
    return isOnlyFilter && names.size() > 1 ? Json(names) : Json::array();
}

void runUnityTests(const ToolCall& call)
{
    Result<Json> request = filtersOf(call.arguments);
    if (!request)
        return call.done(request);
    (*request)["test_mode"] = modeNamed(call.arguments.at("testMode"));
    if (!call.arguments.value("rerunFailed", false)) {
        (*request)["wanted"] = namesThatMustRun(*request);
        return startRun(call, std::move(*request));
    }
    if (!(*request)["testNames"].empty())
        return call.done(
            fail(ErrorCode::InvalidArguments, "'rerunFailed' chooses the tests, so leave out 'testNames'."));
    rerunFailed(call, *request);
}

void listTests(const ToolCall& call)
{
    Json request = call.arguments;
    if (request.contains("test_mode"))
        request["test_mode"] = modeNamed(request["test_mode"]);
    const auto finish = [call](const Json& page) {
        editor::readState(call, [call, page](const EditorState& state) {
            findCurrency(call, state, [call, page, hasFailed = state.compilationFailed](const Json& currency) {
                Json result = page;
                result.update({{"editor_domain_currency", currency.at("editor_domain_currency")},
                               {"script_compilation_failed", hasFailed}});
                call.finishWithPage(std::move(result));
            });
        });
    };
    fetchTests(call, std::move(request), editor::deadlineOf(call), editor::orFail(call, finish));
}

Json pageOfRun(const TestRun& run, const Json& arguments)
{
    const std::optional<TestStatus> wanted = kTestStatusNames.parse(arguments.value("status", ""));
    const std::size_t first = arguments.at("offset");
    const std::size_t end = first + arguments.at("limit").get<std::size_t>();
    Json page = summariseRun(run);
    Json tests = Json::array();
    std::size_t count = 0;
    for (const TestResult& result : run.results) {
        if (wanted && result.status != wanted)
            continue;
        if (count >= first && count < end)
            tests.push_back(describeResult(result));
        ++count;
    }
    page["tests"] = std::move(tests);
    markPage(page, count > end ? std::optional(end) : std::nullopt);
    return page;
}

void getTestRun(const ToolCall& call)
{
    findNamedRun(call, [call](const std::string& job) {
        readRun(call, job, Clock::now(), [call](const TestRun& run, const EditorJob& seen) {
            Json page = pageOfRun(run, call.arguments);
            addConsoleErrors(page, seen);
            call.finishWithPage(std::move(page));
        });
    });
}

void cancelTestRun(const ToolCall& call)
{
    const Clock::time_point deadline = editor::deadlineOf(call);
    const auto answer = [call](const TestRun& run, const EditorJob& job) {
        if (job.status == JobStatus::Running)
            return call.done(fail(ErrorCode::Timeout, "The run was told to stop, and has not yet. See get_test_run."));
        const bool wasCancelled = run.evidence.status == RunStatus::Cancelled;
        call.done(Json{{"run_id", run.id},
                       {"run_status", kRunStatusNames.name(run.evidence.status)},
                       {"summary", (wasCancelled ? "" : "The run had ended already. ") + explainRun(run)}});
    };
    findNamedRun(call, [call, deadline, answer](const std::string& job) {
        editor::change(call, "cancel", "work.cancel", {{"job", job}},
                       editor::orFail(call, [call, deadline, answer, job](const Json& cancelled) {
                           // After a restart of the gateway, the latest run may be another than the one that was meant.
                           readRun(call, cancelled.value("cancelled", job), deadline, answer);
                       }));
    });
}

Result<Json> writeReport(const std::filesystem::path& path, bool replaces, const std::string& report)
{
    // If it cannot be made, the file cannot either, and that says why.
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    PLAYSCOPE_TRY(file, replaces ? OutputFile::replace(path) : OutputFile::create(path));
    file->write(report);
    PLAYSCOPE_TRY(bytes, file->finish());
    return Json{{"path", utf8Of(path)}, {"bytes", bytes}, {"summary", fmt::format("Wrote {}.", utf8Of(path))}};
}

Result<void> startExport(const ToolCall& call, const TestRun& run)
{
    if (!run.hasEnded())
        return fail(ErrorCode::TestsBusy, "The run has not ended. Wait for it, or stop it with cancel_test_run.");
    PLAYSCOPE_TRY(output, call.outputFolder());
    const std::string named =
        call.arguments.value("path", utf8Of(output / fmt::format("tests-{}-{}.xml", run.id, randomHex(2))));
    // The person chose it in a file dialog, which has asked about replacing.
    const bool isChosen = call.request.caller.origin == Origin::Workbench && pathOfUtf8(named).is_absolute();
    PLAYSCOPE_TRY(path, isChosen ? pathOfUtf8(named) : writablePath(call, "path", named));
    // A name such as Injected.cs would make code of the tests' output.
    if (path.extension() != ".xml")
        return fail(ErrorCode::InvalidArguments, "'path' must end in .xml.");
    offLoop(call, [path, isChosen, run] { return writeReport(path, isChosen, runAsJUnit(run)); }, call.done);
    return {};
}

void exportTestRun(const ToolCall& call)
{
    if (call.request.attempt != Attempt::First)
        return call.done(fail(ErrorCode::OutcomeUnknown, "The gateway stopped during the export. Look for the file."));
    findNamedRun(call, [call](const std::string& job) {
        readRun(call, job, Clock::now(), [call](const TestRun& run, const EditorJob&) {
            if (const Result<void> started = startExport(call, run); !started)
                call.done(fail(started.error()));
        });
    });
}

constexpr ToolHandler kTestHandlers[] = {
    {"run_unity_tests", runUnityTests}, {"list_tests", listTests},          {"get_test_run", getTestRun},
    {"cancel_test_run", cancelTestRun}, {"export_test_run", exportTestRun},
};

} // namespace

std::span<const ToolHandler> testHandlers()
{
    return kTestHandlers;
}

} // namespace playscope::gateway
