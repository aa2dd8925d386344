#include "agent-dll/references/reference_table.h"

#include "agent-dll/text/text.h"

#include <algorithm>

namespace playscope::agent {
namespace {

tl::unexpected<Error> destroyed()
{
    return fail(ErrorCode::ReferenceExpired,
                "The object was destroyed. Search again for the one that you want, with hierarchy_search.");
}

tl::unexpected<Error> dropped()
{
    return fail(ErrorCode::InvalidReference,
                concat("The reference is no longer known: a target keeps the ", ReferenceTable::kCapacity,
                       " that were used last. Read it again from the object that holds it."));
}

} // namespace

ReferenceTable::ReferenceTable(Runtime& runtime, Types& types, Engine& engine, const ReferenceCodec& codec,
                               FindGameObject findGameObject)
    : m_runtime(runtime), m_types(types), m_engine(engine), m_codec(codec), m_findGameObject(std::move(findGameObject))
{
}

std::string ReferenceTable::refer(Object* root, std::string_view path)
{
    if (path.empty() && m_engine.isEngineObject(m_types.of(root))) {
        const Token token{Token::Kind::Engine, static_cast<std::uint64_t>(m_engine.instanceId(root))};
        // An asset that is loaded again keeps its id and gets a new managed object.
        if (Entry* entry = use(token); !entry)
            add({token, {m_runtime, root, Hold::Weak}});
        else if (entry->object.get() != root)
            entry->object = {m_runtime, root, Hold::Weak};
        return m_codec.encode(token);
    }

    const std::size_t hash = m_runtime.identityHash(root) ^ std::hash<std::string_view>()(path);
    for (auto [same, end] = m_managedByHash.equal_range(hash); same != end; ++same) {
        if (const Entry& entry = *same->second; entry.path == path && entry.object.get() == root)
            return m_codec.encode(use(entry.token)->token);
    }
    const Token token{Token::Kind::Managed, ++m_lastNumber};
    add({token, {m_runtime, root, Hold::Weak}, std::string(path), hash});
    return m_codec.encode(token);
}

void ReferenceTable::keepAlive(Object* object)
{
    if (m_kept.size() == kKeepCapacity)
        m_kept.pop_front();
    m_kept.emplace_back(Clock::now() + kKeepTime, HeldObject(m_runtime, object, Hold::Strong));
}

void ReferenceTable::releaseKept(Clock::time_point now)
{
    while (!m_kept.empty() && m_kept.front().first <= now)
        m_kept.pop_front();
}

ReferenceTable::Entry* ReferenceTable::use(Token token)
{
    const auto found = m_byToken.find(token);
    if (found == m_byToken.end())
        return nullptr;
    m_entries.splice(m_entries.end(), m_entries, found->second);
    return &*found->second;
}

void ReferenceTable::add(Entry entry)
{
    if (m_entries.size() == kCapacity) {
        const auto oldest = m_entries.begin();
        if (oldest->token.kind == Token::Kind::Managed) {
            const auto [first, end] = m_managedByHash.equal_range(oldest->hash);
            m_managedByHash.erase(std::find_if(first, end, [&](const auto& each) { return each.second == oldest; }));
        }
        m_byToken.erase(oldest->token);
        m_entries.erase(oldest);
        m_hasDropped = true;
    }
    const auto added = m_entries.insert(m_entries.end(), std::move(entry));
    m_byToken.emplace(added->token, added);
    if (added->token.kind == Token::Kind::Managed)
        m_managedByHash.emplace(added->hash, added);
}

Result<Subject> ReferenceTable::resolve(std::string_view reference)
{
    PLAYSCOPE_TRY(token, m_codec.decode(reference));
    switch (token.kind) {
    case Token::Kind::Engine:
        return resolveEngineObject(token);
    case Token::Kind::Managed:
        return resolveManaged(token);
    default:
        return fail(ErrorCode::ReferenceKindMismatch,
                    "That reference is a scene, not an object. List what is in it with get_hierarchy.");
    }
}

Result<Subject> ReferenceTable::resolveEngineObject(Token token)
{
    const Entry* entry = use(token);
    Object* object = entry ? entry->object.get() : m_findGameObject(static_cast<InstanceId>(token.number));
    if (!entry && !object && m_hasDropped)
        return dropped();
    if (!object || !m_engine.isAlive(object))
        return destroyed();
    if (!entry)
        add({token, {m_runtime, object, Hold::Weak}});
    return Subject{object};
}

Result<Subject> ReferenceTable::resolveManaged(Token token)
{
    const Entry* entry = use(token);
    if (!entry)
        return dropped();
    Object* object = entry->object.get();
    if (!object) {
        return fail(ErrorCode::ReferenceCollected,
                    "The game let go of the object, and it was collected. Read the member that held it again.");
    }
    if (!entry->path.empty() && m_engine.isEngineObject(m_types.of(object)) && !m_engine.isAlive(object))
        return destroyed();
    return Subject{object, entry->path};
}

} // namespace playscope::agent
