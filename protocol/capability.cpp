#include "protocol/capability.h"

#include "protocol/enum_names.h"

namespace playscope {
namespace {

constexpr auto kCapabilityNames =
    enumNames<Capability::Export>("read", "discovery", "properties", "writes", "tracing", "invocation", "destructive",
                                  "screen", "input", "scripting", "editor", "export");
constexpr auto kDecisionNames = enumNames<Decision::Deny>("allow", "ask", "deny");

} // namespace

std::string_view nameOf(Capability capability)
{
    return kCapabilityNames.name(capability);
}

std::optional<Capability> parseCapability(std::string_view name)
{
    return kCapabilityNames.parse(name);
}

std::vector<Capability> CapabilitySet::list() const
{
    std::vector<Capability> members;
    for (const Capability capability : kCapabilities) {
        if (has(capability))
            members.push_back(capability);
    }
    return members;
}

std::string_view nameOf(Decision decision)
{
    return kDecisionNames.name(decision);
}

std::optional<Decision> parseDecision(std::string_view name)
{
    return kDecisionNames.parse(name);
}

} // namespace playscope
