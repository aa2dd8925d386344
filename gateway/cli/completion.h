#pragma once

// What a shell may offer for the word under its cursor. The scripts of installer/completion/ know no command: they
// ask `playscope __complete WORD…`, which answers from the declarations.

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace playscope::gateway {

struct Suggestion {
    std::string word;
    std::string description;
};
using Suggestions = std::vector<Suggestion>;

/// An option, or a positional argument.
struct OptionOutline {
    /// With its dashes. Empty for a positional argument.
    std::string name;
    std::string description;
    bool takesValue = false;
    bool takesMany = false;
    bool isCommaSeparated = false;
    bool isPath = false;
    std::function<Suggestions()> values;
};

struct CommandOutline {
    std::string name;
    std::string description;
    std::vector<OptionOutline> options;
    std::vector<CommandOutline> commands;
};

/// `words` follow the program's name, and the last is the one being typed. Prints `files` if the shell should offer
/// paths, or else `words` and then a line for each suggestion, with a tab before its description.
void printCompletion(const CommandOutline& root, std::span<const std::string> words);

Suggestions toolSuggestions();
Suggestions toolsetSuggestions();
Suggestions capabilitySuggestions();
/// `writes=allow` and the like.
Suggestions decisionSuggestions();
Suggestions clientSuggestions();

} // namespace playscope::gateway
