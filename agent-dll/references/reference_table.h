#pragma once

#include "agent-dll/clock.h"
#include "agent-dll/engine/engine.h"
#include "agent-dll/references/metadata_table.h"

#include <deque>
#include <list>

namespace playscope::agent {

/// How an object was last reached from something that has a name of its own: an engine object or a type. It may no
/// longer lead there.
struct Anchor {
    std::optional<Token> root;
    std::string path;
};

/// An object or a type's statics or, with a member path, a struct inside one. A struct is found again each time, so
/// that a write reaches the game's own and not a copy.
struct Subject {
    Object* root = nullptr;
    /// In place of a root.
    const Type* statics = nullptr;
    std::string path;
    Anchor anchor;

    bool exists() const { return root || statics; }
};

/// Whether a destroyed engine object, whose managed part lives on, will do.
enum class Liveness : std::uint8_t { Alive, Any };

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

    ReferenceTable(Runtime& runtime, Types& types, Engine& engine, MetadataTable& metadata, const ReferenceCodec& codec,
                   FindGameObject findGameObject);

    /// The same subject always gets the same reference, until it is destroyed.
    std::string refer(const Subject& subject);
    std::string refer(Object* object) { return refer(Subject{object}); }
    /// The anchor of the object that `holder` leads to.
    Anchor anchorThrough(const Subject& holder);
    void keepAlive(Object* object);
    void releaseKept(Clock::time_point now);

    Result<Subject> resolve(std::string_view reference, Liveness liveness = Liveness::Alive);
    Result<Subject> resolve(Token token, Liveness liveness = Liveness::Alive);
    /// Fails for an engine object that was destroyed.
    Result<void> checkAlive(Object* object);

private:
    struct Entry {
        Token token;
        HeldObject object;
        std::string path;
        std::size_t hash = 0;
        const Type* statics = nullptr;
        Anchor anchor;
    };
    using Entries = std::list<Entry>;

    Entry* use(Token token);
    void add(Entry entry);
    bool isLiveEngineObject(Object* object);
    Token engineToken(Object* object);
    Result<Subject> resolveEngineObject(Token token);
    Result<Subject> resolveManaged(Token token);

    Runtime& m_runtime;
    Types& m_types;
    Engine& m_engine;
    MetadataTable& m_metadata;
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
