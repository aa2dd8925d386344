#pragma once

#include "agent-dll/runtime/runtime.h"

#include <utility>

namespace playscope::agent {

enum class Hold : std::uint8_t {
    Weak,
    Strong,
    /// Strong, and kept in place, so that getting it does not ask the runtime, which takes a lock. For a few objects
    /// that are needed very often.
    Pinned,
};

/// Owns a GC handle. Make, use and destroy it on the main thread only.
class HeldObject {
public:
    HeldObject() = default;
    HeldObject(Runtime& runtime, Object* object, Hold hold)
        : m_runtime(&runtime),
          m_handle(hold == Hold::Weak ? runtime.newWeakHandle(object)
                                      : runtime.newStrongHandle(object, hold == Hold::Pinned)),
          m_pinned(hold == Hold::Pinned ? object : nullptr)
    {
    }
    HeldObject(HeldObject&& other) noexcept
        : m_runtime(other.m_runtime),
          m_handle(std::exchange(other.m_handle, Handle::None)),
          m_pinned(std::exchange(other.m_pinned, nullptr))
    {
    }
    HeldObject& operator=(HeldObject&& other) noexcept
    {
        std::swap(m_runtime, other.m_runtime);
        std::swap(m_handle, other.m_handle);
        std::swap(m_pinned, other.m_pinned);
        return *this;
    }
    ~HeldObject()
    {
        if (m_handle != Handle::None)
            m_runtime->release(m_handle);
    }

    Object* get() const { return m_pinned || m_handle == Handle::None ? m_pinned : m_runtime->targetOf(m_handle); }
    /// Null unless it is pinned.
    Object* pinned() const { return m_pinned; }

private:
    Runtime* m_runtime = nullptr;
    Handle m_handle = Handle::None;
    Object* m_pinned = nullptr;
};

} // namespace playscope::agent
