#pragma once

// What an Editor's agent keeps in native memory, in the form in which the gateway gets it.

#include "protocol/target.h"
#include "protocol/verdicts.h"

#include <nlohmann/json.hpp>

namespace playscope {

struct EditorScene {
    std::string name;
    /// Empty for a scene that was never saved.
    std::string path;
    bool isDirty = false;
    bool isLoaded = false;
    bool isActive = false;
};

/// As of the Editor's last tick, or of the last operation that changed it.
struct EditorState {
    TargetState targetState = TargetState::Starting;
    std::uint64_t domainGeneration = 0;
    /// Unix milliseconds.
    double domainLoadedAt = 0;

    PlaymodeState playmode = PlaymodeState::Edit;
    bool isPlaying = false;
    /// The button, which can be down in Edit Mode too.
    bool isPaused = false;
    bool isPlayingOrWillChange = false;
    bool isCompiling = false;
    bool isUpdating = false;
    bool isBuilding = false;
    bool isReloading = false;
    bool compilationFailed = false;
    bool isFocused = false;
    bool runsInBackground = false;
    /// Two idle ticks in a row have passed since the last changing operation or reload.
    bool isSettled = false;

    LoopLiveness liveness = LoopLiveness::NotPlaying;
    /// Time.frameCount.
    std::int64_t frame = 0;
    /// Errors, assertions and exceptions since the agent started, and since this domain did.
    std::uint64_t consoleErrors = 0;
    std::uint64_t consoleErrorsInDomain = 0;

    std::vector<EditorScene> scenes;
    Json facts = Json::object();
    /// Their kinds.
    std::vector<std::string> runningJobs;

    BusyReason busyReason() const;
    BackgroundExecution backgroundExecution() const;
};

/// A job that is not, or no longer, in the agent's table is Unknown.
enum class JobStatus : std::uint8_t { Running, Done, Failed, Lost, Unknown };
inline constexpr auto kJobStatusNames = enumNames<JobStatus::Unknown>("running", "done", "failed", "lost", "unknown");

struct EditorJob {
    std::string id;
    std::string kind;
    JobStatus status = JobStatus::Unknown;
    std::string stage;
    std::int64_t done = 0;
    std::int64_t total = 0;
    Json items = Json::array();
    Json result = Json::object();
    /// For one that failed or was lost.
    Error error;
    std::size_t dataBytes = 0;
    /// Unix milliseconds. The end is 0 while it runs.
    double startedAt = 0;
    double endedAt = 0;
    /// How many domains ended while it ran.
    std::uint64_t reloads = 0;
    std::uint64_t consoleErrors = 0;
    ConsoleErrorTrustClass consoleErrorTrust = ConsoleErrorTrustClass::LowerBoundWithoutRequestBaseline;
};

Json toJson(const EditorScene& scene);
Json toJson(const EditorState& state);
Json toJson(const EditorJob& job);
/// These throw over JSON of the wrong shape.
EditorScene editorSceneFromJson(const Json& json);
EditorState editorStateFromJson(const Json& json);
EditorJob editorJobFromJson(const Json& json);

struct LivenessVerdict {
    ResultTrustClass trust = ResultTrustClass::EditorTruthConfirmed;
    LivenessWarning warning = LivenessWarning::None;
    LivenessRemediation remediation = LivenessRemediation::None;
};
LivenessVerdict judgeLiveness(LoopLiveness liveness, bool isFocused);

/// Sets the members of `tools::livenessFields`.
void addLiveness(Json& result, const EditorState& state);
/// Sets the members of `tools::consoleErrorFields`.
void addConsoleErrors(Json& result, const EditorJob& job);

} // namespace playscope
