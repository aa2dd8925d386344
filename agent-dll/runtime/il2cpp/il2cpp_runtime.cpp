#include "agent-dll/runtime/il2cpp/il2cpp_runtime.h"

#include "agent-dll/runtime/ecma.h"
#include "agent-dll/runtime/il2cpp/il2cpp_metadata.h"
#include "agent-dll/runtime/il2cpp/vm.h"
#include "agent-dll/runtime/types.h"
#include "agent-dll/text/text.h"

#include <algorithm>
#include <set>

namespace playscope::agent::il2cpp {
namespace {

using namespace ecma;

constexpr std::size_t kMaxArguments = 32;
constexpr std::uint32_t kVirtual = 0x40;
constexpr std::uint32_t kFinal = 0x20;

struct ArrayBounds {
    std::uintptr_t length;
    std::int32_t lowerBound;
};

class Il2cppRuntime final : public Runtime {
public:
    explicit Il2cppRuntime(const Exports& api) : m_vm(api) {}

    Vm& vm() { return m_vm; }

    void watchInvocations(std::vector<WatchedMethod> methods) override
    {
        for (WatchedMethod& method : methods)
            m_watches.push_back({std::move(method)});
    }

    Result<void> noteStarted(Arrival /*arrival*/) override
    {
        m_objectHeader = m_api.object_header_size();
        m_arrayHeader = m_api.array_object_header_size();
        for (Watch& watch : m_watches) {
            for (Image* image : m_vm.images()) {
                if (Class* type =
                        m_api.class_from_name(image, watch.names.nameSpace.c_str(), watch.names.className.c_str()))
                    watch.method = m_vm.findMethod(type, watch.names.methodName);
                if (watch.method)
                    break;
            }
        }
        m_vm.start();
        if (m_watches.empty() || m_watches.front().method)
            return {};
        const WatchedMethod& names = m_watches.front().names;
        return fail(ErrorCode::RuntimeUnavailable,
                    concat("This build of the game lacks ", names.className, ".", names.methodName,
                           ", so the agent has no turn on the main thread."));
    }

    // The engine comes through here for each Update of each script, on any thread.
    void noteInvocation(Method* method) override
    {
        if (!m_vm.hasStarted() || !method)
            return;
        for (const Watch& watch : m_watches) {
            if (watch.method == method)
                return watch.names.callback();
        }
    }

    std::vector<Limitation> limitations() override { return m_vm.limitations(); }

    bool isRunning() override { return m_vm.hasStarted(); }

    bool runAttached(const std::function<void()>& work) override
    {
        if (!isRunning())
            return false;
        Thread* attached = m_api.thread_current() ? nullptr : m_api.thread_attach(m_api.domain_get());
        work();
        // IL2CPP's shutdown waits for ever for a thread that is still attached.
        if (attached)
            m_api.thread_detach(attached);
        return true;
    }

    Metadata& metadata() override { return m_metadata; }

    Class* findClass(const char* assembly, const char* nameSpace, const char* name) override
    {
        return m_vm.findClass(assembly, nameSpace, name);
    }

    ClassDescription describe(Class* type) override
    {
        ClassDescription description{.name = m_api.class_get_name(type),
                                     .nameSpace = m_api.class_get_namespace(type),
                                     .storage = storageOf(type),
                                     .parent = m_api.class_get_parent(type),
                                     .isOpenGeneric = m_api.class_is_generic(type),
                                     .isAbstract = (m_api.class_get_flags(type) & kAbstractType) != 0};
        char* fullName = nullptr;
        m_vm.catching([&] { fullName = m_api.type_get_name(m_api.class_get_type(type)); });
        description.fullName = fullName ? fullName : description.name;
        if (fullName)
            m_api.free(fullName);
        if (Image* image = m_api.class_get_image(type))
            description.assembly = m_vm.nameOf(image);

        if (description.storage == Storage::Enum) {
            description.element = m_vm.classOf(m_api.class_enum_basetype(type));
        } else if (description.storage == Storage::Array) {
            description.element = m_api.class_get_element_class(type);
            description.rank = m_api.class_get_rank(type);
        }
        if (description.storage == Storage::Pointer || description.storage >= Storage::String)
            description.size = kWord;
        else if (description.storage != Storage::Void)
            description.size = sizeOf(description.element ? description.element : type);
        return description;
    }

    std::vector<FieldDescription> fieldsOf(Class* type) override
    {
        std::vector<FieldDescription> fields;
        forEachLoaded(m_api.class_get_fields, type, [&](Field* field) {
            FieldDescription& added =
                fields.emplace_back(fieldWithFlags(field, m_api.field_get_name(field), m_api.field_get_flags(field)));
            added.type = m_vm.classOf(m_api.field_get_type(field));
            // An open generic type is not laid out, and has zeros here.
            const std::size_t offset = added.isStatic ? 0 : m_api.field_get_offset(field);
            added.offset = offset - std::min(offset, m_objectHeader);
        });
        return fields;
    }

    std::vector<PropertyDescription> propertiesOf(Class* type) override
    {
        std::vector<PropertyDescription> properties;
        forEachLoaded(m_api.class_get_properties, type, [&](Property* property) {
            properties.push_back({m_api.property_get_name(property), m_api.property_get_get_method(property),
                                  m_api.property_get_set_method(property)});
        });
        return properties;
    }

    std::vector<Method*> methodsOf(Class* type, std::string_view name) override
    {
        std::vector<Method*> methods;
        forEachLoaded(m_api.class_get_methods, type, [&](Method* method) {
            if (name.empty() || m_api.method_get_name(method) == name)
                methods.push_back(method);
        });
        return methods;
    }

    MethodDescription describe(Method* method) override
    {
        const std::uint32_t flags = flagsOf(method);
        TypeReference* result = m_api.method_get_return_type(method);
        MethodDescription description{.name = m_api.method_get_name(method),
                                      .owner = m_api.method_get_class(method),
                                      .result = m_vm.classOf(result),
                                      .isStatic = (flags & kStatic) != 0,
                                      .isPublic = (flags & kAccessMask) == kPublic,
                                      .isGeneric = m_api.method_is_generic(method),
                                      .isAbstract = (flags & kAbstractMethod) != 0,
                                      .isImported = (flags & kImported) != 0};
        description.usesByRef = description.returnsByRef = result && m_api.type_is_byref(result);
        for (std::uint32_t index = 0; index < m_api.method_get_param_count(method); ++index) {
            TypeReference* parameter = m_api.method_get_param(method, index);
            description.parameters.push_back(m_vm.classOf(parameter));
            description.usesByRef |= m_api.type_is_byref(parameter);
        }
        if (std::ranges::count(description.parameters, nullptr) != 0) {
            description.result = nullptr;
            description.parameters.clear();
        }
        return description;
    }

    std::vector<ParameterDescription> parametersOf(Method* method) override
    {
        std::vector<ParameterDescription> parameters;
        std::uint32_t allAttributes = 0;
        for (std::uint32_t index = 0; index < m_api.method_get_param_count(method); ++index) {
            TypeReference* type = m_api.method_get_param(method, index);
            const std::uint32_t attributes = m_api.type_get_attrs(type);
            const char* name = m_api.method_get_param_name(method, index);
            const bool isByRef = m_api.type_is_byref(type);
            parameters.push_back({.name = name ? name : "",
                                  .type = m_vm.classOf(type),
                                  .isByRef = isByRef,
                                  .isOut = isByRef && (attributes & kOut) != 0});
            if (!parameters.back().type)
                return {};
            allAttributes |= attributes;
        }
        if ((allAttributes & kHasDefault) != 0)
            m_metadata.addDefaults(method, parameters);
        return parameters;
    }

    bool isAssignable(Class* from, Class* to) override
    {
        bool result = false;
        m_vm.catching([&] { result = m_api.class_is_assignable_from(to, from); });
        return result;
    }

    bool hasAttribute(Class* type, Class* attribute) override
    {
        bool result = false;
        m_vm.catching([&] { result = m_api.class_has_attribute(type, attribute); });
        return result;
    }

    Object* reflect(Class* type) override
    {
        return required([&] { return m_api.type_get_object(m_api.class_get_type(type)); });
    }

    Class* classOf(Object* object) override { return m_api.object_get_class(object); }

    std::byte* dataOf(Object* object) override { return reinterpret_cast<std::byte*>(object) + m_objectHeader; }

    // The collector moves nothing.
    std::size_t identityHash(Object* object) override { return reinterpret_cast<std::uintptr_t>(object) / kWord; }

    std::u16string_view charactersOf(Object* string) override
    {
        return {m_api.string_chars(string), static_cast<std::size_t>(m_api.string_length(string))};
    }

    std::size_t lengthOf(Object* array) override { return m_api.array_length(array); }

    std::byte* elementsOf(Object* array) override { return reinterpret_cast<std::byte*>(array) + m_arrayHeader; }

    std::vector<std::size_t> dimensionsOf(Object* array) override
    {
        const auto* bounds = load<const ArrayBounds*>(reinterpret_cast<std::byte*>(array) +
                                                      m_api.offset_of_array_bounds_in_array_object_header());
        std::vector<std::size_t> dimensions;
        std::size_t product = 1;
        for (const ArrayBounds& each :
             std::span(bounds, bounds ? static_cast<std::size_t>(m_api.class_get_rank(classOf(array))) : 0))
            product *= dimensions.emplace_back(each.length);
        // With bounds of another layout, the array is shown as the one row that it is in memory.
        return bounds && product == lengthOf(array) ? dimensions : std::vector{lengthOf(array)};
    }

    Object* allocate(Class* type) override
    {
        return required([&] { return m_api.object_new(type); });
    }

    Object* newString(std::u16string_view characters) override
    {
        return required([&] {
            return m_api.string_new_utf16(characters.empty() ? u"" : characters.data(),
                                          static_cast<std::int32_t>(characters.size()));
        });
    }

    Object* newArray(Class* element, std::size_t length) override
    {
        return required([&] { return m_api.array_new(element, length); });
    }

    Object* box(Class* type, const std::byte* value) override
    {
        Object* boxed = nullptr;
        if (m_vm.catching([&] { boxed = m_api.value_box(type, value); }))
            throw std::runtime_error(kRefusal);
        return boxed;
    }

    void storeReference(Object* owner, std::byte* address, Object* value) override
    {
        m_api.gc_wbarrier_set_field(owner, address, value);
    }

    void storeStruct(Object* owner, std::byte* address, Class* type, const std::byte* value) override
    {
        std::memmove(address, value, sizeOf(type));
        if (m_api.class_has_references(type))
            markReferences(owner, address, type);
    }

    Initialisation initialisationOf(Class* type) override
    {
        const std::optional<bool> hasBegun = m_vm.hasBegunStaticConstructor(type);
        if (hasBegun.value_or(m_constructedByUs.contains(type)) || methodsOf(type, ".cctor").empty())
            return Initialisation::Done;
        return hasBegun ? Initialisation::Pending : Initialisation::Unknown;
    }

    Object* runStaticConstructor(Class* type) override
    {
        Object* exception = nullptr;
        if (m_vm.knowsMethods()) {
            exception = m_vm.catching([&] { m_api.runtime_class_init(type); });
        } else if (Method* run =
                       m_vm.findMethod(findClass("mscorlib", "System.Runtime.CompilerServices", "RuntimeHelpers"),
                                       "RunClassConstructor")) {
            // Each overload takes the type's address.
            TypeReference* handle = m_api.class_get_type(type);
            const std::array argument{reinterpret_cast<const std::byte*>(&handle)};
            exception = invoke(run, nullptr, argument).exception;
        } else {
            throw std::runtime_error("this game has no safe way to run a static constructor");
        }
        m_constructedByUs.insert(type);
        return exception;
    }

    std::vector<Class*> classesInUse() override
    {
        std::vector<Class*> classes = m_vm.loadedClasses();
        std::erase_if(classes, [this](Class* type) { return !m_api.class_get_static_field_data(type); });
        return classes;
    }

    void readStatic(Field* field, std::byte* value) override { m_api.field_static_get_value(field, value); }

    void writeStatic(Field* field, const std::byte* value) override
    {
        m_api.field_static_set_value(field, argumentFor(m_api.field_get_type(field), value));
    }

    Invocation invoke(Method* method, void* self, std::span<const std::byte* const> arguments) override
    {
        // On the stack, where the collector sees the references among them.
        std::array<const void*, kMaxArguments> passed{};
        for (std::uint32_t index = 0; index < arguments.size(); ++index)
            passed.at(index) = argumentFor(m_api.method_get_param(method, index), arguments[index]);
        Invocation invocation;
        invocation.result = m_api.runtime_invoke(method, self, passed.data(), &invocation.exception);
        return invocation;
    }

    Method* overrideOf(Object* object, Method* method) override
    {
        return required([&] { return m_api.object_get_virtual_method(object, method); });
    }

    // Calling the code itself saves a box for each number, which a census would leave to the game's collector.
    QuickMethod prepare(Method* method) override
    {
        Class* result = m_vm.classOf(m_api.method_get_return_type(method));
        const bool isDirect = m_vm.kindOfCode(method) == Vm::Code::Own && !isOverridable(method) && result &&
                              storageOf(result) != Storage::Struct && storageOf(result) != Storage::Float;
        return {method, isDirect ? m_vm.codeOf(method) : nullptr};
    }

    QuickResult callQuickly(QuickMethod method, Object* self, std::span<Object* const> arguments) override
    {
        if (!method.code)
            return callThroughInvoker(method.method, self, arguments);
        switch (arguments.size()) {
        case 0:
            return callCode(method, self);
        case 1:
            return callCode(method, self, arguments[0]);
        default:
            return callCode(method, self, arguments[0], arguments[1]);
        }
    }

    void* resolveInternalCall(const char* name) override
    {
        return m_vm.knowsMethods() ? m_api.resolve_icall(name) : nullptr;
    }

    Object* catchManaged(void (*work)(void*), void* context) override { return m_vm.catchManaged(work, context); }

    Handle newStrongHandle(Object* object, bool isPinned) override { return m_api.gchandle_new(object, isPinned); }

    Handle newWeakHandle(Object* object) override { return m_api.gchandle_new_weakref(object, false); }

    Object* targetOf(Handle handle) override { return m_api.gchandle_get_target(handle); }

    void release(Handle handle) override { m_api.gchandle_free(handle); }

    HeapSize heapSize() override { return {m_api.gc_get_used_size(), m_api.gc_get_heap_size()}; }

private:
    static constexpr const char* kRefusal =
        "IL2CPP could not load a class or allocate an object, or the class's static constructor threw";

    struct Watch {
        WatchedMethod names;
        Method* method = nullptr;
    };

    Storage storageOf(Class* type) const
    {
        if (m_api.class_is_enum(type))
            return Storage::Enum;
        const Storage otherwise = m_api.class_is_valuetype(type) ? Storage::Struct : Storage::Object;
        return storageOfElementType(m_api.type_get_type(m_api.class_get_type(type))).value_or(otherwise);
    }

    /// An open generic struct has no size, and IL2CPP gives a negative one.
    std::size_t sizeOf(Class* type)
    {
        std::int32_t size = 0;
        m_vm.catching([&] { size = m_api.class_value_size(type, nullptr); });
        return static_cast<std::size_t>(std::max(size, 1));
    }

    std::uint32_t flagsOf(Method* method) const
    {
        std::uint32_t ignored = 0;
        return m_api.method_get_flags(method, &ignored);
    }

    bool isOverridable(Method* method) const { return (flagsOf(method) & (kVirtual | kFinal)) == kVirtual; }

    template <typename Member, typename Visit>
    void forEachLoaded(Member* (*next)(Class*, void**), Class* type, Visit visit)
    {
        if (m_vm.loadMembers(type))
            forEach(next, type, visit);
    }

    /// IL2CPP exports no barrier for a struct, so each of its references is stored once more.
    void markReferences(Object* owner, std::byte* address, Class* type)
    {
        for (const FieldDescription& field : fieldsOf(type)) {
            if (field.isStatic || !field.type)
                continue;
            std::byte* place = address + field.offset;
            if (const Storage storage = storageOf(field.type); storage >= Storage::String)
                storeReference(owner, place, load<Object*>(place));
            else if (storage == Storage::Struct)
                markReferences(owner, place, field.type);
        }
    }

    /// IL2CPP takes a reference or a pointer as itself, and any other value by its address.
    const void* argumentFor(TypeReference* type, const std::byte* storage)
    {
        if (m_api.type_is_byref(type) || m_api.class_is_valuetype(m_api.class_from_type(type)))
            return storage;
        return load<const void*>(storage);
    }

    template <typename... Arguments>
    QuickResult callCode(QuickMethod method, Arguments... arguments)
    {
        using Code = std::uintptr_t (*)(Arguments..., Method*);
        QuickResult result;
        result.exception =
            m_vm.catching([&] { result.word = reinterpret_cast<Code>(method.code)(arguments..., method.method); });
        return result;
    }

    QuickResult callThroughInvoker(Method* method, Object* self, std::span<Object* const> arguments)
    {
        std::array<const void*, 2> passed{};
        std::ranges::copy(arguments, passed.begin());
        QuickResult result;
        Object* value = m_api.runtime_invoke(isOverridable(method) ? overrideOf(self, method) : method, self,
                                             passed.data(), &result.exception);
        Class* type = m_api.class_from_type(m_api.method_get_return_type(method));
        if (value && storageOf(type) < Storage::Struct)
            std::memcpy(&result.word, dataOf(value), sizeOf(type));
        else
            result.word = reinterpret_cast<std::uintptr_t>(value);
        return result;
    }

    template <typename Make>
    std::invoke_result_t<Make> required(Make make)
    {
        std::invoke_result_t<Make> made = nullptr;
        m_vm.catching([&] { made = make(); });
        if (!made)
            throw std::runtime_error(kRefusal);
        return made;
    }

    Vm m_vm;
    const Exports& m_api = m_vm.api;
    Il2cppMetadata m_metadata{m_vm};
    /// They do not change once the runtime has started.
    std::vector<Watch> m_watches;
    std::size_t m_objectHeader = 0;
    std::size_t m_arrayHeader = 0;
    /// For when a class does not show whether its static constructor has run.
    std::set<Class*> m_constructedByUs;
};

} // namespace

Result<std::unique_ptr<Runtime>> openRuntime(const FindExport& findExport)
{
    PLAYSCOPE_TRY(api, Exports::load(findExport));
    return std::make_unique<Il2cppRuntime>(api);
}

Vm& vmOf(Runtime& runtime)
{
    return static_cast<Il2cppRuntime&>(runtime).vm();
}

} // namespace playscope::agent::il2cpp
