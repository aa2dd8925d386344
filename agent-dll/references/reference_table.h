#pragma once

#include "agent-dll/clock.h"
#include "agent-dll/engine/engine.h"
#include "agent-dll/references/reference_codec.h"

#include <deque>
#include <list>

namespace playscope::agent {

/// An object or, with a member path, a struct inside it. A struct is found again each time, so that a write reaches
/// the game's own and not a copy.
struct Subject {
    Object* root = nullptr;
    std::string path;
};

/// The objects that clients hold references to. Its handles are weak, so looking at a game keeps nothing alive.
/// Main thread only.
class ReferenceTable {
public:
    /// Past this many, the reference that was used longest ago is dropped.
    static constexpr std::size_t kCapacity = 65'536;
    /// What a getter returns may have no other owner. It is kept this long, for at most this many objects.
    static constexpr std::chrono::seconds kKeepTime{60};
    static constexpr std::size_t kKeepCapacity = 4096;

    /// Finds a GameObject whose reference came from a search, and so has no entry yet.
    using FindGameObject = std::function<Object*(InstanceId)>;

    ReferenceTable(Runtime& runtime, Types& types, Engine& engine, const ReferenceCodec& codec,
                   FindGameObject findGameObject);

    const ReferenceCodec& codec() const { return m_codec; }

    /// The same subject always gets the same reference. An engine object must be alive.
    std::string refer(Object* root, std::string_view path = {});
    void keepAlive(Object* object);
    void releaseKept(Clock::time_point now);

    /// Never gives a destroyed engine object.
    Result<Subject> resolve(std::string_view reference);

private:
    struct Entry {
        Token token;
        HeldObject object;
        std::string path;
        std::size_t hash = 0;
    };
    using Entries = std::list<Entry>;

    Entry* use(Token token);
    void add(Entry entry);
    Result<Subject> resolveEngineObject(Token token);
    Result<Subject> resolveManaged(Token token);

    Runtime& m_runtime;
    Types& m_types;
    Engine& m_engine;
    const ReferenceCodec& m_codec;
    FindGameObject m_findGameObject;

    /// The most recently used is last.
    Entries m_entries;
    std::map<Token, Entries::iterator> m_byToken;
    std::multimap<std::size_t, Entries::iterator> m_managedByHash;
    std::uint64_t m_lastNumber = 0;
    bool m_hasDropped = false;
    std::deque<std::pair<Clock::time_point, HeldObject>> m_kept;
};

} // namespace playscope::agent
