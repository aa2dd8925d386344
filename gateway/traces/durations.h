#pragma once

#include "protocol/trace/batch.h"

#include <vector>

namespace playscope::gateway {

using trace::Nanoseconds;

inline double toMilliseconds(Nanoseconds time)
{
    return static_cast<double>(time) / 1e6;
}

/// A histogram whose buckets are a sixteenth of their own value wide, so a percentile is off by 3% at most.
struct Durations {
    std::uint64_t count = 0;
    Nanoseconds sum = 0;
    Nanoseconds shortest = 0;
    Nanoseconds longest = 0;
    std::vector<std::uint64_t> buckets;

    /// `duration` is not negative.
    void add(Nanoseconds duration);
    /// The duration that this share of the calls did not exceed.
    Nanoseconds percentile(double share) const;
    /// The shortest duration that goes into a bucket.
    static Nanoseconds startOf(std::size_t bucket);
    static constexpr std::size_t kMaxBuckets = 944;
};

} // namespace playscope::gateway
