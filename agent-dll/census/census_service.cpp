#include "agent-dll/census/census_service.h"

#include "agent-dll/world.h"

namespace playscope::agent {
namespace {

using namespace std::chrono_literals;

bool isSmall(const Snapshot& snapshot)
{
    return snapshot.nodes().size() <= CensusService::kSmallScene;
}

Clock::duration lifetimeOf(const Snapshot& snapshot)
{
    return CensusService::kLifetimePerObject * static_cast<std::int64_t>(snapshot.nodes().size());
}

Clock::duration ageOf(const Snapshot& snapshot)
{
    return Clock::now() - snapshot.facts().finished;
}

} // namespace

class CensusService::CensusJob final : public Job {
public:
    explicit CensusJob(CensusService& service) : m_service(service) {}

    Progress step(World& world, Clock::time_point deadline) override
    {
        if (!std::exchange(m_hasBegun, true))
            world.census.begin();
        std::optional<CensusRecords> records = world.census.advance(deadline);
        if (!records)
            return Progress::NextFrame;
        m_records = std::move(*records);
        return Progress::Done;
    }

    void finish(Result<void> outcome) override
    {
        m_service.finish(outcome ? Result<CensusRecords>(std::move(m_records)) : fail(outcome.error()));
    }

private:
    CensusService& m_service;
    CensusRecords m_records;
    bool m_hasBegun = false;
};

void CensusService::obtain(Freshness freshness, OnSnapshot onSnapshot)
{
    const Clock::time_point now = Clock::now();
    const std::shared_ptr<const Snapshot> snapshot = m_board.snapshot();
    if (!snapshot || !satisfies(*snapshot, freshness, now)) {
        m_waiters.push_back({freshness, now, std::move(onSnapshot)});
        return start();
    }
    if (isDueForRefresh(*snapshot, freshness))
        start();
    onSnapshot(snapshot);
}

std::shared_ptr<const Snapshot> CensusService::usableOfLargeScene(Freshness freshness) const
{
    const std::shared_ptr<const Snapshot> snapshot = m_board.snapshot();
    const bool isUsable = snapshot && !isSmall(*snapshot) && satisfies(*snapshot, freshness, Clock::now()) &&
                          (freshness != Freshness::Scenes || !isDueForRefresh(*snapshot, freshness));
    return isUsable ? snapshot : nullptr;
}

void CensusService::refreshCount()
{
    const std::shared_ptr<const Snapshot> snapshot = m_board.snapshot();
    const Epoch epoch = m_board.epoch();
    const bool isOld = !snapshot || snapshot->facts().epoch.scenes != epoch.scenes ||
                       (isSmall(*snapshot) && (snapshot->facts().epoch != epoch || ageOf(*snapshot) > 1s));
    if (isOld && !m_hasFailed)
        start();
}

bool CensusService::satisfies(const Snapshot& snapshot, Freshness freshness, Clock::time_point since) const
{
    if (snapshot.facts().started >= since)
        return true;
    switch (freshness) {
    case Freshness::New:
        break;
    case Freshness::Recent:
        return !isSmall(snapshot) && snapshot.facts().epoch == m_board.epoch() &&
               ageOf(snapshot) <= lifetimeOf(snapshot);
    case Freshness::Scenes:
        return snapshot.facts().hasUnlistedScene || !isSmall(snapshot);
    }
    return false;
}

/// Someone who keeps asking gets the next snapshot before this one runs out.
bool CensusService::isDueForRefresh(const Snapshot& snapshot, Freshness freshness) const
{
    if (freshness == Freshness::Recent)
        return ageOf(snapshot) > lifetimeOf(snapshot) / 3;
    return !snapshot.facts().hasUnlistedScene &&
           (snapshot.facts().epoch.scenes != m_board.epoch().scenes || ageOf(snapshot) > 6 * lifetimeOf(snapshot));
}

void CensusService::start()
{
    if (!std::exchange(m_isRunning, true))
        m_pump.submit(std::make_shared<CensusJob>(*this), Lane::Background);
}

void CensusService::finish(Result<CensusRecords> records)
{
    m_isRunning = false;
    m_hasFailed = !records && !isInterruption(records.error());
    std::vector<Waiter> waiters = std::exchange(m_waiters, {});
    if (!records) {
        for (const Waiter& waiter : waiters)
            waiter.onSnapshot(fail(records.error()));
        return;
    }

    const auto snapshot = std::make_shared<const Snapshot>(std::move(*records));
    m_board.publish(snapshot);
    for (Waiter& waiter : waiters) {
        if (satisfies(*snapshot, waiter.freshness, waiter.since))
            waiter.onSnapshot(snapshot);
        else
            m_waiters.push_back(std::move(waiter));
    }
    if (!m_waiters.empty())
        start();
}

} // namespace playscope::agent
