#pragma once

#include "gateway/system/clock.h"

#include <algorithm>

namespace playscope::gateway {

/// A token bucket that holds one second's worth.
class RateLimit {
public:
    /// 0 is no limit.
    explicit RateLimit(std::int64_t perSecond = 0) : m_perSecond(perSecond), m_left(static_cast<double>(perSecond)) {}

    std::int64_t perSecond() const { return m_perSecond; }

    bool take()
    {
        if (m_perSecond == 0)
            return true;
        const Clock::time_point now = Clock::now();
        const auto rate = static_cast<double>(m_perSecond);
        m_left = std::min(rate, m_left + rate * std::chrono::duration<double>(now - m_refilled).count());
        m_refilled = now;
        if (m_left < 1)
            return false;
        m_left -= 1;
        return true;
    }

private:
    std::int64_t m_perSecond;
    double m_left;
    Clock::time_point m_refilled = Clock::now();
};

} // namespace playscope::gateway
