#include "protocol/version.h"

namespace playscope {

std::string_view version()
{
    return PLAYSCOPE_VERSION;
}

} // namespace playscope
