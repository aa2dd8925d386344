#pragma once

#include "agent-dll/runtime/runtime.h"
#include "protocol/scalar.h"

#include <cstring>
#include <map>
#include <memory>
#include <unordered_map>

namespace playscope::agent {

struct Type;

/// A field, or a property that is not an indexer.
struct Member {
    std::string name;
    /// What finds it in its type: the name, or `Base::name` when a member of a derived class hides it.
    std::string key;
    const Type* declaringType = nullptr;
    /// Null if it cannot be loaded, or is a `ref`.
    const Type* type = nullptr;
    bool isProperty = false;
    bool isStatic = false;
    bool isPublic = false;
    FieldDescription field;
    Method* getter = nullptr;
    Method* setter = nullptr;
};

/// A type's members with those that it inherits: fields, then properties, each from the most derived class up.
struct Members {
    std::vector<Member> all;
    std::map<std::string_view, const Member*> byKey;
    /// What makes up a value of the type.
    std::vector<const Member*> instanceFields;

    const Member* find(std::string_view key) const;
    /// The first of these instance fields that exists. The class library renames its fields between releases.
    const Member* findField(std::initializer_list<std::string_view> names) const;
};

struct Type : ClassDescription {
    Class* handle = nullptr;
    /// Without namespaces, such as List<Item>.
    std::string shortName;
    /// Part of .NET, not of the game or the engine.
    bool isClassLibrary = false;
    bool isDelegate = false;

    bool isReference() const { return storage >= Storage::String; }
    bool is(std::string_view inNamespace, std::string_view named) const
    {
        return isClassLibrary && name == named && nameSpace == inNamespace;
    }
    bool isNullable() const { return storage == Storage::Struct && is("System", "Nullable`1"); }
    bool isDecimal() const { return storage == Storage::Struct && is("System", "Decimal"); }
};

/// Metadata, read once and on demand. What it returns lives as long as it does.
class Types {
public:
    explicit Types(Runtime& runtime) : m_runtime(runtime) {}

    const Type& of(Class* type);
    const Type& of(Object* object) { return of(m_runtime.classOf(object)); }
    /// A type of the core library's System namespace.
    const Type& system(const char* name);
    const Members& membersOf(const Type& type);
    const EnumDescription& enumOf(const Type& type);

    /// Such as `Boolean Health.Heal(Int32 amount, out Single overflow)`.
    std::string signatureOf(Method* method);
    /// Such as `Health.Heal`.
    std::string labelOf(Method* method);

    /// The exception's type and message, read without running its code.
    std::string describeException(Object* exception);

private:
    void addFields(Members& members, const Type& declaringType);
    void addProperties(Members& members, const Type& declaringType);

    Runtime& m_runtime;
    std::unordered_map<Class*, Type> m_types;
    std::unordered_map<Class*, Members> m_members;
    std::unordered_map<Class*, EnumDescription> m_enums;
};

bool isClassLibraryAssembly(std::string_view name);

template <typename T>
T load(const std::byte* address)
{
    T value;
    std::memcpy(static_cast<void*>(&value), address, sizeof(T)); // NOLINT(bugprone-sizeof-expression)
    return value;
}

/// An integer of `type`'s width, sign-extended if it is signed.
std::uint64_t loadInteger(const Type& type, const std::byte* address);

} // namespace playscope::agent
