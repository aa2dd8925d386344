#include "gateway/traces/durations.h"

#include "gateway/traces/time_sums.h"

#include <cmath>

namespace playscope::gateway {
namespace {

constexpr unsigned kStepBits = 4;
constexpr std::size_t kSteps = 1 << kStepBits;

} // namespace

void Durations::add(Nanoseconds duration)
{
    const auto value = static_cast<std::uint64_t>(duration);
    const unsigned shift = std::max<unsigned>(std::bit_width(value), kStepBits + 1) - (kStepBits + 1);
    const std::size_t bucket = shift * kSteps + (value >> shift);
    if (bucket >= buckets.size())
        buckets.resize(bucket + 1);
    ++buckets[bucket];
    shortest = count++ == 0 ? duration : std::min(shortest, duration);
    longest = std::max(longest, duration);
    addTime(sum, duration);
}

Nanoseconds Durations::startOf(std::size_t bucket)
{
    const std::size_t shift = std::max<std::size_t>(bucket / kSteps, 1) - 1;
    return static_cast<Nanoseconds>((bucket - shift * kSteps) << shift);
}

Nanoseconds Durations::percentile(double share) const
{
    const auto rank = static_cast<std::uint64_t>(std::ceil(share * static_cast<double>(count)));
    std::uint64_t seen = 0;
    for (std::size_t bucket = 0; bucket < buckets.size(); ++bucket) {
        seen += buckets[bucket];
        if (seen >= std::max<std::uint64_t>(rank, 1)) {
            const Nanoseconds middle = startOf(bucket) + (startOf(bucket + 1) - startOf(bucket)) / 2;
            return std::min(std::max(middle, shortest), longest);
        }
    }
    return longest;
}

} // namespace playscope::gateway
