#pragma once

#include "gateway/games/game.h"

namespace playscope::gateway {

enum class LoaderKind : std::uint8_t { Other, Doorstop3, Doorstop4, MelonLoader, Playscope };

LoaderKind loaderKindOf(const std::filesystem::path& file);
/// Such as "Doorstop 4", for a sentence.
std::string_view titleOf(LoaderKind kind);

/// A library in the game's folder that gets into the game: a stand-in for a system DLL, or Doorstop's preload.
struct LoaderLibrary {
    /// As spelled on disk.
    std::filesystem::path file;
    /// Told by the file's content, not its name.
    LoaderKind kind = LoaderKind::Other;
    Architecture architecture = Architecture::Unknown;
};

struct Loaders {
    std::vector<LoaderLibrary> libraries;
    /// `doorstop_config.ini`, or empty.
    std::filesystem::path doorstopConfig;
    /// The Doorstop that its keys are written for: 3, 4, or 0 if it does not tell.
    int doorstopConfigVersion = 0;
    /// The `BepInEx` folder, or empty, and its major version: 5, 6, or 0 without a core library.
    std::filesystem::path bepInEx;
    int bepInExVersion = 0;
    /// The `MelonLoader` folder, or empty.
    std::filesystem::path melonLoader;
    /// Whole sentences on why a loader that is there will not run: the wrong bitness, or settings for another Doorstop.
    std::vector<std::string> problems;
};

/// Reads the libraries themselves, so it is slower than `inspectGame`.
Loaders findLoaders(const Game& game);

} // namespace playscope::gateway
