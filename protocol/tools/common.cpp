#include "protocol/tools/common.h"

namespace playscope::tools {

Property pathArgument()
{
    return schema::optional("path", schema::text(1, 4096),
                            "In place of a reference: a GameObject's exact path, such as World/Player.");
}

Property offsetArgument()
{
    return schema::optional("offset", schema::integer(0, kMaxSafeInteger), "The next_offset of the previous page.",
                            std::int64_t{0});
}

std::vector<Property> operator+(std::vector<Property> first, const std::vector<Property>& properties)
{
    first.insert(first.end(), properties.begin(), properties.end());
    return first;
}

} // namespace playscope::tools
