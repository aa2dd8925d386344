#pragma once

#include <chrono>

namespace playscope::agent {

using Clock = std::chrono::steady_clock;

/// Milliseconds to the nearest microsecond, as results report them.
inline double toMilliseconds(Clock::duration duration)
{
    return static_cast<double>(std::chrono::round<std::chrono::microseconds>(duration).count()) / 1000;
}

} // namespace playscope::agent
