#pragma once

#include "agent-dll/runtime/runtime.h"

#include <utility>

namespace playscope::agent {

enum class Hold : std::uint8_t { Weak, Strong };

/// Owns a GC handle. Make, use and destroy it on the main thread only.
class HeldObject {
public:
    HeldObject() = default;
    HeldObject(Runtime& runtime, Object* object, Hold hold)
        : m_runtime(&runtime),
          m_handle(hold == Hold::Strong ? runtime.newStrongHandle(object) : runtime.newWeakHandle(object))
    {
    }
    HeldObject(HeldObject&& other) noexcept
        : m_runtime(other.m_runtime), m_handle(std::exchange(other.m_handle, Handle::None))
    {
    }
    HeldObject& operator=(HeldObject&& other) noexcept
    {
        std::swap(m_runtime, other.m_runtime);
        std::swap(m_handle, other.m_handle);
        return *this;
    }
    ~HeldObject()
    {
        if (m_handle != Handle::None)
            m_runtime->release(m_handle);
    }

    Object* get() const { return m_handle == Handle::None ? nullptr : m_runtime->targetOf(m_handle); }

private:
    Runtime* m_runtime = nullptr;
    Handle m_handle = Handle::None;
};

} // namespace playscope::agent
