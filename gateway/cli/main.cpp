#include "gateway/access/tokens.h"
#include "gateway/cli/commands.h"
#include "gateway/cli/output.h"
#include "gateway/gateway.h"
#include "protocol/version.h"

#include <CLI/CLI.hpp>

namespace playscope::gateway {
namespace {

constexpr int kFailure = 1;
constexpr int kWrongUsage = 2;
constexpr std::chrono::minutes kOnDemandIdleLimit{10};

constexpr const char* kFooter = R"(Examples:
  playscope launch -- ./Game.x86_64
  playscope call hierarchy_search '{"query": "player"}'
  playscope permissions set writes=allow

State lives in ~/.local/share/playscope, or in PLAYSCOPE_HOME if that is set.
Exit status: 0 success, 1 the operation failed, 2 wrong usage.)";

/// How the commands are spelled. CLI11 writes the arguments into the members.
class CommandLine {
public:
    CommandLine()
    {
        m_app.set_version_flag("--version", "playscope " + std::string(version()));
        m_app.require_subcommand(0, 1);
        declareGameCommands();
        declareGatewayCommands();
        declarePermissionCommands();
        declareTokenCommands();
        // Last, or each command would inherit it.
        m_app.footer(kFooter);
    }

    int run(std::vector<std::string> arguments)
    {
        takeProgram(arguments);
        try {
            m_app.parse(std::vector(arguments.rbegin(), arguments.rend()));
        } catch (const CLI::ParseError& error) {
            return m_app.exit(error) == 0 ? 0 : kWrongUsage;
        }
        if (!m_action) {
            std::cerr << m_app.help();
            return kWrongUsage;
        }
        const Result<void> outcome = Home::open().and_then(m_action);
        if (outcome)
            return 0;
        if (m_call->parsed()) {
            printErrorAsJson(outcome.error());
            return kFailure;
        }
        printNote("playscope: " + outcome.error().message);
        // Arguments that could never be right are wrong usage, whichever side noticed.
        return outcome.error().code == ErrorCode::InvalidArguments ? kWrongUsage : kFailure;
    }

private:
    using Action = std::function<Result<void>(const Home&)>;

    CLI::App* add(CLI::App* parent, const char* name, const char* description, Action action)
    {
        return parent->add_subcommand(name, description)->callback([this, action = std::move(action)] {
            m_action = action;
        });
    }

    CLI::App* withJson(CLI::App* command)
    {
        command->add_flag_callback("--json", [this] { m_format = Format::Json; }, "Print JSON");
        return command;
    }

    CLI::Option* addTarget(CLI::App* command, const char* description)
    {
        // An unset shell variable must not turn a grant for one game into one for all.
        const auto notEmpty = [](const std::string& id) { return std::string(id.empty() ? "The id is empty." : ""); };
        return command->add_option("--target", m_target, description)->type_name("ID")->check(notEmpty);
    }

    /// Takes `launch`'s program and its arguments away from CLI11, which would interpret some of them.
    void takeProgram(std::vector<std::string>& arguments)
    {
        if (arguments.size() < 2 || arguments[0] != "launch" || (arguments[1] != "--" && arguments[1].starts_with('-')))
            return;
        m_words.assign(arguments.begin() + (arguments[1] == "--" ? 2 : 1), arguments.end());
        arguments.resize(1);
    }

    void declareGameCommands()
    {
        add(&m_app, "launch", "Run a game with the agent in it", [this](const Home& home) -> Result<void> {
            if (m_words.empty())
                return fail(ErrorCode::InvalidArguments, "Name a program: playscope launch -- PROGRAM [ARG...]");
            return launch(home, m_words);
        })->add_option("PROGRAM", m_words, "After --, the program and its arguments");

        withJson(add(&m_app, "targets", "List the games that Playscope can reach",
                     [this](const Home& home) { return showTargets(home, m_format); }));

        m_call = add(&m_app, "call", "Call a tool, and print its result as JSON",
                     [this](const Home& home) { return callTool(home, m_name, m_arguments, m_target); });
        m_call->add_option("TOOL", m_name, "The tool's name, such as runtime_status")->required();
        m_call->add_option("JSON", m_arguments, "Its arguments, as an object");
        addTarget(m_call, "Which game, if several are running");

        CLI::App* tools = add(&m_app, "tools", "List the tools, or describe one", [this](const Home&) -> Result<void> {
            if (!m_name.empty())
                return showTool(m_name);
            m_isMarkdown ? printToolReference() : listTools();
            return {};
        });
        CLI::Option* tool = tools->add_option("TOOL", m_name, "The tool whose arguments to print");
        tools->add_flag("--markdown", m_isMarkdown, "Print the whole reference")->excludes(tool);

        CLI::App* stdio = add(&m_app, "stdio", "Serve MCP on stdin and stdout", [this](const Home& home) {
            m_stdio.target = m_target;
            return serveStdio(home, m_stdio);
        });
        CLI::Option* target = addTarget(stdio, "The game for calls that name none");
        stdio->add_option("--game-pid", m_stdio.gamePid, "The same, by process id")
            ->check(CLI::Range(1, std::numeric_limits<int>::max()).description(""))
            ->type_name("N")
            ->excludes(target);
        stdio->add_option("--tools", m_stdio.toolset, "The tools to list: core (the default), game, editor, qa or all")
            ->type_name("SET");
    }

    void declareGatewayCommands()
    {
        withJson(add(&m_app, "status", "Print the MCP endpoint, starting a gateway if none runs",
                     [this](const Home& home) { return showStatus(home, m_format); }));

        CLI::App* serving = add(&m_app, "serve", "Run the gateway in the foreground", [this](const Home& home) {
            m_serve.idleLimit = m_serve.onDemand ? kOnDemandIdleLimit : std::chrono::seconds(m_idleSeconds);
            return serve(home, m_serve);
        });
        serving->add_option("--port", m_serve.port, "The MCP port, which is remembered; 0 takes a free one")
            ->type_name("N");
        serving->add_option("--idle-exit", m_idleSeconds, "Leave after this long with no client or window")
            ->type_name("SECONDS");
        serving->add_flag("--on-demand", m_serve.onDemand)->group("");

        add(&m_app, "stop", "Stop the gateway and cut its clients off; games go on", stopGateway);
        withJson(add(&m_app, "audit", "Print the audit log, oldest first",
                     [this](const Home& home) { return showAudit(home, m_format); }));
    }

    void declarePermissionCommands()
    {
        constexpr const char* kTargetHelp = "For this game alone, in place of the default for all";
        CLI::App* group =
            m_app.add_subcommand("permissions", "Show or change what clients may do")->require_subcommand(1);

        addTarget(withJson(add(group, "show", "Print the decision for each capability",
                               [this](const Home& home) { return showPermissions(home, m_target, m_format); })),
                  kTargetHelp);

        CLI::App* set = add(group, "set", "Decide some capabilities",
                            [this](const Home& home) { return setPermissions(home, m_target, m_words); });
        set->add_option("SETTING", m_words, "CAPABILITY=allow|ask|deny; 'show' lists the capabilities")->required();
        addTarget(set, kTargetHelp);

        CLI::App* preset = add(group, "preset", "Decide every capability",
                               [this](const Home& home) { return applyPreset(home, m_target, m_name); });
        preset->add_option("PRESET", m_name, "default, read-only or full")->required();
        addTarget(preset, kTargetHelp);

        CLI::App* member = add(group, "member", "Let a refused method or property run in one game, or never run one",
                               [this](const Home& home) { return setMemberRule(home, m_target, m_name); });
        member->add_option("SETTING", m_name, "Namespace.Type.Member=allow|deny|default; the member may be *")
            ->required();
        addTarget(member, "The game")->required();

        addTarget(add(group, "reset", "Make a game follow the default again",
                      [this](const Home& home) { return resetPermissions(home, m_target); }),
                  "The game")
            ->required();
    }

    void declareTokenCommands()
    {
        CLI::App* group = m_app.add_subcommand("token", "Manage the tokens of HTTP clients")->require_subcommand(1);

        CLI::App* create = add(group, "create", "Print a new token; it is shown only this once",
                               [this](const Home& home) { return createToken(home, m_name, m_words, m_rate); });
        create->add_option("NAME", m_name, "What the audit log calls its holder")->required();
        create->add_option("--allow", m_words, "What it may do besides read and discovery, or 'all'")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->type_name("CAPABILITY,...");
        create->add_option("--rate", m_rate, "Most calls a second; 0 is no limit")
            ->type_name("N")
            ->capture_default_str();

        withJson(
            add(group, "list", "List the tokens", [this](const Home& home) { return listTokens(home, m_format); }));
        add(group, "revoke", "End a token at once", [this](const Home& home) { return revokeToken(home, m_name); })
            ->add_option("NAME", m_name, "The token's name")
            ->required();
    }

    CLI::App m_app{"Look inside a running Unity game, and let MCP clients do the same.", "playscope"};
    CLI::App* m_call = nullptr;
    Action m_action;
    Format m_format = Format::Text;
    bool m_isMarkdown = false;
    std::string m_name;
    std::string m_target;
    std::string m_arguments = "{}";
    std::vector<std::string> m_words;
    std::int64_t m_rate = kDefaultTokenRate;
    unsigned m_idleSeconds = 0;
    ServeOptions m_serve;
    StdioOptions m_stdio;
};

} // namespace
} // namespace playscope::gateway

int main(int argc, char** argv)
{
    using namespace playscope::gateway;
    try {
        const int status = CommandLine().run({argv + 1, argv + argc});
        if (std::fflush(stdout) != 0)
            throw std::system_error(errno, std::generic_category(), "Cannot write the result");
        return status;
    } catch (const std::exception& error) {
        printNote(std::string("playscope: ") + error.what());
        return kFailure;
    }
}
