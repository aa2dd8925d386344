#pragma once

#include "agent-dll/census/snapshot.h"
#include "agent-dll/pump/pump.h"

namespace playscope::agent {

/// How recent a snapshot has to be.
enum class Freshness : std::uint8_t {
    /// Started after the request.
    New,
    /// The same for a small scene. A large one takes seconds, so its last snapshot serves for a while.
    Recent,
    /// Good enough to know of DontDestroyOnLoad.
    Scenes,
};

/// Decides when a census is taken, which is only ever on demand, and shares each one among those who wait for it.
/// Link thread only.
class CensusService {
public:
    using OnSnapshot = std::function<void(const Result<std::shared_ptr<const Snapshot>>&)>;

    /// A scene of up to this many objects is always searched as it is now.
    static constexpr std::size_t kSmallScene = 2000;
    /// A larger one's snapshot serves this long for each object: ten seconds for 100,000.
    static constexpr std::chrono::microseconds kLifetimePerObject{100};

    CensusService(Pump& pump, StatusBoard& board) : m_pump(pump), m_board(board) {}

    /// Calls back at once if the published snapshot will do.
    void obtain(Freshness freshness, OnSnapshot onSnapshot);
    /// The published snapshot if it is of a large scene and will do. It starts no census.
    std::shared_ptr<const Snapshot> usableOfLargeScene(Freshness freshness) const;
    /// Starts a census if the count of objects is unknown, or is old and cheap to take again.
    void refreshCount();

private:
    struct Waiter {
        Freshness freshness;
        Clock::time_point since;
        OnSnapshot onSnapshot;
    };
    class CensusJob;

    bool satisfies(const Snapshot& snapshot, Freshness freshness, Clock::time_point since) const;
    bool isDueForRefresh(const Snapshot& snapshot, Freshness freshness) const;
    void start();
    void finish(Result<CensusRecords> records);

    Pump& m_pump;
    StatusBoard& m_board;
    std::vector<Waiter> m_waiters;
    bool m_isRunning = false;
    bool m_hasFailed = false;
};

} // namespace playscope::agent
