#pragma once

// The commands of `playscope`, apart from how their arguments are spelled. Each prints its result to stdout, and
// leaves its error to the caller.

#include "protocol/state/home.h"

namespace playscope::gateway {

enum class Format : std::uint8_t { Text, Json };

Result<void> showStatus(const Home& home, Format format);
Result<void> stopGateway(const Home& home);
Result<void> showTargets(const Home& home, Format format);
Result<void> showAudit(const Home& home, Format format);
/// `arguments` is JSON text, and `target` may be empty.
Result<void> callTool(const Home& home, const std::string& tool, const std::string& arguments,
                      const std::string& target);
/// How `call` reports a failure, on stdout.
void printErrorAsJson(const Error& error);

void listTools();
Result<void> showTool(const std::string& name);
/// The text of docs/tool-reference.md.
void printToolReference();

/// An empty `target` means the default for all games.
Result<void> showPermissions(const Home& home, const std::string& target, Format format);
/// Each setting is `CAPABILITY=DECISION`.
Result<void> setPermissions(const Home& home, const std::string& target, const std::vector<std::string>& settings);
Result<void> setMemberRule(const Home& home, const std::string& target, const std::string& setting);
Result<void> applyPreset(const Home& home, const std::string& target, const std::string& preset);
Result<void> resetPermissions(const Home& home, const std::string& target);

/// `allow` holds capability names, or `all`.
Result<void> createToken(const Home& home, const std::string& name, const std::vector<std::string>& allow,
                         std::int64_t rate);
Result<void> listTokens(const Home& home, Format format);
Result<void> revokeToken(const Home& home, const std::string& name);

/// Becomes `command`, with the agent in it. Returns only on failure.
Result<void> launch(const Home& home, const std::vector<std::string>& command);

struct StdioOptions {
    std::string target;
    std::int64_t gamePid = 0;
    std::string toolset = "core";
};

/// Serves MCP on stdin and stdout until the input ends.
Result<void> serveStdio(const Home& home, const StdioOptions& options);

} // namespace playscope::gateway
