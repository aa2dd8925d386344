#include "gateway/calls/reply_room.h"
#include "gateway/projects/projects.h"
#include "gateway/scenarios/project_actions.h"
#include "gateway/scenarios/runner.h"
#include "gateway/scenarios/scenarios.h"
#include "gateway/system/letter_case.h"
#include "gateway/system/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace playscope::gateway::scenarios {
namespace {

constexpr std::size_t kMaxIssuesShown = 40;
constexpr std::size_t kMaxIssuesInError = 5;
/// Of what a payload takes up in a reply, so that a step always fits in one.
constexpr std::size_t kMaxShownPayloadBytes = std::size_t{24} << 10;

void cutPayload(Json& holder)
{
    const std::string& payload = holder["payload_json"].get_ref<const std::string&>();
    if (replyBytes(toText(payload)) > kMaxShownPayloadBytes) {
        holder["payload_omitted_bytes"] = payload.size();
        holder["payload_json"] = "";
    }
}

// Validation

Venue venueOf(const Target* target)
{
    return !target ? Venue::Unknown : target->status().isEditor() ? Venue::Editor : Venue::Player;
}

/// Gives the hook of each step that has one, and reports the actions that the catalog does not allow.
std::map<std::size_t, std::string> hooksOf(Scenario& scenario, const std::filesystem::path& project)
{
    std::map<std::size_t, std::string> hooks;
    for (std::size_t index = 0; index < scenario.steps.size(); ++index) {
        const Step& step = scenario.steps[index];
        if (step.tool == "run_project_hook" && step.arguments["hook_name"].is_string()) {
            hooks[index] = step.arguments["hook_name"];
        } else if (step.kind == "project_action" && !step.tool.empty()) {
            if (const OrIssue<HookCall> call = resolveAction(project, step.arguments))
                hooks[index] = call->hook;
            else
                scenario.reportAt(index, call.error().code, call.error().message);
        }
    }
    return hooks;
}

/// Adds what only the project and the target can tell. It fails if they cannot be asked.
void checkAgainstProject(const ToolCall& call, Scenario scenario, std::function<void(Result<void>, Scenario)> then)
{
    const auto usesProject = [](const Step& step) {
        return (step.tool == "run_project_hook" || step.tool == "run_project_action") &&
               !step.arguments.contains("target");
    };
    if (std::ranges::none_of(scenario.steps, usesProject))
        return then({}, std::move(scenario));
    if (!call.target)
        return then(fail(ErrorCode::TargetRequired, "Pass 'target' to check them."), std::move(scenario));
    const Result<std::filesystem::path> project = call.services.projects.trustedProjectOf(call.target->status());
    if (!project)
        return then(fail(project.error()), std::move(scenario));

    auto hooks = hooksOf(scenario, *project);
    dispatch(
        call.services,
        {.caller = call.request.caller,
         .tool = "list_project_hooks",
         .defaultTarget = {.id = call.target->status().id},
         .cancellation = call.request.cancellation},
        Json::object(),
        [scenario = std::move(scenario), hooks = std::move(hooks),
         then = std::move(then)](const Result<Json>& found) mutable {
            if (!found)
                return then(fail(found.error()), std::move(scenario));
            std::multiset<std::string> names;
            for (const Json& hook : found->value("hooks", Json::array()))
                names.insert(lowerCase(hook.value("name", "")));
            for (const auto& [index, name] : hooks) {
                if (const std::size_t count = names.count(lowerCase(name)); count != 1)
                    scenario.reportAt(
                        index, count == 0 ? "hook_not_found" : "duplicate_hook_name",
                        fmt::format("The target has {} hooks named '{}'. list_project_hooks shows them.", count, name));
            }
            then({}, std::move(scenario));
        });
}

void validateScenario(const ToolCall& untargeted)
{
    // Its target is optional, so the dispatcher has not looked for a kind or a project's folder.
    ToolCall call = untargeted;
    if (call.arguments.contains("target")) {
        const TargetList targets = targetsOf(call.request.caller, call.services.targets);
        const auto target = chooseRoute(targets, *findTool(call.request.tool), call.arguments, {})
                                .and_then([&targets](const Route& route) { return followRoute(targets, route); });
        if (!target)
            return call.done(fail(target.error()));
        call.target = *target;
        // The dispatcher has not held the caller to this target's permissions either.
        if (!call.services.policy.gamesOpenTo(call.request.caller)(call.target->status().identity))
            return call.done(fail(ErrorCode::ReadPermissionRequired, refusal({Capability::Read}).message));
    }
    const auto answer = [call](const Result<void>& checked, Scenario scenario) {
        if (!checked)
            scenario.issues.push_back({.code = "hooks_not_checked",
                                       .message = "Its hooks and actions were not checked. " + checked.error().message,
                                       .isWarning = true});
        const auto warnings = static_cast<std::size_t>(std::ranges::count_if(scenario.issues, &Issue::isWarning));
        Json result{{"scenario_name", scenario.name},
                    {"status", scenario.isValid() ? "valid" : "invalid"},
                    {"total_steps", scenario.steps.size()},
                    {"error_count", scenario.issues.size() - warnings},
                    {"warning_count", warnings},
                    {"issues", Json::array()}};
        for (const bool wantsWarnings : {false, true}) {
            for (const Issue& issue : scenario.issues) {
                if (issue.isWarning == wantsWarnings && result["issues"].size() < kMaxIssuesShown)
                    result["issues"].push_back(toJson(issue));
            }
        }
        call.done(std::move(result));
    };
    checkAgainstProject(call, readScenario(call.arguments["scenario"], venueOf(call.target.get())), answer);
}

Error refusalOf(const Scenario& scenario)
{
    std::string message = "The scenario is invalid, so none of it was run.";
    std::size_t errors = 0;
    for (const Issue& issue : scenario.issues) {
        if (!issue.isWarning && ++errors <= kMaxIssuesInError)
            message += fmt::format(" {} [{}]", issue.message, issue.code);
    }
    if (errors > kMaxIssuesInError)
        message += fmt::format(" validate_scenario lists {} more.", errors - kMaxIssuesInError);
    return {ErrorCode::ScenarioInvalid, message};
}

// Results

Json describeRun(const ToolCall& call, const RunRecord& run, Lookup lookup)
{
    const auto describeStep = [withPayload =
                                   call.arguments.value("include_step_payloads", false)](const StepResult& step) {
        Json json = toJson(step);
        withPayload ? cutPayload(json) : void(json.erase("payload_json"));
        return json;
    };
    Json result = summaryOf(run, lookup);
    result["summary"] = fmt::format("The scenario '{}': {}", run.name,
                                    result[run.isTerminal() ? "verdict" : "status"].get<std::string>());
    result["result_path"] = run.isTerminal() ? call.services.scenarios.store().fileOf(run.id).string() : "";
    result["first_failure"] = nullptr;
    if (const StepResult* failure = run.firstFailure())
        (result["first_failure"] = toJson(*failure)).erase("payload_json");
    addPage(call, result, "steps", run.steps.size(), [&](std::size_t index) { return describeStep(run.steps[index]); });
    return result;
}

/// Answers at the run's end, or after the call's `timeout_ms` with the run as it then is.
void awaitRun(const ToolCall& call, const std::shared_ptr<StepRun>& run, Lookup lookup, bool ownsRun,
              Json more = Json::object())
{
    // The run's observer keeps this until its next step, and the call must not be kept past its answer.
    struct Wait {
        std::optional<ToolCall> call;
        Timer timer;
    };
    const std::shared_ptr<Wait> wait(new Wait{call, Timer(call.services.loop)});
    const auto answer = [weak = std::weak_ptr(wait), weakRun = std::weak_ptr(run), lookup, more = std::move(more)] {
        const auto waiting = weak.lock();
        const auto current = weakRun.lock();
        if (!waiting || !waiting->call || !current)
            return;
        const ToolCall answered = *waiting->call;
        waiting->call.reset();
        Json result = describeRun(answered, current->record(), lookup);
        result.update(more);
        answered.done(std::move(result));
    };
    if (!call.arguments.value("wait", true) || call.arguments["timeout_ms"] == 0)
        return answer();

    wait->timer.after(std::chrono::milliseconds(call.arguments["timeout_ms"].get<std::int64_t>()), answer);
    call.request.cancellation->onRequest([answer, weakRun = std::weak_ptr(run), ownsRun] {
        if (const auto current = weakRun.lock())
            ownsRun ? current->cancel() : answer();
    });
    call.services.scenarios.observe(run->record().id, [wait, answer](const RunRecord& record) {
        const auto step = std::ranges::find(record.steps, StepStatus::Running, &StepResult::status);
        if (record.isTerminal())
            answer();
        else if (wait->call && step != record.steps.end())
            wait->call->request.report(
                {"Steps", step - record.steps.begin(), static_cast<std::int64_t>(record.steps.size())});
        return wait->call.has_value();
    });
}

void runScenario(const ToolCall& call)
{
    Scenario read = readScenario(call.arguments["scenario"], venueOf(call.target.get()));
    if (!read.isValid())
        return call.done(fail(refusalOf(read)));
    if (const Result<void> free = call.services.scenarios.checkFree(call.request.caller, *call.target); !free)
        return call.done(fail(free.error()));
    checkAgainstProject(call, std::move(read), [call](const Result<void>& checked, Scenario scenario) {
        // Without its capabilities, or the person would be asked again for what they have just refused.
        if (!checked)
            return call.done(fail(checked.error().code, "None of the scenario was run. " + checked.error().message));
        if (!scenario.isValid())
            return call.done(fail(refusalOf(scenario)));
        if (call.request.cancellation->isRequested())
            return call.done(fail(ErrorCode::Cancelled, "The call was cancelled before the scenario ran."));
        Json warnings = Json::array();
        for (std::size_t index = 0; index < std::min(scenario.issues.size(), kMaxIssuesInError); ++index)
            warnings.push_back(scenario.issues[index].message);
        const auto run = call.services.scenarios.start(call.request.caller, call.target, std::move(scenario));
        run ? awaitRun(call, *run, Lookup::ById, true, {{"warnings", warnings}}) : call.done(fail(run.error()));
    });
}

struct ListedRun {
    Json summary;
    /// Null for one that has ended.
    std::shared_ptr<StepRun> active;
};

/// Those that the caller may see and that fit the call's `run_id` and `scenario_name`, newest first.
std::vector<ListedRun> runsFor(const ToolCall& call)
{
    const Caller& caller = call.request.caller;
    const auto showsGame = call.services.policy.gamesOpenTo(caller);
    std::multimap<std::int64_t, ListedRun, std::greater<>> byStart;
    const auto add = [&](const std::string& owner, const std::string& identity, const Json& summary,
                         const std::shared_ptr<StepRun>& active) {
        for (const char* name : {"run_id", "scenario_name"}) {
            if (!call.arguments.value(name, "").empty() && call.arguments[name] != summary[name])
                return;
        }
        if (caller.maySee(owner) && showsGame(identity))
            byStart.emplace(summary["time_ms"].get<std::int64_t>(), ListedRun{summary, active});
    };
    for (const auto& run : call.services.scenarios.active())
        add(run->record().owner, run->record().identity, summaryOf(run->record()), run);
    for (const auto& [id, entry] : call.services.scenarios.store().finished())
        add(entry.owner, entry.identity, entry.summary, nullptr);
    std::vector<ListedRun> runs;
    runs.reserve(byStart.size());
    for (auto& [started, run] : byStart)
        runs.push_back(std::move(run));
    return runs;
}

void answerAboutRun(const ToolCall& call, bool cancels)
{
    const std::vector<ListedRun> runs = runsFor(call);
    if (runs.empty())
        return call.done(fail(ErrorCode::ScenarioResultNotFound,
                              "There is no such run. list_scenario_results shows those that are kept."));
    const Lookup lookup = call.arguments.value("run_id", "").empty() ? Lookup::Otherwise : Lookup::ById;
    if (const std::shared_ptr<StepRun>& active = runs.front().active) {
        if (cancels)
            active->cancel();
        return awaitRun(call, active, lookup, false);
    }
    call.done(call.services.scenarios.store().read(runs.front().summary["run_id"]).map([&](const RunRecord& run) {
        return describeRun(call, run, lookup);
    }));
}

void listScenarioResults(const ToolCall& call)
{
    const std::vector<ListedRun> runs = runsFor(call);
    Json result{{"total", runs.size()}, {"recording", call.services.scenarios.recorder.describe(call.request.caller)}};
    addPage(call, result, "results", runs.size(), [&runs](std::size_t index) { return runs[index].summary; });
    call.done(std::move(result));
}

// Recording

void startRecording(const ToolCall& call)
{
    call.done(call.services.scenarios.recorder
                  .start(call.request.caller, call.target->status().id, call.arguments["keep_pauses"])
                  .map([] { return Json{{"recording", true}, {"summary", "Began to record a scenario"}}; }));
}

void stopRecording(const ToolCall& call)
{
    call.done(call.services.scenarios.recorder.stop(call.request.caller, call.arguments["name"]));
}

// Hooks and actions

/// Goes on with the target's project if the person trusts it, and otherwise ends the call.
template <void (*Handler)(const ToolCall&, const std::filesystem::path&)>
void inTrustedProject(const ToolCall& call)
{
    const Result<std::filesystem::path> project = call.services.projects.trustedProjectOf(call.target->status());
    project ? Handler(call, *project) : call.done(fail(project.error()));
}

void callHook(const ToolCall& call, const HookCall& hook)
{
    call.changeInAgent(
        "hook", "call_hook",
        {{"hook_name", hook.hook}, {"payload_json", hook.payload}, {"timeout_ms", call.arguments["timeout_ms"]}},
        [call](Result<Json> result) {
            if (result && call.arguments["whole_payload"] != true && result->value("payload_json", Json()).is_string())
                cutPayload(*result);
            call.done(std::move(result));
        });
}

void runProjectHook(const ToolCall& call, const std::filesystem::path& /*project*/)
{
    callHook(call, {call.arguments["hook_name"], call.arguments["payload_json"]});
}

void listProjectHooks(const ToolCall& call, const std::filesystem::path& /*project*/)
{
    call.askAgent("find_hooks", Json::object(), call.done);
}

void runProjectAction(const ToolCall& call, const std::filesystem::path& project)
{
    const OrIssue<HookCall> hook = resolveAction(project, call.arguments);
    hook ? callHook(call, *hook) : call.done(fail(errorOf(hook.error())));
}

void listProjectActions(const ToolCall& call, const std::filesystem::path& project)
{
    const OrIssue<ActionCatalog> catalog = loadActions(project, call.arguments.value("catalog_path", ""));
    if (!catalog)
        return call.done(fail(errorOf(catalog.error())));
    Json result{{"catalog_path", catalog->file.string()}, {"action_count", catalog->actions.size()}};
    addPage(call, result, "actions", catalog->actions.size(), [&catalog](std::size_t index) {
        const ProjectAction& action = catalog->actions[index];
        return Json{{"action_id", action.id},
                    {"hook_name", action.hook},
                    {"aliases", action.aliases},
                    {"mutates", action.mutates},
                    {"mutation", !action.mutates.empty()},
                    {"payload_schema", action.payload}};
    });
    call.done(std::move(result));
}

constexpr ToolHandler kScenarioHandlers[] = {
    {"validate_scenario", validateScenario},
    {"run_scenario", runScenario},
    {"get_scenario_result", [](const ToolCall& call) { answerAboutRun(call, false); }},
    {"cancel_scenario", [](const ToolCall& call) { answerAboutRun(call, true); }},
    {"list_scenario_results", listScenarioResults},
    {"start_scenario_recording", startRecording},
    {"stop_scenario_recording", stopRecording},
    {"list_project_hooks", inTrustedProject<listProjectHooks>},
    {"run_project_hook", inTrustedProject<runProjectHook>},
    {"list_project_actions", inTrustedProject<listProjectActions>},
    {"run_project_action", inTrustedProject<runProjectAction>},
};

} // namespace
} // namespace playscope::gateway::scenarios

namespace playscope::gateway {

std::span<const ToolHandler> scenarioHandlers()
{
    return scenarios::kScenarioHandlers;
}

} // namespace playscope::gateway
