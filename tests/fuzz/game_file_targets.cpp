// The files of games and of Steam, which anybody may have written.

#include "gateway/games/assembly_file.h"
#include "gateway/games/game.h"
#include "gateway/games/loaders.h"
#include "gateway/games/steam.h"
#include "gateway/loading/install.h"
#include "gateway/loading/libraries.h"
#include "tests/fuzz/target.h"

namespace playscope::fuzz {
namespace {

bool fuzzKeyValues(std::string_view input)
{
    std::size_t values = 0;
    const bool isWhole =
        gateway::readKeyValues(input, [&](std::span<const std::string> keys, const std::string& value) {
            expect(!keys.empty() && keys.size() <= 64 && value.size() < input.size(), "a value is a part of the text");
            ++values;
        });
    return isWhole && values != 0;
}

/// ELF, PE and Mach-O.
bool fuzzProgram(std::string_view input)
{
    const gateway::ProgramFormat format = gateway::readProgramFormat(scratchFile("program", input));
    const bool hasImports = !gateway::importedLibraries(input).empty();
    const bool hasRunPaths = !gateway::runPaths(input).empty();
    expect(!hasRunPaths || format.system == gateway::GameSystem::Linux, "only ELF has run paths");
    return hasImports || hasRunPaths || format.system == gateway::GameSystem::MacOs;
}

bool fuzzAssembly(std::string_view input)
{
    return gateway::namesDefinedIn(scratchFile("Assembly.dll", input)).has_value();
}

/// The input is each of the small files in a game's folder.
bool fuzzGameFolder(std::string_view input)
{
    for (const char* name : {"Game/G_Data/globalgamemanagers", "Game/G_Data/app.info", "Game/doorstop_config.ini",
                             "Game/G_Data/il2cpp_data/Metadata/global-metadata.dat", "Game/Playscope/install.json"})
        scratchFile(name, input);
    const gateway::Game game = gateway::inspectGame(scratchFile("Game/G.x86_64", "")).value();
    expect(isUtf8(game.unityVersion) && !game.name.empty(), "a game has a name, and its version is text");
    const bool hasMetadata = gateway::readMetadataVersion(game).has_value();
    const bool hasRecord = gateway::installState(game.folder).has_value();
    return gateway::findLoaders(game).doorstopConfigVersion != 0 || hasMetadata || hasRecord ||
           !game.unityVersion.empty();
}

constexpr FuzzTarget kGameFileTargets[] = {
    {"key_values", fuzzKeyValues},
    {"program", fuzzProgram},
    {"assembly", fuzzAssembly},
    {"game_folder", fuzzGameFolder, FuzzTarget::Form::Tree},
};

} // namespace

std::span<const FuzzTarget> gameFileTargets()
{
    return kGameFileTargets;
}

} // namespace playscope::fuzz
