#include "gateway/games/game_folders.h"

#include "gateway/games/files.h"
#include "gateway/games/game.h"
#include "gateway/system/stored_file.h"
#include "gateway/system/stored_members.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

namespace fs = std::filesystem;

StoredFile storeOf(const Home& home)
{
    return {home.data() / "game-folders.json", 1};
}

Result<void> save(const Home& home, const std::vector<fs::path>& folders)
{
    Json names = Json::array();
    for (const fs::path& folder : folders)
        names.push_back(utf8Of(folder));
    return storeOf(home).save({{"folders", std::move(names)}});
}

} // namespace

Result<std::vector<fs::path>> gameFolders(const Home& home)
{
    std::vector<fs::path> folders;
    PLAYSCOPE_CHECK(storeOf(home).load([&](const Json& content) {
        requireMembers(content, {schema::required("folders", schema::arrayOf(schema::text()))});
        for (const Json& folder : content["folders"])
            folders.push_back(pathOfUtf8(folder.get<std::string>()));
    }));
    return folders;
}

Result<fs::path> addGameFolder(const Home& home, const fs::path& path)
{
    std::error_code error;
    fs::path folder = fs::canonical(path, error);
    if (error || !fs::is_directory(folder, error)) {
        PLAYSCOPE_TRY(game, inspectGame(path));
        folder = game.folder;
    }
    if (const Json name = utf8Of(folder); parseJson(toText(name)).value_or(Json()) != name) {
        return fail(
            ErrorCode::InvalidValue,
            fmt::format("The path {} is not UTF-8 text, so it cannot be stored. Rename the folder.", utf8Of(folder)));
    }
    PLAYSCOPE_TRY(folders, gameFolders(home));
    if (std::ranges::find(folders, folder) == folders.end()) {
        folders.push_back(folder);
        PLAYSCOPE_CHECK(save(home, folders));
    }
    return folder;
}

Result<void> removeGameFolder(const Home& home, const fs::path& path)
{
    PLAYSCOPE_TRY(folders, gameFolders(home));
    std::error_code ignored;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, ignored), ignored);
    const auto isIt = [&](const fs::path& each) { return each / "" == real / "" || each / "" == path / ""; };
    if (std::erase_if(folders, isIt) == 0) {
        return fail(ErrorCode::NotFound,
                    fmt::format("{} has not been added. 'playscope folder list' shows those that have.", utf8Of(path)));
    }
    return save(home, folders);
}

} // namespace playscope::gateway
