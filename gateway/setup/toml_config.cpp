#include "gateway/setup/config_text.h"

#include "gateway/games/files.h"

#include <fmt/core.h>

// toml++ 3.3 asserts what a slip such as `[ = a]` makes untrue, and with NDEBUG has the compiler assume it. Left alone,
// it goes on to report the slip.
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#define TOML_MAX_NESTED_VALUES 32
#include <toml++/toml.h>

#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

namespace playscope::gateway {
namespace {

constexpr const char* kServers = "mcp_servers";
/// toml++ recurses for each part of a dotted key, with no limit of its own.
constexpr std::ptrdiff_t kMaxDotsInLine = 500;

Result<toml::table> parsed(std::string_view text)
{
    for (const std::string_view line : splitAt(text, '\n')) {
        // A key is followed by one of these.
        if (std::ranges::count(line.substr(0, line.find_last_of("=]") + 1), '.') > kMaxDotsInLine)
            return fail(ErrorCode::InvalidValue, fmt::format("one of its lines has more than {} dots", kMaxDotsInLine));
    }
    toml::parse_result result = toml::parse(withoutBom(text));
    if (!result) {
        return fail(ErrorCode::InvalidValue,
                    fmt::format("it is not valid TOML: line {}: {}", result.error().source().begin.line,
                                result.error().description()));
    }
    return std::move(result).table();
}

/// The lines of a node's headers, keys and values, without the comments between them.
void collectLines(const toml::node& node, std::set<std::size_t>& lines)
{
    const toml::table* table = node.as_table();
    const bool hasOwnLines = table && !table->is_inline();
    for (std::size_t line = node.source().begin.line;
         line <= (hasOwnLines ? node.source().begin : node.source().end).line; ++line)
        lines.insert(line);
    if (hasOwnLines) {
        for (const auto& [key, child] : *table)
            collectLines(child, lines);
    }
}

/// `changed` if it says the same as `original` about everything but our entry.
Result<std::string> checked(toml::table original, std::string changed)
{
    const auto dropOurs = [](toml::table& document) {
        if (toml::table* servers = document[kServers].as_table()) {
            servers->erase(kServerName);
            if (servers->empty())
                document.erase(kServers);
        }
    };
    if (Result<toml::table> now = parsed(changed)) {
        dropOurs(original);
        dropOurs(*now);
        if (*now == original)
            return changed;
    }
    return fail(ErrorCode::InvalidValue, "its mcp_servers is not written as [mcp_servers.NAME] tables");
}

} // namespace

Result<std::optional<ServerEntry>> TomlConfig::entryIn(std::string_view text) const
{
    PLAYSCOPE_TRY(document, parsed(text));
    const auto ours = document[kServers][kServerName];
    if (!ours)
        return std::nullopt;
    ServerEntry entry{.command = ours["command"].value_or(""), .home = ours["env"][kHomeVariable].value_or("")};
    if (const toml::array* arguments = ours["args"].as_array()) {
        for (const toml::node& argument : *arguments)
            entry.arguments.emplace_back(argument.value_or(""));
    }
    return entry;
}

Result<std::string> TomlConfig::withEntry(std::string_view text, const ServerEntry& entry) const
{
    PLAYSCOPE_TRY(document, parsed(text));
    const auto old = document[kServers][kServerName];
    toml::table ours = old["command"] ? *old.as_table() : toml::table();
    ours.is_inline(false);
    ours.insert_or_assign("command", entry.command);
    toml::array arguments;
    for (const std::string& argument : entry.arguments)
        arguments.push_back(argument);
    ours.insert_or_assign("args", std::move(arguments));
    if (!entry.home.empty() && !ours["env"].is_table())
        ours.insert_or_assign("env", toml::table());
    if (toml::table* environment = ours["env"].as_table()) {
        environment->erase(kHomeVariable);
        if (!entry.home.empty())
            environment->insert(kHomeVariable, entry.home);
    }

    const toml::table section{{kServers, toml::table{{kServerName, std::move(ours)}}}};
    std::ostringstream written;
    written << toml::toml_formatter(section, toml::format_flags::allow_unicode_strings);
    const std::string block = written.str();

    PLAYSCOPE_TRY(changed, withoutEntry(text));
    const std::string lineEnd = lineEndOf(text);
    const bool isEmpty = withoutBom(changed).empty();
    const bool endsLine = isEmpty || changed.ends_with('\n');
    if (!endsLine)
        changed += lineEnd;
    bool needsBreak = !isEmpty;
    for (const std::string_view line : splitAt(block, '\n')) {
        if (!line.empty())
            changed.append(std::exchange(needsBreak, true) ? lineEnd : "").append(line);
    }
    return checked(std::move(document), endsLine ? changed + lineEnd : changed);
}

Result<std::string> TomlConfig::withoutEntry(std::string_view text) const
{
    PLAYSCOPE_TRY(document, parsed(text));
    const toml::node* ours = document[kServers][kServerName].node();
    if (!ours)
        return std::string(text);
    std::set<std::size_t> dropped;
    collectLines(*ours, dropped);

    const std::vector<std::string_view> lines = splitAt(withoutBom(text), '\n');
    if (const std::size_t first = *dropped.begin(); first > 1 && trimmed(lines[first - 2]).empty())
        dropped.insert(first - 1);
    std::string rest(text.substr(0, text.size() - withoutBom(text).size()));
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (!dropped.contains(index + 1))
            rest.append(lines[index]).append("\n");
    }
    if (!text.ends_with('\n') && rest.ends_with('\n'))
        rest.resize(rest.size() - (rest.ends_with("\r\n") ? 2 : 1));
    return checked(std::move(document), std::move(rest));
}

} // namespace playscope::gateway
