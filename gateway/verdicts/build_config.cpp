#include "gateway/verdicts/build_config.h"

#include "gateway/games/files.h"
#include "gateway/system/letter_case.h"
#include "gateway/system/output_file.h"
#include "gateway/system/text.h"
#include "gateway/system/yaml_text.h"
#include "gateway/verdicts/project_files.h"
#include "protocol/tools/verdict_common.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace playscope::gateway {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxConfigAssetBytes = 4 << 20;

Result<fs::path> findConfigAsset(const fs::path& project, const std::string& named)
{
    if (named != "auto") {
        const Result<fs::path> path = pathInside(project, named);
        if (std::error_code ignored; path && fs::is_regular_file(*path, ignored))
            return *path;
        return fail(ErrorCode::InvalidArguments, "'build_config_asset' must name a file in the project, or be 'auto'.");
    }
    std::vector<fs::path> found;
    std::string names;
    PLAYSCOPE_CHECK(visitAssets(project, [&](const fs::path& file) {
        if (lowerCase(utf8Of(file.filename())).ends_with("buildconfiguration.asset")) {
            found.push_back(file);
            addToList(names, utf8Of(file.lexically_relative(project)));
        }
    }));
    if (found.empty())
        return fail(ErrorCode::NotFound, "Assets has no *BuildConfiguration.asset. Pass 'configurations' instead.");
    if (found.size() > 1)
        return fail(ErrorCode::Ambiguous, "Name one of these as 'build_config_asset': " + shortened(names, 2000));
    return found.front();
}

} // namespace

std::vector<BuildProfile> parseBuildProfiles(std::string_view asset)
{
    constexpr std::string_view kName = "- ConfigName:";
    constexpr std::string_view kDevelopment = "EnableDevelopmentBuild:";
    constexpr std::string_view kDefines = "ScriptingDefines:";
    std::vector<BuildProfile> profiles;
    const auto addDefines = [&profiles](std::string_view value) {
        for (const std::string& item : yamlItems(value)) {
            for (const std::string_view define : splitAt(item, ';')) {
                if (!trimmed(define).empty())
                    profiles.back().defines.emplace_back(trimmed(define));
            }
        }
    };
    // Of the open profile's dash, and of its ScriptingDefines key.
    std::optional<std::size_t> profileIndent;
    std::optional<std::size_t> definesIndent;
    for (const std::string_view whole : splitAt(withoutBom(asset), '\n')) {
        const std::string_view line = trimmed(whole);
        if (line.empty() || line.starts_with('#'))
            continue;
        const std::size_t indent = whole.find_first_not_of(' ');
        if (line.starts_with(kName)) {
            profiles.push_back({yamlScalar(line.substr(kName.size()))});
            profileIndent = indent;
        } else if (!profileIndent || indent <= *profileIndent) {
            profileIndent.reset();
        } else if (definesIndent && indent >= *definesIndent && line.starts_with('-')) {
            addDefines(line.substr(1));
            continue;
        } else if (line.starts_with(kDefines)) {
            addDefines(line.substr(kDefines.size()));
        } else if (line.starts_with(kDevelopment)) {
            const std::string value = lowerCase(yamlScalar(line.substr(kDevelopment.size())));
            profiles.back().isDevelopment = value == "1" || value == "true";
        }
        definesIndent = line.starts_with(kDefines) ? std::optional(indent) : std::nullopt;
    }
    return profiles;
}

Result<Json> configurationsFromAsset(const fs::path& project, const Json& arguments)
{
    PLAYSCOPE_TRY(path, findConfigAsset(project, arguments.at("build_config_asset")));
    const std::vector<BuildProfile> profiles = parseBuildProfiles(readBytes(path, kMaxConfigAssetBytes));
    if (profiles.empty()) {
        return fail(ErrorCode::InvalidArguments,
                    fmt::format("{} has no entry with a ConfigName. It must be saved as UTF-8 text.", utf8Of(path)));
    }
    const auto wanted = arguments.value("profiles", std::vector<std::string>());
    for (const std::string& name : wanted) {
        if (std::ranges::count(profiles, name, &BuildProfile::name) != 0)
            continue;
        std::string known;
        for (const BuildProfile& profile : profiles)
            addToList(known, profile.name);
        return fail(ErrorCode::InvalidArguments,
                    fmt::format("There is no profile '{}'. The asset has: {}.", name, shortened(known, 2000)));
    }
    auto targets = arguments.value("build_targets", std::vector<std::string>());
    if (targets.empty())
        targets = {"Android", "iOS"};

    Json configurations = Json::array();
    for (const BuildProfile& profile : profiles) {
        if (!wanted.empty() && std::ranges::count(wanted, profile.name) == 0)
            continue;
        for (const std::string& target : targets) {
            if (configurations.size() == tools::kMaxConfigurations) {
                return fail(ErrorCode::InvalidArguments,
                            fmt::format("A matrix has at most {} configurations. Choose some with 'profiles'.",
                                        tools::kMaxConfigurations));
            }
            configurations.push_back(
                {{"name", shortened(profile.name, 128) + "-" + target},
                 {"build_target", target},
                 {"extra_defines", profile.defines},
                 {"option_flags", profile.isDevelopment ? Json::array({"DevelopmentBuild"}) : Json::array()}});
        }
    }
    return configurations;
}

} // namespace playscope::gateway
