#pragma once

#include "agent-dll/world.h"

namespace playscope::agent {

/// A subject that is kept from one frame to the next, by default without keeping it alive. Main thread only.
class HeldSubject {
public:
    HeldSubject(World& world, const Subject& subject, Hold hold = Hold::Weak)
        : m_root(subject.root ? HeldObject(world.runtime, subject.root, hold) : HeldObject()),
          m_statics(subject.statics),
          m_path(subject.path)
    {
    }

    /// Null once it has been collected, and for a type's statics.
    Object* root() const { return m_root.get(); }

    Object* pinnedRoot() const { return m_root.pinned(); }
    void release() { m_root = {}; }

    /// Fails once it has been collected or destroyed.
    Result<Subject> get(World& world) const
    {
        Subject subject{root(), m_statics, m_path};
        if (!subject.exists())
            return fail(ErrorCode::ReferenceCollected, "The game let go of the object, and it was collected.");
        if (subject.root && !world.references.checkAlive(subject.root))
            return fail(ErrorCode::ReferenceExpired, "The object was destroyed.");
        return subject;
    }

private:
    HeldObject m_root;
    const Type* m_statics;
    std::string m_path;
};

} // namespace playscope::agent
