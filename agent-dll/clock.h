#pragma once

#include <chrono>

namespace playscope::agent {

using Clock = std::chrono::steady_clock;

/// Milliseconds to the nearest microsecond, as results report them.
inline double toMilliseconds(Clock::duration duration)
{
    return static_cast<double>(std::chrono::round<std::chrono::microseconds>(duration).count()) / 1000;
}

/// When something happened, in Unix milliseconds. All of a target's events share this clock, which does not jump when
/// the system's is set.
inline double toUnixMilliseconds(Clock::time_point time)
{
    static const Clock::duration offset =
        std::chrono::system_clock::now().time_since_epoch() - Clock::now().time_since_epoch();
    return toMilliseconds(time.time_since_epoch() + offset);
}

} // namespace playscope::agent
