#include "gateway/editor/project_work.h"
#include "gateway/games/files.h"
#include "gateway/system/letter_case.h"
#include "gateway/verdicts/build_config.h"
#include "gateway/verdicts/compile_report.h"
#include "gateway/verdicts/project_files.h"

#include <fmt/core.h>

#include <algorithm>

namespace playscope::gateway {
namespace {

namespace fs = std::filesystem;

/// For the errors of all the configurations in one reply.
constexpr std::size_t kPlayerErrorBytes = 36 * 1024;

/// Turns what the package saw of one compile or build into its part of a result.
PlayerStatus judgeInPlace(Json& seen, std::size_t errorBytes)
{
    const PlayerStatus status = judgePlayer({.isSupported = seen.value("is_supported", false),
                                             .hasErrors = seen.value("has_failed", false),
                                             .hasOutput = seen.value("has_output", false)});
    for (const char* evidence : {"is_supported", "has_failed", "has_output"})
        seen.erase(evidence);
    seen["status"] = kPlayerStatusNames.name(status);
    seen["errors"] = firstThatFit(seen["errors"], errorBytes);
    if (status == PlayerStatus::TargetSupportMissing)
        seen["reason"] = "This Editor has no build support for the platform. Add its module in the Unity Hub.";
    else if (status == PlayerStatus::InfrastructureError)
        seen.emplace("reason", "Unity reported neither a result nor an error. See the console.");
    return status;
}

void compileForPlayers(const ToolCall& call, Json configurations, std::function<Json(Json)> describe)
{
    runWork(call, "player.compile",
            {{"configurations", std::move(configurations)},
             {"stop_on_first_failure", call.arguments.value("stop_on_first_failure", false)}},
            [call, describe = std::move(describe)](const editor::Waited& waited) {
                call.done(waited.jobResult().map([&](const Json&) { return describe(waited.job.items); }));
            });
}

void compilePlayerScripts(const ToolCall& call)
{
    compileForPlayers(call, Json::array({call.arguments}), [](Json results) {
        Json& result = results[0];
        const PlayerStatus status = judgeInPlace(result, kPlayerErrorBytes);
        return Json{{"success", status == PlayerStatus::Passed},
                    {"summary", fmt::format("The compile for {}: {}.", result.value("build_target", ""),
                                            kPlayerStatusNames.name(status))},
                    {"result", result}};
    });
}

void runMatrix(const ToolCall& call, const Json& configurations)
{
    compileForPlayers(call, configurations, [total = configurations.size()](Json results) {
        const auto withErrors =
            std::ranges::count_if(results, [](const Json& each) { return each.value("has_failed", false); });
        std::size_t passed = 0;
        std::size_t failed = 0;
        for (Json& result : results) {
            const PlayerStatus status = judgeInPlace(result, kPlayerErrorBytes / std::max<std::size_t>(withErrors, 1));
            passed += status == PlayerStatus::Passed ? 1 : 0;
            failed += status == PlayerStatus::Failed || status == PlayerStatus::InfrastructureError ? 1 : 0;
        }
        const std::size_t skipped = total - passed - failed;
        const PlayerStatus status = judgeMatrix(passed, failed);
        return Json{{"success", status == PlayerStatus::Passed},
                    {"status", kPlayerStatusNames.name(status)},
                    {"summary", fmt::format("{} passed, {} failed, {} were not compiled.", passed, failed, skipped)},
                    {"total", total},
                    {"passed", passed},
                    {"failed", failed},
                    {"skipped", skipped},
                    {"results", std::move(results)}};
    });
}

void compileMatrix(const ToolCall& call)
{
    const Json& arguments = call.arguments;
    const bool isListed = arguments.contains("configurations");
    if (isListed == arguments.contains("build_config_asset") ||
        (isListed && (arguments.contains("profiles") || arguments.contains("build_targets")))) {
        return call.done(fail(ErrorCode::InvalidArguments, "Pass either 'configurations', or 'build_config_asset' and "
                                                           "perhaps its 'profiles' and 'build_targets'."));
    }
    if (isListed)
        return runMatrix(call, arguments["configurations"]);
    offLoop(
        call, [project = projectOf(call), arguments] { return configurationsFromAsset(project, arguments); },
        editor::orFail(call, [call](const Json& configurations) { runMatrix(call, configurations); }));
}

void getBuildTarget(const ToolCall& call)
{
    editor::read(call, "build_target.get", {}, call.done);
}

void switchBuildTarget(const ToolCall& call)
{
    runWork(call, "build_target.switch", call.arguments, [call](const editor::Waited& waited) {
        call.done(waited.jobResult().map([](Json result) {
            const bool wasActive = result["previous_build_target"] == result["active_build_target"];
            result.update(CompileReport::from(result["compile"]).brief());
            result.erase("compile");
            // It is the switch that was asked for. Errors that it brings out are in the verdict on the compile.
            result["success"] = true;
            result["outcome"] =
                kSwitchOutcomeNames.name(wasActive ? SwitchOutcome::AlreadyActive : SwitchOutcome::Switched);
            result["summary"] = fmt::format("The build target is {}. {}", result.value("active_build_target", ""),
                                            result.value("summary", ""));
            result.erase("errorMessage");
            return result;
        }));
    });
}

/// Empty for a platform whose build is a folder. The others put more files beside the one that is named.
std::string_view playerExtension(const std::string& buildTarget)
{
    constexpr std::pair<std::string_view, std::string_view> kExtensions[] = {{"standalonelinux64", ".x86_64"},
                                                                             {"standalonewindows", ".exe"},
                                                                             {"standalonewindows64", ".exe"},
                                                                             {"standaloneosx", ".app"},
                                                                             {"android", ".apk"}};
    const std::string name = lowerCase(trimmed(buildTarget));
    for (const auto& [target, extension] : kExtensions) {
        if (target == name)
            return extension;
    }
    return {};
}

Result<Json> buildRequest(const ToolCall& call)
{
    const auto& target = call.arguments.at("build_target").get_ref<const std::string&>();
    const std::string_view extension = playerExtension(target);
    const fs::path project = projectOf(call);
    PLAYSCOPE_TRY(path, writablePath(call, "output_path", call.arguments.value("output_path", "Builds/" + target)));
    if (!path.has_filename())
        path = path.parent_path();
    if (!extension.empty() && !path.has_extension())
        path /= fs::path(project.filename()) += extension;
    const fs::path folder = extension.empty() ? path : path.parent_path();
    PLAYSCOPE_CHECK(checkBuildFolder(project, folder));
    // The folder may be the output folder itself, and the name that was just added may be a link.
    PLAYSCOPE_CHECK(writablePath(call, "output_path", utf8Of(folder)));
    PLAYSCOPE_CHECK(writablePath(call, "output_path", utf8Of(path)));

    Json request = call.arguments;
    request.update({{"output_path", utf8Of(path)}, {"mark", utf8Of(folder / kBuildMark)}});
    return request;
}

void buildPlayer(const ToolCall& call)
{
    const Result<Json> request = buildRequest(call);
    if (!request)
        return call.done(request);
    runWork(call, "player.build", *request, [call](const editor::Waited& waited) {
        call.done(waited.jobResult().map([](Json result) {
            const PlayerStatus status = judgeInPlace(result, kPlayerErrorBytes);
            result["success"] = status == PlayerStatus::Passed;
            result["summary"] =
                fmt::format("The build of {}: {}.", result.value("output_path", ""), kPlayerStatusNames.name(status));
            return result;
        }));
    });
}

constexpr ToolHandler kPlayerHandlers[] = {
    {"compile_player_scripts", compilePlayerScripts},
    {"compile_matrix", compileMatrix},
    {"get_build_target", getBuildTarget},
    {"switch_build_target", switchBuildTarget},
    {"build_player", buildPlayer},
};

} // namespace

std::span<const ToolHandler> playerHandlers()
{
    return kPlayerHandlers;
}

} // namespace playscope::gateway
