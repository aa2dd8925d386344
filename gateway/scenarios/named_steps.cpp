// The steps that have a name of their own, and are mainly one call of a tool. XUUnity's reach theirs through the alias
// `unity_<kind>`.

#include "gateway/scenarios/tool_steps.h"
#include "gateway/system/letter_case.h"
#include "protocol/verdicts.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace playscope::gateway::scenarios {
namespace {

constexpr StepRun::Seconds kStateInterval{0.02};

void callAsXuunity(StepReader& reader, Json arguments = Json::object())
{
    reader.call("unity_" + reader.step().kind, std::move(arguments));
}

void readStatus(StepReader& reader)
{
    reader.venue() == Venue::Player ? reader.call("runtime_status", Json::object()) : callAsXuunity(reader);
}

void readSceneSnapshot(StepReader& reader)
{
    reader.venue() == Venue::Player ? reader.call("get_hierarchy", Json::object()) : callAsXuunity(reader);
}

void readSceneOpen(StepReader& reader)
{
    const std::string path = reader.requiredText("scenePath");
    const bool discards = reader.flag("allowDirtySceneDiscard", false);
    if (reader.venue() == Venue::Player)
        reader.call("load_scene", {{"name", path}});
    else
        callAsXuunity(reader, {{"scenePath", path}, {"allowDirtySceneDiscard", discards}});
}

void readAssertScene(StepReader& reader)
{
    Json expected = reader.pick({"expectedName", "expectedPath"});
    if (const std::vector<std::string> roots = reader.texts("requiredRootNames"); !roots.empty())
        expected["requiredRootNames"] = roots;
    if (!reader.flag("allowDirty", true))
        expected["allowDirty"] = false;
    if (expected.empty())
        reader.report("missing_scene_expectation",
                      "It needs expectedName, expectedPath, requiredRootNames, or allowDirty set to false.");
    if (reader.venue() != Venue::Player)
        return reader.call("unity_scene_assert", std::move(expected));

    // A player's scenes are never dirty, and it does not tell their paths.
    if (expected.contains("expectedPath"))
        reader.report("unsupported_on_target", "Only an Editor can check 'expectedPath'. Use 'expectedName'.");
    reader.step().settings = std::move(expected);
    reader.call("get_hierarchy", {{"limit", 500}});
}

void endSceneAssertion(StepRun& run, std::string failure)
{
    if (failure.empty())
        return run.pass("scene_asserted");
    run.result().outcome = "scene_assertion_failed";
    run.fail("scene_assertion_failed", std::move(failure));
}

/// Goes through the pages of a player's scene until it has seen each of `missing`.
void findRoots(StepRun& run, const Json& arguments, const Json& missing)
{
    if (missing.empty())
        return endSceneAssertion(run, {});
    run.call("get_hierarchy", arguments, [&run, next = arguments, missing = missing](const Json& page) mutable {
        for (const Json& root : page.at("children"))
            std::erase(missing.get_ref<Json::array_t&>(), root.at("name"));
        if (!missing.empty() && !page.contains("next_offset"))
            return endSceneAssertion(run, "The active scene lacks the root objects " + toText(missing) + ".");
        next["offset"] = page.value("next_offset", 0);
        findRoots(run, next, missing);
    });
}

void judgeScene(StepRun& run, const Json& result)
{
    if (run.step().tool != "get_hierarchy")
        return endSceneAssertion(run, result.at("passed") == true
                                          ? ""
                                          : firstWordIn(result, {"failure_reason"}, "The scene is not as expected."));
    const Json& expected = run.step().settings;
    for (const Json& scene : result.at("children")) {
        if (scene.at("kind") != "scene" || scene.at("active") != true)
            continue;
        if (const Json name = expected.value("expectedName", scene.at("name")); name != scene.at("name"))
            return endSceneAssertion(
                run, fmt::format("The active scene is {}, and should be {}.", toText(scene.at("name")), toText(name)));
        return findRoots(run, {{"parent", scene.at("reference")}, {"limit", 500}},
                         expected.value("requiredRootNames", Json::array()));
    }
    endSceneAssertion(run, "No scene is active.");
}

void readConsole(StepReader& reader)
{
    const bool isGrep = reader.step().kind == "console_grep";
    Json arguments = isGrep ? reader.pick({"includeTypes", "regex", "ignoreCase", "includeStackTraces"})
                            : reader.pick({"includeTypes", "maxPayloadBytes"});
    if (isGrep)
        arguments["pattern"] = reader.requiredText("pattern");
    const double limit = reader.number("limit").value_or(0);
    if (limit < 0)
        reader.report("invalid_limit", "'limit' must not be negative. 0 means the default.");
    else if (limit > 0)
        arguments["limit"] = std::llround(limit);
    if (arguments.value("maxPayloadBytes", Json()) == 0)
        arguments.erase("maxPayloadBytes");
    arguments["source"] = "console";
    callAsXuunity(reader, std::move(arguments));
}

void readPlaymodeSet(StepReader& reader)
{
    const std::string action = lowerCase(reader.text("action"));
    if (action != "enter" && action != "exit" && action != "pause" && action != "resume")
        reader.report("invalid_action", "'action' must be enter, exit, pause or resume.");
    callAsXuunity(reader, {{"action", action}});
    // XUUnity's step does not wait, so a short limit of its files was never meant for a whole reload.
    if (const double seconds = reader.step().timeoutSeconds.value_or(0); seconds > 10)
        limitTime(reader.step(), seconds);
}

void readPlaymodeState(StepReader& reader)
{
    Step& step = reader.step();
    const std::string expected = lowerCase(reader.text("expectedPlaymodeState"));
    if (!kPlaymodeStateNames.parse(expected))
        reader.report("invalid_expected_playmode_state",
                      "'expectedPlaymodeState' must be edit, playing, paused or transitioning.");
    if (step.kind == "wait_for_playmode_state" && step.timeoutSeconds.value_or(1) <= 0)
        reader.report("invalid_timeout", "'timeoutSeconds' must be more than 0.");
    step.settings["expected"] = expected;
    reader.call("unity_playmode_state", Json::object());
}

void judgePlaymodeState(StepRun& run, const Json& result)
{
    const std::string expected = run.step().settings["expected"];
    const std::string state = result.at("playmode_state");
    const bool waits = run.step().kind == "wait_for_playmode_state";
    if (state == expected)
        return run.pass((waits ? "playmode_state_reached:" : "asserted_playmode_state:") + state);
    if (!waits || run.elapsed().count() >= secondsAllowed(run.step(), 0)) {
        return run.fail(waits ? "playmode_state_timeout" : "unexpected_playmode_state",
                        fmt::format("The Editor's state is {}, and should be {}.", state, expected));
    }
    run.after(kStateInterval, [&run] {
        run.poll(run.step().tool, run.step().arguments, [&run](const Json& next) {
            run.keep(next);
            judgePlaymodeState(run, next);
        });
    });
}

void readWait(StepReader& reader)
{
    const double seconds = reader.number("durationSeconds").value_or(0);
    if (seconds < 0)
        reader.report("invalid_duration", "'durationSeconds' must not be negative.");
    reader.step().settings["seconds"] = seconds;
}

void runWait(StepRun& run)
{
    run.after(StepRun::Seconds(run.step().settings["seconds"].get<double>()), [&run] {
        // A phone that was unplugged, or a game that froze, may not have been noticed yet.
        run.poll("runtime_status", Json::object(), [&run](const Json& status) {
            if (const std::string state = status.at("state"); state == "unresponsive" || state == "suspended")
                return run.failWith({ErrorCode::TargetUnavailable, "After the wait the target is " + state + "."});
            run.pass("wait_completed");
        });
    });
}

void readLongWork(StepReader& reader, Json arguments, double generous, const char* timeoutCode)
{
    callAsXuunity(reader, std::move(arguments));
    limitTime(reader.step(), secondsAllowed(reader.step(), generous));
    reader.step().settings["timeoutCode"] = timeoutCode;
}

void readRefresh(StepReader& reader)
{
    readLongWork(reader, reader.pick({"forceAssetRefresh", "resolvePackages", "rerunHealthProbe"}), 45,
                 "project_refresh_timeout");
}

void judgeRefresh(StepRun& run, const Json& result)
{
    if (wordIn(result, "post_settle_compile_trust_class") == "editor_still_busy")
        return run.fail("project_refresh_timeout", "The Editor was still compiling or importing when the step's "
                                                   "timeoutSeconds were up.");
    judgeAnswered(run, result);
}

void readCompile(StepReader& reader)
{
    Json arguments = reader.pick({"optionFlags", "extraDefines", "name"});
    arguments["target"] = reader.requiredText("target");
    readLongWork(reader, std::move(arguments), 90, "compile_player_scripts_timeout");
}

void judgeCompile(StepRun& run, const Json& result)
{
    const std::string status = wordIn(result, "result.status");
    if (status == "passed")
        return run.pass("compile_passed");
    run.fail("compile_failed", firstWordIn(result, {"result.errors[0].message"}, "The status is " + status + "."));
}

void readTests(StepReader& reader)
{
    readLongWork(reader, reader.pick({"testNames", "groupNames", "categoryNames", "assemblyNames"}), 600,
                 "tests_timeout");
}

void judgeTests(StepRun& run, const Json& result)
{
    const std::string verdict = wordIn(result, "test_verdict");
    if (verdict == "passed")
        return run.pass("tests_passed");
    if (verdict != "failed")
        return run.fail(verdict.ends_with("timeout") ? "tests_timeout" : verdict,
                        firstWordIn(result, {"errorMessage"}, "The verdict is " + verdict + "."),
                        FailureClass::UnityUnproven);
    run.fail("tests_failed",
             fmt::format("{} of {} tests failed. {}: {}", result.value("failed", 0), result.value("total", 0),
                         wordIn(result, "failures[0].name"), wordIn(result, "failures[0].message")),
             FailureClass::ProductAssertion);
}

void readGameViewSize(StepReader& reader)
{
    Json arguments = reader.pick({"group", "label", "allowCreateCustomSize"});
    for (const char* side : {"width", "height"})
        arguments[side] = std::llround(reader.number(side).value_or(0));
    if (arguments["width"] <= 0 || arguments["height"] <= 0)
        reader.report("invalid_resolution", "'width' and 'height' must be more than 0.");
    callAsXuunity(reader, std::move(arguments));
}

void readScreenshot(StepReader& reader)
{
    Json arguments = reader.pick({"fileName", "maxResolution"});
    if (const Json most = arguments.value("maxResolution", Json(1)); most.is_number() && most <= 0)
        reader.report("invalid_max_resolution", "'maxResolution' must be more than 0.");
    // A run's result names the file, and never holds the image.
    arguments["includeImage"] = false;
    callAsXuunity(reader, std::move(arguments));
}

void readClick(StepReader& reader)
{
    Step& step = reader.step();
    step.settings["interactionId"] = reader.requiredText("interactionId");
    step.settings["expectStateChange"] = reader.flag("expectStateChange", true);
    if (!reader.flag("approve", false))
        reader.report("ui_click_approval_required", "It delivers a real click, so it needs 'approve' set to true.");
    Json arguments = reader.pick({"selector", "targetKind", "targetValue", "sceneName", "includeDontDestroyOnLoad",
                                  "maxDepth", "maxNodes", "path", "x", "y", "imageWidth", "imageHeight"});
    if (const auto selector = arguments.find("selector"); selector != arguments.end() && selector->is_object())
        std::erase_if(selector->get_ref<Json::object_t&>(),
                      [](const auto& member) { return member.second == Json("") || member.second == Json(false); });
    if (arguments.value("selector", Json()).empty()) {
        arguments.erase("selector");
        if (!arguments.contains("x") && !arguments.contains("path"))
            reader.report("ui_selector_invalid", "It needs a 'selector' with at least one field.");
    }
    arguments["approve"] = true;
    callAsXuunity(reader, std::move(arguments));
}

void judgeClick(StepRun& run, const Json& result)
{
    run.result().details["interaction_id"] = run.step().settings["interactionId"];
    judgeInput(run, result, Json::object());
}

constexpr StepKind kToolKinds[] = {
    {"status", readStatus, judgedBy<judgeAnswered>},
    {"health_probe", [](StepReader& reader) { callAsXuunity(reader); }, judgedBy<judgeAnswered>},
    {"scene_snapshot", readSceneSnapshot, judgedBy<judgeAnswered>},
    {"scene_open", readSceneOpen, judgedBy<judgeAnyTool>},
    {"assert_scene", readAssertScene, judgedBy<judgeScene>},
    {"console_tail", readConsole, judgedBy<judgeAnswered>},
    {"console_grep", readConsole, judgedBy<judgeAnswered>},
    {"playmode_set", readPlaymodeSet, judgedBy<judgeAnyTool>},
    {"wait_for_playmode_state", readPlaymodeState, judgedBy<judgePlaymodeState>},
    {"assert_playmode_state", readPlaymodeState, judgedBy<judgePlaymodeState>},
    {"wait", readWait, runWait},
    {"project_refresh", readRefresh, judgedBy<judgeRefresh>},
    {"compile_player_scripts", readCompile, judgedBy<judgeCompile>},
    {"tests_run_editmode", readTests, judgedBy<judgeTests>},
    {"tests_run_playmode", readTests, judgedBy<judgeTests>},
    {"game_view_configure", readGameViewSize, judgedBy<judgeAnyTool>},
    {"game_view_screenshot", readScreenshot, judgedBy<judgeAnswered>},
    {"ui_click", readClick, judgedBy<judgeClick>},
};

} // namespace

std::span<const StepKind> toolStepKinds()
{
    return kToolKinds;
}

} // namespace playscope::gateway::scenarios
