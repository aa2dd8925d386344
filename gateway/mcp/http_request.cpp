#include "gateway/mcp/http_request.h"

#include "gateway/system/base64.h"
#include "gateway/system/letter_case.h"
#include "protocol/tools/aliases.h"

#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

std::string_view trimmed(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

bool hasZeroWeight(std::string_view range)
{
    const std::size_t at = range.find("q=");
    if (at == std::string_view::npos)
        return false;
    const std::string_view weight = range.substr(at + 2);
    return trimmed(weight.substr(0, weight.find(';'))).find_first_not_of("0.") == std::string_view::npos;
}

CapabilitySet needsOfCall(std::string_view name, const Json& arguments)
{
    if (name == "call_tool")
        return needsOfCall(textOf(arguments, "tool"), memberOf(arguments, "arguments"));
    const ToolDeclaration* tool = findToolOrAlias(name);
    CapabilitySet needs = tool ? tool->needs : CapabilitySet();
    if (name == "batch") {
        for (const Json& call : memberOf(arguments, "calls"))
            needs = needs | needsOfCall(textOf(call, "tool"), memberOf(call, "arguments"));
    }
    return needs;
}

} // namespace

std::string_view pathOf(std::string_view target)
{
    return target.substr(0, target.find('?'));
}

std::string_view toolsetOf(std::string_view target)
{
    constexpr std::string_view kKey = "tools=";
    for (std::size_t at = target.find('?'); at != std::string_view::npos; at = target.find('&', at + 1)) {
        if (const std::string_view rest = target.substr(at + 1); rest.starts_with(kKey))
            return rest.substr(0, rest.find('&')).substr(kKey.size());
    }
    return "core";
}

bool isJson(std::string_view contentType)
{
    return lowerCase(contentType.substr(0, contentType.find_first_of("; "))) == "application/json";
}

bool accepts(std::string_view accept, std::string_view type)
{
    const std::string lower = lowerCase(accept);
    const std::string_view family = type.substr(0, type.find('/') + 1);
    int bestFit = 0;
    bool isAccepted = false;
    for (std::string_view rest = lower; !rest.empty();) {
        const std::string_view range = rest.substr(0, rest.find(','));
        rest.remove_prefix(std::min(range.size() + 1, rest.size()));
        const std::string_view name = trimmed(range.substr(0, range.find(';')));
        const bool isFamily = name.starts_with(family) && name.substr(family.size()) == "*";
        if (const int fit = name == type ? 3 : isFamily ? 2 : static_cast<int>(name == "*/*"); fit > bestFit) {
            bestFit = fit;
            isAccepted = !hasZeroWeight(range);
        }
    }
    return isAccepted;
}

CapabilitySet needsOf(const Json& message)
{
    CapabilitySet needs;
    if (message.is_array()) {
        for (const Json& each : message)
            needs = needs | needsOf(each);
    } else if (textOf(message, "method") == "tools/call") {
        const Json& params = memberOf(message, "params");
        needs = needsOfCall(textOf(params, "name"), memberOf(params, "arguments"));
    }
    return needs;
}

McpHeaders mcpHeadersOf(const HttpExchange& exchange)
{
    constexpr std::string_view kOpening = "=?base64?";
    constexpr std::string_view kClosing = "?=";
    McpHeaders headers{.version = exchange.header("MCP-Protocol-Version"), .method = exchange.header("Mcp-Method")};
    if (const auto name = exchange.header("Mcp-Name")) {
        const std::string_view rest = name->substr(std::min(kOpening.size(), name->size()));
        const bool isEncoded = name->starts_with(kOpening) && rest.ends_with(kClosing);
        headers.name = isEncoded ? decodeBase64(rest.substr(0, rest.size() - kClosing.size())) : std::string(*name);
    }
    return headers;
}

std::size_t callsIn(std::string_view tool, const Json& arguments)
{
    if (tool == "call_tool" && arguments.is_object())
        return callsIn(textOf(arguments, "tool"), memberOf(arguments, "arguments"));
    if (tool != "batch" && tool != "call_tool")
        return 1;
    // Arguments that came as JSON inside a string are decoded later, so they count as the largest batch.
    static const auto largest = static_cast<std::size_t>(*findTool("batch")->input.properties.front().schema.maximum);
    const Json& calls = memberOf(arguments, "calls");
    return calls.is_array() ? std::clamp<std::size_t>(calls.size(), 1, largest) : largest;
}

} // namespace playscope::gateway
