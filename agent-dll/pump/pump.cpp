#include "agent-dll/pump/pump.h"

#include "agent-dll/engine/bindings.h"
#include "agent-dll/text/text.h"

namespace playscope::agent {
namespace {

/// Left for the step that is under way at the deadline, and for handing results over.
constexpr std::chrono::microseconds kMargin{30};

} // namespace

Error errorOfCurrentException()
{
    try {
        throw;
    } catch (const EngineFailure& failure) {
        return failure.error;
    } catch (const std::exception& error) {
        return {ErrorCode::InternalError, concat("The agent failed: ", error.what(), ". The game goes on.")};
    }
}

void Pump::submit(std::shared_ptr<Job> job, Lane lane)
{
    const std::scoped_lock lock(m_mutex);
    m_inbox.emplace_back(std::move(job), lane);
    m_hasMail.store(true, std::memory_order_release);
    m_mailCame.notify_one();
}

bool Pump::waitForMail(Clock::duration longest)
{
    std::unique_lock lock(m_mutex);
    return m_mailCame.wait_for(lock, longest, [this] { return !m_inbox.empty(); });
}

void Pump::collect()
{
    // The game never waits for the link thread. What that is adding now is taken in the next frame.
    std::unique_lock lock(m_mutex, std::try_to_lock);
    if (!lock)
        return;
    auto inbox = std::exchange(m_inbox, {});
    m_hasMail.store(false, std::memory_order_relaxed);
    lock.unlock();
    for (auto& [job, lane] : inbox)
        (lane == Lane::Calls ? m_calls : m_background).push_back(std::move(job));
}

bool Pump::run(World& world, Clock::time_point start)
{
    if (m_hasMail.load(std::memory_order_acquire))
        collect();
    if (m_calls.empty() && m_background.empty())
        return false;

    const Clock::time_point deadline = start + kFrameBudget - kMargin;
    Finished finished;
    runLane(m_calls, world, m_background.empty() ? deadline : deadline - kFrameBudget / 4, finished);
    runLane(m_background, world, deadline, finished);
    if (!finished.empty()) {
        m_linkLoop.post([batch = std::move(finished)] {
            for (const auto& [job, outcome] : batch)
                job->finish(outcome);
        });
    }
    return true;
}

/// Gives each job at most one step, and the first job one whatever the time, so that everything moves on.
void Pump::runLane(Queue& queue, World& world, Clock::time_point deadline, Finished& finished)
{
    for (std::size_t waiting = queue.size(); waiting > 0; --waiting) {
        std::shared_ptr<Job> job = std::move(queue.front());
        queue.pop_front();
        const Result<Progress> progress = catchingFailures([&] { return job->step(world, deadline); });
        if (progress == Progress::NextFrame)
            queue.push_back(std::move(job));
        else
            finished.emplace_back(std::move(job), progress ? Result<void>() : fail(progress.error()));
        if (Clock::now() >= deadline)
            break;
    }
}

} // namespace playscope::agent
