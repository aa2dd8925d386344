#include "gateway/phones/player_package.h"

#include "gateway/games/files.h"
#include "gateway/phones/computer.h"
#include "gateway/system/edited_json.h"
#include "gateway/system/text.h"
#include "protocol/phone/terms.h"
#include "protocol/state/system.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace playscope::gateway::phones {
namespace {

constexpr int kChoicesVersion = 1;
constexpr std::size_t kMaxSmallFileBytes = 64 << 10;

tl::unexpected<Error> cannotWrite(const std::filesystem::path& file)
{
    return fail(ErrorCode::StorageFailed,
                fmt::format("Cannot write {}. If version control keeps it read-only, check it out.", utf8Of(file)));
}

} // namespace

std::filesystem::path installedPlayerPackage()
{
    return installationRoot() / "share" / "playscope" / "packages" / kPlayerPackage;
}

Result<void> checkNativeLibrary(const std::filesystem::path& package, std::string_view platform)
{
    const bool isAndroid = platform == "android";
    const std::filesystem::path library =
        package / (isAndroid ? "Plugins/Android/playscope-mobile.aar" : "Plugins/iOS/libplayscope-mobile.a");
    // A clone without Git LFS has a short text in the library's place.
    const std::string_view signature = isAndroid ? "PK" : "!<arch>";
    if (readBytes(library, signature.size()) == signature)
        return {};
    return fail(ErrorCode::NotFound,
                fmt::format("Playscope's player package has no agent for {}: {} is missing, or is not a library. Build "
                            "it as docs/phones.md says, or take the package out with 'playscope phone uninstall'.",
                            isAndroid ? "Android" : "iOS", utf8Of(library)));
}

std::filesystem::path choicesFile(const std::filesystem::path& project)
{
    return project / "ProjectSettings" / "PlayscopePlayer.json";
}

Result<PlayerChoices> readChoices(const std::filesystem::path& project)
{
    const std::filesystem::path file = choicesFile(project);
    if (std::error_code ignored; !std::filesystem::exists(file, ignored))
        return PlayerChoices();
    const auto refuse = [&file](std::string_view cause) {
        return fail(
            ErrorCode::InvalidArguments,
            fmt::format("{} cannot be used. {} Mend it, or delete it to turn both choices off.", utf8Of(file), cause));
    };
    const Result<Json> stored = parseEditedJson(readBytes(file, kMaxSmallFileBytes));
    if (!stored)
        return refuse(stored.error().message);
    if (!stored->is_object() || stored->value("version", Json()) != kChoicesVersion)
        return refuse("Its \"version\" is not the number 1, so it may be from a newer release.");
    for (const auto& [name, value] : stored->items()) {
        if (name != "version" && ((name != "wifi" && name != "release") || !value.is_boolean()))
            return refuse(
                fmt::format("It takes \"wifi\" and \"release\", each true or false. See \"{}\".", shortened(name, 40)));
    }
    return PlayerChoices{stored->value("wifi", false), stored->value("release", false)};
}

Result<void> writeChoices(const std::filesystem::path& project, PlayerChoices choices)
{
    const std::filesystem::path file = choicesFile(project);
    std::error_code error;
    if (!choices.wifi && !choices.release) {
        std::filesystem::remove(file, error);
        return error ? cannotWrite(file) : Result<void>();
    }
    std::filesystem::create_directories(file.parent_path(), error);
    std::ofstream output(file, std::ios::binary);
    output << Json{{"version", kChoicesVersion}, {"wifi", choices.wifi}, {"release", choices.release}}.dump(2) << '\n';
    return output.flush() ? Result<void>() : cannotWrite(file);
}

Result<void> writeBuildSettings(const Home& home, const std::filesystem::path& file, const std::string& platform,
                                const std::string& app, PlayerChoices choices)
{
    if (!phone::isAppName(platform, app)) {
        return fail(ErrorCode::InvalidArguments,
                    fmt::format("'{}' is not an application identifier. In Player Settings, give the app one such as "
                                "com.company.game.",
                                shortened(app, 80)));
    }
    PLAYSCOPE_TRY(key, computerKey(home));
    const std::string text = toText(
        toJson(phone::BuildSettings{platform, app, key.fingerprint(), ticketFor(key, platform, app), choices.wifi}));
    if (readBytes(file, kMaxSmallFileBytes) == text)
        return {};
    std::error_code ignored;
    std::filesystem::create_directories(file.parent_path(), ignored);
    return writePrivateFile(file, text, false);
}

} // namespace playscope::gateway::phones
