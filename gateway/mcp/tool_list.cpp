#include "gateway/mcp/tool_list.h"

#include "gateway/system/text.h"
#include "protocol/enum_names.h"
#include "protocol/tools/catalog.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

constexpr auto kToolsetNames = enumNames<Toolset::Qa>("core", "game", "editor", "qa");

/// A result's own members and their types, without those of the objects inside it. In full, output schemas would double
/// the list, which clients put into a model's context.
Schema outline(const Schema& result)
{
    Schema outlined = schema::object();
    for (const Property& property : result.properties) {
        const Schema& full = property.schema;
        if (full.type == Schema::Type::Any ||
            (full.type == Schema::Type::Array && full.items.front().type == Schema::Type::Any))
            continue;
        Schema type{.type = full.type, .nullable = full.nullable};
        for (const Schema& item : full.items)
            type.items.push_back(
                item.type == Schema::Type::Array ? item : Schema{.type = item.type, .nullable = item.nullable});
        outlined.properties.push_back({property.name, std::move(type)});
    }
    return outlined;
}

/// The limits on a string's length are far above real use, and a call that passes one is told so.
Schema withoutLengths(Schema schema)
{
    if (schema.type == Schema::Type::String)
        schema.minimum = schema.maximum = std::nullopt;
    for (Property& property : schema.properties)
        property.schema = withoutLengths(std::move(property.schema));
    for (Schema& item : schema.items)
        item = withoutLengths(std::move(item));
    return schema;
}

} // namespace

Json describeTool(const ToolDeclaration& tool)
{
    Json hints{{"readOnlyHint", !tool.mutates()}, {"openWorldHint", false}};
    if (tool.mutates()) {
        // To MCP, whatever does more than add is destructive.
        hints["destructiveHint"] = true;
        hints["idempotentHint"] = tool.effect == ToolDeclaration::Effect::Idempotent;
    }
    return {{"name", tool.name},
            {"title", tool.title},
            {"description", tool.description},
            {"inputSchema", toJson(withoutLengths(tool.input), SchemaUse::Arguments)},
            {"outputSchema", toJson(outline(tool.output), SchemaUse::Result)},
            {"annotations", std::move(hints)}};
}

Result<std::string_view> toolListFor(std::string_view toolset)
{
    const std::optional<Toolset> chosen = kToolsetNames.parse(toolset);
    if (!chosen && toolset != "all") {
        return fail(ErrorCode::InvalidArguments,
                    fmt::format("'{}' is not a toolset. Use core, game, editor, qa or all.", shortened(toolset, 64)));
    }
    static std::map<std::optional<Toolset>, std::string> lists;
    std::string& text = lists[chosen];
    if (text.empty()) {
        Json tools = Json::array();
        for (const ToolDeclaration& tool : toolCatalog()) {
            if (tool.audience == ToolDeclaration::Audience::Everyone &&
                (!chosen || std::ranges::count(tool.toolsets, *chosen) != 0))
                tools.push_back(describeTool(tool));
        }
        text = toText(tools);
    }
    return text;
}

} // namespace playscope::gateway
