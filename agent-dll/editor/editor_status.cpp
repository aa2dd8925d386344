#include "agent-dll/text/text.h"
#include "agent-dll/tools/handlers.h"
#include "protocol/editor.h"

namespace playscope::agent {
namespace {

HealthStatus healthOf(const EditorState& state)
{
    if (state.targetState == TargetState::Unsupported)
        return HealthStatus::Unsupported;
    if (state.targetState == TargetState::Blocked)
        return HealthStatus::Blocked;
    return state.domainGeneration == 0 ? HealthStatus::Starting : HealthStatus::Healthy;
}

void addScenesDirtyFirst(Json& result, const std::vector<EditorScene>& scenes)
{
    constexpr std::size_t kMaxScenes = 100;
    constexpr std::size_t kMaxSceneBytes = 48 << 10;
    result["dirty_scenes"] = result["scenes"] = Json::array();
    std::size_t bytes = 0;
    for (const bool wantsDirty : {true, false}) {
        for (const EditorScene& scene : scenes) {
            if (scene.isDirty != wantsDirty)
                continue;
            bytes += replyBytes(toText(toJson(scene))) + replyBytes(scene.path);
            if (result["scenes"].size() == kMaxScenes || bytes > kMaxSceneBytes)
                return;
            result["scenes"].push_back(toJson(scene));
            if (scene.isDirty)
                result["dirty_scenes"].push_back(scene.path.empty() ? "(untitled)" : scene.path);
        }
    }
}

/// The calls that wait for the main thread or are on it, and the work that calls have started.
void addWorkInHand(Json& result, Services& services, const EditorState& state)
{
    std::size_t pending = state.runningJobs.size();
    std::string active = state.runningJobs.empty() ? "" : state.runningJobs.front();
    for (const CallPointer& call : services.openCalls()) {
        if (!call->startAgain)
            continue;
        ++pending;
        if (call->hasStarted() && call->tool.mutates())
            active = call->arguments.value("operation", std::string(call->tool.name));
    }
    result["pending_request_count"] = pending;
    result["active_operation"] = active;
}

void startEditorStatus(Services& services, const CallPointer& call)
{
    const EditorState state = services.editor.state();
    const TargetStatus status = services.board.status();
    Json& result = call->result;
    result = {{"health_status", kHealthStatusNames.name(healthOf(state))},
              {"busy_reason", kBusyReasonNames.name(state.busyReason())},
              {"blocked", state.targetState == TargetState::Blocked},
              {"reason", status.reason},
              {"playmode_state", kPlaymodeStateNames.name(state.playmode)},
              {"is_playing", state.isPlaying},
              {"is_paused", state.isPaused},
              {"is_compiling", state.isCompiling},
              {"is_updating", state.isUpdating},
              {"is_focused", state.isFocused},
              {"script_compilation_failed", state.compilationFailed},
              {"console_error_count", state.consoleErrorsInDomain},
              {"bridge_generation", state.domainGeneration},
              {"background_execution_mode", kBackgroundExecutionNames.name(state.backgroundExecution())},
              {"run_in_background", state.runsInBackground},
              {"frame", state.frame},
              {"last_tick_age_ms", toMilliseconds(services.board.sinceLastFrame())},
              {"unity_version", status.unityVersion}};
    // A compilation that failed before the package was loaded has errors that nobody has counted.
    const Json errors = state.facts.value("compiler_error_count", Json(0));
    result["compiler_error_count"] = state.compilationFailed && errors == 0 ? Json() : errors;
    addScenesDirtyFirst(result, state.scenes);
    addWorkInHand(result, services, state);
    addLiveness(result, state);
    call->answer({});
}

constexpr Handler kEditorStatusHandlers[] = {{"editor_status", startEditorStatus}};

} // namespace

std::span<const Handler> editorStatusHandlers()
{
    return kEditorStatusHandlers;
}

} // namespace playscope::agent
