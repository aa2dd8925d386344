#pragma once

#include "protocol/trace/batch.h"

#include <algorithm>

namespace playscope::gateway {

/// Every time and total that comes from an agent or a file is below this, so no sum or difference of two overflows.
inline constexpr trace::Nanoseconds kMaxTime = trace::Nanoseconds{1} << 62;

inline bool isTime(trace::Nanoseconds time)
{
    return time >= 0 && time < kMaxTime;
}

/// The sum stays a time, however many are added.
inline void addTime(trace::Nanoseconds& sum, trace::Nanoseconds more)
{
    sum = std::min(sum + more, kMaxTime - 1);
}

} // namespace playscope::gateway
