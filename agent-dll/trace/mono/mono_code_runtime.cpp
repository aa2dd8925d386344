#include "agent-dll/trace/mono/mono_code_runtime.h"

#include "agent-dll/compiler.h"
#include "agent-dll/runtime/mono/ecma.h"
#include "agent-dll/runtime/mono/late_start.h"
#include "agent-dll/runtime/mono/mono_api.h"

#include <algorithm>

namespace playscope::agent::mono {
namespace {

using namespace ecma;

constexpr int kInstrumentExceptionLeave = 1 << 6;
constexpr std::uint32_t kVariableArguments = 5;
constexpr unsigned kBodyAddressColumn = 0;
constexpr std::uint32_t kMade = ~std::uint32_t{0};

/// How many compilations this thread is inside.
thread_local int compilations = 0;

/// Knows which exception a thread is unwinding. A `finally` block may throw and catch one of its own meanwhile, and
/// Mono handles that further down the stack. `place` is the frame of a callback from Mono.
class Throws {
public:
    void add(const void* place, Class* type)
    {
        dropBelow(reinterpret_cast<std::uintptr_t>(place) + kSameDepth);
        if (m_count == m_throws.size())
            std::shift_left(m_throws.begin(), m_throws.end(), 1);
        else
            ++m_count;
        m_throws[m_count - 1] = {reinterpret_cast<std::uintptr_t>(place), type};
    }

    Class* at(const void* place)
    {
        dropBelow(reinterpret_cast<std::uintptr_t>(place) - kSameDepth);
        return m_count == 0 ? nullptr : m_throws[m_count - 1].second;
    }

private:
    static constexpr std::uintptr_t kSameDepth = 256;

    void dropBelow(std::uintptr_t place)
    {
        while (m_count > 0 && m_throws[m_count - 1].first < place)
            --m_count;
    }

    std::array<std::pair<std::uintptr_t, Class*>, 4> m_throws{};
    std::size_t m_count = 0;
};
thread_local Throws throws;

struct CodeApi : Api {
#define PLAYSCOPE_POINTER(name, ...) std::add_pointer_t<__VA_ARGS__> name = nullptr;
    PLAYSCOPE_MONO_CODE_FUNCTIONS(PLAYSCOPE_POINTER)
#undef PLAYSCOPE_POINTER
};

class MonoCodeRuntime final : public CodeRuntime {
public:
    MonoCodeRuntime(Runtime& runtime, const CodeApi& api) : m_runtime(runtime), m_api(api) {}

    void observe(Observer observer) override
    {
        m_observer = std::move(observer);
        m_hasMissedCode = hasRuntimeBegun(m_api);
        Profiler* profiler = m_api.profiler_create(this);
        m_api.profiler_set_thread_started_callback(profiler, [](void*, std::uintptr_t) { probe::noteThreadStart(); });
        m_api.profiler_set_jit_begin_callback(profiler, [](void*, Method*) { ++compilations; });
        m_api.profiler_set_jit_failed_callback(profiler, [](void*, Method*) { endCompilation(); });
        m_api.profiler_set_jit_done_callback(profiler, [](void* self, Method* method, JitInfo* code) {
            endCompilation();
            from(self).compiled(method, code, from(self).m_api.domain_get());
        });
        m_api.profiler_set_method_free_callback(
            profiler, [](void* self, Method* method) { from(self).m_observer.freed({method, kMade}); });
        m_api.profiler_set_domain_unloading_callback(
            profiler, [](void* self, Domain* domain) { from(self).m_observer.domainUnloading(domain); });

        // Mono asks this as it unwinds a frame. It also asks as it compiles, and then any answer but none would keep
        // it from inlining, for good.
        m_api.profiler_set_call_instrumentation_filter_callback(profiler, [](void* self, Method*) {
            return from(self).m_reportsUnwinding && compilations == 0 ? kInstrumentExceptionLeave : 0;
        });
        m_api.profiler_set_exception_throw_callback(profiler, [](void* self, Object* exception) {
            throws.add(PLAYSCOPE_FRAME_ADDRESS(), from(self).m_api.object_get_class(exception));
        });
        // Its last argument should be the exception. Unity's Mono passes an uninitialised pointer.
        m_api.profiler_set_method_exception_leave_callback(profiler, [](void* self, Method* method, Object*) {
            if (from(self).m_reportsUnwinding)
                probe::recordUnwound(method, throws.at(PLAYSCOPE_FRAME_ADDRESS()));
        });
    }

    Result<bool> findCode(bool /*isFirst*/, Clock::time_point deadline) override
    {
        if (!m_hasMissedCode)
            return true;
        if (!m_walk) {
            probe::noteThreadStart();
            m_walk.emplace(m_api);
        }
        m_hasMissedCode = !m_walk->advance(deadline, [this](JitInfo* code, Domain* domain) {
            compiled(standInForInstance(m_api.jit_info_get_method(code)), code, domain);
        });
        return !m_hasMissedCode;
    }

    void reportUnwinding(bool isWanted) override { m_reportsUnwinding = isWanted; }

    const void* currentDomain() override { return m_api.domain_get(); }

    Definition definitionOf(Method* method) override
    {
        const std::uint32_t token = m_api.method_get_token(method);
        Image* image = m_api.class_get_image(m_api.method_get_class(method));
        if (token >> 24 != MethodTable::kId || m_api.image_is_dynamic(image) != 0)
            return {method, kMade};
        return {image, rowOf(token)};
    }

    bool hasManagedBody(Definition definition) override
    {
        return definition.index != kMade &&
               m_api.metadata_decode_table_row_col(static_cast<Image*>(const_cast<void*>(definition.owner)),
                                                   MethodTable::kId, static_cast<int>(definition.index),
                                                   kBodyAddressColumn) != 0;
    }

    std::optional<CallPlaces> placesOf(Types& types, Method* method) override
    {
        Signature* signature = m_api.method_signature(method);
        if (!signature || m_api.signature_get_call_conv(signature) == kVariableArguments)
            return std::nullopt;
        return placesUnderMono(types, m_runtime.describe(method), m_runtime.parametersOf(method));
    }

    std::optional<probe::ObjectLayout> objectLayout() override
    {
        constexpr std::size_t kWord = sizeof(void*);
        constexpr std::u16string_view kSample = u"probe";
        Object* text = m_runtime.newString(kSample);
        Class* stringClass = m_runtime.classOf(text);
        const probe::ObjectLayout layout{.stringType = reinterpret_cast<std::uintptr_t>(stringClass),
                                         .stringLength = 2 * kWord,
                                         .stringCharacters = 2 * kWord + sizeof(std::int32_t),
                                         .arrayLength = 3 * kWord};
        const auto* string = reinterpret_cast<const std::byte*>(text);
        const auto* array = reinterpret_cast<const std::byte*>(m_runtime.newArray(stringClass, kSample.size()));
        const bool isAsExpected = load<Class*>(load<const std::byte*>(string)) == stringClass &&
                                  load<std::uint32_t>(string + layout.stringLength) == kSample.size() &&
                                  load<char16_t>(string + layout.stringCharacters) == kSample.front() &&
                                  load<std::uint32_t>(array + layout.arrayLength) == kSample.size();
        return isAsExpected ? std::optional(layout) : std::nullopt;
    }

    Handle pin(Object* object) override
    {
        return m_api.hasWideHandles ? m_api.gchandle_new_v2(object, 1) : Handle{m_api.gchandle_new(object, 1)};
    }

private:
    static MonoCodeRuntime& from(void* self) { return *static_cast<MonoCodeRuntime*>(self); }
    static void endCompilation() { compilations = std::max(compilations - 1, 0); }

    void compiled(Method* instance, JitInfo* info, Domain* domain)
    {
        if (!info)
            return;
        Method* method = m_api.jit_info_get_method(info);
        const Definition definition = definitionOf(method);
        m_observer.compiled({
            .bytes = {m_api.jit_info_get_code_start(info),
                      static_cast<std::size_t>(m_api.jit_info_get_code_size(info))},
            .method = method,
            // Mono names the method itself also when it has compiled a wrapper for it.
            .instance = definitionOf(instance) == definition ? instance : method,
            .definition = definition,
            .domain = domain,
            .madeName = definition.index == kMade ? madeNameOf(method) : std::string(),
        });
    }

    /// Nothing tells any longer which method shared code was compiled for, so its declaration takes that place. Mono
    /// gives shared code type arguments with names such as T_REF.
    Method* standInForInstance(Method* method)
    {
        if (definitionOf(method).index == kMade || !m_api.method_get_context(method))
            return method;
        char* name = m_api.method_full_name(method, 0);
        const bool isShared = std::string_view(name).find("_REF") != std::string_view::npos;
        m_api.free(name);
        Image* image = m_api.class_get_image(m_api.method_get_class(method));
        Method* declared = isShared ? m_api.get_method(image, m_api.method_get_token(method), nullptr) : nullptr;
        return declared ? declared : method;
    }

    std::string madeNameOf(Method* method) const
    {
        const std::string name = m_api.method_get_name(method);
        // Through these the engine calls Update and its like, and reflection calls anything.
        return name.starts_with("runtime_invoke") ? "[engine or reflection]" : "[runtime] " + name;
    }

    Runtime& m_runtime;
    const CodeApi m_api;
    Observer m_observer;
    std::atomic<bool> m_reportsUnwinding = false;
    bool m_hasMissedCode = false;
    std::optional<CompiledCodeWalk> m_walk;
};

} // namespace

std::unique_ptr<CodeRuntime> openCodeRuntime(Runtime& runtime, const FindExport& findExport)
{
    const Result<Api> common = Api::load(findExport);
    if (!common)
        return nullptr;
    CodeApi api{*common};
    bool isWhole = true;
#define PLAYSCOPE_BIND(name, ...)                                                                                      \
    api.name = reinterpret_cast<decltype(api.name)>(findExport("mono_" #name));                                        \
    isWhole &= api.name != nullptr;
    PLAYSCOPE_MONO_CODE_FUNCTIONS(PLAYSCOPE_BIND)
#undef PLAYSCOPE_BIND
    return isWhole ? std::make_unique<MonoCodeRuntime>(runtime, api) : nullptr;
}

} // namespace playscope::agent::mono
