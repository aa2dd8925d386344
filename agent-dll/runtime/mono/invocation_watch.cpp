#include "agent-dll/runtime/mono/invocation_watch.h"

namespace playscope::agent::mono {

void InvocationWatch::install(Target target)
{
    m_target = std::move(target);
    Profiler* profiler = m_api.profiler_create(this);
    m_api.profiler_set_method_begin_invoke_callback(
        profiler, [](void* self, Method* method) { static_cast<InvocationWatch*>(self)->beginInvoke(method); });
    m_api.profiler_set_domain_unloading_callback(
        profiler, [](void* self, Domain* domain) { static_cast<InvocationWatch*>(self)->domainUnloading(domain); });
}

bool InvocationWatch::hasRunStaticConstructor(Class* type)
{
    Domain* domain = m_api.domain_get();
    const std::scoped_lock lock(m_mutex);
    return m_constructed.contains({domain, type});
}

// The engine comes through here for each Update of each script, on any thread.
void InvocationWatch::beginInvoke(Method* method)
{
    if (method == m_method.load(std::memory_order_relaxed)) {
        if (m_api.domain_get() == m_domain.load(std::memory_order_relaxed))
            m_target.callback();
        return;
    }

    const char* name = m_api.method_get_name(method);
    if (name[0] == '.' && std::string_view(name) == ".cctor") {
        // Mono is not called under the lock: it could stop this thread for a collection while another waits here.
        const std::pair constructed(m_api.domain_get(), m_api.method_get_class(method));
        const std::scoped_lock lock(m_mutex);
        m_constructed.insert(constructed);
    } else if (!m_domain.load(std::memory_order_relaxed) && name == m_target.methodName && isTarget(method)) {
        m_domain = m_api.domain_get();
        m_method = method;
        m_target.callback();
    }
}

bool InvocationWatch::isTarget(Method* method) const
{
    Class* type = m_api.method_get_class(method);
    return m_api.class_get_name(type) == m_target.className && m_api.class_get_namespace(type) == m_target.nameSpace;
}

void InvocationWatch::domainUnloading(Domain* domain)
{
    if (domain == m_domain)
        m_method = nullptr;
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_constructed, [domain](const auto& each) { return each.first == domain; });
}

} // namespace playscope::agent::mono
