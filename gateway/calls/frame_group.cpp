#include "gateway/calls/frame_group.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace playscope::gateway {
namespace {

std::uint64_t lastGroupId = 0;

} // namespace

FrameGroup::FrameGroup(std::shared_ptr<Target> target, std::size_t size)
    : m_target(std::move(target)), m_waiting(size), m_expected(size), m_id(++lastGroupId)
{
}

void FrameGroup::arrive(std::size_t position, std::function<void()> resume)
{
    m_waiting[position] = std::move(resume);
    if (--m_expected != 0)
        return;
    m_isSending = true;
    for (const auto& waiting : std::exchange(m_waiting, {})) {
        if (waiting)
            waiting();
    }
    m_isSending = false;
    m_target->notify("group.end", {{"group", m_id}});
}

} // namespace playscope::gateway
