// What people write in their projects.

#include "gateway/extensions/extensions.h"
#include "gateway/mcp/json_rpc.h"
#include "gateway/profiler/comparison.h"
#include "gateway/scenarios/project_actions.h"
#include "gateway/scenarios/scenario.h"
#include "gateway/verdicts/build_config.h"
#include "protocol/tools/catalog.h"
#include "tests/fuzz/target.h"

#include <nlohmann/json.hpp>

namespace playscope::fuzz {
namespace {

namespace scenarios = gateway::scenarios;

bool fuzzScenario(std::string_view input)
{
    const Json json = treeOf(input);
    bool isValid = false;
    for (const auto venue : {scenarios::Venue::Editor, scenarios::Venue::Player}) {
        const scenarios::Scenario scenario = scenarios::readScenario(json, venue);
        for (const scenarios::Issue& issue : scenario.issues)
            expect(!issue.code.empty() && issue.stepIndex < std::ssize(scenario.steps),
                   "an issue has a code and a place");
        if (!scenario.isValid())
            continue;
        isValid = true;
        for (std::size_t index = 0; index < scenario.steps.size(); ++index) {
            const scenarios::Step& step = scenario.steps[index];
            expect(step.behaviour && (step.tool.empty() || findTool(step.tool)), "each step can be run");
            for (const std::size_t earlier : step.dependencies)
                expect(earlier < index, "a step depends only on earlier ones");
        }
    }
    return isValid;
}

/// A path into a step's result.
bool fuzzResultPath(std::string_view input)
{
    static const Json result = Json::parse(R"({"nodes": [{"text": "first"}, {"text": "second"}], "count": 2})");
    const Json* part = scenarios::partOf(result, input);
    expect(part != &result["nodes"][0] || input.find_first_of("123456789") == std::string_view::npos,
           "only zero is the first item's index");
    return part != nullptr;
}

bool fuzzProjectActions(std::string_view input)
{
    const auto actions = scenarios::parseActions(input);
    expect(actions ? !actions->empty() : !actions.error().message.empty(), "there are actions, or a cause");
    return actions.has_value();
}

bool fuzzToolManifest(std::string_view input)
{
    gateway::Extensions extensions;
    extensions.addProviders(treeOf(input));
    const Result<gateway::ProjectTool> tool = gateway::parseManifest("js/editor/state.tool.json", input);
    if (!tool || tool->name.empty())
        return !extensions.tools.empty();
    expect(tool->inputSchema.is_object() && !tool->module.empty() && !tool->function.empty(), "a tool can be called");
    return true;
}

bool fuzzSkill(std::string_view input)
{
    const Result<gateway::Skill> skill = gateway::parseSkill(input);
    expect(!skill || (!skill->name.empty() && input.ends_with(skill->content)), "a skill has a name, and its text");
    return skill.has_value();
}

bool fuzzBuildProfiles(std::string_view input)
{
    const std::vector<gateway::BuildProfile> profiles = gateway::parseBuildProfiles(input);
    for (const gateway::BuildProfile& profile : profiles) {
        for (const std::string& define : profile.defines)
            expect(!define.empty() && define.find(';') == std::string::npos, "a define is one name");
    }
    return !profiles.empty();
}

/// `{run, details, budgets}`: the two files of a baseline, and the limits.
bool fuzzBudgets(std::string_view input)
{
    const Json files = treeOf(input);
    scratchFile("run/run-details.json", toText(gateway::memberOf(files, "details")));
    const auto run = gateway::profiler::readProfile(
        scratchFile("run/run.json", toText(gateway::memberOf(files, "run"))).parent_path());
    Json arguments{{"budgets", gateway::memberOf(files, "budgets")}};
    if (!run || !checkArguments(findTool("compare_profiles")->input, arguments))
        return false;
    const Result<Json> result =
        gateway::profiler::compareProfiles(*run, &*run, arguments.value("budgets", Json::array()));
    if (!result)
        return false;
    for (const Json& budget : result->at("budgets")) {
        const bool isWithinLimit = budget.at("value").get<double>() <= budget.at("limit").get<double>();
        expect(budget.at("verdict") != "passed" || isWithinLimit, "a budget passes only within its limit");
        expect(result->at("verdict") != "passed" || budget.at("verdict") == "passed", "a run passes only if all do");
    }
    return true;
}

constexpr FuzzTarget kProjectTargets[] = {
    {"scenario", fuzzScenario, FuzzTarget::Form::Tree},
    {"result_path", fuzzResultPath},
    {"project_actions", fuzzProjectActions},
    {"tool_manifest", fuzzToolManifest, FuzzTarget::Form::Tree},
    {"skill", fuzzSkill},
    {"build_profiles", fuzzBuildProfiles},
    {"budgets", fuzzBudgets, FuzzTarget::Form::Tree},
};

} // namespace

std::span<const FuzzTarget> projectTargets()
{
    return kProjectTargets;
}

} // namespace playscope::fuzz
