#pragma once

#include "agent-dll/census/snapshot.h"
#include "agent-dll/pump/pump.h"

namespace playscope::agent {

/// Looks for paths in the live scenes, and goes only into the objects that are on the way. In a large scene that takes
/// a frame, where a census takes seconds and stalls the game. Link thread only.
class PathFinder {
public:
    /// The references of up to two objects in scenes that have the path. None also where the game cannot list the roots
    /// of a scene.
    using OnFound = std::function<void(const Result<std::vector<std::string>>&)>;

    explicit PathFinder(Pump& pump) : m_pump(pump) {}

    /// `snapshot` names the scenes that the engine does not list. Paths that are asked for in one frame share a walk.
    void find(std::string_view path, std::shared_ptr<const Snapshot> snapshot, const OnFound& onFound);

private:
    class WalkJob;

    Pump& m_pump;
    std::weak_ptr<WalkJob> m_next;
};

} // namespace playscope::agent
