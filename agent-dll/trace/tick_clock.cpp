#include "agent-dll/trace/tick_clock.h"

#include "agent-dll/clock.h"
#include "agent-dll/probe/recorder.h"

#include <algorithm>

namespace playscope::agent {
namespace {

constexpr trace::Nanoseconds kSteeringInterval = 1'000'000'000;
constexpr double kMaxCorrection = 0.001;

} // namespace

TickClock::TickClock() : m_first(read()), m_anchor(m_first) {}

TickClock::Reading TickClock::read()
{
    static const auto epoch = static_cast<trace::Nanoseconds>(toUnixMilliseconds({}) * 1e6);
    // The quickest of a few tries is the one in which the thread was not interrupted.
    Reading best;
    std::uint64_t shortest = ~std::uint64_t{0};
    for (int attempt = 0; attempt < 4; ++attempt) {
        const std::uint64_t before = probe::readTicks();
        const std::chrono::nanoseconds time = Clock::now().time_since_epoch();
        if (const std::uint64_t taken = probe::readTicks() - before; taken < shortest) {
            shortest = taken;
            best = {before + taken / 2, epoch + time.count()};
        }
    }
    return best;
}

double TickClock::rateUntil(Reading reading) const
{
    return static_cast<double>(reading.time - m_first.time) / static_cast<double>(reading.ticks - m_first.ticks);
}

void TickClock::restart()
{
    m_anchor = read();
    m_rate = rateUntil(m_anchor);
}

void TickClock::steer()
{
    if (now() - m_anchor.time < kSteeringInterval)
        return;
    const Reading actual = read();
    m_anchor = {actual.ticks, timeOf(actual.ticks)};
    const double lag = static_cast<double>(actual.time - m_anchor.time) / kSteeringInterval;
    m_rate = rateUntil(actual) * (1 + std::clamp(lag, -kMaxCorrection, kMaxCorrection));
}

trace::Nanoseconds TickClock::now() const
{
    return timeOf(probe::readTicks());
}

} // namespace playscope::agent
