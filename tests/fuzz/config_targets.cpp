// Other programs' files, in which we change one entry and nothing else.

#include "gateway/packages/manifest.h"
#include "gateway/setup/config_text.h"
#include "tests/fuzz/target.h"

#include <nlohmann/json.hpp>

namespace playscope::fuzz {
namespace {

/// Whether every byte of `shorter` is in `longer`, in order.
bool isWithin(std::string_view shorter, std::string_view longer)
{
    for (const char each : longer)
        shorter.remove_prefix(shorter.starts_with(each) ? 1 : 0);
    return shorter.empty();
}

/// What another parser makes of the text, but for our entry. Discarded if it takes the text for malformed.
Json othersIn(std::string_view text, const char* outer, const char* key)
{
    Json json = Json::parse(text, nullptr, false, true);
    if (json.contains(outer) && json[outer].is_object()) {
        json[outer].erase(key);
        if (json[outer].empty())
            json.erase(outer);
    }
    return json;
}

/// Returns the text with the entry, and then without it.
std::vector<std::string> checkEdits(const gateway::ConfigFormat& format, std::string_view text)
{
    const gateway::ServerEntry entry{R"(C:\Spiele\"é"\playscope.exe)", {"stdio", "--tools", "all"}, "/srv/a'b"};
    // `readUsersFile` refuses a zero byte.
    if (text.find('\0') != std::string_view::npos)
        return {};
    const auto before = format.entryIn(text);
    const Result<std::string> with = format.withEntry(text, entry);
    if (const Result<std::string> rest = format.withoutEntry(text)) {
        expect(format.entryIn(*rest) == std::nullopt, "the entry is gone after its removal");
        expect(isWithin(*rest, text), "a removal adds nothing");
    }
    if (!with)
        return {};
    expect(before.has_value(), "only a file that can be read is changed");
    expect(format.entryIn(*with).value_or(std::nullopt) == entry, "the entry reads back");
    expect(*before || isWithin(text, *with), "a new entry takes nothing away");
    const Result<std::string> without = format.withoutEntry(*with);
    expect(without && format.entryIn(*without) == std::nullopt, "an entry that was written can be removed");
    return {*with, *without};
}

bool fuzzJsonConfig(std::string_view input)
{
    const std::vector<std::string> edited = checkEdits(gateway::JsonConfig("mcpServers", true), input);
    const Json others = othersIn(input, "mcpServers", gateway::kServerName);
    for (const std::string& text : edited)
        expect(others.is_discarded() || othersIn(text, "mcpServers", gateway::kServerName) == others, "all else stays");
    return !edited.empty();
}

bool fuzzTomlConfig(std::string_view input)
{
    return !checkEdits(gateway::TomlConfig(), input).empty();
}

bool fuzzUnityManifest(std::string_view input)
{
    constexpr const char* kPackage = "com.playscope.editor";
    const std::filesystem::path file = scratchFile("Project/Packages/manifest.json", input);
    const std::filesystem::path project = file.parent_path().parent_path();
    if (!gateway::setDependency(project, kPackage, "file:../é")) {
        expect(contentOf(file) == input, "a manifest that is refused is left alone");
        return false;
    }
    const Json others = othersIn(input, "dependencies", kPackage);
    expect(gateway::packageSourceIn(project, kPackage) == "file:../é", "the dependency reads back");
    expect(othersIn(contentOf(file), "dependencies", kPackage) == others, "all else stays");
    expect(gateway::removeDependency(project, kPackage) &&
               othersIn(contentOf(file), "dependencies", kPackage) == others,
           "all else stays after a removal");
    return true;
}

constexpr FuzzTarget kConfigTargets[] = {
    {"json_config", fuzzJsonConfig},
    {"toml_config", fuzzTomlConfig},
    {"unity_manifest", fuzzUnityManifest},
};

} // namespace

std::span<const FuzzTarget> configTargets()
{
    return kConfigTargets;
}

} // namespace playscope::fuzz
