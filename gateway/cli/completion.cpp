#include "gateway/cli/completion.h"

#include "gateway/cli/output.h"
#include "gateway/setup/hosted_clients.h"
#include "gateway/setup/local_clients.h"
#include "protocol/capability.h"
#include "protocol/tools/catalog.h"

#include <algorithm>
#include <iostream>

namespace playscope::gateway {
namespace {

/// Where the words before the cursor have led.
struct CursorPlace {
    const CommandOutline* command;
    /// The option whose value comes next.
    const OptionOutline* awaited = nullptr;
    std::size_t positionals = 0;
    bool isPastDashes = false;

    const OptionOutline* optionNamed(std::string_view name) const
    {
        const auto found = std::ranges::find(command->options, name, &OptionOutline::name);
        return found == command->options.end() ? nullptr : &*found;
    }

    const OptionOutline* nextPositional() const
    {
        std::size_t index = 0;
        for (const OptionOutline& option : command->options) {
            if (option.name.empty() && (index++ == positionals || option.takesMany))
                return &option;
        }
        return nullptr;
    }

    void pass(const std::string& word)
    {
        const auto inner = std::ranges::find(command->commands, word, &CommandOutline::name);
        if (awaited) {
            awaited = nullptr;
        } else if (!isPastDashes && word.starts_with('-')) {
            isPastDashes = word == "--";
            if (const OptionOutline* option = optionNamed(word); option && option->takesValue)
                awaited = option;
        } else if (positionals == 0 && inner != command->commands.end()) {
            command = &*inner;
        } else {
            ++positionals;
        }
    }
};

/// `lead` is the part of the word that stays, such as `--allow=writes,`.
void offer(const Suggestions& suggestions, std::string_view lead, std::string_view typed)
{
    for (const Suggestion& suggestion : suggestions) {
        if (suggestion.word.starts_with(typed))
            std::cout << lead << suggestion.word << '\t' << suggestion.description << '\n';
    }
}

void offerValues(const OptionOutline& option, std::string_view word, std::size_t start)
{
    printLine(option.isPath ? "files" : "words");
    if (const std::size_t comma = word.rfind(','); option.isCommaSeparated && comma != std::string_view::npos)
        start = comma + 1;
    if (option.values)
        offer(option.values(), word.substr(0, start), word.substr(start));
}

} // namespace

void printCompletion(const CommandOutline& root, std::span<const std::string> words)
{
    CursorPlace place{&root};
    for (std::size_t index = 0; index + 1 < words.size(); ++index)
        place.pass(words[index]);
    const std::string_view word = words.empty() ? std::string_view() : words.back();
    const bool isOption = !place.isPastDashes && word.starts_with('-');

    if (place.awaited)
        return offerValues(*place.awaited, word, 0);
    if (const std::size_t equals = word.find('='); isOption && equals != std::string_view::npos) {
        if (const OptionOutline* option = place.optionNamed(word.substr(0, equals)))
            return offerValues(*option, word, equals + 1);
    }
    if (const OptionOutline* positional = place.nextPositional(); positional && !isOption)
        return offerValues(*positional, word, 0);

    Suggestions suggestions;
    if (place.positionals == 0) {
        for (const CommandOutline& command : place.command->commands)
            suggestions.push_back({command.name, command.description});
    }
    if (isOption || place.command->commands.empty()) {
        for (const OptionOutline& option : place.command->options) {
            if (!option.name.empty())
                suggestions.push_back({option.name, option.description});
        }
    }
    printLine("words");
    offer(suggestions, "", word);
}

Suggestions toolSuggestions()
{
    Suggestions suggestions;
    for (const ToolDeclaration& tool : toolCatalog()) {
        if (tool.audience == ToolDeclaration::Audience::Everyone)
            suggestions.push_back({std::string(tool.name), std::string(tool.title)});
    }
    return suggestions;
}

Suggestions toolsetSuggestions()
{
    return {{"core"}, {"game"}, {"editor"}, {"qa"}, {"all"}};
}

Suggestions capabilitySuggestions()
{
    Suggestions suggestions;
    for (const Capability capability : kCapabilities)
        suggestions.push_back({std::string(nameOf(capability))});
    return suggestions;
}

Suggestions decisionSuggestions()
{
    Suggestions suggestions;
    for (const Capability capability : kCapabilities) {
        for (const Decision decision : {Decision::Allow, Decision::Ask, Decision::Deny})
            suggestions.push_back({std::string(nameOf(capability)).append("=").append(nameOf(decision))});
    }
    return suggestions;
}

Suggestions clientSuggestions()
{
    Suggestions suggestions;
    for (const LocalClient& client : localClients())
        suggestions.push_back({std::string(client.name), std::string(client.title)});
    for (const HostedClient& client : hostedClients({}))
        suggestions.push_back({std::string(client.name), std::string(client.title)});
    return suggestions;
}

} // namespace playscope::gateway
