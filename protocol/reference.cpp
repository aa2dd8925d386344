#include "protocol/reference.h"

namespace playscope {
namespace {

constexpr std::string_view kPrefix = "ref_";

} // namespace

std::string makeReference(std::string_view target, std::string_view token)
{
    return std::string(kPrefix).append(target).append("_").append(token);
}

std::optional<ReferenceParts> splitReference(std::string_view reference)
{
    if (!reference.starts_with(kPrefix))
        return std::nullopt;
    reference.remove_prefix(kPrefix.size());
    const std::size_t separator = reference.find('_');
    if (separator == 0 || separator == std::string_view::npos || separator + 1 == reference.size())
        return std::nullopt;
    return ReferenceParts{reference.substr(0, separator), reference.substr(separator + 1)};
}

} // namespace playscope
