#include "gateway/calls/agent_request.h"

#include <nlohmann/json.hpp>

namespace playscope::gateway {

void addressToAgent(Json& params, const ToolDeclaration& tool, const Caller& caller, CapabilitySet granted,
                    const MemberRules& rules)
{
    params["tool"] = tool.name;
    params["granted"] = granted.bits();
    params["timeout_ms"] = std::chrono::milliseconds(tool.timeout).count() + params["arguments"].value("timeout_ms", 0);
    params["origin"] = kOriginNames.name(caller.origin);
    params["client"] = caller.name;
    params["owner"] = caller.key();
    params.erase("rules");
    if (!rules.empty())
        params["rules"] = rulesForAgent(rules);
}

Json rulesForAgent(const MemberRules& rules)
{
    Json json = Json::object();
    for (const auto& [member, decision] : rules)
        json[member] = decision == Decision::Allow;
    return json;
}

} // namespace playscope::gateway
