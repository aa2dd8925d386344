#include "gateway/cli/token_commands.h"

#include "gateway/access/policy.h"
#include "gateway/cli/commands.h"
#include "gateway/cli/gateway_link.h"
#include "gateway/cli/output.h"
#include "gateway/system/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <sstream>

namespace playscope::gateway {
namespace {

constexpr CapabilitySet kAlwaysAllowed{Capability::Read, Capability::Discovery};

Result<CapabilitySet> capabilitiesFrom(const std::vector<std::string>& allow)
{
    CapabilitySet capabilities = kAlwaysAllowed;
    for (const std::string& each : allow) {
        if (each == "all") {
            capabilities = CapabilitySet::all();
        } else {
            PLAYSCOPE_TRY(capability, capabilityNamed(each));
            capabilities.add(capability);
        }
    }
    return capabilities;
}

/// Null for all.
Result<Json> identitiesFrom(GatewayLink& link, const TokenOptions& options)
{
    if (options.targets == std::vector<std::string>{"all"} && options.games.empty())
        return Json();
    Json identities = Json::array();
    for (const std::string& list : options.targets) {
        std::istringstream items(list + ',');
        for (std::string target; std::getline(items, target, ',');) {
            if (target.empty() || target == "all")
                return fail(ErrorCode::InvalidArguments, "Give --target the ids of games, or 'all' alone.");
            PLAYSCOPE_TRY(identity, identityOf(link, target));
            identities.push_back(identity);
        }
    }
    for (const std::string& game : options.games) {
        std::error_code error;
        const std::filesystem::path path = std::filesystem::canonical(game, error);
        if (error || !std::filesystem::is_regular_file(path, error))
            return fail(ErrorCode::InvalidArguments, fmt::format("'{}' is no file. Name the game's executable.", game));
        identities.push_back(path.string());
    }
    return identities;
}

/// Prints the secret, if the answer has one.
Result<void> request(const Home& home, const std::string& method, const TokenOptions& options)
{
    CommandLink gateway(home);
    PLAYSCOPE_TRY(params, tokenParams(gateway.link, options));
    PLAYSCOPE_TRY(result, gateway.link.await(method, std::move(params)));
    if (result.contains("token"))
        printLine(result["token"].get<std::string>());
    return {};
}

std::vector<std::string> rowOf(const Json& token)
{
    std::string capabilities;
    for (const Json& capability : token.at("capabilities"))
        addToList(capabilities, capability.get<std::string>());
    std::string targets = token.at("targets").is_null() ? "all" : "";
    for (const auto& target : token["targets"].items())
        addToList(targets,
                  target.value().get<std::string>().empty() ? target.key() : target.value().get<std::string>());
    const std::string expires = token.at("expires") == 0 ? "never" : timeText(token["expires"]);
    return {token.at("name"),
            token.contains("oauth") ? "OAuth" : "bearer",
            timeText(token.at("created")),
            token.at("expired") == true ? "expired" : expires,
            token.at("rate") == 0 ? "no limit" : toText(token["rate"]),
            targets.empty() ? "none" : targets,
            token["capabilities"].size() == kCapabilities.size() ? "all" : capabilities};
}

Result<void> listTokens(const Home& home, Format format)
{
    PLAYSCOPE_TRY(result, CommandLink(home).link.await("token.list", Json::object()));
    const Json& tokens = result.at("tokens");
    if (format == Format::Json) {
        printJson(tokens);
    } else if (tokens.empty()) {
        printNote("There are no tokens. Make one with 'playscope token create NAME'.");
    } else {
        Table table({"NAME", "KIND", "CREATED", "EXPIRES", "CALLS/S", "TARGETS", "CAPABILITIES"});
        for (const Json& token : tokens)
            table.add(rowOf(token));
        table.print();
    }
    return {};
}

} // namespace

Result<std::int64_t> secondsFrom(const std::string& text)
{
    static const std::map<std::string_view, std::int64_t> units{{"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86400}};
    if (text == "never")
        return 0;
    std::uint32_t count = 0;
    const auto unit = units.find(std::from_chars(text.data(), text.data() + text.size(), count).ptr);
    if (count == 0 || unit == units.end()) {
        return fail(ErrorCode::InvalidArguments,
                    fmt::format("'{}' is not a time such as 45s, 30m, 12h or 90d, or 'never'.", text));
    }
    return count * unit->second;
}

Result<Json> tokenParams(GatewayLink& link, const TokenOptions& options)
{
    Json params{{"name", options.name}};
    if (!options.allow.empty()) {
        PLAYSCOPE_TRY(capabilities, capabilitiesFrom(options.allow));
        params["capabilities"] = toJson(capabilities);
    }
    if (options.rate != TokenOptions::kNoRate)
        params["rate"] = options.rate;
    if (!options.expires.empty()) {
        PLAYSCOPE_TRY(seconds, secondsFrom(options.expires));
        params["expires_in"] = seconds;
    }
    if (!options.targets.empty() || !options.games.empty()) {
        PLAYSCOPE_TRY(identities, identitiesFrom(link, options));
        params["targets"] = std::move(identities);
    }
    return params;
}

void addScopeOptions(Command command, TokenOptions& options)
{
    command.option("--allow", options.allow, "What it may do besides read and discovery, or 'all'")
        .commaSeparated()
        .valueName("CAPABILITY,...")
        .suggesting(capabilitySuggestions);
    // Split here, as CLI11 would drop an empty item, and a token for "$A,$B" would then reach every game.
    command.option("--target", options.targets, "Only these running games, in each of their runs; or 'all'")
        .valueName("ID,...");
    command.option("--game", options.games, "The same, by the path of a game's executable").valueName("PATH");
}

void declareTokenCommands(Command root)
{
    static TokenOptions given;
    static Format format = Format::Text;
    const Command group = root.addGroup("token", "Manage the tokens of HTTP clients");

    const Command create = group.add("create", "Print a new token; it is shown only this once", [](const Home& home) {
        given.allow.emplace_back(nameOf(Capability::Read));
        return request(home, "token.create", given);
    });
    const Command rotate = group.add("rotate", "Print a new secret for a token; the old one ends at once",
                                     [](const Home& home) { return request(home, "token.rotate", given); });
    const Command update =
        group.add("update", "Replace a token's capabilities or targets", [](const Home& home) -> Result<void> {
            if (given.allow.empty() && given.targets.empty() && given.games.empty())
                return fail(ErrorCode::InvalidArguments, "Say what to replace, with --allow, --target or --game.");
            return request(home, "token.update", given);
        });
    group.add("list", "List the tokens", [](const Home& home) { return listTokens(home, format); }).withJson(format);
    const Command revoke = group.add("revoke", "End a token at once",
                                     [](const Home& home) { return request(home, "token.revoke", given); });

    for (const Command command : {create, rotate, update, revoke})
        command.option("NAME", given.name, "What the audit log calls its holder").required();
    for (const Command command : {create, update})
        addScopeOptions(command, given);
    for (const Command command : {create, rotate})
        command.option("--expires", given.expires, "Such as 30m, 12h or 90d; or 'never'").valueName("TIME").notEmpty();
    create.option("--rate", given.rate, "Most calls a second: 1000 unless given; 0 is no limit");
}

} // namespace playscope::gateway
