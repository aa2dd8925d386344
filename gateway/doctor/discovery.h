#pragma once

// The games that are no targets yet, each with what the person can do about that. Commands scan when they are asked;
// the gateway never does, so no MCP client can learn what is installed.

#include "gateway/games/running.h"
#include "gateway/games/steam.h"
#include "protocol/state/home.h"

namespace playscope::gateway {

#if defined(_WIN32)
inline constexpr GameSystem kThisSystem = GameSystem::Windows;
#elif defined(__APPLE__)
inline constexpr GameSystem kThisSystem = GameSystem::MacOs;
#else
inline constexpr GameSystem kThisSystem = GameSystem::Linux;
#endif

enum class GameStep : std::uint8_t {
    Attach,
    Launch,
    Install,
    Uninstall,
    SteamLaunchOption,
    InstallPackage,
    Doctor,
    Refused
};

std::string_view nameOf(GameStep step);

struct FoundGame {
    Game game;
    /// Zero for an installed game.
    std::int64_t pid = 0;
    std::optional<SteamApp> steam;
    /// The added folder in which it was found.
    std::filesystem::path addedFolder;
    /// That of a running Editor.
    std::filesystem::path project;
    /// Never empty. The first is the next step.
    std::vector<GameStep> steps;
    /// Why it is refused, or what to know about the next step.
    std::string reason;
};

/// Leaves out those that have an agent or are about to get one, and those started with another PLAYSCOPE_HOME.
std::vector<FoundGame> findGamesWithoutAgent(const Home& home);

struct InstalledGames {
    /// Sorted by name.
    std::vector<FoundGame> games;
    std::vector<std::filesystem::path> steamLibraries;
    /// Whole sentences on the libraries and folders that could not be read.
    std::vector<std::string> problems;
};

InstalledGames findInstalledGames(const Home& home);

/// Whether it was started with a PLAYSCOPE_HOME that is not `home`.
bool belongsToAnotherHome(const RunningGame& running, const Home& home);
/// Whether this machine could run the game only through Wine or Proton.
bool needsWine(const Game& game);
/// `checkLoadable`, and that this machine can run the game at all.
Result<void> checkUsableHere(const Game& game);

} // namespace playscope::gateway
