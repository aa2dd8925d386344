#include "gateway/cli/commands.h"

#include "gateway/cli/gateway_link.h"
#include "gateway/cli/output.h"
#include "gateway/doctor/discovery.h"
#include "gateway/games/files.h"
#include "gateway/games/game_folders.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <thread>

namespace playscope::gateway {
namespace {

void addFormat(Json& row, const ProgramFormat& format)
{
    row["system"] = nameOf(format.system);
    row["architecture"] = nameOf(format.architecture);
}

/// It has each member that a connected target has.
Json rowOf(const FoundGame& found)
{
    const Game& game = found.game;
    const bool isRunning = found.pid != 0;
    const std::string path = utf8Of(game.executable);
    Json row{{"id", isRunning ? fmt::format("pid-{}", found.pid)
                              : fmt::format("game-{:08x}", std::hash<std::string>()(path) & 0xFFFFFFFF)},
             {"kind", game.isEditor ? "editor" : "game"},
             {"name", game.name},
             // Not zero, which `kill` would take for its caller's whole group.
             {"pid", isRunning ? Json(found.pid) : Json()},
             {"backend", nameOf(game.backend)},
             {"state", isRunning ? "running" : "installed"},
             {"reason", found.reason},
             {"unity_version", game.unityVersion},
             {"identity", path}};
    addFormat(row, game.format);
    for (const GameStep step : found.steps) {
        row["steps"].push_back(nameOf(step));
        if (step == GameStep::SteamLaunchOption)
            row["steam_launch_option"] = steamLaunchOption();
    }
    if (!found.project.empty())
        row["project"] = utf8Of(found.project);
    if (found.steam)
        row["steam_app"] = found.steam->id;
    if (!found.addedFolder.empty())
        row["added_folder"] = utf8Of(found.addedFolder);
    return row;
}

/// What the table's last column says.
std::string adviceFor(const Json& row)
{
    const std::string next = row.contains("steps") ? row["steps"][0].get<std::string>() : "";
    const std::string path = row.at("identity");
    if (next == "attach")
        return "playscope attach " + toText(row.at("pid"));
    if (next == "launch")
        return fmt::format("playscope launch -- \"{}\"", path);
    if (next == "install" || next == "uninstall")
        return fmt::format("playscope {} \"{}\"", next, path);
    if (next == "editor_install")
        return fmt::format("playscope editor install \"{}\"", row.value("project", ""));
    if (next == "steam_launch_option")
        return "Steam launch option: " + row.value("steam_launch_option", "");
    return row.at("reason");
}

void printTable(const Json& rows)
{
    Table table({"ID", "KIND", "NAME", "PID", "BACKEND", "STATE", "UNITY", "PLATFORM", "NEXT"});
    for (const Json& row : rows) {
        table.add({row.at("id"), row.at("kind"), row.at("name"), row.at("pid").is_null() ? "" : toText(row["pid"]),
                   row.at("backend"), row.at("state"), row.at("unity_version"),
                   row.value("system", "") + ' ' + row.value("architecture", ""), adviceFor(row)});
    }
    table.print();
}

Result<void> showTargets(const Home& home, const std::vector<std::string>& only, Format format)
{
    for (const std::string& each : only) {
        if (each != "connected" && each != "running" && each != "installed") {
            return fail(ErrorCode::InvalidArguments,
                        fmt::format("--only takes connected, running and installed, and not '{}'.", each));
        }
    }
    const auto wants = [&](std::string_view part) { return only.empty() || std::ranges::count(only, part) > 0; };

    Json rows = Json::array();
    if (wants("connected")) {
        PLAYSCOPE_TRY(result, CommandLink(home).link.await("targets.list", Json::object()));
        rows = std::move(result.at("targets"));
        for (Json& row : rows) {
            if (row.at("kind") != "phone")
                addFormat(row, readProgramFormat(pathOfUtf8(row.value("identity", ""))));
        }
    }
    if (wants("running")) {
        for (const FoundGame& found : findGamesWithoutAgent(home)) {
            if (std::ranges::none_of(rows, [&](const Json& row) { return row.at("pid") == found.pid; }))
                rows.push_back(rowOf(found));
        }
    }
    if (wants("installed")) {
        const InstalledGames installed = findInstalledGames(home);
        for (const FoundGame& found : installed.games)
            rows.push_back(rowOf(found));
        for (const std::string& problem : installed.problems)
            printNote(problem);
    }

    if (format == Format::Json) {
        printJson(rows);
    } else if (rows.empty()) {
        printNote("No game was found. Start one with 'playscope launch -- PROGRAM', or say where yours are with "
                  "'playscope folder add DIR'.");
    } else {
        printTable(rows);
    }
    return {};
}

/// `which` is an id, a kind, or empty for any target.
Result<void> waitForTarget(const Home& home, const std::string& which, std::chrono::seconds limit)
{
    CommandLink gateway(home);
    const Clock::time_point deadline = Clock::now() + limit;
    while (true) {
        PLAYSCOPE_TRY(result, gateway.link.await("targets.list", Json::object()));
        std::string others;
        for (const Json& row : result.at("targets")) {
            if (row.at("state") == "ready" && (which.empty() || row.at("id") == which || row.at("kind") == which)) {
                printLine(row.value("id", ""));
                return {};
            }
            const std::string reason = row.value("reason", "");
            others += fmt::format(" The {} {} ({}) is {}.{}{}", row.value("kind", ""), row.value("name", ""),
                                  row.value("id", ""), row.value("state", ""), reason.empty() ? "" : " ", reason);
        }
        if (Clock::now() >= deadline) {
            return fail(ErrorCode::Timeout,
                        fmt::format("No target{} was ready within {} s.{} 'playscope doctor DIR' says why a game or a "
                                    "project has no agent.",
                                    which.empty() ? "" : " '" + which + "'", limit.count(), others));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
}

Result<void> addFolder(const Home& home, const std::string& path)
{
    PLAYSCOPE_TRY(folder, addGameFolder(home, pathOfUtf8(path)));
    const std::size_t count = findGames(folder, kGameFolderDepth).size();
    printLine(fmt::format("Added {}. It holds {} Unity game{} within {} levels.", utf8Of(folder),
                          count == 0 ? "no" : std::to_string(count), count > 1 ? "s" : "", kGameFolderDepth));
    return {};
}

Result<void> listFolders(const Home& home)
{
    PLAYSCOPE_TRY(folders, gameFolders(home));
    for (const std::filesystem::path& folder : folders)
        printLine(utf8Of(folder));
    if (folders.empty())
        printNote("No folder has been added. Add one with 'playscope folder add DIR'.");
    return {};
}

} // namespace

void declareTargetsCommand(Command root)
{
    static struct {
        std::vector<std::string> only;
        std::string folder;
        std::string target;
        std::int64_t seconds = 60;
        Format format = Format::Text;
    } given;
    root.add("targets", "List the games that have an agent, that run without one, and that are installed",
             [](const Home& home) { return showTargets(home, given.only, given.format); })
        .withJson(given.format)
        .option("--only", given.only, "Any of connected, running and installed")
        .commaSeparated()
        .valueName("PART,...")
        .suggesting({"connected", "running", "installed"});

    const Command waiting = root.add("wait", "Wait until a target is ready, and print its id", [](const Home& home) {
        return waitForTarget(home, given.target, std::chrono::seconds(given.seconds));
    });
    waiting.target(given.target, "Only this id, or this kind: game, editor or phone");
    waiting.option("--timeout", given.seconds, "Fail after this long")
        .within(0, 86'400)
        .valueName("SECONDS")
        .showingDefault();

    const Command group = root.addGroup("folder", "Manage the folders in which 'targets' looks for games");
    const Command add = group.add("add", "Look in a folder from now on",
                                  [](const Home& home) { return addFolder(home, given.folder); });
    const Command removal = group.add("remove", "Forget a folder; its games are not touched", [](const Home& home) {
        return removeGameFolder(home, pathOfUtf8(given.folder));
    });
    for (const Command& command : {add, removal})
        command.option("DIR", given.folder, "A game's folder, or one that holds games").required().notEmpty();
    group.add("list", "List the added folders", listFolders);
}

} // namespace playscope::gateway
