#include "gateway/cli/commands.h"

#include "gateway/access/policy.h"
#include "gateway/cli/gateway_link.h"
#include "gateway/cli/output.h"
#include "gateway/system/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

/// A game or a client as the command line names it. With neither, the default for all.
struct Whom {
    std::string target;
    std::string client;
};

/// What the gateway knows a client by. Empty for no name.
Result<std::string> principalOf(GatewayLink& link, const std::string& name)
{
    if (name.empty())
        return name;
    const bool isOrigin = name == "stdio" || name == "cli";
    PLAYSCOPE_TRY(result, link.await("token.list", Json::object()));
    for (const Json& token : result.at("tokens")) {
        if (token.at("name") == name && isOrigin)
            return fail(
                ErrorCode::Ambiguous,
                fmt::format("A token is named '{}' too. Use the workbench's Permission Matrix, or revoke that token.",
                            name));
        if (token.at("name") == name)
            return token.at("id").get<std::string>();
    }
    if (isOrigin)
        return name;
    return fail(ErrorCode::NotFound,
                fmt::format("There is no client '{}'. Use stdio, cli, or a name from 'playscope token list'.", name));
}

void printGame(const Json& permissions, const std::string& identity)
{
    const Json game = permissions.at("games").value(identity, Json::object());
    const Json own = game.value("decisions", Json::object());
    Table table({"CAPABILITY", "DECISION", "FROM"});
    for (const Capability capability : kCapabilities) {
        const std::string name(nameOf(capability));
        table.add({name, own.value(name, permissions.at("default").value(name, "")),
                   own.contains(name) ? "this game" : "the default"});
    }
    table.print();
    if (!game.contains("members"))
        return;
    Table members({"MEMBER", "DECISION"});
    for (const auto& [member, decision] : game["members"].get_ref<const Json::object_t&>())
        members.add({member, decision.get<std::string>()});
    printLine({});
    members.print();
}

void printClient(const Json& permissions, const std::string& principal)
{
    const Json own = permissions.at("clients").value(principal, Json::object()).value("decisions", Json::object());
    Table table({"CAPABILITY", "AT MOST"});
    for (const Capability capability : kCapabilities)
        table.add({std::string(nameOf(capability)), own.value(nameOf(capability), "allow")});
    table.print();
}

/// The default, and the exceptions of every game and client.
void printAll(const Json& permissions)
{
    Table table({"CAPABILITY", "DEFAULT"});
    for (const Capability capability : kCapabilities)
        table.add({std::string(nameOf(capability)), permissions.at("default").value(nameOf(capability), "")});
    table.print();
    for (const std::string_view kind : {"games", "clients"}) {
        for (const auto& [key, own] : permissions.at(kind).get_ref<const Json::object_t&>()) {
            std::string exceptions;
            for (const char* part : {"decisions", "members"}) {
                for (const auto& [name, decision] : own.value(part, Json::object_t()))
                    addToList(exceptions, fmt::format("{}={}", name, decision.get<std::string>()));
            }
            printLine({});
            printLine(fmt::format("{} ({}): {}", own.value("name", ""), kind == "games" ? key : "a client, at most",
                                  exceptions));
        }
    }
}

Result<void> requestPermissions(const Home& home, const Whom& whom, const std::string& method, Json params,
                                Format format = Format::Text)
{
    CommandLink gateway(home);
    PLAYSCOPE_TRY(identity, identityOf(gateway.link, whom.target));
    PLAYSCOPE_TRY(principal, principalOf(gateway.link, whom.client));
    if (!identity.empty())
        params["identity"] = identity;
    if (!principal.empty())
        params["client"] = principal;
    PLAYSCOPE_TRY(permissions, gateway.link.await(method, std::move(params)));
    if (permissions.value("cut_off", false))
        printNote(kCutOffNote);

    if (format == Format::Json) {
        for (const auto& [kind, key] : {std::pair("games", identity), std::pair("clients", principal)}) {
            std::erase_if(permissions.at(kind).get_ref<Json::object_t&>(),
                          [wanted = key](const auto& each) { return !wanted.empty() && each.first != wanted; });
        }
        printJson(permissions);
    } else if (!identity.empty()) {
        printGame(permissions, identity);
    } else if (!principal.empty()) {
        printClient(permissions, principal);
    } else {
        printAll(permissions);
    }
    return {};
}

Result<void> showApproved(const Home& home, Format format)
{
    PLAYSCOPE_TRY(result, CommandLink(home).link.await("approved.list", Json::object()));
    const Json& calls = result.at("calls");
    if (format == Format::Json) {
        printJson(calls);
    } else if (calls.empty()) {
        printNote("No call is approved beyond its own prompt.");
    } else {
        Table table({"ID", "UNTIL", "CLIENT", "GAME", "TOOL", "ARGUMENTS"});
        for (const Json& call : calls) {
            const Json& shown = call.at("shown");
            table.add({call.at("id"), call.at("expires") == 0 ? "always" : timeText(call["expires"]),
                       shown.value("client", ""), shown.value("target_name", ""), shown.value("tool", ""),
                       shown.value("arguments", "")});
        }
        table.print();
    }
    return {};
}

Result<void> showPermissions(const Home& home, const Whom& whom, Format format)
{
    return requestPermissions(home, whom, "permissions.get", Json::object(), format);
}

Result<void> setPermissions(const Home& home, const Whom& whom, const std::vector<std::string>& settings)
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
    return requestPermissions(home, whom, "permissions.set", {{"decisions", std::move(decisions)}});
}

Result<void> setMemberRule(const Home& home, const Whom& whom, const std::string& setting)
{
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos) {
        return fail(
            ErrorCode::InvalidArguments,
            fmt::format("'{}' is not MEMBER=allow|deny|default, such as System.IO.File.Exists=allow.", setting));
    }
    const std::string decision = setting.substr(equals + 1);
    return requestPermissions(
        home, whom, "permissions.member",
        {{"member", setting.substr(0, equals)}, {"decision", decision == "default" ? Json() : Json(decision)}});
}

Result<void> applyPreset(const Home& home, const Whom& whom, const std::string& preset)
{
    PLAYSCOPE_CHECK(presetNamed(preset));
    return requestPermissions(home, whom, "permissions.preset", {{"preset", preset}});
}

Result<void> resetPermissions(const Home& home, const Whom& whom)
{
    return requestPermissions(home, whom, "permissions.reset", Json::object());
}

} // namespace

void declarePermissionCommands(Command root)
{
    static struct {
        Whom whom;
        std::string word;
        std::vector<std::string> settings;
        Format format = Format::Text;
    } given;
    const Command group = root.addGroup("permissions", "Show or change what clients may do");
    const auto addForAnyone = [group](const char* name, const char* description, Command::Action action) {
        const Command command = group.add(name, description, std::move(action));
        const CommandOption target =
            command.target(given.whom.target, "For this game alone, in place of the default for all");
        command
            .option("--client", given.whom.client,
                    "The most that this client gets in any game: a token's name, stdio or cli")
            .valueName("NAME")
            .notEmpty()
            .excludes(target);
        return command;
    };

    addForAnyone("show", "Print the decision for each capability", [](const Home& home) {
        return showPermissions(home, given.whom, given.format);
    }).withJson(given.format);
    addForAnyone("set", "Decide some capabilities",
                 [](const Home& home) { return setPermissions(home, given.whom, given.settings); })
        .option("SETTING", given.settings, "CAPABILITY=allow|ask|deny; 'show' lists the capabilities")
        .suggesting(decisionSuggestions)
        .required();
    addForAnyone("preset", "Decide every capability",
                 [](const Home& home) { return applyPreset(home, given.whom, given.word); })
        .option("PRESET", given.word, "default, read-only or full")
        .suggesting({"default", "read-only", "full"})
        .required();
    addForAnyone("reset", "Make a game follow the default again, or lift a client's limits",
                 [](const Home& home) { return resetPermissions(home, given.whom); });

    const Command member = group.add("member", "Let a refused method or property run in one game, or never run one",
                                     [](const Home& home) { return setMemberRule(home, given.whom, given.word); });
    member.option("SETTING", given.word, "Namespace.Type.Member=allow|deny|default; the member may be *").required();
    member.target(given.whom.target, "The game").required();

    group
        .add("approved", "List the exact calls that you approved for some minutes, or always",
             [](const Home& home) { return showApproved(home, given.format); })
        .withJson(given.format);
    group
        .add("withdraw", "Withdraw such an approval",
             [](const Home& home) {
                 return CommandLink(home).link.await("approved.withdraw", {{"id", given.word}}).map([](const Json&) {});
             })
        .option("ID", given.word, "Its id, or 'all'")
        .required();
}

} // namespace playscope::gateway
