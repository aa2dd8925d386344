#include "gateway/cli/command.h"

#include "gateway/cli/output.h"
#include "gateway/system/letter_case.h"
#include "protocol/version.h"

#include <CLI/CLI.hpp>

#include <map>

namespace playscope::gateway {
namespace {

constexpr int kFailure = 1;
constexpr int kWrongUsage = 2;

constexpr const char* kFooter = R"(Examples:
  playscope launch -- ./Game.x86_64
  playscope call hierarchy_search '{"query": "player"}'
  playscope permissions set writes=allow

State lives in your user's data folder, which 'playscope status' names, or in PLAYSCOPE_HOME if that is set.
Exit status: 0 success, 1 the operation failed, 2 wrong usage.)";

constexpr std::string_view kNamesOfPaths[] = {"dir", "file", "folder", "path", "program", "project"};

/// CLI11 has no place for these. A process declares its commands once.
std::map<const CLI::Option*, std::function<Suggestions()>> suggestedValues;

CommandOutline outlineOf(const CLI::App& app)
{
    CommandOutline outline{app.get_name(), app.get_description()};
    for (const CLI::Option* option : app.get_options()) {
        if (option->get_group().empty())
            continue;
        const bool isPositional = option->get_lnames().empty();
        const std::string valueName = isPositional ? option->get_name(true) : option->get_type_name();
        outline.options.push_back({.name = isPositional ? "" : "--" + option->get_lnames().front(),
                                   .description = option->get_description(),
                                   .takesValue = option->get_items_expected_max() > 0,
                                   .takesMany = option->get_items_expected_max() > 1,
                                   .isCommaSeparated = valueName.ends_with(",..."),
                                   .isPath = std::ranges::count(kNamesOfPaths, lowerCase(valueName)) != 0,
                                   .values = suggestedValues[option]});
    }
    for (const CLI::App* command : app.get_subcommands({}))
        outline.commands.push_back(outlineOf(*command));
    return outline;
}

} // namespace

struct Command::Shared {
    std::vector<std::string> arguments;
    Action action;
    std::vector<CLI::App*> failingAsJson;
};

CommandOption CommandOption::required() const
{
    return CommandOption(m_option->required());
}

CommandOption CommandOption::valueName(const char* name) const
{
    return CommandOption(m_option->type_name(name));
}

CommandOption CommandOption::excludes(CommandOption other) const
{
    return CommandOption(m_option->excludes(other.m_option));
}

CommandOption CommandOption::within(std::int64_t least, std::int64_t most) const
{
    return CommandOption(m_option->check(CLI::Range(least, most).description("")));
}

CommandOption CommandOption::commaSeparated() const
{
    return CommandOption(m_option->delimiter(',')->allow_extra_args(false));
}

CommandOption CommandOption::notEmpty() const
{
    return CommandOption(
        m_option->check([](const std::string& value) { return std::string(value.empty() ? "It is empty." : ""); }));
}

CommandOption CommandOption::showingDefault() const
{
    return CommandOption(m_option->capture_default_str());
}

CommandOption CommandOption::hidden() const
{
    return CommandOption(m_option->group(""));
}

CommandOption CommandOption::suggesting(std::function<Suggestions()> values) const
{
    suggestedValues[m_option] = std::move(values);
    return *this;
}

CommandOption CommandOption::suggesting(std::initializer_list<const char*> words) const
{
    Suggestions suggestions;
    for (const char* word : words)
        suggestions.push_back({word});
    return suggesting([suggestions] { return suggestions; });
}

Command Command::add(const char* name, const char* description, Action action) const
{
    CLI::App* command = m_app->add_subcommand(name, description);
    command->callback([shared = m_shared, command, action = std::move(action)] {
        // A command may have commands of its own, and then gives way to them.
        if (command->get_subcommands().empty())
            shared->action = action;
    });
    return {command->require_subcommand(0, 1), m_shared};
}

Command Command::addGroup(const char* name, const char* description) const
{
    return {m_app->add_subcommand(name, description)->require_subcommand(1), m_shared};
}

CommandOption Command::option(const char* name, std::string& value, const char* description) const
{
    return CommandOption(m_app->add_option(name, value, description));
}

CommandOption Command::option(const char* name, std::vector<std::string>& values, const char* description) const
{
    return CommandOption(m_app->add_option(name, values, description));
}

CommandOption Command::option(const char* name, std::int64_t& value, const char* description) const
{
    return CommandOption(m_app->add_option(name, value, description)).valueName("N");
}

CommandOption Command::flag(const char* name, bool& value, const char* description) const
{
    return CommandOption(m_app->add_flag(name, value, description));
}

CommandOption Command::target(std::string& id, const char* description) const
{
    return option("--target", id, description)
        .valueName("ID")
        .notEmpty()
        .suggesting({"game", "editor", "phone", "player"});
}

Command Command::withJson(Format& format) const
{
    m_app->add_flag_callback("--json", [&format] { format = Format::Json; }, "Print JSON");
    return *this;
}

Command Command::failingAsJson() const
{
    m_shared->failingAsJson.push_back(m_app);
    return *this;
}

void Command::takeProgram(std::vector<std::string>& words, const char* description) const
{
    option("PROGRAM", words, description);
    // CLI11 would interpret some of the program's arguments, so it does not get them.
    std::vector<std::string>& arguments = m_shared->arguments;
    if (arguments.size() < 2 || arguments[0] != m_app->get_name())
        return;
    const auto dashes = arguments[1].starts_with('-') ? std::ranges::find(arguments, "--") : arguments.begin();
    if (dashes == arguments.end())
        return;
    words.assign(dashes + 1, arguments.end());
    arguments.erase(std::max(dashes, arguments.begin() + 1), arguments.end());
}

int Command::run(std::vector<std::string> arguments, void (*declare)(Command root))
{
    CLI::App app{"Look inside a running Unity game, and let MCP clients do the same.", "playscope"};
    app.set_version_flag("--version", "playscope " + std::string(version()));
    app.require_subcommand(0, 1);
    Shared shared{.arguments = std::move(arguments)};
    declare({&app, &shared});
    // Last, or each command would inherit it.
    app.footer(kFooter);
    if (!shared.arguments.empty() && shared.arguments.front() == "__complete") {
        printCompletion(outlineOf(app), std::span(shared.arguments).subspan(1));
        return 0;
    }

    try {
        app.parse(std::vector(shared.arguments.rbegin(), shared.arguments.rend()));
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : kWrongUsage;
    }
    if (!shared.action) {
        std::cerr << app.help();
        return kWrongUsage;
    }
    const Result<void> outcome = Home::open().and_then(shared.action);
    if (outcome)
        return 0;
    if (std::ranges::any_of(shared.failingAsJson, &CLI::App::parsed)) {
        printErrorAsJson(outcome.error());
        return kFailure;
    }
    printNote("playscope: " + outcome.error().message);
    // Arguments that could never be right are wrong usage, whichever side noticed.
    return outcome.error().code == ErrorCode::InvalidArguments ? kWrongUsage : kFailure;
}

} // namespace playscope::gateway
