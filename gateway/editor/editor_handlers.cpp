#include "gateway/calls/gateway_tools.h"
#include "gateway/editor/editor_link.h"
#include "gateway/editor/log_search_tool.h"
#include "gateway/editor/project_work.h"
#include "gateway/games/files.h"
#include "gateway/system/local_time.h"
#include "gateway/system/output_file.h"
#include "gateway/system/worker.h"
#include "protocol/state/system.h"

#include <fmt/chrono.h>

namespace playscope::gateway {
namespace {

namespace fs = std::filesystem;

// The package's operations take their tools' arguments, and give their results.

void observeEditor(const ToolCall& call, std::string_view operation)
{
    editor::read(call, operation, call.arguments,
                 editor::orFail(call, [call](Json result) { call.finishWithPage(std::move(result)); }));
}

void changeEditor(const ToolCall& call, std::string_view operation)
{
    editor::change(call, "change", operation, call.arguments, call.done);
}

Json playControlResult(const ToolCall& call, const EditorState& state)
{
    Json result{{"success", true},
                {"action", call.arguments.at("action")},
                {"outcome", kPlaymodeOutcomeNames.name(PlaymodeOutcome::Observed)},
                {"isPlaying", state.isPlaying},
                {"isPaused", state.isPaused},
                {"isPlayingOrWillChangePlaymode", state.isPlayingOrWillChange},
                {"playmode_state", kPlaymodeStateNames.name(state.playmode)},
                {"frame", state.frame}};
    addLiveness(result, state);
    return result;
}

void finishPlayControl(const ToolCall& call, const Json& started, const EditorState& state, const EditorJob* job)
{
    Json result = playControlResult(call, state);
    result.update(started);
    result.erase("job");
    if (job) {
        // What Unity confirmed then, which after a restart of the gateway may no longer be the state.
        result.update(job->result);
        addConsoleErrors(result, *job);
    }
    result["summary"] = fmt::format("Play Mode: {}, and then {}", result["outcome"].get<std::string>(),
                                    result["playmode_state"].get<std::string>());
    call.done(std::move(result));
}

void setPlayMode(const ToolCall& call, Clock::time_point deadline)
{
    editor::change(
        call, "set", "playmode.set", call.arguments, editor::orFail(call, [call, deadline](const Json& started) {
            if (!call.arguments.at("wait").get<bool>()) {
                return editor::readState(call, [call, started](const EditorState& state) {
                    finishPlayControl(call, started, state, nullptr);
                });
            }
            editor::waitForJob(call, deadline, started.at("job"), [call, started](const editor::Waited& waited) {
                if (const Result<Json> confirmed = waited.jobResult(); !confirmed)
                    return call.done(confirmed);
                finishPlayControl(call, started, waited.state, &waited.job);
            });
        }));
}

void controlPlayMode(const ToolCall& call)
{
    editor::readState(call, [call, deadline = editor::deadlineOf(call)](const EditorState& state) {
        const Json& action = call.arguments.at("action");
        if (action == "status")
            return call.done(playControlResult(call, state));
        // An Editor without the focus has not noticed what was edited, and would play the old code.
        const bool compilesFirst = (action == "play" || action == "toggle") && state.playmode == PlaymodeState::Edit &&
                                   call.arguments.at("wait").get<bool>() && call.granted.has(Capability::Editor) &&
                                   call.request.attempt == Attempt::First;
        if (!compilesFirst)
            return setPlayMode(call, deadline);
        runWork(call, "project.refresh", {{"precedes_play", true}}, [call, deadline](const editor::Waited& waited) {
            if (const Result<Json> refreshed = waited.jobResult(); !refreshed)
                return call.done(refreshed);
            setPlayMode(call, deadline);
        });
    });
}

/// A clone's Assets is a link to the original's, so that counts as inside too.
Result<void> checkScenePath(const ToolCall& call, const char* argument)
{
    if (!call.arguments.contains(argument))
        return {};
    const auto& path = call.arguments[argument].get_ref<const std::string&>();
    const std::vector<std::string_view> parts = splitAt(path, '/');
    const bool isPlain = parts.size() > 1 && (parts[0] == "Assets" || parts[0] == "Packages") &&
                         std::ranges::count(parts, "..") == 0 && path.find('\\') == std::string::npos;
    if (!isPlain || !path.ends_with(".unity")) {
        return fail(
            ErrorCode::InvalidArguments,
            fmt::format("'{}' must be a scene's path as Unity spells it, such as Assets/Scenes/Main.unity.", argument));
    }
    std::error_code ignored;
    const fs::path project = pathOfUtf8(call.target->status().identity);
    if (pathInside(project, path) ||
        pathInside(fs::weakly_canonical(project / parts[0], ignored), path.substr(parts[0].size() + 1)))
        return {};
    return fail(ErrorCode::InvalidArguments, fmt::format("'{}' leads out of the project, through a link.", argument));
}

void changeScenes(const ToolCall& call, std::string_view operation)
{
    for (const char* argument : {"scene_path", "save_as"}) {
        if (const Result<void> checked = checkScenePath(call, argument); !checked)
            return call.done(fail(checked.error()));
    }
    changeEditor(call, operation);
}

void focusEditorWindow(const ToolCall& call)
{
    editor::runJob(call, "focus", "window.focus", call.arguments, editor::deadlineOf(call),
                   [done = call.done](const editor::Waited& waited) { done(waited.jobResult()); });
}

void writeHierarchyFile(const ToolCall& call, Json result, std::string text)
{
    const Result<fs::path> folder = call.outputFolder();
    if (!folder)
        return call.done(fail(folder.error()));
    const fs::path path = *folder / fmt::format("hierarchy-{:%Y%m%d-%H%M%S}-{}.json", localTime(), randomHex(2));
    result["hierarchy_file_path"] = utf8Of(path);
    result["summary"] = fmt::format("Wrote {}.", utf8Of(path));
    call.services.worker.run(
        [path, text = std::move(text)]() -> Result<void> {
            PLAYSCOPE_TRY(file, OutputFile::create(path));
            file->write(text);
            return file->finish().map([](std::size_t) {});
        },
        [done = call.done, result = std::move(result)](const Result<void>& written) {
            done(written.map([&result] { return result; }));
        });
}

void exportHierarchy(const ToolCall& call)
{
    editor::runJob(call, {}, "hierarchy.export", call.arguments, editor::deadlineOf(call),
                   [call](const editor::Waited& waited) {
                       const Result<Json> result = waited.jobResult();
                       if (!result)
                           return call.done(result);
                       editor::readJobData(call, waited.job.id, [call, result](Result<std::string> text) {
                           if (!text)
                               return call.done(fail(std::move(text.error())));
                           writeHierarchyFile(call, *result, std::move(*text));
                       });
                   });
}

constexpr ToolHandler kEditorHandlers[] = {
    {"unity_play_control", controlPlayMode},
    {"set_background_execution", [](const ToolCall& call) { changeEditor(call, "background.set"); }},
    {"get_scene_snapshot", [](const ToolCall& call) { observeEditor(call, "scene.snapshot"); }},
    {"assert_scene", [](const ToolCall& call) { observeEditor(call, "scene.assert"); }},
    {"open_scene", [](const ToolCall& call) { changeScenes(call, "scene.open"); }},
    {"save_scene", [](const ToolCall& call) { changeScenes(call, "scene.save"); }},
    {"get_startup_scene", [](const ToolCall& call) { observeEditor(call, "scene.startup"); }},
    {"export_hierarchy", exportHierarchy},
    {"list_editor_windows", [](const ToolCall& call) { observeEditor(call, "window.list"); }},
    {"focus_editor_window", focusEditorWindow},
    {"configure_game_view", [](const ToolCall& call) { changeEditor(call, "game_view.configure"); }},
    {"search_logs", searchLogs},
};

} // namespace

std::span<const ToolHandler> editorHandlers()
{
    return kEditorHandlers;
}

} // namespace playscope::gateway
