#include "gateway/doctor/doctor.h"

#include "gateway/access/policy.h"
#include "gateway/doctor/discovery.h"
#include "gateway/games/assembly_file.h"
#include "gateway/games/files.h"
#include "gateway/games/loaders.h"
#include "gateway/loading/attach.h"
#include "gateway/loading/install.h"
#include "gateway/loading/launch.h"
#include "gateway/loading/libraries.h"
#include "gateway/loading/load_reports.h"
#include "gateway/system/letter_case.h"
#include "gateway/system/process.h"
#include "gateway/system/text.h"
#include "protocol/state/system.h"
#include "protocol/version.h"

#include <fmt/core.h>

#include <algorithm>

namespace playscope::gateway {
namespace {

namespace fs = std::filesystem;
using enum Finding::Status;
using Findings = std::vector<Finding>;

constexpr std::array kDoorstopVariables{"DOORSTOP_DISABLE", "DOORSTOP_INITIALIZED"};
constexpr const char* kOverrides = "WINEDLLOVERRIDES";

/// Something of a core library that is used by name, and so is lost to a linker that sees no use of it.
struct CoreMember {
    const char* assembly;
    const char* name;
    /// Its name in the .NET 3.5 profile, where that differs.
    const char* olderName;
    const char* withoutIt;
    Finding::Status status = Note;
};

constexpr std::array kCoreMembers{
    CoreMember{"mscorlib.dll", "System.Runtime.CompilerServices.RuntimeHelpers.RunClassConstructor", "",
               "no static constructor can be run on request"},
    CoreMember{"mscorlib.dll", "System.Exception._message", "System.Exception.message", "exceptions show no message"},
    CoreMember{"mscorlib.dll", "System.FlagsAttribute", "", "flags are shown as numbers"},
    CoreMember{"mscorlib.dll", "System.Collections.Generic.List`1._items", "", "lists show no items"},
    CoreMember{"UnityEngine.CoreModule.dll", "UnityEngine.UnitySynchronizationContext.ExecuteTasks", "",
               "the agent never gets to run in a frame", Problem},
    CoreMember{"UnityEngine.CoreModule.dll", "UnityEngine.Object.m_CachedPtr", "", "no tool works on an engine object",
               Problem},
    CoreMember{"UnityEngine.CoreModule.dll", "UnityEngine.Application.CallLogCallback", "", "there are no logs"},
};
constexpr CoreMember kNeededByBepInEx{"mscorlib.dll", "System.Reflection.Module.GetPEKind", "",
                                      "BepInEx does not start, which Playscope does not depend on"};

std::string ageOf(fs::file_time_type time)
{
    const auto minutes =
        std::chrono::duration_cast<std::chrono::minutes>(fs::file_time_type::clock::now() - time).count();
    if (minutes < 2)
        return "just now";
    if (minutes < 120)
        return fmt::format("{} minutes ago", minutes);
    return minutes < 48 * 60 ? fmt::format("{} hours ago", minutes / 60) : fmt::format("{} days ago", minutes / 1440);
}

Finding findingOf(const LoadReport& report, const fs::path& executable)
{
    const std::string subject = fmt::format("{}, {}", utf8Of(executable.filename()), ageOf(report.time));
    if (report.outcome == loading::Outcome::Started)
        return {Ok, "last load", fmt::format("{}: the agent started.", subject)};
    if (report.outcome == loading::Outcome::Failed)
        return {Problem, "last load", fmt::format("{}: the agent did not start. {}", subject, report.cause)};
    return {
        Problem, "last load",
        fmt::format("{}: the loader was in the game, but has seen neither Mono nor IL2CPP start. Unless the game is "
                    "still starting, it ended before that, or it starts its runtime in a way of its own.",
                    subject)};
}

/// `status` is what a missing file amounts to.
Finding findOurLibraries(GameSystem system, Finding::Status status)
{
    const OurLibraries ours = ourLibraries(system);
    const char* games = system == GameSystem::Windows ? "Windows games" : "this system's games";
    for (const fs::path& file : {ours.loader, ours.agent}) {
        if (const Result<void> present = requireOurFile(file); !present)
            return {status, "agent", fmt::format("There is none for {}. {}", games, present.error().message)};
    }
    return {Ok, "agent", fmt::format("The agent and the loader for {} are there.", games)};
}

Finding findAttachLimit()
{
    const std::string obstacle = attachObstacle();
    return {obstacle.empty() ? Ok : Note, "attach",
            obstacle.empty() ? "No limit of this system on attaching to your own games was found." : obstacle};
}

void checkOwnDoorstopVariables(Findings& findings)
{
    for (const char* name : kDoorstopVariables) {
        if (!pathFromEnvironment(name).empty()) {
            findings.push_back({Note, "doorstop",
                                fmt::format("{} is set here, which turns Doorstop and BepInEx off in a game started "
                                            "from here. 'playscope launch' clears it.",
                                            name)});
        }
    }
}

/// The value that a shell line gives to WINEDLLOVERRIDES.
std::string overridesIn(std::string_view line)
{
    const std::size_t name = line.find(fmt::format("{}=", kOverrides));
    std::string_view value = name == std::string_view::npos ? "" : line.substr(line.find('=', name) + 1);
    if (value.starts_with('"') || value.starts_with('\''))
        return std::string(value.substr(1, value.find(value[0], 1) - 1));
    return std::string(value.substr(0, value.find(' ')));
}

class GameDoctor {
public:
    GameDoctor(const Home& home, const Game& game) : m_home(home), m_game(game), m_loaders(findLoaders(game))
    {
        std::error_code ignored;
        for (RunningGame& running : findRunningGames()) {
            if (fs::equivalent(running.game.executable, game.executable, ignored) &&
                !belongsToAnotherHome(running, home))
                m_running.push_back(std::move(running));
        }
        for (const SteamApp& app : readSteamLibraries(steamFolders()).apps) {
            for (fs::path above = game.folder; above.has_relative_path(); above = above.parent_path()) {
                if (fs::equivalent(above, app.folder, ignored))
                    m_steam = app;
            }
        }
        if (m_steam)
            m_launchOptions = m_steam->launchOptions();
    }

    Findings examine() &&
    {
        describe();
        const Result<void> verdict = checkUsableHere(m_game);
        if (verdict) {
            add(Ok, "support", "It has no known anti-cheat, and nothing else for which Playscope refuses a game.");
            m_findings.push_back(findOurLibraries(needsWine(m_game) ? GameSystem::Windows : kThisSystem, Problem));
        } else {
            add(Problem, "support", verdict.error().message);
        }
        if (m_game.backend == GameBackend::Il2Cpp)
            checkMetadata();
        if (m_game.backend == GameBackend::Mono)
            checkCoreLibraries();
        checkOtherLoaders();
        checkInstall();
        if (!verdict)
            return std::move(m_findings);

        if (needsWine(m_game))
            checkWineOverrides();
        if (m_steam)
            checkSteam();
        checkOwnDoorstopVariables(m_findings);
        for (const RunningGame& running : m_running)
            checkProcess(running);
        if (const std::optional<LoadReport> report = lastLoadReport(m_home, m_game.executable))
            m_findings.push_back(findingOf(*report, m_game.executable));
        else
            add(Note, "last load", "The loader has not reported from this game yet.");
        m_findings.push_back(findAttachLimit());
        return std::move(m_findings);
    }

private:
    void add(Finding::Status status, const char* topic, std::string text)
    {
        m_findings.push_back({status, topic, std::move(text)});
    }

    void describe()
    {
        const auto known = [](std::string_view word) { return word.empty() ? "unknown" : word; };
        add(Ok, "game",
            fmt::format("{} ({}): Unity {}, backend {}, system {}, architecture {}.", m_game.name,
                        utf8Of(m_game.executable), known(m_game.unityVersion), known(nameOf(m_game.backend)),
                        known(nameOf(m_game.format.system)), known(nameOf(m_game.format.architecture))));
        if (!m_game.isUnity() && !m_game.isEditor)
            add(Note, "game", "It has no <name>_Data folder, so its files tell little.");
    }

    void checkMetadata()
    {
        if (const Result<int> version = readMetadataVersion(m_game))
            add(Ok, "metadata", fmt::format("global-metadata.dat has version {}.", *version));
        else
            add(Note, "metadata", version.error().message + " Inspection does not read it: the agent asks the game.");
    }

    void checkCoreLibraries()
    {
        std::vector<CoreMember> members(kCoreMembers.begin(), kCoreMembers.end());
        if (!m_loaders.bepInEx.empty())
            members.push_back(kNeededByBepInEx);
        const Folder managed(Folder(m_game.data).find("managed"));
        for (const std::string_view assembly : {"mscorlib.dll", "UnityEngine.CoreModule.dll"}) {
            // Before 2017.2 the engine is one assembly.
            const fs::path file = managed.has(lowerCase(assembly)) || assembly == "mscorlib.dll"
                                      ? managed.find(lowerCase(assembly))
                                      : managed.find("unityengine.dll");
            if (file.empty()) {
                add(Note, "core library",
                    fmt::format("{} is not in the Managed folder, so it was not checked.", assembly));
                continue;
            }
            const auto names = namesDefinedIn(file);
            if (!names) {
                add(Note, "core library", names.error().message + " It was not checked.");
                continue;
            }
            const std::string title = utf8Of(file.filename());
            const std::size_t before = m_findings.size();
            for (const CoreMember& member : members) {
                if (member.assembly != assembly || names->contains(member.name) || names->contains(member.olderName))
                    continue;
                add(member.status, "core library",
                    fmt::format("{} is stripped of {}, so {}. A build with less managed stripping has it.", title,
                                member.name, member.withoutIt));
            }
            if (m_findings.size() == before)
                add(Ok, "core library", title + " has what the agent needs to start.");
        }
    }

    void checkOtherLoaders()
    {
        std::string others;
        if (!m_loaders.bepInEx.empty())
            addToList(others,
                      m_loaders.bepInExVersion == 0 ? "BepInEx" : fmt::format("BepInEx {}", m_loaders.bepInExVersion));
        if (!m_loaders.melonLoader.empty())
            addToList(others, "MelonLoader");
        for (const LoaderLibrary& library : m_loaders.libraries) {
            if (library.kind != LoaderKind::Playscope)
                addToList(others, fmt::format("{} as {}", titleOf(library.kind), utf8Of(library.file.filename())));
        }
        add(Ok, "other loaders",
            others.empty() ? "There are none." : others + ". Playscope loads beside these, and changes none of them.");
        for (const std::string& problem : m_loaders.problems)
            add(Problem, "other loaders", problem);
    }

    void checkInstall()
    {
        const Result<InstallSite> site = findInstallSite(m_game.executable);
        const Result<std::optional<InstallState>> state = installState(site ? site->folder() : m_game.folder);
        m_install = state.value_or(std::nullopt);
        if (!state) {
            add(Problem, "install", state.error().message);
        } else if (!m_install) {
            if (site)
                add(Ok, "install", "The loader is not installed. 'playscope install' would load it at every start.");
            else if (checkLoadable(m_game))
                add(Note, "install", site.error().message);
        } else if (!m_install->isComplete) {
            add(Problem, "install",
                "The installed loader is incomplete: the install was cut short, or a file has been removed since. "
                "Run 'playscope install' again, or 'playscope uninstall'.");
        } else if (m_install->isTemporary) {
            add(m_running.empty() ? Note : Ok, "install",
                "'playscope launch' put the loader into the folder for one run. If it stays, 'playscope uninstall' "
                "removes it.");
        } else if (!m_install->isCurrent) {
            add(Problem, "install",
                fmt::format("The installed loader (release {}) is not this Playscope's. Run 'playscope install' again.",
                            m_install->release));
        } else {
            add(Ok, "install", "The loader is installed.");
        }
    }

    void checkWineOverride(const std::string& library, std::string_view owner)
    {
        // What decides is the running game's own value, or else what it will be started with.
        std::vector<std::pair<std::string, std::string>> sources;
        sources.reserve(m_running.size());
        for (const RunningGame& running : m_running)
            sources.emplace_back(fmt::format("of process {}", running.pid), running.variable(kOverrides).value_or(""));
        if (sources.empty() && m_steam) {
            for (const std::string& options : m_launchOptions) {
                if (library != "winhttp" || !usesOurLaunch(options))
                    sources.emplace_back("in the Steam launch options", overridesIn(options));
            }
            if (m_launchOptions.empty())
                sources.emplace_back("in the Steam launch options", "");
        } else if (sources.empty()) {
            sources.emplace_back("here", utf8Of(pathFromEnvironment(kOverrides)));
        }

        for (const auto& [place, value] : sources) {
            const std::string mended = withWineOverride(value, library);
            if (mended == value) {
                add(Ok, "wine", fmt::format("{} {} lets Wine load {}.dll ({}).", kOverrides, place, library, owner));
            } else if (lowerCase(value).find(library) != std::string::npos) {
                add(Problem, "wine",
                    fmt::format("{} {} is \"{}\". Only {}=n,b works for {}: 'n' alone can keep the game from starting, "
                                "and any other order skips it. Use {}=\"{}\".",
                                kOverrides, place, value, library, owner, kOverrides, mended));
            } else {
                add(Note, "wine",
                    fmt::format("{} {} does not name {}, so Wine skips the game's {}.dll ({}) unless winecfg says "
                                "otherwise. Use {}=\"{}\".",
                                kOverrides, place, library, library, owner, kOverrides, mended));
            }
        }
    }

    void checkWineOverrides()
    {
        const std::size_t before = m_findings.size();
        for (const LoaderLibrary& library : m_loaders.libraries) {
            const bool isNeeded = library.kind == LoaderKind::Playscope ? m_install && m_install->needsWineOverride()
                                                                        : library.kind != LoaderKind::Other;
            if (isNeeded)
                checkWineOverride(lowerCase(utf8Of(library.file.stem())), titleOf(library.kind));
        }
        if (m_findings.size() == before)
            add(Ok, "wine", "It runs under Wine or Proton, and needs no DLL override from you.");
    }

    static bool usesOurLaunch(std::string_view options)
    {
        return options.find("playscope") != std::string_view::npos &&
               options.find(" launch ") != std::string_view::npos;
    }

    void checkSteam()
    {
        if (const std::string_view sandbox = m_steam->sandbox(); !sandbox.empty()) {
            add(Note, "steam",
                fmt::format(
                    "This Steam starts its games in a {} sandbox, where the launch option cannot run Playscope "
                    "and an installed agent may not reach it. Start the game outside it, with 'playscope launch'.",
                    sandbox));
        } else if (std::ranges::any_of(m_launchOptions, usesOurLaunch)) {
            add(Ok, "steam", "Its launch options start it with the agent.");
        } else {
            add(Note, "steam",
                "For Steam to start it with the agent, set its launch options to: " + steamLaunchOption());
        }
    }

    void checkProcess(const RunningGame& running)
    {
        if (running.hasAgent) {
            add(Ok, "running", fmt::format("Process {} has the agent's library.", running.pid));
        } else if (running.hasLoader) {
            add(Note, "running",
                fmt::format("Process {} has the loader, but no agent. See the last load.", running.pid));
        } else if (m_install || running.variable(loading::kGameVariable)) {
            add(Problem, "running",
                fmt::format("Process {0} has no agent, so the load was skipped. It was started before the install, "
                            "{1}or again by a launcher that dropped its environment. Use 'playscope attach {0}'.",
                            running.pid, needsWine(m_game) ? "without the Wine override, " : ""));
        } else {
            add(Note, "running",
                fmt::format("Process {0} was started without the loader. Use 'playscope attach {0}'.", running.pid));
        }
        for (const char* name : kDoorstopVariables) {
            if (running.variable(name)) {
                add(m_loaders.bepInEx.empty() && m_loaders.doorstopConfig.empty() ? Note : Problem, "doorstop",
                    fmt::format("Process {} inherited {}, so Doorstop skipped its load. Start the game with 'playscope "
                                "launch', which clears it.",
                                running.pid, name));
            }
        }
    }

    const Home& m_home;
    const Game& m_game;
    Loaders m_loaders;
    std::vector<RunningGame> m_running;
    std::optional<SteamApp> m_steam;
    std::vector<std::string> m_launchOptions;
    std::optional<InstallState> m_install;
    Findings m_findings;
};

} // namespace

Findings examineInstallation(const Home& home)
{
    Findings findings{{Ok, "playscope",
                       fmt::format("Release {} in {}, with its home in {}.", version(), utf8Of(installationRoot()),
                                   utf8Of(home.root()))},
                      findOurLibraries(kThisSystem, Problem)};
    if (kThisSystem == GameSystem::Linux) {
        findings.push_back(findOurLibraries(GameSystem::Windows, Note));
        const fs::path wine = findProgram("wine");
        findings.push_back({wine.empty() ? Note : Ok, "wine",
                            wine.empty() ? "There is none on the PATH, so a Windows game must be started by Steam or "
                                           "by another launcher."
                                         : fmt::format("Windows games are launched with {}.", utf8Of(wine))});
    }
    findings.push_back(findAttachLimit());
    checkOwnDoorstopVariables(findings);

    const InstalledGames installed = findInstalledGames(home);
    findings.push_back({Ok, "games",
                        fmt::format("Steam libraries: {}. Unity games in those and in added folders: {}.",
                                    installed.steamLibraries.size(), installed.games.size())});
    for (const std::string& problem : installed.problems)
        findings.push_back({Problem, "games", problem});
    for (const FoundGame& found : findGamesWithoutAgent(home)) {
        findings.push_back(
            {Note, "running",
             fmt::format("{} (process {}) has no agent. {}", found.game.name, found.pid,
                         found.reason.empty() ? fmt::format("Use 'playscope attach {}'.", found.pid) : found.reason)});
    }

    constexpr std::size_t kMostLoads = 5;
    std::vector<std::pair<LoadReport, fs::path>> loads;
    for (const fs::path& program : programsWithLoadReports(home)) {
        if (std::optional<LoadReport> report = lastLoadReport(home, program))
            loads.emplace_back(std::move(*report), program);
    }
    std::ranges::sort(loads, std::greater(), [](const auto& load) { return load.first.time; });
    for (std::size_t index = 0; index < loads.size() && index < kMostLoads; ++index)
        findings.push_back(findingOf(loads[index].first, loads[index].second));
    return findings;
}

Findings examineClients(const Home& home)
{
    const Result<Policy> policy = Policy::load(home.data() / "permissions.json");
    if (!policy)
        return {{Problem, "clients", "No gateway can start. " + policy.error().message}};
    if (!policy->isCutOff())
        return {};
    return {{Problem, "clients",
             "Every client is cut off, so only the workbench is served. Let them in again with 'playscope clients "
             "restore'."}};
}

Findings examineGame(const Home& home, const Game& game)
{
    return GameDoctor(home, game).examine();
}

} // namespace playscope::gateway
