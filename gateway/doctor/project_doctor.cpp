#include "gateway/doctor/doctor.h"

#include "gateway/doctor/discovery.h"
#include "gateway/games/files.h"
#include "gateway/packages/manifest.h"
#include "gateway/packages/package_source.h"
#include "protocol/json.h"
#include "protocol/version.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

namespace fs = std::filesystem;

Finding findUnityRelease(const fs::path& project)
{
    constexpr std::string_view kOldest = "2021.3";
    const std::string release = unityVersionOfProject(project);
    if (release.empty())
        return {Finding::Status::Note, "project", utf8Of(project) + " does not say which Unity it is for."};
    // A release starts with a year, or with 6000 and up, and only 2021's minor number matters.
    if (release.substr(0, kOldest.size()) < kOldest) {
        return {
            Finding::Status::Problem, "project",
            fmt::format("{} is for Unity {}, and the package needs {} or later.", utf8Of(project), release, kOldest)};
    }
    return {Finding::Status::Ok, "project", fmt::format("{} is for Unity {}.", utf8Of(project), release)};
}

Finding findPackageCopy(const fs::path& folder)
{
    constexpr std::size_t kMaxDescriptionBytes = 1 << 20;
    const Result<Json> description = parseJson(withoutBom(readBytes(folder / "package.json", kMaxDescriptionBytes)));
    if (!description || !description->is_object()) {
        return {Finding::Status::Problem, "package",
                fmt::format("The manifest names {}, where there is no package. Run 'playscope editor install' again.",
                            utf8Of(folder))};
    }
    if (const Json release = description->value("version", Json()); release != Json(version())) {
        return {Finding::Status::Problem, "package",
                fmt::format("The package in {} is of release {}, and this Playscope of {}. Run 'playscope editor "
                            "install' again, and restart the Editor.",
                            utf8Of(folder), toText(release), version())};
    }
    return {Finding::Status::Ok, "package", fmt::format("The project has the package in {}.", utf8Of(folder))};
}

Finding findPackage(const fs::path& project)
{
    const Result<std::string> source = packageSourceIn(project, kEditorPackage);
    if (!source)
        return {Finding::Status::Problem, "package", source.error().message};
    if (source->empty()) {
        return {Finding::Status::Problem, "package",
                fmt::format("The project does not have Playscope's package. Run: playscope editor install \"{}\"",
                            utf8Of(project))};
    }
    if (source->starts_with("file:") && source->find('#') == std::string::npos)
        return findPackageCopy((project / "Packages" / pathOfUtf8(source->substr(5))).lexically_normal());
    return {Finding::Status::Ok, "package", fmt::format("The project gets the package from {}.", *source)};
}

} // namespace

std::vector<Finding> examineProject(const Home& home, const fs::path& project)
{
    std::vector<Finding> findings{findUnityRelease(project), findPackage(project)};
    for (const FoundGame& found : findGamesWithoutAgent(home)) {
        if (std::error_code ignored; fs::equivalent(found.project, project, ignored)) {
            findings.push_back({Finding::Status::Problem, "running",
                                fmt::format("Its Editor (process {}) has no agent. {}", found.pid, found.reason)});
        }
    }
    return findings;
}

} // namespace playscope::gateway
