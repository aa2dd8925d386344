#include "gateway/mcp/tool_list.h"

#include "gateway/system/text.h"
#include "protocol/enum_names.h"
#include "protocol/tools/catalog.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

constexpr auto kToolsetNames = enumNames<Toolset::Qa>("core", "game", "editor", "qa");

/// A result's own members, without those of the objects inside it. In full, output schemas would double the list,
/// which clients put into a model's context.
Schema outline(Schema schema, bool isRoot = true)
{
    if (!isRoot)
        schema.properties.clear();
    for (Property& property : schema.properties)
        property.schema = outline(std::move(property.schema), false);
    for (Schema& item : schema.items)
        item = outline(std::move(item), false);
    return schema;
}

Json describe(const ToolDeclaration& tool)
{
    return {{"name", tool.name},
            {"title", tool.title},
            {"description", tool.description},
            {"inputSchema", toJson(tool.input, SchemaUse::Arguments)},
            {"outputSchema", toJson(outline(tool.output), SchemaUse::Result)},
            {"annotations",
             {{"readOnlyHint", !tool.mutates()},
              // To MCP, whatever does more than add is destructive.
              {"destructiveHint", tool.mutates()},
              {"idempotentHint", tool.effect != ToolDeclaration::Effect::Changes},
              {"openWorldHint", false}}}};
}

} // namespace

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
            if (!chosen || std::ranges::count(tool.toolsets, *chosen) != 0)
                tools.push_back(describe(tool));
        }
        text = toText(tools);
    }
    return text;
}

} // namespace playscope::gateway
