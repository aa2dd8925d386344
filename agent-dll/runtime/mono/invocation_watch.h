#pragma once

#include "agent-dll/runtime/mono/mono_api.h"

#include <atomic>
#include <mutex>
#include <set>

namespace playscope::agent::mono {

/// Sees each call that native code makes into managed code, through Mono's profiler interface, which patches
/// nothing. That gives the frame's callback, and the only way to know which static constructors have run.
/// It must live as long as the process: Mono cannot remove a profiler.
class InvocationWatch {
public:
    struct Target {
        std::string nameSpace;
        std::string className;
        std::string methodName;
        std::function<void()> callback;
    };

    explicit InvocationWatch(const Api& api) : m_api(api) {}

    /// Call before the runtime starts.
    void install(Target target);
    /// In the calling thread's domain.
    bool hasRunStaticConstructor(Class* type);

private:
    void beginInvoke(Method* method);
    void domainUnloading(Domain* domain);
    bool isTarget(Method* method) const;

    const Api& m_api;
    Target m_target;
    /// The target and its domain, once it has been seen. Everything that its callback keeps belongs to that domain,
    /// so after an unload no other is taken.
    std::atomic<Method*> m_method = nullptr;
    std::atomic<Domain*> m_domain = nullptr;
    std::mutex m_mutex;
    std::set<std::pair<Domain*, Class*>> m_constructed;
};

} // namespace playscope::agent::mono
