#pragma once

#include <chrono>
#include <cstdint>

namespace playscope::gateway {

using Clock = std::chrono::steady_clock;

inline std::int64_t unixMilliseconds()
{
    using namespace std::chrono;
    return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

} // namespace playscope::gateway
