#include "tests/fuzz/target.h"

#include "gateway/games/files.h"
#include "protocol/state/system.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>

namespace playscope::fuzz {
namespace {

bool survivesAnyCast(const Json& json)
{
    if (json.is_structured())
        return std::all_of(json.begin(), json.end(), survivesAnyCast);
    return !json.is_number_float() || (json >= 0 && json < 128);
}

struct ScratchFolder {
    std::filesystem::path path = std::filesystem::temp_directory_path() / ("playscope-fuzz-" + randomHex(8));

    ~ScratchFolder()
    {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }
};

} // namespace

const std::vector<FuzzTarget>& allTargets()
{
    static const std::vector<FuzzTarget> all = [] {
        std::vector<FuzzTarget> targets;
        for (const auto group : {agentTargets, clientTargets, configTargets, gameFileTargets, linkTargets, phoneTargets,
                                 projectTargets, storedTargets, textTargets, traceTargets})
            std::ranges::copy(group(), std::back_inserter(targets));
        return targets;
    }();
    return all;
}

const FuzzTarget* targetNamed(std::string_view name)
{
    const auto found = std::ranges::find(allTargets(), name, &FuzzTarget::name);
    return found == allTargets().end() ? nullptr : &*found;
}

void expect(bool holds, std::string_view promise, std::source_location place)
{
    if (holds)
        return;
    fmt::print(stderr, "{}:{}: broken promise: {}\n", place.file_name(), place.line(), promise);
    std::abort();
}

bool isUtf8(std::string_view text)
{
    return Json::parse(toText(text)).get_ref<const std::string&>() == text;
}

Json treeOf(std::string_view input)
{
    return parseJson(input).value_or(Json());
}

Json ownTreeOf(std::string_view input)
{
    Json tree = treeOf(input);
    if (!survivesAnyCast(tree))
        tree = nullptr;
    return tree;
}

const std::filesystem::path& scratchFolder()
{
    static const ScratchFolder folder;
    return folder.path;
}

std::filesystem::path scratchFile(std::string_view name, std::string_view content)
{
    std::filesystem::path file = scratchFolder() / name;
    expect(makePrivateFolder(file.parent_path()) && writePrivateFile(file, content, false), "there is room for a file");
    return file;
}

std::string contentOf(const std::filesystem::path& file)
{
    return gateway::readBytes(file, std::size_t{1} << 30);
}

} // namespace playscope::fuzz
