#include "gateway/games/loaders.h"

#include "gateway/games/files.h"
#include "gateway/system/letter_case.h"
#include "protocol/enum_names.h"

#include <fmt/core.h>

namespace playscope::gateway {
namespace {

namespace fs = std::filesystem;

/// The system DLLs that a player imports and that loaders stand in for, and Doorstop's libraries elsewhere.
constexpr std::array kLibraryNames{"winhttp.dll", "version.dll", "hid.dll",        "winmm.dll",        "dinput8.dll",
                                   "dxgi.dll",    "d3d11.dll",   "libdoorstop.so", "libdoorstop.dylib"};

/// The file in lower case and without zero bytes, so that one search finds both ASCII and UTF-16 text.
std::string searchableText(const fs::path& file, std::size_t limit)
{
    std::string text = lowerCase(readBytes(file, limit));
    std::erase(text, '\0');
    return text;
}

int doorstopConfigVersion(const fs::path& file)
{
    const std::string text = searchableText(file, 1 << 20);
    for (const std::string_view line : splitAt(text, '\n')) {
        const std::string_view key = trimmed(line.substr(0, line.find('=')));
        if (key == "target_assembly" || key == "targetassembly")
            return key == "target_assembly" ? 4 : 3;
    }
    return 0;
}

void noteProblems(const Game& game, const LoaderLibrary& library, Loaders& loaders)
{
    const std::string name = utf8Of(library.file.filename());
    const auto isPlain = [](Architecture each) {
        return each != Architecture::Unknown && each != Architecture::Universal;
    };
    if (isPlain(library.architecture) && isPlain(game.format.architecture) &&
        library.architecture != game.format.architecture) {
        loaders.problems.push_back(
            fmt::format("{} ({}) is built for {} and the game for {}, so it cannot load. Replace it with its {} build.",
                        name, titleOf(library.kind), nameOf(library.architecture), nameOf(game.format.architecture),
                        nameOf(game.format.architecture)));
    }

    const int version = library.kind == LoaderKind::Doorstop3 ? 3 : library.kind == LoaderKind::Doorstop4 ? 4 : 0;
    if (version != 0 && game.format.system == GameSystem::Windows && loaders.doorstopConfigVersion != 0 &&
        loaders.doorstopConfigVersion != version) {
        loaders.problems.push_back(
            fmt::format("{} is Doorstop {}, but doorstop_config.ini is written for Doorstop {}, so it loads nothing. "
                        "Take both files from the same release of your mod loader.",
                        name, version, loaders.doorstopConfigVersion));
    }
}

} // namespace

LoaderKind loaderKindOf(const fs::path& file)
{
    const std::string text = searchableText(file, 32 << 20);
    const auto has = [&](std::string_view word) { return text.find(word) != std::string::npos; };
    // Ours comes first, since it knows the others' names.
    if (has("playscope"))
        return LoaderKind::Playscope;
    if (has("melonloader"))
        return LoaderKind::MelonLoader;
    if (has("doorstop"))
        return has("target_assembly") ? LoaderKind::Doorstop4 : LoaderKind::Doorstop3;
    return LoaderKind::Other;
}

std::string_view titleOf(LoaderKind kind)
{
    return enumNames<LoaderKind::Playscope>("an unknown library", "Doorstop 3", "Doorstop 4", "MelonLoader",
                                            "Playscope")
        .name(kind);
}

Loaders findLoaders(const Game& game)
{
    const Folder folder(game.folder);
    Loaders loaders{.doorstopConfig = folder.find("doorstop_config.ini"),
                    .bepInEx = folder.find("bepinex"),
                    .melonLoader = folder.find("melonloader")};
    loaders.doorstopConfigVersion = doorstopConfigVersion(loaders.doorstopConfig);

    const Folder core(Folder(loaders.bepInEx).find("core"));
    loaders.bepInExVersion = core.has("bepinex.core.dll") ? 6 : core.has("bepinex.dll") ? 5 : 0;

    const auto add = [&](const fs::path& file) {
        if (file.empty())
            return;
        loaders.libraries.push_back({file, loaderKindOf(file), readProgramFormat(file).architecture});
        noteProblems(game, loaders.libraries.back(), loaders);
    };
    for (const char* name : kLibraryNames)
        add(folder.find(name));
    // Doorstop 3 for Linux and macOS comes in both bitnesses, and its script chooses.
    const Folder older(folder.find("doorstop_libs"));
    add(older.find(game.format.system == GameSystem::MacOs ? "libdoorstop_x64.dylib" : "libdoorstop_x64.so"));
    return loaders;
}

} // namespace playscope::gateway
