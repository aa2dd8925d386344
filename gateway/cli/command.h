#pragma once

// How a command is declared. CLI11 does the parsing; it is slow to compile, so only command.cpp includes it.

#include "gateway/cli/completion.h"
#include "protocol/state/home.h"

#include <functional>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace playscope::gateway {

enum class Format : std::uint8_t { Text, Json };

/// An option or a positional argument of a command.
class CommandOption {
public:
    explicit CommandOption(CLI::Option* option) : m_option(option) {}

    CommandOption required() const;
    /// What the help calls its value.
    CommandOption valueName(const char* name) const;
    CommandOption excludes(CommandOption other) const;
    CommandOption within(std::int64_t least, std::int64_t most) const;
    /// For a list: `--allow a,b`, which may be repeated.
    CommandOption commaSeparated() const;
    /// An unset shell variable must not turn a change for one thing into one for all.
    CommandOption notEmpty() const;
    CommandOption showingDefault() const;
    CommandOption hidden() const;
    /// What a shell's completion offers as its value. One that the help calls FILE, DIR or the like gets paths.
    CommandOption suggesting(std::function<Suggestions()> values) const;
    CommandOption suggesting(std::initializer_list<const char*> words) const;

private:
    CLI::Option* m_option;
};

/// `playscope` itself, a group such as `playscope token`, or one command. The variables that its options name must
/// live until the action has run, so a declaration keeps them in a static struct.
class Command {
public:
    /// Prints its result to stdout, and leaves its error to the caller.
    using Action = std::function<Result<void>(const Home&)>;

    Command add(const char* name, const char* description, Action action) const;
    Command addGroup(const char* name, const char* description) const;

    /// A name without dashes is a positional argument.
    CommandOption option(const char* name, std::string& value, const char* description) const;
    CommandOption option(const char* name, std::vector<std::string>& values, const char* description) const;
    CommandOption option(const char* name, std::int64_t& value, const char* description) const;
    CommandOption flag(const char* name, bool& value, const char* description) const;
    /// `--target ID`.
    CommandOption target(std::string& id, const char* description) const;
    /// `--json`.
    Command withJson(Format& format) const;
    /// Its failure goes to stdout as `{"error": {"code", "message"}}`.
    Command failingAsJson() const;
    /// All that follows the command's name is a program and its arguments, which are passed on untouched.
    void takeProgram(std::vector<std::string>& words, const char* description) const;

    /// Lets `declare` add the commands, runs the one that `arguments` name, and returns the exit status.
    static int run(std::vector<std::string> arguments, void (*declare)(Command root));

private:
    struct Shared;

    Command(CLI::App* app, Shared* shared) : m_app(app), m_shared(shared) {}

    CLI::App* m_app;
    Shared* m_shared;
};

} // namespace playscope::gateway
