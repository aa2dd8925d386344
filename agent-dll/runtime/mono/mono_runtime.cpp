#include "agent-dll/runtime/mono/mono_runtime.h"

#include "agent-dll/runtime/mono/ecma.h"
#include "agent-dll/runtime/mono/late_start.h"
#include "agent-dll/runtime/mono/mono_api.h"
#include "agent-dll/runtime/mono/mono_metadata.h"
#include "agent-dll/runtime/types.h"

#include <algorithm>
#include <array>

namespace playscope::agent::mono {
namespace {

using namespace ecma;

// These layouts are part of Mono's embedding interface.
constexpr std::size_t kObjectHeaderSize = 2 * sizeof(void*);
struct ArrayBounds {
    std::uintptr_t length;
    std::intptr_t lowerBound;
};
struct NarrowArrayBounds {
    std::uint32_t length;
    std::int32_t lowerBound;
};

constexpr std::size_t kMaxArguments = 32;

class MonoRuntime final : public Runtime {
public:
    explicit MonoRuntime(const Api& api) : m_api(api) {}

    void watchInvocations(std::vector<WatchedMethod> methods) override { m_events.install(std::move(methods)); }

    void leaveDomain() override
    {
        m_usedEarlier = {};
        m_events.noteCaughtUp();
        m_events.expectDomains();
    }

    bool isRunning() override { return m_events.isRunning(); }

    bool runAttached(const std::function<void()>& work) override { return m_events.runAttached(work); }

    Metadata& metadata() override { return m_metadata; }

    Class* findClass(const char* assembly, const char* nameSpace, const char* name) override
    {
        Image* image = m_api.image_loaded(assembly);
        return image ? m_api.class_from_name(image, nameSpace, name) : nullptr;
    }

    ClassDescription describe(Class* type) override
    {
        ClassDescription description{.name = m_api.class_get_name(type),
                                     .nameSpace = m_api.class_get_namespace(type),
                                     .storage = storageOf(type),
                                     .parent = m_api.class_get_parent(type)};
        char* fullName = m_api.type_get_name(m_api.class_get_type(type));
        description.fullName = fullName;
        m_api.free(fullName);
        if (const char* assembly = m_api.image_get_name(m_api.class_get_image(type)))
            description.assembly = assembly;

        description.isAbstract = (m_api.class_get_flags(type) & kAbstractType) != 0;
        description.isOpenGeneric = description.fullName.ends_with('>') && description.storage != Storage::Array &&
                                    !description.name.ends_with('>') &&
                                    m_api.type_get_type(m_api.class_get_type(type)) != kGenericInstance;

        if (description.storage == Storage::Pointer || description.storage >= Storage::String)
            description.size = sizeof(void*);
        else if (description.storage != Storage::Void)
            description.size = static_cast<std::size_t>(m_api.class_array_element_size(type));
        if (description.storage == Storage::Enum) {
            description.element = m_api.class_from_mono_type(m_api.class_enum_basetype(type));
        } else if (description.storage == Storage::Array) {
            description.element = m_api.class_get_element_class(type);
            description.rank = m_api.class_get_rank(type);
        }
        return description;
    }

    std::vector<FieldDescription> fieldsOf(Class* type) override
    {
        std::vector<FieldDescription> fields;
        void* cursor = nullptr;
        while (Field* field = m_api.class_get_fields(type, &cursor)) {
            FieldDescription& added =
                fields.emplace_back(fieldWithFlags(field, m_api.field_get_name(field), m_api.field_get_flags(field)));
            TypeReference* fieldType = m_api.field_get_type(field);
            added.type = fieldType ? m_api.class_from_mono_type(fieldType) : nullptr;
            added.offset = added.isStatic ? 0 : m_api.field_get_offset(field) - kObjectHeaderSize;
        }
        return fields;
    }

    std::vector<PropertyDescription> propertiesOf(Class* type) override
    {
        std::vector<PropertyDescription> properties;
        void* cursor = nullptr;
        while (Property* property = m_api.class_get_properties(type, &cursor)) {
            properties.push_back({m_api.property_get_name(property), m_api.property_get_get_method(property),
                                  m_api.property_get_set_method(property)});
        }
        return properties;
    }

    std::vector<Method*> methodsOf(Class* type, std::string_view name) override
    {
        std::vector<Method*> methods;
        void* cursor = nullptr;
        while (Method* method = m_api.class_get_methods(type, &cursor)) {
            if (name.empty() || m_api.method_get_name(method) == name)
                methods.push_back(method);
        }
        return methods;
    }

    MethodDescription describe(Method* method) override
    {
        const std::uint32_t flags = m_api.method_get_flags(method, nullptr);
        MethodDescription description{.name = m_api.method_get_name(method),
                                      .owner = m_api.method_get_class(method),
                                      .isStatic = (flags & kStatic) != 0,
                                      .isPublic = (flags & kAccessMask) == kPublic,
                                      .isGeneric = m_api.method_get_generic_container(method) != nullptr,
                                      .isAbstract = (flags & kAbstractMethod) != 0,
                                      .isImported = (flags & kImported) != 0};
        Signature* signature = m_api.method_signature(method);
        if (!signature)
            return description;
        TypeReference* result = m_api.signature_get_return_type(signature);
        description.result = m_api.class_from_mono_type(result);
        description.usesByRef = description.returnsByRef = m_api.type_is_byref(result) != 0;
        void* cursor = nullptr;
        while (TypeReference* parameter = m_api.signature_get_params(signature, &cursor)) {
            description.parameters.push_back(m_api.class_from_mono_type(parameter));
            description.usesByRef |= m_api.type_is_byref(parameter) != 0;
        }
        return description;
    }

    std::vector<ParameterDescription> parametersOf(Method* method) override
    {
        std::vector<ParameterDescription> parameters;
        Signature* signature = m_api.method_signature(method);
        void* cursor = nullptr;
        while (TypeReference* type = signature ? m_api.signature_get_params(signature, &cursor) : nullptr) {
            const bool isByRef = m_api.type_is_byref(type) != 0;
            parameters.push_back({.type = m_api.class_from_mono_type(type),
                                  .isByRef = isByRef,
                                  .isOut = isByRef && m_api.signature_param_is_out(
                                                          signature, static_cast<int>(parameters.size())) != 0});
        }
        m_metadata.completeParameters(method, parameters);
        return parameters;
    }

    bool isAssignable(Class* from, Class* to) override { return m_api.class_is_assignable_from(to, from) != 0; }

    bool hasAttribute(Class* type, Class* attribute) override
    {
        Attributes* attributes = m_api.custom_attrs_from_class(type);
        if (!attributes)
            return false;
        const bool found = m_api.custom_attrs_has_attr(attributes, attribute) != 0;
        m_api.custom_attrs_free(attributes);
        return found;
    }

    Object* reflect(Class* type) override
    {
        return allocated(m_api.type_get_object(m_api.domain_get(), m_api.class_get_type(type)));
    }

    Class* classOf(Object* object) override { return m_api.object_get_class(object); }

    std::byte* dataOf(Object* object) override { return reinterpret_cast<std::byte*>(object) + kObjectHeaderSize; }

    std::size_t identityHash(Object* object) override { return static_cast<unsigned>(m_api.object_hash(object)); }

    std::u16string_view charactersOf(Object* string) override
    {
        return {m_api.string_chars(string), static_cast<std::size_t>(m_api.string_length(string))};
    }

    std::size_t lengthOf(Object* array) override { return m_api.array_length(array); }

    std::byte* elementsOf(Object* array) override { return m_api.array_addr_with_size(array, 1, 0); }

    std::vector<std::size_t> dimensionsOf(Object* array) override
    {
        const auto rank = static_cast<std::size_t>(m_api.class_get_rank(classOf(array)));
        if (rank == 1)
            return {lengthOf(array)};
        // A build for big arrays has wide bounds. Only one reading multiplies out to the length.
        const auto* bounds = load<const std::byte*>(dataOf(array));
        std::vector<std::size_t> dimensions = lengthsIn<NarrowArrayBounds>(bounds, rank);
        std::size_t product = 1;
        for (const std::size_t length : dimensions)
            product *= length;
        return product == lengthOf(array) ? dimensions : lengthsIn<ArrayBounds>(bounds, rank);
    }

    Object* allocate(Class* type) override { return allocated(m_api.object_new(m_api.domain_get(), type)); }

    Object* newString(std::u16string_view characters) override
    {
        return allocated(m_api.string_new_utf16(m_api.domain_get(), characters.data(),
                                                static_cast<std::int32_t>(characters.size())));
    }

    Object* newArray(Class* element, std::size_t length) override
    {
        return allocated(m_api.array_new(m_api.domain_get(), element, length));
    }

    Object* box(Class* type, const std::byte* value) override
    {
        return m_api.value_box(m_api.domain_get(), type, value);
    }

    void storeReference(Object* owner, std::byte* address, Object* value) override
    {
        m_api.gc_wbarrier_set_field(owner, address, value);
    }

    void storeStruct(Object* /*owner*/, std::byte* address, Class* type, const std::byte* value) override
    {
        m_api.value_copy(address, value, type);
    }

    Initialisation initialisationOf(Class* type) override
    {
        const bool isDone =
            !m_api.class_get_method_from_name(type, ".cctor", 0) || m_events.hasRunStaticConstructor(type);
        if (isDone)
            return Initialisation::Done;
        return m_events.isLate() ? initialisationByVTable(m_api, type) : Initialisation::Pending;
    }

    Object* runStaticConstructor(Class* type) override
    {
        // mono_runtime_class_init aborts the process if the constructor throws. Each overload takes the type's address.
        Class* helpers = findClass("mscorlib", "System.Runtime.CompilerServices", "RuntimeHelpers");
        Method* run = helpers ? m_api.class_get_method_from_name(helpers, "RunClassConstructor", 1) : nullptr;
        if (!run)
            throw std::runtime_error("this game's core library lacks RuntimeHelpers.RunClassConstructor");
        TypeReference* handle = m_api.class_get_type(type);
        const std::array argument{reinterpret_cast<const std::byte*>(&handle)};
        return invoke(run, nullptr, argument).exception;
    }

    std::vector<Class*> classesInUse() override
    {
        if (!m_events.isLate())
            return m_events.classesInUse();
        if (m_usedEarlier.empty())
            m_usedEarlier = classesUsedEarlier(m_api, m_metadata);
        std::vector<Class*> classes = m_events.classesInUse();
        std::erase_if(classes, [this](Class* type) { return std::ranges::binary_search(m_usedEarlier, type); });
        classes.insert(classes.end(), m_usedEarlier.begin(), m_usedEarlier.end());
        return classes;
    }

    void readStatic(Field* field, std::byte* value) override
    {
        // Mono's getter leaves a handle on the calling thread, which a watch would pile up, and over which SGen
        // aborts on its finalizer thread.
        // Tracing reads an enum's constants on whichever thread compiles a method, so they come from the metadata.
        if ((m_api.field_get_flags(field) & kLiteral) != 0 && m_api.class_is_enum(m_api.field_get_parent(field))) {
            if (const char* bytes = m_api.field_get_data(field)) {
                const std::uint32_t size = m_api.metadata_decode_blob_size(bytes, &bytes);
                std::memcpy(value, bytes,
                            std::min<std::size_t>(size, m_api.class_array_element_size(m_api.field_get_parent(field))));
            }
            return;
        }
        VTable* vtable = vtableOf(field);
        // A constant, a thread's own static and data in the image lie elsewhere.
        const std::uint32_t offset = m_api.field_get_offset(field);
        if ((m_api.field_get_flags(field) & (kLiteral | kHasImageData)) != 0 || offset == ~0U)
            return m_api.field_static_get_value(vtable, field, value);
        const std::byte* stored = static_cast<const std::byte*>(m_api.vtable_get_static_field_data(vtable)) + offset;
        Class* type = m_api.class_from_mono_type(m_api.field_get_type(field));
        if (m_api.class_is_valuetype(type) != 0)
            m_api.value_copy(value, stored, type);
        else
            m_api.gc_wbarrier_generic_store(value, load<Object*>(stored));
    }

    void writeStatic(Field* field, const std::byte* value) override
    {
        const bool isValue = m_api.class_is_valuetype(m_api.class_from_mono_type(m_api.field_get_type(field))) != 0;
        m_api.field_static_set_value(vtableOf(field), field, isValue ? value : load<const void*>(value));
    }

    Invocation invoke(Method* method, void* self, std::span<const std::byte* const> arguments) override
    {
        // On the stack, where the collector sees the references among them.
        std::array<const void*, kMaxArguments> passed{};
        Signature* signature = m_api.method_signature(method);
        void* cursor = nullptr;
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            TypeReference* type = m_api.signature_get_params(signature, &cursor);
            passed.at(index) = m_api.type_is_byref(type) != 0
                                   ? arguments[index]
                                   : argumentFor(m_api.class_from_mono_type(type), arguments[index]);
        }
        Invocation invocation;
        invocation.result = m_api.runtime_invoke(method, self, passed.data(), &invocation.exception);
        return invocation;
    }

    Method* overrideOf(Object* object, Method* method) override
    {
        return m_api.object_get_virtual_method(object, method);
    }

    QuickMethod prepare(Method* method) override { return {method, m_api.method_get_unmanaged_thunk(method)}; }

    QuickResult callQuickly(QuickMethod method, Object* self, std::span<Object* const> arguments) override
    {
        switch (arguments.size()) {
        case 0:
            return callThunk(method, self);
        case 1:
            return callThunk(method, self, arguments[0]);
        default:
            return callThunk(method, self, arguments[0], arguments[1]);
        }
    }

    Handle newStrongHandle(Object* object, bool isPinned) override
    {
        return m_api.hasWideHandles ? m_api.gchandle_new_v2(object, isPinned)
                                    : Handle{m_api.gchandle_new(object, isPinned)};
    }

    Handle newWeakHandle(Object* object) override
    {
        return m_api.hasWideHandles ? m_api.gchandle_new_weakref_v2(object, 0)
                                    : Handle{m_api.gchandle_new_weakref(object, 0)};
    }

    Object* targetOf(Handle handle) override
    {
        return m_api.hasWideHandles ? m_api.gchandle_get_target_v2(handle)
                                    : m_api.gchandle_get_target(static_cast<std::uint32_t>(handle));
    }

    void release(Handle handle) override
    {
        if (m_api.hasWideHandles)
            m_api.gchandle_free_v2(handle);
        else
            m_api.gchandle_free(static_cast<std::uint32_t>(handle));
    }

    HeapSize heapSize() override { return {m_api.gc_get_used_size(), m_api.gc_get_heap_size()}; }

private:
    Storage storageOf(Class* type) const
    {
        if (m_api.class_is_enum(type))
            return Storage::Enum;
        const Storage otherwise = m_api.class_is_valuetype(type) ? Storage::Struct : Storage::Object;
        return storageOfElementType(m_api.type_get_type(m_api.class_get_type(type))).value_or(otherwise);
    }

    VTable* vtableOf(Field* field) const
    {
        return allocated(m_api.class_vtable(m_api.domain_get(), m_api.field_get_parent(field)));
    }

    /// Mono takes a reference as itself, a Nullable boxed, and any other value by its address.
    const void* argumentFor(Class* type, const std::byte* storage)
    {
        if (!m_api.class_is_valuetype(type))
            return load<const void*>(storage);
        if (m_api.class_get_name(type) == std::string_view("Nullable`1"))
            return box(type, storage);
        return storage;
    }

    template <typename... Arguments>
    static QuickResult callThunk(QuickMethod method, Arguments... arguments)
    {
        QuickResult result;
        using Thunk = std::uintptr_t (*)(Arguments..., Object**);
        result.word = reinterpret_cast<Thunk>(method.code)(arguments..., &result.exception);
        return result;
    }

    template <typename Bounds>
    static std::vector<std::size_t> lengthsIn(const std::byte* bounds, std::size_t rank)
    {
        std::vector<std::size_t> lengths(rank);
        for (std::size_t index = 0; index < rank; ++index)
            lengths[index] = load<Bounds>(bounds + index * sizeof(Bounds)).length;
        return lengths;
    }

    /// Mono returns null when it is out of memory or a class does not load.
    template <typename T>
    static T* allocated(T* pointer)
    {
        if (!pointer)
            throw std::runtime_error("Mono could not load a class or allocate an object");
        return pointer;
    }

    const Api m_api;
    RuntimeEvents m_events{m_api};
    MonoMetadata m_metadata{m_api, m_events};
    /// Sorted.
    std::vector<Class*> m_usedEarlier;
};

} // namespace

Result<std::unique_ptr<Runtime>> openRuntime(const FindExport& findExport)
{
    PLAYSCOPE_TRY(api, Api::load(findExport));
    return std::make_unique<MonoRuntime>(api);
}

} // namespace playscope::agent::mono
