#include "gateway/cli/commands.h"

#include "gateway/cli/output.h"
#include "gateway/games/files.h"
#include "gateway/mcp/tool_list.h"
#include "gateway/setup/hosted_clients.h"
#include "gateway/setup/local_clients.h"
#include "gateway/system/letter_case.h"
#include "gateway/system/stored_file.h"
#include "gateway/system/text.h"
#include "protocol/enum_names.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

struct Options {
    std::string name;
    std::string file;
    std::string toolset;
    Format format = Format::Text;
};

std::vector<HostedClient> hostedClientsOf(const Home& home)
{
    // Read from the file, so that no gateway has to start. One that cannot read it has remote access off too.
    std::string url;
    std::ignore = StoredFile(home.data() / "remote.json", 1).load([&](const Json& settings) {
        if (settings.at("enabled"))
            url = settings.at("public_url").get<std::string>() + "/mcp";
    });
    return hostedClients(url);
}

Result<LocalClient> localClientFor(const Options& options)
{
    std::string names;
    for (LocalClient& client : localClients()) {
        if (client.name != lowerCase(options.name)) {
            addToList(names, client.name);
            continue;
        }
        if (std::error_code ignored; !options.file.empty())
            client.file = std::filesystem::absolute(pathOfUtf8(options.file), ignored);
        return client;
    }
    std::string hosted;
    for (const HostedClient& client : hostedClients(""))
        addToList(hosted, client.name);
    return fail(ErrorCode::InvalidArguments,
                fmt::format("Playscope writes no file for '{}'. It does for {}, and 'client setup' prints the steps "
                            "for {}.",
                            shortened(options.name, 64), names, hosted));
}

void printBackup(const ConfigChange& change)
{
    if (!change.backup.empty())
        printLine(fmt::format("The file as it was is in {}.", utf8Of(change.backup)));
}

void printSteps(const HostedClient& client)
{
    int number = 0;
    for (const SetupStep& step : client.steps) {
        printLine(fmt::format("{}. {}", ++number, step.text));
        for (const std::string_view line : splitAt(step.copy, '\n'))
            printLine(fmt::format("     {}", line));
    }
}

Result<void> setUp(const Home& home, const Options& options)
{
    for (const HostedClient& client : hostedClientsOf(home)) {
        if (client.name == lowerCase(options.name)) {
            printSteps(client);
            return {};
        }
    }
    PLAYSCOPE_TRY(client, localClientFor(options));
    if (!options.toolset.empty())
        PLAYSCOPE_CHECK(parseToolset(options.toolset));
    PLAYSCOPE_TRY(change, setUpClient(client, home, options.toolset));
    printLine(fmt::format("Playscope is {} in {}.", change.isChanged ? "now" : "already", utf8Of(client.file)));
    printBackup(change);
    printLine(client.nextStep);
    return {};
}

Result<void> takeOut(const Options& options)
{
    PLAYSCOPE_TRY(client, localClientFor(options));
    PLAYSCOPE_TRY(change, removeFromClient(client));
    printLine(fmt::format("Playscope is {} in {}.", change.isChanged ? "no longer" : "not", utf8Of(client.file)));
    printBackup(change);
    return {};
}

Result<void> list(const Home& home, Format format)
{
    constexpr auto kStates = enumNames<SetupState::Different>("absent", "current", "different");
    Json clients = Json::array();
    for (const LocalClient& client : localClients()) {
        const Result<SetupState> state = setupStateOf(client, home);
        clients.push_back({{"name", client.name},
                           {"title", client.title},
                           {"state", state ? kStates.name(*state) : "unreadable"},
                           {"file", utf8Of(client.file)},
                           {"reason", state ? "" : state.error().message}});
    }
    for (const HostedClient& client : hostedClientsOf(home)) {
        Json steps = Json::array();
        for (const SetupStep& step : client.steps)
            steps.push_back({{"text", step.text}, {"copy", step.copy}});
        clients.push_back({{"name", client.name}, {"title", client.title}, {"state", "hosted"}, {"steps", steps}});
    }
    if (format == Format::Json) {
        printJson(clients);
        return {};
    }
    Table table({"NAME", "ENTRY", "FILE"});
    for (const Json& client : clients)
        table.add({client.at("name"), client.at("state"), client.value("file", "")});
    table.print();
    for (const Json& client : clients) {
        if (const std::string reason = client.value("reason", ""); !reason.empty())
            printNote(reason);
    }
    return {};
}

} // namespace

void declareClientSetupCommands(Command root)
{
    static Options given;
    const Command group = root.addGroup("client", "Connect an MCP client to Playscope");
    const Command setup =
        group.add("setup", "Write Playscope's entry into a client's configuration, or print the steps",
                  [](const Home& home) { return setUp(home, given); });
    const Command removal =
        group.add("remove", "Take that entry out again", [](const Home& /*home*/) { return takeOut(given); });
    for (const Command& command : {setup, removal}) {
        command.option("NAME", given.name, "The client, as 'client list' names it")
            .required()
            .suggesting(clientSuggestions);
        command.option("--file", given.file, "Another file than the user's own, such as a project's")
            .valueName("FILE")
            .notEmpty();
    }
    setup.option("--tools", given.toolset, "The tools to list, as for 'stdio'")
        .valueName("SET")
        .suggesting(toolsetSuggestions)
        .notEmpty();
    group
        .add("list", "List the clients, and whether each has the entry",
             [](const Home& home) { return list(home, given.format); })
        .withJson(given.format);
}

} // namespace playscope::gateway
