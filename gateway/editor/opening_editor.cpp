#include "gateway/calls/hooks.h"
#include "gateway/games/running.h"
#include "gateway/packages/manifest.h"
#include "gateway/packages/package_source.h"
#include "gateway/system/worker.h"

#include <algorithm>

namespace playscope::gateway {
namespace {

constexpr std::chrono::seconds kOpeningLimit{30};

bool listsEditorPackage(const std::filesystem::path& project)
{
    return !packageSourceIn(project, kEditorPackage).value_or("").empty();
}

/// `folder` may be empty, or lie in no project.
bool isEditorOpening(const std::filesystem::path& folder)
{
    if (const auto project = folder.empty() ? std::filesystem::path() : findProject(folder).value_or("");
        !project.empty()) {
        std::error_code ignored;
        return std::filesystem::exists(project / "Temp" / "UnityLockfile", ignored) && listsEditorPackage(project);
    }
    return std::ranges::any_of(findRunningGames(), [](const RunningGame& each) {
        return each.game.isEditor && !each.project.empty() && listsEditorPackage(each.project);
    });
}

std::ptrdiff_t countEditors(const TargetList& targets)
{
    return std::ranges::count_if(targets,
                                 [](const auto& each) { return each->isLinked() && each->status().isEditor(); });
}

} // namespace

bool hooks::mayBeOpeningEditor(const ToolDeclaration& tool, const Error& noRoute, const TargetList& targets)
{
    return (tool.needsEditor || reportsCurrency(tool)) &&
           (noRoute.code == ErrorCode::TargetNotFound || countEditors(targets) == 0);
}

void hooks::awaitOpeningEditor(const Services& services, const CallRequest& request, const std::string& namedTarget,
                               std::function<void()> then)
{
    // Only a client on this machine has a folder, and only it may have paths looked at.
    const std::filesystem::path own = request.defaultTarget.folder;
    const std::filesystem::path folder = namesPath(namedTarget) && !own.empty() ? own / namedTarget : own;
    const auto isOpening = std::make_shared<bool>();
    services.worker.run(
        [folder, isOpening] {
            *isOpening = isEditorOpening(folder);
            return Result<void>();
        },
        [&services, &request, isOpening, before = countEditors(services.targets.all()),
         then = std::move(then)](const Result<void>&) {
            if (!*isOpening)
                return then();
            request.report({"Waiting for the Editor to connect"});
            const auto timer = std::make_shared<Timer>(services.loop);
            timer->every(Target::kTickInterval,
                         [&services, &request, timer, before, then, deadline = Clock::now() + kOpeningLimit] {
                             if (countEditors(services.targets.all()) <= before && Clock::now() < deadline &&
                                 !request.cancellation->isRequested())
                                 return;
                             timer->cancel();
                             then();
                         });
        });
}

} // namespace playscope::gateway
