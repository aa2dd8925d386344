#pragma once

#include "agent-dll/clock.h"

#include <cmath>
#include <cstdint>
#include <deque>
#include <optional>

namespace playscope::agent {

/// Frames a second, over about the last second.
class FrameRate {
public:
    void sample(std::uint64_t frames, Clock::time_point now)
    {
        m_samples.push_back({frames, now});
        while (now - m_samples.front().time > std::chrono::milliseconds(1200))
            m_samples.pop_front();
    }

    /// To a tenth. Nothing until there are two samples.
    std::optional<double> perSecond() const
    {
        if (m_samples.size() < 2)
            return std::nullopt;
        const std::chrono::duration<double> elapsed = m_samples.back().time - m_samples.front().time;
        const auto frames = static_cast<double>(m_samples.back().frames - m_samples.front().frames);
        return std::round(10 * frames / elapsed.count()) / 10;
    }

private:
    struct Sample {
        std::uint64_t frames;
        Clock::time_point time;
    };
    std::deque<Sample> m_samples;
};

} // namespace playscope::agent
