#include "agent-dll/trace/il2cpp/il2cpp_code_runtime.h"

#include "agent-dll/probe/readable.h"
#include "agent-dll/runtime/ecma.h"
#include "agent-dll/runtime/il2cpp/vm.h"
#include "agent-dll/trace/function_bounds.h"

#include <algorithm>
#include <mutex>
#include <set>
#include <unordered_set>

namespace playscope::agent::il2cpp {
namespace {

/// How much of a function without known bounds the probe may look at.
constexpr std::size_t kMaxStartBytes = 256;

tl::unexpected<Error> refusal(std::string reason)
{
    return fail(ErrorCode::TraceStartFailed, std::move(reason));
}

/// IL2CPP announces no code, so before the first trace this reads where every method's is. That takes all of them,
/// since any two may have been folded into one, and any may turn up as a caller.
class Il2cppCodeRuntime final : public CodeRuntime {
public:
    explicit Il2cppCodeRuntime(Runtime& runtime) : m_runtime(runtime), m_vm(vmOf(runtime)), m_api(m_vm.api) {}

    void observe(Observer /*observer*/) override {}
    void reportUnwinding(bool /*isWanted*/) override {}
    const void* currentDomain() override { return this; }

    Result<bool> findCode(bool isFirst, Clock::time_point deadline) override
    {
        if (!m_vm.knowsMethods())
            return refusal("Tracing does not work in this game, because its IL2CPP lays out methods in a way that "
                           "Playscope does not know. A watch can still show what changes.");
        if (!std::exchange(m_hasBegun, true))
            m_images = m_vm.images();
        m_wantsInstances |= isFirst;
        while (readNextClass()) {
            if (Clock::now() >= deadline)
                return false;
        }
        return true;
    }

    Result<std::vector<CompiledCode>> codeOf(Definition definition) override
    {
        Method* method = declared(definition);
        if (m_api.method_is_generic(method))
            return refusal("it has type parameters, and IL2CPP does not list the forms that it compiled");

        const std::string_view className = m_api.class_get_name(m_api.method_get_class(method));
        while (const auto mentioned = m_mentioned.extract(className))
            read(mentioned.mapped());

        std::vector<std::byte*> starts;
        Vm::Code kind = Vm::Code::None;
        if (!m_api.class_is_generic(m_api.method_get_class(method))) {
            kind = m_vm.kindOfCode(method);
            if (kind == Vm::Code::Own)
                starts.push_back(m_vm.codeOf(method));
        } else if (const auto found = m_instances.find(definition); found != m_instances.end()) {
            kind = found->second.otherKind;
            starts.assign(found->second.starts.begin(), found->second.starts.end());
        } else {
            return refusal("its class is generic, and the game has not used it with any type arguments yet");
        }
        if (starts.empty())
            return refusal(whyNoCode(kind));

        std::vector<CompiledCode> found;
        for (std::byte* start : starts) {
            const std::span<std::byte> bounds = functionAround(start);
            if (std::optional<CompiledCode> code = codeAt(start, bounds.data() == start ? bounds.size() : 0))
                found.push_back(std::move(*code));
        }
        return found;
    }

    std::optional<CompiledCode> codeAround(const std::byte* address) override
    {
        const std::span<std::byte> bounds = functionAround(address);
        return bounds.empty() ? std::nullopt : codeAt(bounds.data(), bounds.size());
    }

    Definition definitionOf(Method* method) override
    {
        // An instance of a generic method has the token of its declaration, and its class has the declaration's image.
        return {m_api.class_get_image(m_api.method_get_class(method)), ecma::rowOf(m_api.method_get_token(method))};
    }

    // An internal call or a DllImport has a generated wrapper, which can be probed.
    bool hasManagedBody(Definition definition) override
    {
        Method* method = declared(definition);
        std::uint32_t ignored = 0;
        return method && (m_api.method_get_flags(method, &ignored) & ecma::kAbstractMethod) == 0;
    }

    std::optional<CallPlaces> placesOf(Types& types, Method* method) override
    {
        const MethodDescription description = m_runtime.describe(method);
        if (!description.result)
            return std::nullopt;
        return placesUnderC(types, description, m_runtime.parametersOf(method));
    }

    std::optional<probe::ObjectLayout> objectLayout() override
    {
        constexpr std::u16string_view kSample = u"probe";
        Object* text = m_runtime.newString(kSample);
        Class* stringClass = m_runtime.classOf(text);
        const auto* string = reinterpret_cast<const std::byte*>(text);
        const probe::ObjectLayout layout{.stringType = reinterpret_cast<std::uintptr_t>(stringClass),
                                         .hasVirtualTable = false,
                                         .stringLength = m_api.object_header_size(),
                                         .stringCharacters = static_cast<std::size_t>(
                                             reinterpret_cast<const std::byte*>(m_api.string_chars(text)) - string),
                                         .arrayLength = m_api.offset_of_array_length_in_array_object_header(),
                                         .classSelfPointer = m_vm.classSelfPointer()};
        const bool isAsExpected = layout.classSelfPointer != 0 && load<Class*>(string) == stringClass &&
                                  load<std::uint32_t>(string + layout.stringLength) == kSample.size();
        return isAsExpected ? std::optional(layout) : std::nullopt;
    }

    Handle pin(Object* object) override { return m_runtime.newStrongHandle(object, true); }

private:
    struct Owner {
        Method* instance;
        Method* method;
        Definition definition;
    };

    /// Of a method of a generic class.
    struct Instances {
        std::set<std::byte*> starts;
        /// Why some have none.
        Vm::Code otherKind = Vm::Code::None;
    };

    static std::string whyNoCode(Vm::Code kind)
    {
        if (kind == Vm::Code::FullyShared)
            return "IL2CPP compiled it once for all type arguments, and does not tell where that code is";
        if (kind == Vm::Code::BehindUnboxing)
            return "it is a struct's method, and before Unity 2021.2 IL2CPP does not tell where that code is";
        return "IL2CPP compiled no code for it";
    }

    Method* declared(Definition definition)
    {
        return m_runtime.metadata().methodAt({assemblyOf(definition), definition.index});
    }

    /// Returns false once there is none. The declared classes come first, then the generic ones' instances.
    bool readNextClass()
    {
        if (!m_images.empty()) {
            if (m_nextClass < m_api.image_get_class_count(m_images.back())) {
                read(m_api.image_get_class(m_images.back(), m_nextClass++));
            } else {
                m_images.pop_back();
                m_nextClass = 0;
            }
        } else if (std::exchange(m_wantsInstances, false)) {
            m_loaded = m_vm.loadedClasses();
        } else if (!m_loaded.empty()) {
            // Reading a class that the game has only mentioned would make IL2CPP build it.
            Class* type = m_loaded.back();
            m_loaded.pop_back();
            if (!m_api.class_is_inflated(type))
                return true;
            if (!m_api.class_is_inited && m_seenInstances.insert(type).second)
                m_mentioned.emplace(m_api.class_get_name(type), type);
            else if (m_api.class_is_inited && m_api.class_is_inited(type) && m_seenInstances.insert(type).second)
                read(type);
        } else {
            return false;
        }
        return true;
    }

    void read(Class* type)
    {
        for (Method* method : m_runtime.methodsOf(type)) {
            // Asking for its position lets the metadata find it again by that.
            const bool isDeclared = m_runtime.metadata().positionOf(method).has_value();
            if (m_api.class_is_generic(type) || m_api.method_is_generic(method))
                continue;
            const Definition definition = definitionOf(method);
            const Vm::Code kind = m_vm.kindOfCode(method);
            if (!isDeclared) {
                Instances& instances = m_instances[definition];
                if (kind == Vm::Code::Own)
                    instances.starts.insert(m_vm.codeOf(method));
                else
                    instances.otherKind = std::max(instances.otherKind, kind);
            }
            if (Method* declaration = isDeclared ? method : declared(definition);
                declaration && kind == Vm::Code::Own) {
                const std::scoped_lock lock(m_mutex);
                m_owners.emplace(m_vm.codeOf(method), Owner{method, declaration, definition});
            }
        }
    }

    /// With no size, the code's end is not known. Any thread.
    std::optional<CompiledCode> codeAt(std::byte* start, std::size_t size)
    {
        const std::scoped_lock lock(m_mutex);
        const auto [first, last] = m_owners.equal_range(start);
        if (first == last)
            return std::nullopt;
        CompiledCode code{.bytes = {start, size},
                          .method = first->second.method,
                          .instance = first->second.instance,
                          .definition = first->second.definition,
                          .domain = this,
                          .kind = size != 0 ? probe::CodeKind::Compiled : probe::CodeKind::CompiledStart};
        if (size == 0) {
            size = last == m_owners.end() ? kMaxStartBytes : std::min<std::size_t>(last->first - start, kMaxStartBytes);
            while (size > 1 && !probe::isReadable(start, size))
                --size;
            code.bytes = {start, size};
        }

        std::unordered_set<Method*> seen;
        for (auto each = first; each != last; ++each) {
            if (each != first)
                code.sharers.push_back(each->second.instance);
            if (seen.insert(each->second.method).second)
                code.aliases.push_back(each->second.method);
        }
        if (code.aliases.size() == 1)
            code.aliases.clear();
        return code;
    }

    Runtime& m_runtime;
    Vm& m_vm;
    const Exports& m_api;

    bool m_hasBegun = false;
    std::vector<Image*> m_images;
    std::size_t m_nextClass = 0;
    bool m_wantsInstances = false;
    std::vector<Class*> m_loaded;
    std::unordered_set<Class*> m_seenInstances;
    /// Before Unity 2021 nothing tells which are in use, so they wait here, by name, until their class is traced.
    std::multimap<std::string_view, Class*> m_mentioned;
    std::map<Definition, Instances> m_instances;

    /// IL2CPP is never called under it.
    std::mutex m_mutex;
    std::multimap<std::byte*, Owner> m_owners;
};

} // namespace

std::unique_ptr<CodeRuntime> openCodeRuntime(Runtime& runtime)
{
    return std::make_unique<Il2cppCodeRuntime>(runtime);
}

} // namespace playscope::agent::il2cpp
