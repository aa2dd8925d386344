#include "protocol/error.h"

#include "protocol/enum_names.h"

namespace playscope {
namespace {

#define PLAYSCOPE_NAME(identifier, name) name,
constexpr EnumNames<ErrorCode, static_cast<std::size_t>(ErrorCode::InternalError) + 1> kNames{
    {PLAYSCOPE_ERROR_CODES(PLAYSCOPE_NAME)}};
#undef PLAYSCOPE_NAME

/// With several capabilities missing, the code names the one that guards the most.
ErrorCode refusalCode(CapabilitySet missing)
{
    if (missing.has(Capability::Destructive))
        return ErrorCode::DestructivePermissionRequired;
    if (missing.has(Capability::Invocation) || missing.has(Capability::Tracing))
        return ErrorCode::GamePermissionRequired;
    if (missing.has(Capability::Writes))
        return ErrorCode::WritePermissionRequired;
    if (missing.has(Capability::Read))
        return ErrorCode::ReadPermissionRequired;
    if (missing.has(Capability::Properties))
        return ErrorCode::PropertyPermissionRequired;
    if (missing.has(Capability::Discovery))
        return ErrorCode::DiscoveryPermissionRequired;
    return ErrorCode::PermissionRequired;
}

} // namespace

std::string_view nameOf(ErrorCode code)
{
    return kNames.name(code);
}

std::optional<ErrorCode> parseErrorCode(std::string_view name)
{
    return kNames.parse(name);
}

Error refusal(CapabilitySet missing, std::string_view reason)
{
    const std::vector<Capability> capabilities = missing.list();
    std::string message = "This call needs the ";
    for (const Capability capability : capabilities) {
        if (capability != capabilities.front())
            message += " and ";
        message.append("'").append(nameOf(capability)).append("'");
    }
    message += capabilities.size() == 1 ? " capability. " : " capabilities. ";
    if (!reason.empty())
        message.append(reason).append(" ");
    message += "Nothing was changed. Ask your user to allow it in Playscope.";
    return {.code = refusalCode(missing), .message = std::move(message), .missing = missing};
}

} // namespace playscope
