#include "gateway/cli/commands.h"

#include "gateway/cli/output.h"
#include "gateway/system/text.h"
#include "protocol/tools/catalog.h"

#include <fmt/format.h>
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

} // namespace

Result<void> showTool(const std::string& name)
{
    const ToolDeclaration* tool = findTool(name);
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

} // namespace playscope::gateway
