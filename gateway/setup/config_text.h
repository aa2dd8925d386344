#pragma once

// Changes Playscope's entry in the text of an MCP client's configuration, and no other byte of it.

#include "protocol/error.h"

#include <vector>

namespace playscope::gateway {

inline constexpr const char* kServerName = "playscope";
inline constexpr const char* kHomeVariable = "PLAYSCOPE_HOME";

/// What we set of an entry. Whatever else the person has put into it, such as a timeout, is kept.
struct ServerEntry {
    /// Empty for an entry that has a URL instead.
    std::string command;
    std::vector<std::string> arguments;
    /// Empty for the default home.
    std::string home;

    bool operator==(const ServerEntry&) const = default;
};

/// A failure's message is a clause, such as "line 3 has no comma".
class ConfigFormat {
public:
    virtual ~ConfigFormat() = default;

    virtual Result<std::optional<ServerEntry>> entryIn(std::string_view text) const = 0;
    virtual Result<std::string> withEntry(std::string_view text, const ServerEntry& entry) const = 0;
    virtual Result<std::string> withoutEntry(std::string_view text) const = 0;
};

/// JSON, with the comments and trailing commas that editors allow. It may nest 200 deep.
class JsonConfig : public ConfigFormat {
public:
    /// `servers` is the top-level member that holds the entries. `namesType` adds `"type": "stdio"` to ours.
    JsonConfig(const char* servers, bool namesType) : m_servers(servers), m_namesType(namesType) {}

    Result<std::optional<ServerEntry>> entryIn(std::string_view text) const override;
    Result<std::string> withEntry(std::string_view text, const ServerEntry& entry) const override;
    Result<std::string> withoutEntry(std::string_view text) const override;

private:
    const char* m_servers;
    bool m_namesType;
};

/// The same kind of edit, of the member `key` of the top-level object `outer` of any JSON object. An `outer`
/// that had to be added is written on one line, by which it is known and taken out again with its member.
Result<std::string> withInnerText(std::string_view text, const char* outer, const char* key, std::string_view value);
Result<std::string> withoutInnerMember(std::string_view text, const char* outer, const char* key);

/// TOML, with the entries under `mcp_servers`.
class TomlConfig : public ConfigFormat {
public:
    Result<std::optional<ServerEntry>> entryIn(std::string_view text) const override;
    Result<std::string> withEntry(std::string_view text, const ServerEntry& entry) const override;
    Result<std::string> withoutEntry(std::string_view text) const override;
};

/// The line ending that `text` uses.
inline std::string lineEndOf(std::string_view text)
{
    return text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
}

} // namespace playscope::gateway
