#include "gateway/loading/install.h"

#include "gateway/games/files.h"
#include "gateway/loading/libraries.h"
#include "gateway/loading/system.h"
#include "gateway/system/letter_case.h"
#include "protocol/json.h"
#include "protocol/state/loading.h"
#include "protocol/version.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace playscope::gateway {
namespace {

namespace fs = std::filesystem;

constexpr int kRecordVersion = 1;
constexpr std::size_t kMaxLibraryBytes = 256 << 20;

/// The dynamic linker looks for a library in this subfolder before it looks in the folder itself.
constexpr const char* kLinuxProxy = "glibc-hwcaps/x86-64-v2/UnityPlayer.so";
constexpr std::array kLinuxFolders{"glibc-hwcaps", "glibc-hwcaps/x86-64-v2"};
/// In the order of preference.
constexpr std::array kWindowsProxies{"winhttp.dll", "version.dll", "hid.dll"};
/// Wine has its own of each, and uses the game's without an override only for this one.
constexpr std::string_view kWineProxy = "hid.dll";

/// Each file is written under this name in our folder, and then moved to its place.
constexpr const char* kStagedFile = "partial";
/// All that our folder may hold, with the record last. A record names no file to remove: anybody could have written it.
constexpr std::array kOwnFiles{kStagedFile, "libplayscope-agent.so", "playscope-agent.dll", loading::kInstalledHomeFile,
                               "install.json"};

enum class InstallLifetime : std::uint8_t { Lasting, Temporary };

struct Record {
    std::string release;
    std::vector<std::string> proxies;
    /// Those of `kLinuxFolders` that the game did not have.
    std::vector<std::string> folders;
    bool isTemporary = false;
};

bool isThere(const fs::path& path)
{
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

bool isPlainFolder(const fs::path& path)
{
    std::error_code ignored;
    return fs::is_directory(fs::symlink_status(path, ignored));
}

bool isOurProxy(const fs::path& file)
{
    return readBytes(file, kMaxLibraryBytes).find(loading::kAttachFunction) != std::string::npos;
}

template <typename Range>
bool contains(const Range& range, std::string_view name)
{
    return std::ranges::find(range, name) != std::ranges::end(range);
}

tl::unexpected<Error> cannot(std::string_view verb, const fs::path& file, std::error_code error)
{
    const char* step = "Close the game if it is running, and try again.";
    if (error == std::errc::no_space_on_device || error == std::errc::file_too_large)
        step = "Make room on that disk, and try again.";
    else if (error == std::errc::permission_denied || error == std::errc::read_only_file_system)
        step =
            "Close the game if it is running, and make its folder writable. 'playscope attach' writes nothing there.";
    return fail(ErrorCode::StorageFailed,
                fmt::format("Cannot {} {}: {}. {}", verb, utf8Of(file), error.message(), step));
}

/// Fails with InvalidRequest for a newer one, which must be left alone.
Result<std::optional<Record>> readRecord(const fs::path& folder)
{
    const fs::path file = folder / kInstallRecord;
    if (!isThere(file))
        return std::nullopt;
    try {
        const Json json = parseJson(withoutBom(readBytes(file, 1 << 16))).value();
        if (json.at("version").get<double>() > kRecordVersion) {
            return fail(ErrorCode::InvalidRequest,
                        fmt::format("{} is from a newer release of Playscope. Uninstall with that one.", utf8Of(file)));
        }
        return Record{json.at("release"), json.at("proxies"), json.at("folders"), json.at("temporary")};
    } catch (const std::exception&) {
        return fail(ErrorCode::StorageFailed,
                    fmt::format("{} is damaged. Run 'playscope install' or 'playscope uninstall'.", utf8Of(file)));
    }
}

Result<void> removeFile(const fs::path& file)
{
    std::error_code error;
    if (isThere(file) && !fs::remove(file, error) && error)
        return cannot("remove", file, error);
    return {};
}

Result<void> removeIfEmpty(const fs::path& folder)
{
    return isPlainFolder(folder) && Folder(folder).entries().empty() ? removeFile(folder) : Result<void>();
}

/// The proxies go first and the record last, so that a removal that is cut short can be repeated.
Result<Removal> removeFrom(const fs::path& folder)
{
    const Result<std::optional<Record>> record = readRecord(folder);
    if (!record && record.error().code == ErrorCode::InvalidRequest)
        return fail(record.error());

    const fs::path own = folder / loading::kInstalledFolder;
    Removal removal{.folder = folder, .wasInstalled = isThere(folder / kInstallRecord)};
    std::vector<fs::path> proxies{folder / kLinuxProxy};
    const bool hadLinuxProxy = isOurProxy(proxies.front());
    for (const char* name : kWindowsProxies)
        proxies.push_back(Folder(folder).find(name));
    for (const fs::path& proxy : proxies) {
        if (!isOurProxy(proxy))
            continue;
        PLAYSCOPE_CHECK(removeFile(proxy));
        removal.wasInstalled = true;
    }
    for (const char* name : {kLinuxFolders[1], kLinuxFolders[0]}) {
        if (record && *record ? contains((*record)->folders, name) : hadLinuxProxy)
            PLAYSCOPE_CHECK(removeIfEmpty(folder / name));
    }

    // Without a record or a proxy, the folder is ours only if an install had just begun.
    const bool hasJustBegun = Folder(own).entries().empty() || isThere(own / kStagedFile);
    if (!isPlainFolder(own) || !(removal.wasInstalled || hasJustBegun))
        return removal;
    removal.wasInstalled = true;
    for (const char* name : kOwnFiles)
        PLAYSCOPE_CHECK(removeFile(own / name));
    PLAYSCOPE_CHECK(removeIfEmpty(own));
    if (isThere(own))
        removal.left = own;
    return removal;
}

tl::unexpected<Error> inTheWay(const fs::path& file)
{
    return fail(ErrorCode::InvalidRequest,
                fmt::format("{} is not Playscope's, and is where the loader would go. Move it away, or use 'playscope "
                            "attach'.",
                            utf8Of(file)));
}

Result<Record> planForLinux(const InstallSite& site)
{
    Record record{.proxies = {kLinuxProxy}};
    for (const char* name : kLinuxFolders) {
        // Behind a link, the proxy would not find the engine two folders up.
        if (!isThere(site.folder() / name))
            record.folders.emplace_back(name);
        else if (!isPlainFolder(site.folder() / name))
            return inTheWay(site.folder() / name);
    }
    if (isThere(site.folder() / kLinuxProxy))
        return inTheWay(site.folder() / kLinuxProxy);
    return record;
}

/// Takes a name that no other loader has, so that each is loaded beside the other.
Result<Record> planForWindows(const InstallSite& site, InstallLifetime lifetime)
{
    const std::vector<std::string> imports = importedLibraries(readBytes(site.engine, kMaxLibraryBytes));
    const Folder folder(site.folder());
    Record record;
    for (const char* name : kWindowsProxies) {
        const bool isForWine = !kIsWindows && name == kWineProxy && lifetime == InstallLifetime::Lasting;
        if ((record.proxies.empty() || isForWine) && !folder.has(name) && (imports.empty() || contains(imports, name)))
            record.proxies.emplace_back(name);
    }
    if (record.proxies.empty()) {
        return fail(ErrorCode::InvalidRequest,
                    "The loader takes the name winhttp.dll, version.dll or hid.dll, and each of those that this game "
                    "loads is in its folder already. Start the game, and use 'playscope attach'.");
    }
    return record;
}

Result<void> makeFolder(const fs::path& folder)
{
    std::error_code error;
    fs::create_directory(folder, error);
    return error ? cannot("make", folder, error) : Result<void>();
}

Result<void> putFile(const InstallSite& site, const fs::path& file, std::string_view content)
{
    const fs::path staged = site.folder() / loading::kInstalledFolder / kStagedFile;
    std::error_code error = writeNewFile(staged, content);
    if (!error)
        fs::rename(staged, file, error);
    return error ? cannot("write", file, error) : Result<void>();
}

Result<std::string> contentOfOurs(const fs::path& file)
{
    PLAYSCOPE_CHECK(requireOurFile(file));
    std::error_code error;
    std::string content = readBytes(file, kMaxLibraryBytes);
    if (content.empty() || content.size() != fs::file_size(file, error))
        return fail(ErrorCode::InternalError, fmt::format("Cannot read {}. Install Playscope again.", utf8Of(file)));
    return content;
}

struct Contents {
    std::string proxy;
    std::string agent;
    fs::path agentName;
};

Result<Contents> contentsFor(GameSystem system)
{
    const OurLibraries ours = ourLibraries(system);
    PLAYSCOPE_TRY(proxy, contentOfOurs(ours.proxy));
    PLAYSCOPE_TRY(agent, contentOfOurs(ours.agent));
    return Contents{std::move(proxy), std::move(agent), ours.agent.filename()};
}

Result<void> write(const Home& home, const InstallSite& site, const Record& record, const Contents& contents)
{
    const fs::path own = site.folder() / loading::kInstalledFolder;
    const Json json{{"version", kRecordVersion},
                    {"release", record.release},
                    {"proxies", record.proxies},
                    {"folders", record.folders},
                    {"temporary", record.isTemporary}};
    PLAYSCOPE_CHECK(makeFolder(own));
    PLAYSCOPE_CHECK(putFile(site, site.folder() / kInstallRecord, toText(json) + "\n"));
    PLAYSCOPE_CHECK(putFile(site, own / loading::kInstalledHomeFile, utf8Of(home.root())));
    PLAYSCOPE_CHECK(putFile(site, own / contents.agentName, contents.agent));
    for (const std::string& name : record.folders)
        PLAYSCOPE_CHECK(makeFolder(site.folder() / name));
    for (const std::string& name : record.proxies)
        PLAYSCOPE_CHECK(putFile(site, site.folder() / name, contents.proxy));
    return {};
}

Result<InstallState> replace(const Home& home, const InstallSite& site, InstallLifetime lifetime)
{
    const GameSystem system = site.game.format.system;
    PLAYSCOPE_TRY(contents, contentsFor(system));
    PLAYSCOPE_CHECK(removeFrom(site.folder()));
    // Somebody else's files may stay in our folder, as a file manager's do, unless they have our files' names.
    if (const fs::path own = Folder(site.folder()).find(lowerCase(loading::kInstalledFolder)); !own.empty()) {
        const bool isTaken = std::ranges::any_of(kOwnFiles, [&](const char* name) { return isThere(own / name); });
        if (isTaken || !isPlainFolder(own) || own.filename() != loading::kInstalledFolder)
            return inTheWay(own);
    }
    PLAYSCOPE_TRY(record, system == GameSystem::Windows ? planForWindows(site, lifetime) : planForLinux(site));
    record.release = version();
    record.isTemporary = lifetime == InstallLifetime::Temporary;

    if (Result<void> written = write(home, site, record, contents); !written) {
        if (!removeFrom(site.folder()))
            written.error().message += " The game starts as before; 'playscope uninstall' removes what was written.";
        return fail(written.error());
    }
    return InstallState{record.release, record.proxies, true, true, record.isTemporary};
}

/// A player need not have its engine or a `_Data` folder beside it, as when it is laid out like a system's program.
fs::path findProgramWithEngine(const fs::path& path)
{
    std::error_code ignored;
    const fs::path place = fs::canonical(path, ignored);
    // Anything below an empty path would be looked for in the current folder.
    if (place.empty())
        return {};
    std::vector<Folder::Entry> programs{{.path = place}};
    for (const fs::path& folder : {place, place / "bin"})
        std::ranges::copy(Folder(folder).entries(), std::back_inserter(programs));
    for (const Folder::Entry& each : programs) {
        const bool isLibrary = each.name.ends_with(".so") || each.name.ends_with(".dll");
        if (!isLibrary && readProgramFormat(each.path).system == GameSystem::Linux && !findEngine(each.path).empty())
            return each.path;
    }
    return {};
}

Result<InstallSite> locate(const fs::path& path)
{
    Result<Game> game = inspectGame(path);
    if (!game && game.error().code == ErrorCode::NotFound) {
        if (const fs::path program = findProgramWithEngine(path); !program.empty())
            game = inspectProgram(program);
    }
    return game.map([](const Game& found) { return InstallSite{found, findEngine(found.executable)}; });
}

} // namespace

std::string InstallState::wineOverride() const
{
    const bool isDll = !proxies.empty() && proxies.front().ends_with(".dll");
    return isDll ? utf8Of(pathOfUtf8(proxies.front()).stem()) + "=n,b" : "";
}

bool InstallState::needsWineOverride() const
{
    return !wineOverride().empty() && !contains(proxies, kWineProxy);
}

Result<InstallSite> findInstallSite(const fs::path& path)
{
    PLAYSCOPE_TRY(site, locate(path));
    PLAYSCOPE_CHECK(checkLoadable(site.game));
    const ProgramFormat format = site.game.format;
    const char* obstacle = nullptr;
    if (format.architecture != Architecture::X64 || format.system == GameSystem::MacOs)
        obstacle = "is no x86-64 game for Windows or Linux, and only those can have the loader installed. Start it "
                   "with 'playscope launch'";
    else if (kIsWindows && format.system == GameSystem::Linux)
        obstacle = "is a Linux game. Install the loader with Playscope for Linux";
    else if (site.engine.empty() && format.system == GameSystem::Linux)
        obstacle = "has no UnityPlayer.so, as before Unity 2019.2, so the loader has no place in it. Start it with "
                   "'playscope launch'";
    else if (site.engine.empty())
        obstacle = "has no UnityPlayer.dll, as before Unity 2017.2. Use a build from Unity 2018.3 or later";
    if (obstacle)
        return fail(ErrorCode::InvalidRequest,
                    fmt::format("{} {}.", utf8Of(site.game.executable.filename()), obstacle));
    return site;
}

Result<std::optional<InstallState>> installState(const fs::path& folder)
{
    PLAYSCOPE_TRY(record, readRecord(folder));
    if (!record)
        return std::nullopt;
    InstallState state{.release = record->release, .proxies = record->proxies, .isTemporary = record->isTemporary};
    const GameSystem system = state.wineOverride().empty() ? GameSystem::Linux : GameSystem::Windows;
    const fs::path agent = folder / loading::kInstalledFolder / ourLibraries(system).agent.filename();
    const auto eachProxy = [&](const auto& holds) {
        return std::ranges::all_of(state.proxies,
                                   [&](const std::string& name) { return holds(folder / pathOfUtf8(name)); });
    };
    state.isComplete = !state.proxies.empty() && isThere(agent) && eachProxy(isOurProxy);
    if (const Result<Contents> ours = contentsFor(system); ours && state.isComplete) {
        state.isCurrent = readBytes(agent, kMaxLibraryBytes) == ours->agent && eachProxy([&](const fs::path& file) {
                              return readBytes(file, kMaxLibraryBytes) == ours->proxy;
                          });
    }
    return state;
}

Result<InstallState> install(const Home& home, const InstallSite& site)
{
    const FileLock turn = lockFile(site.engine, LockMode::Exclusive);
    return replace(home, site, InstallLifetime::Lasting);
}

Result<InstallState> installForRun(const Home& home, const InstallSite& site)
{
    const FileLock turn = lockFile(site.engine, LockMode::Exclusive);
    const std::optional<InstallState> found = installState(site.folder()).value_or(std::nullopt);
    if (found && found->isCurrent)
        return *found;
    return replace(home, site, found && !found->isTemporary ? InstallLifetime::Lasting : InstallLifetime::Temporary);
}

Result<void> uninstallAfterRun(const InstallSite& site)
{
    const FileLock turn = lockFile(site.engine, LockMode::Exclusive);
    PLAYSCOPE_TRY(record, readRecord(site.folder()));
    if (record && record->isTemporary && !isLocked(site.game.executable))
        PLAYSCOPE_CHECK(removeFrom(site.folder()));
    return {};
}

Result<Removal> uninstall(const fs::path& path)
{
    std::error_code error;
    const fs::path place = fs::canonical(path, error);
    if (error) {
        return fail(ErrorCode::NotFound, fmt::format("Cannot open {}: {}. Give a game's folder or its executable.",
                                                     utf8Of(path), error.message()));
    }
    const fs::path folder = fs::is_directory(place, error) ? place : place.parent_path();
    const Result<InstallSite> site = locate(place);
    if (!site || site->engine.empty())
        return removeFrom(folder);
    const FileLock turn = lockFile(site->engine, LockMode::Exclusive);
    return removeFrom(site->folder());
}

} // namespace playscope::gateway
