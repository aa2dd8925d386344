#include "gateway/scenarios/run_record.h"

#include "gateway/scenarios/verdict.h"
#include "gateway/system/clock.h"
#include "gateway/system/stored_members.h"
#include "gateway/system/utc_text.h"

#include <algorithm>

namespace playscope::gateway::scenarios {

const StepResult* RunRecord::firstFailure() const
{
    const auto found = std::ranges::find(steps, StepStatus::Failed, &StepResult::status);
    return found == steps.end() ? nullptr : &*found;
}

Json toJson(const StepResult& step)
{
    Json json = step.details;
    json.update({{"stepId", step.id},
                 {"kind", step.kind},
                 {"status", kStepStatusNames.name(step.status)},
                 {"outcome", step.outcome},
                 {"error_code", step.errorCode},
                 {"error_message", step.errorMessage},
                 {"payload_json", step.payload},
                 {"duration_seconds", step.seconds}});
    if (step.declaredClass)
        json["failure_class"] = kFailureClassNames.name(*step.declaredClass);
    if (step.trust)
        json["result_trust_class"] = kResultTrustClassNames.name(*step.trust);
    if (step.isInterrupted)
        json["interrupted"] = true;
    return json;
}

StepResult stepResultFromJson(const Json& json)
{
    Json rest = json;
    const auto take = [&rest]<typename Value>(const char* name, Value fallback) {
        Value value = rest.value(name, std::move(fallback));
        rest.erase(name);
        return value;
    };
    const std::string none;
    StepResult step{.id = take("stepId", none),
                    .kind = take("kind", none),
                    .status = kStepStatusNames.parse(take("status", none)).value(),
                    .outcome = take("outcome", none),
                    .errorCode = take("error_code", none),
                    .errorMessage = take("error_message", none),
                    .payload = take("payload_json", none),
                    .declaredClass = kFailureClassNames.parse(take("failure_class", none)),
                    .trust = kResultTrustClassNames.parse(take("result_trust_class", none)),
                    .isInterrupted = take("interrupted", false),
                    .seconds = take("duration_seconds", 0.0)};
    step.details = std::move(rest);
    return step;
}

Json summaryOf(const RunRecord& run, Lookup lookup)
{
    const Judgement judgement = judge(run, lookup);
    const auto count = [&run](StepStatus status) { return std::ranges::count(run.steps, status, &StepResult::status); };
    const auto current = std::ranges::find(run.steps, StepStatus::Running, &StepResult::status);
    const std::int64_t end = run.isTerminal() ? run.ended : unixMilliseconds();
    Json json{{"run_id", run.id},
              {"scenario_name", run.name},
              {"client", run.client},
              {"target", run.target},
              {"target_name", run.targetName},
              {"status", kScenarioStatusNames.name(run.status)},
              {"terminal", run.isTerminal()},
              {"succeeded", judgement.verdict == ScenarioVerdict::Passed},
              {"verdict", kScenarioVerdictNames.name(judgement.verdict)},
              {"failure_class", kFailureClassNames.name(judgement.failureClass)},
              {"trust_class", kScenarioTrustNames.name(judgement.trust)},
              {"recommended_next_action", nextActionAfter(run, judgement)},
              {"time_ms", run.started},
              {"started_at_utc", utcText(run.started)},
              {"completed_at_utc", run.isTerminal() ? utcText(run.ended) : ""},
              {"duration_seconds", static_cast<double>(end - run.started) / 1000},
              {"total_steps", run.steps.size()},
              {"passed_steps", count(StepStatus::Passed)},
              {"failed_steps", count(StepStatus::Failed)},
              {"skipped_steps", count(StepStatus::Skipped)},
              {"current_step_index", current == run.steps.end() ? -1 : current - run.steps.begin()},
              {"cleanup_start_index",
               run.cleanupStart < run.steps.size() ? static_cast<std::int64_t>(run.cleanupStart) : -1}};
    if (run.error)
        json["error"] = {{"code", nameOf(run.error->code)}, {"message", run.error->message}};
    return json;
}

Json toStoredJson(const RunRecord& run)
{
    Json json = summaryOf(run);
    json.update({{"owner", run.owner}, {"identity", run.identity}, {"ended_ms", run.ended}, {"steps", Json::array()}});
    for (const StepResult& step : run.steps)
        json["steps"].push_back(toJson(step));
    return json;
}

RunRecord runFromStoredJson(const Json& json)
{
    requireMembers(json, {schema::required("time_ms", storedNumber()), schema::required("ended_ms", storedNumber())});
    RunRecord run{.id = json.at("run_id"),
                  .name = json.at("scenario_name"),
                  .owner = json.at("owner"),
                  .client = json.at("client"),
                  .target = json.at("target"),
                  .targetName = json.at("target_name"),
                  .identity = json.at("identity"),
                  .status = kScenarioStatusNames.parse(json.at("status").get<std::string>()).value(),
                  .started = json.at("time_ms"),
                  .ended = json.at("ended_ms")};
    for (const Json& step : json.at("steps"))
        run.steps.push_back(stepResultFromJson(step));
    const std::int64_t cleanupStart = json.at("cleanup_start_index");
    run.cleanupStart = cleanupStart < 0 ? run.steps.size() : static_cast<std::size_t>(cleanupStart);
    if (json.contains("error"))
        run.error = errorFromJson(json["error"]);
    return run;
}

} // namespace playscope::gateway::scenarios
