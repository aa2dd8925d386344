#include "agent-dll/status_board.h"

namespace playscope::agent {
namespace {

std::string_view reasonFor(TargetState state)
{
    switch (state) {
    case TargetState::Starting:
        return "The game has not run its first frame yet.";
    case TargetState::Suspended:
        return "The game runs no frames, and Run In Background is off. Give its window the focus.";
    case TargetState::Unresponsive:
        return "The game's main thread runs no frames: it is loading, paused by a debugger, or hung.";
    default:
        return {};
    }
}

} // namespace

TargetState StatusBoard::state() const
{
    const bool hasStarted = m_frames.load(std::memory_order_acquire) != 0;
    const bool isStalled = sinceLastFrame() > kStallLimit;
    const std::scoped_lock lock(m_mutex);
    if (!m_vitals.unsupported.empty())
        return TargetState::Unsupported;
    if (!hasStarted)
        return TargetState::Starting;
    if (!isStalled)
        return TargetState::Ready;
    return m_vitals.runsInBackground ? TargetState::Unresponsive : TargetState::Suspended;
}

TargetStatus StatusBoard::status() const
{
    TargetStatus status = m_identity;
    status.state = state();
    const std::scoped_lock lock(m_mutex);
    status.reason = status.state == TargetState::Unsupported ? m_vitals.unsupported : reasonFor(status.state);
    status.sceneGeneration = m_epoch.scenes;
    status.unityVersion = m_vitals.unityVersion;
    if (!m_vitals.productName.empty())
        status.name = m_vitals.productName;
    return status;
}

Vitals StatusBoard::vitals() const
{
    const std::scoped_lock lock(m_mutex);
    return m_vitals;
}

Workload StatusBoard::workload() const
{
    const std::scoped_lock lock(m_mutex);
    Workload workload = m_workload;
    workload.frames = m_frames.load(std::memory_order_relaxed);
    return workload;
}

Epoch StatusBoard::epoch() const
{
    const std::scoped_lock lock(m_mutex);
    return m_epoch;
}

Clock::duration StatusBoard::sinceLastFrame() const
{
    const Clock::time_point last = m_lastFrame.load(std::memory_order_relaxed);
    return Clock::now() - last;
}

std::shared_ptr<const Snapshot> StatusBoard::snapshot() const
{
    const std::scoped_lock lock(m_mutex);
    return m_snapshot;
}

void StatusBoard::noteFrame(Clock::time_point now)
{
    m_lastFrame.store(now, std::memory_order_relaxed);
    m_frames.store(m_frames.load(std::memory_order_relaxed) + 1, std::memory_order_release);
}

void StatusBoard::noteWork(Clock::duration spent)
{
    const std::scoped_lock lock(m_mutex);
    ++m_workload.busyFrames;
    m_workload.busy += spent;
}

void StatusBoard::noteScenes(const std::vector<SceneHandle>& scenes)
{
    const std::scoped_lock lock(m_mutex);
    if (scenes == m_vitals.scenes)
        return;
    m_vitals.scenes = scenes;
    ++m_epoch.scenes;
}

void StatusBoard::noteObjectCount(std::size_t count)
{
    const std::scoped_lock lock(m_mutex);
    m_vitals.objectCount = count;
}

void StatusBoard::noteEdit()
{
    const std::scoped_lock lock(m_mutex);
    ++m_epoch.edits;
}

void StatusBoard::publish(std::shared_ptr<const Snapshot> snapshot)
{
    // Swapped, so that the old one is freed outside the lock.
    const std::scoped_lock lock(m_mutex);
    m_snapshot.swap(snapshot);
}

} // namespace playscope::agent
