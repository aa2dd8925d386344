#pragma once

#include <ctime>

namespace playscope::gateway {

/// On any thread. fmt had this until its release 12.
inline std::tm localTime(std::time_t time = std::time(nullptr))
{
    std::tm parts{};
#ifdef _WIN32
    ::localtime_s(&parts, &time);
#else
    ::localtime_r(&time, &parts);
#endif
    return parts;
}

} // namespace playscope::gateway
