#pragma once

#include "gateway/targets/target.h"

namespace playscope::gateway {

/// Holds back the calls of a batch until each has been permitted or has ended, then lets them go to the agent
/// together and in order. The agent runs such a group in one frame.
class FrameGroup {
public:
    FrameGroup(std::shared_ptr<Target> target, std::size_t size);

    std::uint64_t id() const { return m_id; }
    /// True only while the calls are being let go. One that is sent later, after a second prompt, runs by itself.
    bool isSending() const { return m_isSending; }

    /// Call once for each member: with how to go on, or with nothing if it will not be sent.
    void arrive(std::size_t position, std::function<void()> resume);

private:
    std::shared_ptr<Target> m_target;
    std::vector<std::function<void()>> m_waiting;
    std::size_t m_expected;
    std::uint64_t m_id;
    bool m_isSending = false;
};

} // namespace playscope::gateway
