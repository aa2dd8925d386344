// How a step calls a tool and judges its result, and the step that calls any tool.

#include "gateway/scenarios/tool_steps.h"

#include "gateway/system/text.h"
#include "protocol/tools/aliases.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace playscope::gateway::scenarios {
namespace {

bool failIfHandlerThrew(StepRun& run, const Json& result)
{
    const bool hasThrown = partOf(result, "exceptions[0]") != nullptr;
    if (hasThrown)
        run.fail("ui_handler_threw",
                 "The input was delivered, and its handler threw " + wordIn(result, "exceptions[0]"),
                 FailureClass::ProductAssertion);
    return hasThrown;
}

void judgeEffectOfInput(StepRun& run, const Json& result)
{
    const std::string status = result.at("status");
    if (status == "effective")
        return run.pass("interaction_delivered");
    if (status != "delivered_no_observable_effect")
        return run.fail(firstWordIn(result, {"refusal_code"}, "ui_interaction_not_delivered"),
                        fmt::format("The input was not delivered. {}", firstWordIn(result, {"message", "summary"})));
    if (!run.step().settings.value("expectStateChange", true))
        return run.pass(status);
    run.result().details["gap"] = "no_state_change";
    run.fail("ui_interaction_no_state_change",
             "The input was delivered, and the UI did not change. If that is right, set expectStateChange to false.");
}

/// A result that has only this value, at a path as `shortfallOf` knows them.
Json resultWith(const std::string& path, const Json& value)
{
    constexpr std::string_view kInner = "result.";
    return path.starts_with(kInner) ? Json{{"result", {{path.substr(kInner.size()), value}}}} : Json{{path, value}};
}

void readAnyTool(StepReader& reader)
{
    Step& step = reader.step();
    std::string name = step.kind == "tool" ? reader.requiredText("tool") : step.kind;
    if (!findToolOrAlias(name) && findToolOrAlias("unity_" + name))
        name.insert(0, "unity_");
    step.settings["expectError"] = reader.text("expectError");
    if (const auto tool = findToolOrAlias(name); name == "call_tool" || (tool && tool->needs.has(Capability::Input)))
        step.settings["expectStateChange"] = reader.flag("expectStateChange", true);
    if (const Json expected = reader.take("expect"); expected.is_object())
        step.settings["expect"] = expected;
    else if (!expected.is_null())
        reader.report("invalid_expect", "'expect' must be an object of paths in the result and their values.");

    // The arguments stand beside the step's own fields, unless they are an object of their own.
    Json arguments = reader.takeRest();
    if (name != "call_tool" && arguments.value("arguments", Json()).is_object()) {
        Json inner = std::move(arguments["arguments"]);
        arguments.erase("arguments");
        arguments.update(inner);
    }
    if (!name.empty())
        reader.call(name, std::move(arguments));
    limitTime(step, step.timeoutSeconds.value_or(0));
}

constexpr StepKind kAnyTool{"tool", readAnyTool, judgedBy<judgeAnyTool>};

} // namespace

std::string wordIn(const Json& result, std::string_view path)
{
    const Json* part = partOf(result, path);
    return part && part->is_string() ? part->get<std::string>() : "";
}

std::string firstWordIn(const Json& result, std::initializer_list<std::string_view> paths, std::string fallback)
{
    for (const std::string_view path : paths) {
        if (std::string word = wordIn(result, path); !word.empty())
            return word;
    }
    return fallback;
}

void limitTime(Step& step, double seconds)
{
    const ToolDeclaration* tool = findTool(step.tool);
    if (!tool || seconds <= 0)
        return;
    const auto limit = std::ranges::find(tool->input.properties, "timeout_ms", &Property::name);
    if (limit != tool->input.properties.end()) {
        step.arguments.emplace("timeout_ms",
                               std::clamp<std::int64_t>(std::llround(seconds * 1000), limit->schema.minimum.value_or(0),
                                                        limit->schema.maximum.value_or(86'400'000)));
    }
}

void callStepTool(StepRun& run, void (*judge)(StepRun& run, const Json& result))
{
    const Result<Json> arguments = run.arguments();
    if (!arguments)
        return run.failWith(arguments.error());
    run.attempt(run.step().tool, *arguments, [&run, judge](const Result<Json>& outcome) {
        const Json& settings = run.step().settings;
        if (outcome) {
            run.keep(*outcome);
            return judge(run, *outcome);
        }
        const Error& error = outcome.error();
        const bool isLate = error.code == ErrorCode::Timeout || error.code == ErrorCode::EditorIdleTimeout;
        if (settings.value("expectError", "") == nameOf(error.code) && run.target().isLinked())
            run.pass("expected_error:" + std::string(nameOf(error.code)));
        else if (isLate && settings.contains("timeoutCode"))
            run.fail(settings["timeoutCode"], error.message + " The step's timeoutSeconds sets this limit.");
        else
            run.failWith(error);
    });
}

void judgeAnswered(StepRun& run, const Json& result)
{
    run.pass(firstWordIn(result, {"outcome"}, "operation_succeeded"));
}

void judgeInput(StepRun& run, const Json& result, const Json& expected)
{
    bool namesException = false;
    bool namesEffect = expected.value("delivered", Json()) == false;
    for (auto each = expected.begin(); each != expected.end(); ++each) {
        const std::string& path = each.key();
        namesException |= path.starts_with("exceptions");
        namesEffect |= path == "status" || path == "success" || path == "state_changed" || path == "refusal_code";
    }
    if (!namesException && failIfHandlerThrew(run, result))
        return;
    namesEffect || namesException ? judgeAnswered(run, result) : judgeEffectOfInput(run, result);
}

void judgeAnyTool(StepRun& run, const Json& result)
{
    const Json& settings = run.step().settings;
    if (const std::string code = settings.value("expectError", ""); !code.empty())
        return run.fail("expectation_not_met", fmt::format("It succeeded, and was to fail with {}.", code),
                        FailureClass::ProductAssertion);
    // What the scenario expects by name is no shortfall.
    Json rest = result;
    const Json expected = settings.value("expect", Json::object());
    for (auto each = expected.begin(); each != expected.end(); ++each) {
        const Json* found = partOf(result, each.key());
        if (!found || *found != *each) {
            return run.fail("expectation_not_met",
                            fmt::format("'{}' is {}, and should be {}.", each.key(),
                                        found ? shortened(toText(*found), 500) : "not in the result", toText(*each)),
                            FailureClass::ProductAssertion);
        }
        if (!shortfallOf(resultWith(each.key(), *each)).empty())
            rest = Json::object();
    }
    if (result.contains("delivered"))
        return judgeInput(run, result, expected);
    const std::string shortfall = shortfallOf(rest);
    if (shortfall.empty())
        return judgeAnswered(run, result);
    const bool isUnproven =
        wordIn(result, "verdict") == "inconclusive" || wordIn(result, "result_trust_class").ends_with("unity_unproven");
    const std::string reason = firstWordIn(result,
                                           {"failure_reason", "errorMessage", "error_message", "message",
                                            "result.error", "result.error.message", "result.message", "summary"},
                                           "It was called with " + shortened(toText(run.step().arguments), 500) + ".");
    run.fail(firstWordIn(result, {"refusal_code"}, "tool_reported_failure"),
             fmt::format("{} gave {}. {}", run.step().tool, shortfall, reason),
             isUnproven ? FailureClass::UnityUnproven : FailureClass::ProductAssertion);
}

std::string shortfallOf(const Json& result)
{
    const auto isAt = [&result](const char* member) { return result.is_object() && result.contains(member); };
    // Input that reached its control has happened. What came of it is for `judgeInput`.
    if (isAt("delivered") && result["delivered"] == true)
        return {};
    for (const char* flag : {"success", "passed", "met", "satisfied", "matches"}) {
        // A project's tool has its own answer under `result`.
        for (const std::string& path : {std::string(flag), fmt::format("result.{}", flag)}) {
            if (const Json* value = partOf(result, path); value && *value == false)
                return path + ": false";
        }
    }
    constexpr std::string_view kFailures[] = {
        "failed", "refused", "not_delivered", "inconclusive", "infrastructure_error", "target_support_missing"};
    for (const char* path : {"status", "result.status", "verdict", "post_settle_compile"}) {
        if (const std::string word = wordIn(result, path); std::ranges::count(kFailures, word) != 0)
            return fmt::format("{}: {}", path, word);
    }
    if (isAt("failed") && result["failed"].is_number() && result["failed"] != 0)
        return "failed: " + toText(result["failed"]);
    return {};
}

double secondsAllowed(const Step& step, double generous)
{
    const double seconds = step.timeoutSeconds.value_or(10);
    return seconds > 0 ? seconds : generous;
}

const StepKind& anyToolKind()
{
    return kAnyTool;
}

} // namespace playscope::gateway::scenarios
