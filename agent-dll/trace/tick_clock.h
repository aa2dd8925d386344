#pragma once

#include "protocol/trace/batch.h"

namespace playscope::agent {

/// Turns the recorder's ticks into the time of the target's other events. Link thread only.
class TickClock {
public:
    TickClock();

    /// Starts afresh. Times from before and after may not be in order, so call it only while nothing is traced.
    void restart();
    /// Call often. It keeps to the system's clock by changing its rate, and never jumps.
    void steer();

    trace::Nanoseconds timeOf(std::uint64_t ticks) const
    {
        const auto elapsed = static_cast<std::int64_t>(ticks - m_anchor.ticks);
        return m_anchor.time + static_cast<trace::Nanoseconds>(static_cast<double>(elapsed) * m_rate);
    }
    trace::Nanoseconds now() const;

private:
    struct Reading {
        std::uint64_t ticks = 0;
        trace::Nanoseconds time = 0;
    };

    static Reading read();
    double rateUntil(Reading reading) const;

    const Reading m_first;
    Reading m_anchor;
    /// Nanoseconds for each tick.
    double m_rate = 1;
};

} // namespace playscope::agent
