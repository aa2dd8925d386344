#include "gateway/cli/commands.h"

#include "gateway/cli/gateway_link.h"
#include "gateway/cli/json_file.h"
#include "gateway/cli/output.h"
#include "gateway/scenarios/scenario.h"
#include "gateway/system/output_file.h"
#include "gateway/system/text.h"
#include "gateway/verdicts/junit.h"

#include <fmt/core.h>

namespace playscope::gateway {
namespace {

constexpr std::int64_t kLongestRunMs = 86'400'000;

struct ScenarioOptions {
    std::string file;
    std::string target;
    std::string junit;
    std::string name;
    Format format = Format::Text;
};

Result<Json> callAsCommand(GatewayLink& link, const char* tool, Json arguments, const std::string& target = {})
{
    if (!target.empty())
        arguments["target"] = target;
    return link.await("call", {{"tool", tool}, {"arguments", std::move(arguments)}, {"folder", workingFolder()}});
}

/// Takes the arguments of a tool's call, `{"scenario": …}`, too.
Result<Json> scenarioIn(const std::string& file)
{
    PLAYSCOPE_TRY(content, readJsonFile(file));
    if (content.is_object() && content.size() == 1 && content.contains("scenario"))
        return std::move(content["scenario"]);
    return std::move(content);
}

/// Prints each issue, and fails if any is an error.
Result<void> printIssues(const std::string& file, const Json& issues)
{
    std::string firstError;
    for (const Json& issue : issues) {
        const std::string line = fmt::format("{}: {}: {} [{}]", file, issue["severity"].get<std::string>(),
                                             issue["message"].get<std::string>(), issue["code"].get<std::string>());
        printNote(line);
        if (firstError.empty() && issue["severity"] == "error")
            firstError = line;
    }
    if (!firstError.empty())
        return fail(Error{.code = ErrorCode::ScenarioInvalid,
                          .message = "The scenario is invalid, so none of it was run.",
                          .summary = firstError});
    return {};
}

/// What needs no target is checked here, so that a file's faults are told even with no game running.
Result<Json> checkedScenarioIn(const std::string& file)
{
    PLAYSCOPE_TRY(json, scenarioIn(file));
    Json issues = Json::array();
    for (const scenarios::Issue& issue : scenarios::readScenario(json, scenarios::Venue::Unknown).issues)
        issues.push_back(toJson(issue));
    PLAYSCOPE_CHECK(printIssues(file, issues));
    return std::move(json);
}

Result<Json> withAllSteps(GatewayLink& link, Json run)
{
    while (run["has_more"] == true) {
        PLAYSCOPE_TRY(page, callAsCommand(link, "get_scenario_result",
                                          {{"run_id", run["run_id"]}, {"offset", run["next_offset"]}}));
        run["steps"].insert(run["steps"].end(), page["steps"].begin(), page["steps"].end());
        run["has_more"] = page["has_more"];
        run["next_offset"] = page["next_offset"];
    }
    run.erase("has_more");
    run.erase("next_offset");
    return run;
}

Result<Json> runScenarioFile(const Home& home, const ScenarioOptions& given)
{
    PLAYSCOPE_TRY(scenario, checkedScenarioIn(given.file));
    CommandLink command(home);
    PLAYSCOPE_TRY(run, callAsCommand(command.link, "run_scenario",
                                     {{"scenario", scenario}, {"timeout_ms", kLongestRunMs}}, given.target));
    return withAllSteps(command.link, std::move(run));
}

bool isTrustedPass(const Json& run)
{
    return run["verdict"] == kScenarioVerdictNames.name(ScenarioVerdict::Passed) &&
           run["trust_class"] == kScenarioTrustNames.name(ScenarioTrust::Authoritative);
}

std::string verdictLine(const Json& run)
{
    std::string line = fmt::format("{}: {}", run.value("scenario_name", ""), run.value("verdict", ""));
    if (!isTrustedPass(run))
        line += fmt::format(" (failure class {}, trust class {}). Next: {}.", run.value("failure_class", ""),
                            run.value("trust_class", ""), run.value("recommended_next_action", ""));
    if (run.contains("error"))
        line += " " + run["error"].value("message", "");
    return line;
}

JUnitCase caseOfStep(const Json& run, const Json& step)
{
    using Outcome = JUnitCase::Outcome;
    JUnitCase result{.name = step["stepId"], .className = run["scenario_name"], .seconds = step["duration_seconds"]};
    if (step["status"] == "failed") {
        result.outcome =
            run["verdict"] == "failed" && !step.contains("interrupted") ? Outcome::Failure : Outcome::Error;
        result.message = step["error_message"];
        result.details = fmt::format("{}: {}", step.value("kind", ""), step.value("error_code", ""));
    } else if (step["status"] != "passed") {
        result.outcome = Outcome::Skipped;
        result.message = step["status"] == "skipped" ? step.value("outcome", "") : "The run did not come to this step.";
    }
    const Json evidence = step.value("evidence", Json::object());
    for (const Json& line : evidence.value("logs", Json::array()))
        result.output += line.get<std::string>() + "\n";
    // Jenkins and GitLab show a file that is named in this way.
    for (const char* file : {"screenshot_path", "difference_path"}) {
        if (evidence.contains(file))
            result.output += fmt::format("[[ATTACHMENT|{}]]\n", evidence.value(file, ""));
    }
    if (evidence.contains("screenshot_omitted"))
        result.output += "No screenshot: " + evidence.value("screenshot_omitted", "") + "\n";
    return result;
}

/// Whenever the command fails, the report has a case that did not pass.
JUnitSuite suiteOfRun(const std::string& file, const Result<Json>& run)
{
    JUnitSuite suite{.name = run ? run->value("scenario_name", "") : file};
    if (run) {
        for (const Json& step : run->at("steps"))
            suite.cases.push_back(caseOfStep(*run, step));
    }
    if (!run || (!isTrustedPass(*run) && run->at("failed_steps") == 0)) {
        suite.cases.push_back({.name = "(verdict)",
                               .className = suite.name,
                               .outcome = JUnitCase::Outcome::Error,
                               .message = run ? verdictLine(*run) : run.error().message,
                               .details = run ? "" : run.error().summary});
    }
    return suite;
}

void printRun(const Json& run)
{
    Table table({"STEP", "KIND", "STATUS", "SECONDS", "OUTCOME"});
    for (const Json& step : run["steps"]) {
        table.add({step["stepId"], step["kind"], step["status"] == "pending" ? "not run" : step.value("status", ""),
                   fmt::format("{:.3f}", step["duration_seconds"].get<double>()),
                   step["status"] == "failed" ? step.value("error_code", "") : step.value("outcome", "")});
    }
    table.print();
    for (const Json& step : run["steps"]) {
        if (step["status"] != "failed")
            continue;
        printLine("");
        printLine(fmt::format("{}: {}", step.value("stepId", ""), step.value("error_message", "")));
        const Json evidence = step.value("evidence", Json::object());
        for (const char* file : {"screenshot_path", "difference_path"}) {
            if (evidence.contains(file))
                printLine("  " + evidence.value(file, ""));
        }
    }
    printLine("");
}

Result<void> runScenarioCommand(const Home& home, const ScenarioOptions& given)
{
    // First, so that a long run is not made for a report that cannot be written.
    if (!given.junit.empty()) {
        if (std::error_code ignored; std::filesystem::equivalent(given.junit, given.file, ignored))
            return fail(ErrorCode::InvalidArguments, "--junit names the scenario itself. Name another file.");
        // If the folder cannot be made, the file cannot either, and that says why.
        std::error_code unmade;
        std::filesystem::create_directories(std::filesystem::absolute(given.junit).parent_path(), unmade);
        PLAYSCOPE_CHECK(OutputFile::replace(std::filesystem::absolute(given.junit)));
    }
    const Result<Json> run = runScenarioFile(home, given);
    if (run)
        given.format == Format::Json ? printJson(*run) : printRun(*run);
    if (!given.junit.empty()) {
        PLAYSCOPE_TRY(report, OutputFile::replace(std::filesystem::absolute(given.junit)));
        const JUnitSuite suite = suiteOfRun(given.file, run);
        report->write(toJUnit(suite.name, {&suite, 1}));
        PLAYSCOPE_CHECK(report->finish());
    }
    PLAYSCOPE_CHECK(run);
    if (!isTrustedPass(*run))
        return fail(ErrorCode::InvalidValue, verdictLine(*run));
    if (given.format == Format::Text)
        printLine(verdictLine(*run));
    return {};
}

Result<void> validateScenarioCommand(const Home& home, const ScenarioOptions& given)
{
    PLAYSCOPE_TRY(scenario, given.target.empty() ? checkedScenarioIn(given.file) : scenarioIn(given.file));
    if (!given.target.empty()) {
        CommandLink command(home);
        PLAYSCOPE_TRY(result, callAsCommand(command.link, "validate_scenario", {{"scenario", scenario}}, given.target));
        PLAYSCOPE_CHECK(printIssues(given.file, result["issues"]));
    }
    const scenarios::Scenario read = scenarios::readScenario(scenario, scenarios::Venue::Unknown);
    printLine(fmt::format("{}: valid, with {}", read.name, counted(read.steps.size(), "step")));
    return {};
}

Result<void> listScenarioRuns(const Home& home, const ScenarioOptions& given)
{
    CommandLink command(home);
    PLAYSCOPE_TRY(list, callAsCommand(command.link, "list_scenario_results", {{"scenario_name", given.name}}));
    if (given.format == Format::Json) {
        printJson(list["results"]);
        return {};
    }
    Table table({"RUN", "STARTED", "SCENARIO", "TARGET", "VERDICT", "TRUST"});
    for (const Json& run : list["results"])
        table.add({run["run_id"], timeText(run["time_ms"]), run["scenario_name"], run["target_name"],
                   run[run["terminal"] == true ? "verdict" : "status"], run["trust_class"]});
    table.print();
    return {};
}

} // namespace

void declareScenarioCommands(Command root)
{
    static ScenarioOptions given;
    const Command group = root.addGroup("scenario", "Run saved steps on a game, a phone or an Editor");

    const Command run = group.add("run", "Run a scenario; succeed only on a pass that can be trusted",
                                  [](const Home& home) { return runScenarioCommand(home, given); });
    run.option("FILE", given.file, "The scenario, as JSON").required();
    run.target(given.target, "Where to run it, if there are several targets");
    run.option("--junit", given.junit, "Write a JUnit report, with a screenshot and logs for a failure")
        .valueName("FILE")
        .notEmpty();
    run.withJson(given.format);

    const Command validate = group.add("validate", "Say what is wrong with a scenario, without running it",
                                       [](const Home& home) { return validateScenarioCommand(home, given); });
    validate.option("FILE", given.file, "The scenario, as JSON").required();
    validate.target(given.target, "Also check its hooks and actions, and that this target can run it");

    const Command list =
        group.add("list", "List the latest runs", [](const Home& home) { return listScenarioRuns(home, given); });
    list.option("NAME", given.name, "Only those of this scenario");
    list.withJson(given.format);
}

} // namespace playscope::gateway
