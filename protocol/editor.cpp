#include "protocol/editor.h"

namespace playscope {
namespace {

constexpr std::pair<const char*, bool EditorState::*> kEditorFlags[] = {
    {"is_playing", &EditorState::isPlaying},
    {"is_paused", &EditorState::isPaused},
    {"is_playing_or_will_change", &EditorState::isPlayingOrWillChange},
    {"is_compiling", &EditorState::isCompiling},
    {"is_updating", &EditorState::isUpdating},
    {"is_building", &EditorState::isBuilding},
    {"is_reloading", &EditorState::isReloading},
    {"compilation_failed", &EditorState::compilationFailed},
    {"is_focused", &EditorState::isFocused},
    {"runs_in_background", &EditorState::runsInBackground},
    {"is_settled", &EditorState::isSettled},
};

template <typename Enum, std::size_t Count>
Enum wordOf(const Json& json, const char* member, const EnumNames<Enum, Count>& names)
{
    return names.parse(json.at(member).get_ref<const std::string&>()).value();
}

} // namespace

BusyReason EditorState::busyReason() const
{
    if (isReloading)
        return BusyReason::DomainReload;
    if (targetState == TargetState::Blocked)
        return BusyReason::Blocked;
    if (isBuilding)
        return BusyReason::Building;
    if (isCompiling)
        return BusyReason::Compiling;
    if (isUpdating)
        return BusyReason::AssetImport;
    return playmode == PlaymodeState::Transitioning ? BusyReason::PlaymodeTransition : BusyReason::Idle;
}

BackgroundExecution EditorState::backgroundExecution() const
{
    const auto found = facts.find("background_execution_managed");
    return found != facts.end() && *found == true ? BackgroundExecution::Managed : BackgroundExecution::ProjectOwned;
}

Json toJson(const EditorScene& scene)
{
    return {{"name", scene.name},
            {"path", scene.path},
            {"is_dirty", scene.isDirty},
            {"is_loaded", scene.isLoaded},
            {"is_active", scene.isActive}};
}

EditorScene editorSceneFromJson(const Json& json)
{
    return {json.at("name"), json.at("path"), json.at("is_dirty"), json.at("is_loaded"), json.at("is_active")};
}

Json toJson(const EditorState& state)
{
    Json json{{"target_state", nameOf(state.targetState)},
              {"domain_generation", state.domainGeneration},
              {"domain_loaded_at", state.domainLoadedAt},
              {"playmode", kPlaymodeStateNames.name(state.playmode)},
              {"liveness", kLoopLivenessNames.name(state.liveness)},
              {"frame", state.frame},
              {"console_errors", state.consoleErrors},
              {"console_errors_in_domain", state.consoleErrorsInDomain},
              {"scenes", Json::array()},
              {"facts", state.facts},
              {"running_jobs", state.runningJobs}};
    for (const auto& [name, flag] : kEditorFlags)
        json[name] = state.*flag;
    for (const EditorScene& scene : state.scenes)
        json["scenes"].push_back(toJson(scene));
    return json;
}

EditorState editorStateFromJson(const Json& json)
{
    EditorState state;
    state.targetState = parseTargetState(json.at("target_state").get_ref<const std::string&>()).value();
    state.domainGeneration = json.at("domain_generation");
    state.domainLoadedAt = json.at("domain_loaded_at");
    state.playmode = wordOf(json, "playmode", kPlaymodeStateNames);
    state.liveness = wordOf(json, "liveness", kLoopLivenessNames);
    state.frame = json.at("frame");
    state.consoleErrors = json.at("console_errors");
    state.consoleErrorsInDomain = json.at("console_errors_in_domain");
    state.facts = json.at("facts");
    json.at("running_jobs").get_to(state.runningJobs);
    for (const auto& [name, flag] : kEditorFlags)
        state.*flag = json.at(name);
    for (const Json& scene : json.at("scenes"))
        state.scenes.push_back(editorSceneFromJson(scene));
    return state;
}

Json toJson(const EditorJob& job)
{
    return {{"id", job.id},
            {"kind", job.kind},
            {"status", kJobStatusNames.name(job.status)},
            {"stage", job.stage},
            {"done", job.done},
            {"total", job.total},
            {"items", job.items},
            {"result", job.result},
            {"error", toJson(job.error)},
            {"data_bytes", job.dataBytes},
            {"started_at", job.startedAt},
            {"ended_at", job.endedAt},
            {"reloads", job.reloads},
            {"console_errors", job.consoleErrors},
            {"console_error_trust", kConsoleErrorTrustClassNames.name(job.consoleErrorTrust)}};
}

EditorJob editorJobFromJson(const Json& json)
{
    EditorJob job;
    job.id = json.at("id");
    job.kind = json.at("kind");
    job.status = wordOf(json, "status", kJobStatusNames);
    job.stage = json.at("stage");
    job.done = json.at("done");
    job.total = json.at("total");
    job.items = json.at("items");
    job.result = json.at("result");
    job.error = errorFromJson(json.at("error"));
    job.dataBytes = json.at("data_bytes");
    job.startedAt = json.at("started_at");
    job.endedAt = json.at("ended_at");
    job.reloads = json.at("reloads");
    job.consoleErrors = json.at("console_errors");
    job.consoleErrorTrust = wordOf(json, "console_error_trust", kConsoleErrorTrustClassNames);
    return job;
}

LivenessVerdict judgeLiveness(LoopLiveness liveness, bool isFocused)
{
    switch (liveness) {
    case LoopLiveness::Advancing:
        return {ResultTrustClass::PlaymodeAdvancingConfirmed};
    case LoopLiveness::Throttled:
        return {ResultTrustClass::PlaymodeThrottled,
                isFocused ? LivenessWarning::Throttled : LivenessWarning::ThrottledUnfocused,
                LivenessRemediation::FocusEditor};
    case LoopLiveness::Unknown:
        if (isFocused)
            return {ResultTrustClass::PlaymodeLivenessUnproven};
        return {ResultTrustClass::PlaymodeLivenessUnproven, LivenessWarning::UnprovenUnfocused,
                LivenessRemediation::WaitForSample};
    default:
        return {};
    }
}

void addLiveness(Json& result, const EditorState& state)
{
    const LivenessVerdict verdict = judgeLiveness(state.liveness, state.isFocused);
    result["playmode_loop_liveness"] = kLoopLivenessNames.name(state.liveness);
    result["playmode_liveness_warning"] = kLivenessWarningNames.name(verdict.warning);
    result["playmode_liveness_remediation"] = kLivenessRemediationNames.name(verdict.remediation);
    result["result_trust_class"] = kResultTrustClassNames.name(verdict.trust);
}

void addConsoleErrors(Json& result, const EditorJob& job)
{
    result["console_error_count_since_request_start"] = job.consoleErrors;
    result["console_error_count_trust_class"] = kConsoleErrorTrustClassNames.name(job.consoleErrorTrust);
}

} // namespace playscope
