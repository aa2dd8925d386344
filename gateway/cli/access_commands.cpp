#include "gateway/cli/commands.h"

#include "gateway/access/policy.h"
#include "gateway/cli/gateway_link.h"
#include "gateway/cli/output.h"
#include "gateway/system/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

/// Empty for no target.
Result<std::string> identityOf(GatewayLink& link, const std::string& target)
{
    if (target.empty())
        return std::string();
    PLAYSCOPE_TRY(result, link.await("targets.list", Json::object()));
    for (const Json& each : result.at("targets")) {
        // Without an identity, a change would be taken for one to the default.
        if (each.at("id") == target && !each.value("identity", "").empty())
            return each["identity"].get<std::string>();
    }
    return fail(ErrorCode::TargetNotFound,
                fmt::format("There is no target {}. 'playscope targets' lists them.", target));
}

/// The default and every game's exceptions, or what holds for the one game with this identity.
void printPermissions(const Json& permissions, const std::string& identity)
{
    const Json& games = permissions.at("games");
    const Json own = games.contains(identity) ? games[identity].at("decisions") : Json::object();
    Table table({"CAPABILITY", identity.empty() ? "DEFAULT" : "DECISION", identity.empty() ? "" : "FROM"});
    for (const Capability capability : kCapabilities) {
        const std::string name(nameOf(capability));
        const char* source = own.contains(name) ? "this game" : "the default";
        table.add({name, own.value(name, permissions.at("default").value(name, "")), identity.empty() ? "" : source});
    }
    table.print();
    if (!identity.empty()) {
        if (!games.contains(identity) || !games[identity].contains("members"))
            return;
        Table members({"MEMBER", "DECISION"});
        for (const auto& [member, decision] : games[identity]["members"].get_ref<const Json::object_t&>())
            members.add({member, decision.get<std::string>()});
        printLine({});
        return members.print();
    }
    for (const auto& [key, game] : games.get_ref<const Json::object_t&>()) {
        std::string exceptions;
        for (const char* part : {"decisions", "members"}) {
            for (const auto& [name, decision] : game.value(part, Json::object_t()))
                addToList(exceptions, fmt::format("{}={}", name, decision.get<std::string>()));
        }
        printLine({});
        printLine(fmt::format("{} ({}): {}", game.value("name", ""), key, exceptions));
    }
}

Result<void> requestPermissions(const Home& home, const std::string& target, const std::string& method, Json params,
                                Format format = Format::Text)
{
    CommandLink gateway(home);
    PLAYSCOPE_TRY(identity, identityOf(gateway.link, target));
    if (!identity.empty())
        params["identity"] = identity;
    PLAYSCOPE_TRY(permissions, gateway.link.await(method, std::move(params)));
    if (format == Format::Text) {
        printPermissions(permissions, identity);
        return {};
    }
    if (!identity.empty()) {
        std::erase_if(permissions.at("games").get_ref<Json::object_t&>(),
                      [&identity](const auto& game) { return game.first != identity; });
    }
    printJson(permissions);
    return {};
}

} // namespace

Result<void> showPermissions(const Home& home, const std::string& target, Format format)
{
    return requestPermissions(home, target, "permissions.get", Json::object(), format);
}

Result<void> setPermissions(const Home& home, const std::string& target, const std::vector<std::string>& settings)
{
    Json decisions = Json::object();
    for (const std::string& setting : settings) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string::npos) {
            return fail(ErrorCode::InvalidArguments,
                        fmt::format("'{}' is not CAPABILITY=allow|ask|deny, such as writes=allow.", setting));
        }
        decisions[setting.substr(0, equals)] = setting.substr(equals + 1);
    }
    PLAYSCOPE_CHECK(decisionsFromJson(decisions));
    return requestPermissions(home, target, "permissions.set", {{"decisions", std::move(decisions)}});
}

Result<void> setMemberRule(const Home& home, const std::string& target, const std::string& setting)
{
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos) {
        return fail(
            ErrorCode::InvalidArguments,
            fmt::format("'{}' is not MEMBER=allow|deny|default, such as System.IO.File.Exists=allow.", setting));
    }
    const std::string decision = setting.substr(equals + 1);
    return requestPermissions(
        home, target, "permissions.member",
        {{"member", setting.substr(0, equals)}, {"decision", decision == "default" ? Json() : Json(decision)}});
}

Result<void> applyPreset(const Home& home, const std::string& target, const std::string& preset)
{
    PLAYSCOPE_CHECK(presetNamed(preset));
    return requestPermissions(home, target, "permissions.preset", {{"preset", preset}});
}

Result<void> resetPermissions(const Home& home, const std::string& target)
{
    return requestPermissions(home, target, "permissions.reset", Json::object());
}

Result<void> createToken(const Home& home, const std::string& name, const std::vector<std::string>& allow,
                         std::int64_t rate)
{
    CapabilitySet capabilities{Capability::Read, Capability::Discovery};
    for (const std::string& each : allow) {
        if (each == "all") {
            capabilities = CapabilitySet::all();
        } else {
            PLAYSCOPE_TRY(capability, capabilityNamed(each));
            capabilities.add(capability);
        }
    }
    Json params{{"name", name}, {"capabilities", toJson(capabilities)}, {"rate", rate}};
    PLAYSCOPE_TRY(result, CommandLink(home).link.await("token.create", std::move(params)));
    printLine(result.at("token").get<std::string>());
    return {};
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
        Table table({"NAME", "CREATED", "CALLS/S", "CAPABILITIES"});
        for (const Json& token : tokens) {
            std::string capabilities;
            for (const Json& capability : token.at("capabilities"))
                addToList(capabilities, capability.get<std::string>());
            table.add({token.at("name"), timeText(token.at("created")),
                       token.at("rate") == 0 ? "no limit" : toText(token["rate"]),
                       token["capabilities"].size() == kCapabilities.size() ? "all" : capabilities});
        }
        table.print();
    }
    return {};
}

Result<void> revokeToken(const Home& home, const std::string& name)
{
    PLAYSCOPE_CHECK(CommandLink(home).link.await("token.revoke", {{"name", name}}));
    return {};
}

} // namespace playscope::gateway
