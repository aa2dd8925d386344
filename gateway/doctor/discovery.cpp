#include "gateway/doctor/discovery.h"

#include "gateway/games/files.h"
#include "gateway/games/game_folders.h"
#include "gateway/loading/install.h"
#include "gateway/loading/load_reports.h"
#include "gateway/packages/manifest.h"
#include "gateway/packages/package_source.h"
#include "gateway/system/letter_case.h"
#include "gateway/system/process.h"
#include "protocol/enum_names.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace playscope::gateway {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// Most apps of a library are no Unity games, and some have thousands of folders.
constexpr int kSteamDepth = 2;
constexpr std::size_t kFoldersPerSteamApp = 40;
/// How long a loader may wait for the game's runtime before the game counts as having no agent.
constexpr auto kStartLimit = 15s;

bool refuse(FoundGame& found)
{
    const Result<void> verdict = checkUsableHere(found.game);
    if (!verdict) {
        found.steps = {GameStep::Refused};
        // A game's update may have added anti-cheat since.
        if (found.game.hasOurLoader && found.pid == 0)
            found.steps.insert(found.steps.begin(), GameStep::Uninstall);
        found.reason = verdict.error().message;
    }
    return !verdict;
}

void chooseStepsForInstalled(FoundGame& found, bool hasWine)
{
    using enum GameStep;
    if (refuse(found))
        return;
    const Game& game = found.game;
    const std::string_view sandbox = found.steam ? found.steam->sandbox() : "";
    const Result<std::optional<InstallState>> state = installState(game.folder);
    if (!state) {
        found.steps = {Install, Uninstall};
        found.reason = state.error().message;
    } else if (*state && (*state)->isComplete && (*state)->isCurrent && !(*state)->isTemporary) {
        found.steps = {Uninstall};
        found.reason = "The loader is installed, so the game gets the agent whenever it starts.";
    } else if (*state && !(*state)->isTemporary) {
        found.steps = {Install, Uninstall};
        found.reason = "The installed loader is incomplete, or from another release. Install it again.";
    }

    const bool offersInstall = found.steps.empty() && !game.playerLibrary.empty() &&
                               game.format.architecture == Architecture::X64 && game.format.system != GameSystem::MacOs;
    if (found.steam && sandbox.empty())
        found.steps.push_back(SteamLaunchOption);
    if (hasWine || !needsWine(game) || (found.steps.empty() && !offersInstall))
        found.steps.push_back(Launch);
    if (offersInstall)
        found.steps.push_back(Install);
    if (state && *state && (*state)->isTemporary)
        found.steps.push_back(Uninstall);
    if (!sandbox.empty()) {
        found.reason = fmt::format("This Steam starts its games in a {} sandbox, from which they may not reach "
                                   "Playscope. Start the game outside it.",
                                   sandbox);
    }
}

void chooseStepsForEditor(FoundGame& found)
{
    const Result<std::string> source = packageSourceIn(found.project, kEditorPackage);
    found.steps = {GameStep::Doctor};
    if (!source) {
        found.reason = source.error().message;
    } else if (source->empty()) {
        found.steps = {GameStep::InstallPackage};
        found.reason = fmt::format("An Editor gets the agent from a package. Run: playscope editor install \"{}\"",
                                   utf8Of(found.project));
    } else {
        found.reason = "The project lists Playscope's package, and the Editor has not loaded it. Give the Editor the "
                       "focus. In Safe Mode it runs no package: fix the errors that its Console shows.";
    }
}

} // namespace

std::string_view nameOf(GameStep step)
{
    return enumNames<GameStep::Refused>("attach", "launch", "install", "uninstall", "steam_launch_option",
                                        "editor_install", "doctor", "refused")
        .name(step);
}

bool needsWine(const Game& game)
{
    return game.format.system == GameSystem::Windows && kThisSystem != GameSystem::Windows;
}

Result<void> checkUsableHere(const Game& game)
{
    PLAYSCOPE_CHECK(checkLoadable(game));
    if (game.format.system != kThisSystem && game.format.system != GameSystem::Unknown && !needsWine(game)) {
        return fail(ErrorCode::InvalidRequest,
                    fmt::format("{} is built for {}, and does not run on this system. Use a build for it.",
                                utf8Of(game.executable.filename()),
                                game.format.system == GameSystem::MacOs ? "macOS" : "Linux"));
    }
    return {};
}

bool belongsToAnotherHome(const RunningGame& running, const Home& home)
{
    const std::string chosen = running.variable("PLAYSCOPE_HOME").value_or("");
    std::error_code ignored;
    return !chosen.empty() && !fs::equivalent(running.process.workingFolder / pathOfUtf8(chosen), home.root(), ignored);
}

std::vector<FoundGame> findGamesWithoutAgent(const Home& home)
{
    std::vector<FoundGame> games;
    for (RunningGame& running : findRunningGames()) {
        if (belongsToAnotherHome(running, home))
            continue;
        FoundGame found{.game = std::move(running.game), .pid = running.pid, .steps = {GameStep::Attach}};
        if (!running.project.empty() && !running.hasAgent) {
            found.project = std::move(running.project);
            chooseStepsForEditor(found);
            games.push_back(std::move(found));
            continue;
        }
        if (running.hasAgent || running.hasLoader) {
            // With no report in this home, the loader works for another.
            const std::optional<LoadReport> report = lastLoadReport(home, found.game.executable);
            if (!report || report->outcome == loading::Outcome::Started ||
                (report->outcome == loading::Outcome::Waiting &&
                 fs::file_time_type::clock::now() - report->time < kStartLimit))
                continue;
            found.steps = {GameStep::Doctor};
            found.reason =
                report->cause.empty() ? "The loader is in the game, but has seen no runtime start." : report->cause;
        }
        refuse(found);
        games.push_back(std::move(found));
    }
    return games;
}

InstalledGames findInstalledGames(const Home& home)
{
    SteamLibraries steam = readSteamLibraries(steamFolders());
    InstalledGames installed{.steamLibraries = std::move(steam.folders), .problems = std::move(steam.problems)};
    const bool hasWine = !findProgram("wine").empty();
    std::set<std::string> seen;
    const auto add = [&](FoundGame found) {
        const std::string path = utf8Of(found.game.executable);
        if (!seen.insert(kThisSystem == GameSystem::Windows ? lowerCase(path) : path).second)
            return;
        chooseStepsForInstalled(found, hasWine);
        installed.games.push_back(std::move(found));
    };

    for (const SteamApp& app : steam.apps) {
        std::vector<Game> games = findGames(app.folder, kSteamDepth, kFoldersPerSteamApp);
        if (games.size() == 1 && !app.name.empty())
            games.front().name = app.name;
        for (Game& game : games)
            add({.game = std::move(game), .steam = app});
    }

    if (const Result<std::vector<fs::path>> folders = gameFolders(home)) {
        for (const fs::path& folder : *folders) {
            if (std::error_code ignored; !fs::is_directory(folder, ignored)) {
                installed.problems.push_back(fmt::format("The added folder {} is not there. Connect its drive, or "
                                                         "forget it with 'playscope folder remove'.",
                                                         utf8Of(folder)));
            }
            for (Game& game : findGames(folder, kGameFolderDepth))
                add({.game = std::move(game), .addedFolder = folder});
        }
    } else {
        installed.problems.push_back(folders.error().message);
    }
    std::ranges::sort(installed.games, {}, [](const FoundGame& each) {
        return std::pair(lowerCase(each.game.name), each.game.executable.native());
    });
    return installed;
}

} // namespace playscope::gateway
