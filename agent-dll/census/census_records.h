#pragma once

#include "agent-dll/clock.h"
#include "agent-dll/engine/identity.h"

#include <deque>
#include <string>
#include <vector>

namespace playscope::agent {

/// Counts the changes that make a census out of date at once, however recent it is.
struct Epoch {
    /// Scenes loaded and unloaded.
    std::uint64_t scenes = 0;
    /// Changes to the hierarchy made through Playscope.
    std::uint64_t edits = 0;

    bool operator==(const Epoch&) const = default;
};

struct CensusScene {
    SceneHandle handle{};
    std::string name;
};

struct CensusComponent {
    std::string fullName;
    /// The game's own, not Unity's.
    bool isScript = false;
};

/// Where and when a census was taken.
struct CensusFacts {
    std::uint64_t revision = 0;
    Epoch epoch;
    Clock::time_point started;
    Clock::time_point finished;
    /// The one engine call that cannot be sliced.
    Clock::duration stall{};
    /// The scenes that have objects, listed or not.
    std::vector<CensusScene> scenes;
    bool hasUnlistedScene = false;
    std::vector<std::string> tags;
    /// The component types of each combination that occurs.
    std::vector<std::vector<CensusComponent>> signatures;
};

/// What the main thread notes during a census, in the engine's order and with as little work as it can. It holds
/// nothing of the game's, so another thread can make a Snapshot of it.
struct CensusRecords {
    static constexpr std::uint16_t kNoScene = 0xFFFF;

    struct Record {
        InstanceId id = 0;
        /// Native identities, which link a child to its parent. A root's parent is zero.
        std::uintptr_t transform = 0;
        std::uintptr_t parent = 0;
        /// In the engine's array of all GameObjects.
        std::uint32_t position = 0;
        std::uint32_t signature = 0;
        std::uint16_t nameLength = 0;
        std::uint16_t tag = 0;
        /// These two are known for roots only.
        std::uint16_t scene = kNoScene;
        Location location = Location::Scene;
        bool activeSelf = false;
    };

    CensusFacts facts;
    std::vector<Record> records;
    /// The records' names, one after another. They are in blocks, because growing one string would copy it all
    /// inside a frame. No name spans two.
    std::deque<std::u16string> names;
};

} // namespace playscope::agent
