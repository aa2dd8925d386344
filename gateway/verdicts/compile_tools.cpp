#include "gateway/editor/project_work.h"
#include "gateway/games/files.h"
#include "gateway/verdicts/compile_report.h"
#include "gateway/verdicts/currency.h"
#include "gateway/verdicts/project_files.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace playscope::gateway {
namespace {

/// `seen` is what the package says after a refresh. `then` gets true or false.
void scanForChanges(const ToolCall& call, const Json& seen, Channel::OnReply then)
{
    std::vector<std::filesystem::path> roots{projectOf(call) / "Assets", projectOf(call) / "Packages"};
    for (const std::string& folder : seen.value("local_packages", std::vector<std::string>()))
        roots.push_back(pathOfUtf8(folder));
    const double compiled = timeIn(seen, "compile_began_at").value_or(0);
    // Any asset changes its folder's time, and most need no compile.
    const double imported = std::max(compiled, timeIn(seen, "settled_import_at").value_or(0));
    offLoop(
        call,
        [roots, compiled, imported] {
            return mayNeedCompile(roots, compiled, imported).map([](bool hasChanged) { return Json(hasChanged); });
        },
        std::move(then));
}

void refresh(const ToolCall& call, Json arguments, std::function<Json(const CompileReport&)> describe)
{
    runWork(call, "project.refresh", std::move(arguments),
            [call, describe = std::move(describe)](const editor::Waited& waited) {
                if (waited.end == editor::WaitEnd::Deadline)
                    return call.done(describe({}));
                const Result<Json> seen = waited.jobResult();
                if (!seen)
                    return call.done(seen);
                const CompileReport report = CompileReport::from(*seen);
                if (report.evidence.isBusy || !report.evidence.isPlaying)
                    return call.done(describe(report));
                // While it plays, an Editor can be set to put a compile off, and then looks idle.
                scanForChanges(call, *seen, [call, describe, report](const Result<Json>& hasChanged) {
                    CompileReport checked = report;
                    checked.evidence.isBusy = !hasChanged || hasChanged->get<bool>();
                    call.done(describe(checked));
                });
            });
}

void getCompilationResult(const ToolCall& call)
{
    refresh(call, {{"force_asset_refresh", true}}, [](const CompileReport& report) {
        Json result = report.verdict();
        const Json& logs = result["logs"] = report.logs();
        result["truncated"] = !report.evidence.isBusy && logs.size() < report.errorCount + report.warningCount;
        return result;
    });
}

void refreshProject(const ToolCall& call)
{
    refresh(call, call.arguments,
            [resolves = call.arguments.at("resolve_packages").get<bool>()](const CompileReport& report) {
                const RefreshOutcome settled =
                    resolves ? RefreshOutcome::AndResolveCompleted : RefreshOutcome::Completed;
                Json result = report.brief();
                result["outcome"] =
                    kRefreshOutcomeNames.name(report.evidence.isBusy ? RefreshOutcome::WaitingForSettle : settled);
                return result;
            });
}

void getCompilerMessages(const ToolCall& call)
{
    editor::read(call, "compile.messages", call.arguments,
                 editor::orFail(call, [call](Json page) { call.finishWithPage(std::move(page)); }));
}

void getEditorCurrency(const ToolCall& call)
{
    editor::readState(call, [call](const EditorState& state) { findCurrency(call, state, call.done); });
}

constexpr ToolHandler kCompileHandlers[] = {
    {"get_unity_compilation_result", getCompilationResult},
    {"refresh_project", refreshProject},
    {"get_compiler_messages", getCompilerMessages},
    {"get_editor_currency", getEditorCurrency},
};

} // namespace

std::span<const ToolHandler> compileHandlers()
{
    return kCompileHandlers;
}

} // namespace playscope::gateway
