#include "gateway/cli/commands.h"

#include "gateway/cli/gateway_link.h"
#include "gateway/cli/output.h"
#include "gateway/system/text.h"
#include "protocol/tools/aliases.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

/// docs/tools.md describes these, once.
constexpr std::string_view kCommonArguments[] = {"target", "request_key"};

constexpr std::string_view kHead[] = {
    "# Tool reference",
    "",
    "`playscope tools --markdown` prints this page. An argument in bold is required. [Tools](tools.md) has what all of",
    "them share, and their errors.",
};

bool isForEveryone(const ToolDeclaration& tool)
{
    return tool.audience == ToolDeclaration::Audience::Everyone;
}

std::string needsOf(const ToolDeclaration& tool)
{
    std::string names;
    for (const Capability capability : tool.needs.list())
        addToList(names, nameOf(capability));
    return names.empty() ? "nothing" : names;
}

std::string formOf(const Schema& schema)
{
    if (!schema.choices.empty())
        return fmt::to_string(fmt::join(schema.choices, ", "));
    if (schema.isReference)
        return "reference";
    if (schema.type == Schema::Type::Array)
        return "array of " + formOf(schema.items.front());
    if (schema.type == Schema::Type::Integer && schema.maximum && *schema.maximum < std::numeric_limits<int>::max())
        return fmt::format("{} to {}", schema.minimum.value_or(0), *schema.maximum);
    if (schema.type == Schema::Type::Object && !schema.properties.empty()) {
        std::string names;
        for (const Property& property : schema.properties)
            addToList(names, property.name);
        return "{" + names + "}";
    }
    const Json type = toJson(schema, SchemaUse::Arguments).value("type", Json());
    return type.is_string() ? type.get<std::string>() : "any";
}

std::string fallbackOf(const Property& property)
{
    return std::visit(
        []<typename Value>(const Value& value) {
            if constexpr (std::is_same_v<Value, std::monostate>)
                return std::string();
            else
                return fmt::format("{}", value);
        },
        property.fallback);
}

void printMarkdown(const ToolDeclaration& tool)
{
    printLine("");
    printLine(fmt::format("## {}", tool.name));
    printLine("");
    printLine(fmt::format("{} Needs: {}.", tool.description, needsOf(tool)));
    bool hasRows = false;
    for (const Property& argument : tool.input.properties) {
        if (tool.runsIn != ToolDeclaration::Side::Gateway && std::ranges::count(kCommonArguments, argument.name) != 0)
            continue;
        if (!std::exchange(hasRows, true)) {
            for (const char* line : {"", "| Argument | Form | Default | |", "|---|---|---|---|"})
                printLine(line);
        }
        printLine(fmt::format("| {0}`{1}`{0} | {2} | {3} | {4} |", argument.required ? "**" : "", argument.name,
                              formOf(argument.schema), fallbackOf(argument), argument.description));
    }
    if (!tool.output.properties.empty()) {
        const std::string members = formOf(tool.output);
        printLine("");
        printLine(fmt::format("Result: `{}`", members));
    }
}

void printText(const ToolDeclaration& tool)
{
    printLine(tool.description);
    printLine("Needs: " + needsOf(tool));
    printLine("");
    Table table({"ARGUMENT", "DEFAULT", "FORM"});
    for (const Property& argument : tool.input.properties) {
        table.add({std::string(argument.name), argument.required ? "(required)" : fallbackOf(argument),
                   fmt::format("{}. {}", formOf(argument.schema), argument.description)});
    }
    table.print();
}

Result<void> showTool(const std::string& name)
{
    const ToolDeclaration* tool = findToolOrAlias(name);
    if (!tool || !isForEveryone(*tool))
        return fail(ErrorCode::InvalidArguments, fmt::format("There is no tool '{}'. See 'playscope tools'.", name));
    printText(*tool);
    return {};
}

void listTools()
{
    Table table({"TOOL", "NEEDS", "DOES"});
    for (const ToolDeclaration& tool : toolCatalog()) {
        if (isForEveryone(tool))
            table.add({std::string(tool.name), needsOf(tool), std::string(tool.title)});
    }
    table.print();
}

void printToolReference()
{
    for (const std::string_view line : kHead)
        printLine(line);
    for (const ToolDeclaration& tool : toolCatalog()) {
        if (isForEveryone(tool))
            printMarkdown(tool);
    }
}

Result<void> callTool(const Home& home, const std::string& tool, const std::string& arguments,
                      const std::string& target)
{
    PLAYSCOPE_TRY(parsed, parseJson(arguments));
    Json params{{"tool", tool}, {"folder", workingFolder()}};
    // To an alias, `target` may mean something else.
    if (tool == "list_targets" || tool == "call_tool" || findAlias(tool)) {
        params["default_target"] = target;
    } else if (!target.empty() && (parsed.is_object() || parsed.is_null())) {
        if (parsed.contains("target") && parsed["target"] != target)
            return fail(ErrorCode::InvalidArguments, "--target and the 'target' argument differ. Give only one.");
        parsed["target"] = target;
    }
    params["arguments"] = std::move(parsed);
    PLAYSCOPE_TRY(result, CommandLink(home).link.await("call", std::move(params)));
    printJson(result);
    return {};
}

} // namespace

void declareToolsCommand(Command root)
{
    static struct {
        std::string tool;
        std::string arguments = "{}";
        std::string target;
        bool isMarkdown = false;
    } given;

    const Command call = root.add("call", "Call a tool, and print its result as JSON", [](const Home& home) {
        return callTool(home, given.tool, given.arguments, given.target);
    });
    call.failingAsJson();
    call.option("TOOL", given.tool, "The tool's name, such as runtime_status").required().suggesting(toolSuggestions);
    call.option("JSON", given.arguments, "Its arguments, as an object");
    call.target(given.target, "Which game, if several are running");

    const Command tools = root.add("tools", "List the tools, or describe one", [](const Home&) -> Result<void> {
        if (!given.tool.empty())
            return showTool(given.tool);
        given.isMarkdown ? printToolReference() : listTools();
        return {};
    });
    const CommandOption tool =
        tools.option("TOOL", given.tool, "The tool whose arguments to print").suggesting(toolSuggestions);
    tools.flag("--markdown", given.isMarkdown, "Print the whole reference").excludes(tool);
}

} // namespace playscope::gateway
