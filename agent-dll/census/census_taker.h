#pragma once

#include "agent-dll/census/snapshot.h"
#include "agent-dll/engine/component_reader.h"
#include "agent-dll/status_board.h"

namespace playscope::agent {

/// The scenes that the engine lists now, and then the others that the census saw, such as DontDestroyOnLoad.
std::vector<SceneHandle> allScenes(Engine& engine, const CensusFacts& census);

/// Notes every loaded GameObject, a slice in each frame. Main thread only; one census at a time.
class CensusTaker {
public:
    CensusTaker(Runtime& runtime, Types& types, Engine& engine, StatusBoard& board);

    /// Starts a census, dropping any that is unfinished.
    void begin();
    /// Goes on until `deadline`. Gives the records once there are no more objects.
    std::optional<CensusRecords> advance(Clock::time_point deadline);

    /// A GameObject of the published snapshot, alive or not. Null if it has none with this id.
    Object* findGameObject(InstanceId id) const;

private:
    struct Listing {
        std::uint64_t revision = 0;
        /// The engine's array of all GameObjects. One handle stands for all of them.
        HeldObject array;
    };

    void note(Object* gameObject, std::uint32_t position);
    void noteName(CensusRecords::Record& record, std::u16string_view name);
    void noteRoot(CensusRecords::Record& record, Object* gameObject);
    std::uint16_t tagOf(Object* gameObject);
    std::uint32_t signatureOf(std::span<Object* const> components);

    Runtime& m_runtime;
    Types& m_types;
    Engine& m_engine;
    StatusBoard& m_board;

    CensusRecords m_census;
    std::optional<ComponentReader> m_components;
    std::size_t m_next = 0;
    std::size_t m_listedScenes = 0;
    std::map<std::vector<Class*>, std::uint32_t> m_signatures;
    std::vector<Class*> m_classes;
    Listing m_current;
    /// References from the published snapshot must resolve while the next census runs.
    Listing m_published;
};

} // namespace playscope::agent
