#include "protocol/tools/catalog.h"

#include "protocol/tools/common.h"

#include <algorithm>

namespace playscope {
namespace {

std::vector<ToolDeclaration> buildCatalog()
{
    std::vector<ToolDeclaration> catalog;
    for (const auto declare :
         {tools::declareGatewayTools, tools::declareSceneTools, tools::declareMemberTools, tools::declareTraceTools})
        declare(catalog);

    for (ToolDeclaration& tool : catalog) {
        if (tool.runsIn == ToolDeclaration::Side::Agent) {
            tool.input.properties.push_back(
                schema::optional("target", schema::text(1, 128),
                                 "Id from list_targets. Not needed with one target, or with a reference."));
        }
        if (tool.mutates()) {
            tool.input.properties.push_back(
                schema::optional("request_key", schema::text(1, 128),
                                 "Makes a retry safe: a call with the same key returns the first outcome."));
        }
    }
    return catalog;
}

} // namespace

std::size_t replyBytes(std::string_view json)
{
    const auto escapes = std::ranges::count_if(json, [](char each) { return each == '"' || each == '\\'; });
    return 2 * json.size() + static_cast<std::size_t>(escapes);
}

std::span<const ToolDeclaration> toolCatalog()
{
    // Never destroyed: the agent's threads still use it while the game runs its exit handlers.
    static const auto* const catalog = new std::vector<ToolDeclaration>(buildCatalog());
    return *catalog;
}

const ToolDeclaration* findTool(std::string_view name)
{
    const auto catalog = toolCatalog();
    const auto found = std::ranges::find(catalog, name, &ToolDeclaration::name);
    return found == catalog.end() ? nullptr : &*found;
}

} // namespace playscope
