#include "agent-dll/runtime/types.h"

#include "agent-dll/text/text.h"

#include <algorithm>
#include <bit>

namespace playscope::agent {
namespace {

static_assert(std::endian::native == std::endian::little, "Integers are widened and narrowed by their first bytes.");

/// Drops each "Name." from a full name, in its type arguments too.
std::string withoutNamespaces(std::string_view fullName)
{
    std::string name;
    std::size_t wordStart = 0;
    for (std::size_t position = 0; position < fullName.size(); ++position) {
        const char character = fullName[position];
        // After a generic type's arguments, a dot leads to a type nested in it. What the compiler makes, such as
        // <Start>d__1, means nothing without its outer type.
        if (character == '.' && !name.ends_with('>') && !fullName.substr(position).starts_with(".<")) {
            name.resize(wordStart);
            continue;
        }
        name += character;
        if (character == '<' || character == ',' || character == '.')
            wordStart = name.size();
    }
    return name;
}

} // namespace

bool isClassLibraryAssembly(std::string_view name)
{
    return name == "mscorlib" || name == "System" || name == "netstandard" || name.starts_with("System.") ||
           name.starts_with("Mono.") || name.starts_with("Microsoft.");
}

const Member* Members::find(std::string_view key) const
{
    const auto found = byKey.find(key);
    return found == byKey.end() ? nullptr : found->second;
}

const Member* Members::findField(std::initializer_list<std::string_view> names) const
{
    const auto found = std::ranges::find_first_of(instanceFields, names, {}, &Member::name);
    return found == instanceFields.end() || !(*found)->type ? nullptr : *found;
}

const Type& Types::of(Class* type)
{
    if (const auto known = m_types.find(type); known != m_types.end())
        return known->second;
    Type described{m_runtime.describe(type)};
    described.handle = type;
    described.shortName = withoutNamespaces(described.fullName);
    described.isClassLibrary = isClassLibraryAssembly(described.assembly);
    described.isDelegate = described.is("System", "Delegate") || (described.parent && of(described.parent).isDelegate);
    return m_types.emplace(type, std::move(described)).first->second;
}

const Type& Types::system(const char* name)
{
    return of(m_runtime.findClass("mscorlib", "System", name));
}

const Members& Types::membersOf(const Type& type)
{
    const auto [entry, isNew] = m_members.try_emplace(type.handle);
    Members& members = entry->second;
    if (!isNew)
        return members;

    for (Class* each = type.handle; each; each = of(each).parent)
        addFields(members, of(each));
    for (Class* each = type.handle; each; each = of(each).parent)
        addProperties(members, of(each));
    for (Member& member : members.all) {
        member.key =
            members.byKey.contains(member.name) ? concat(member.declaringType->name, "::", member.name) : member.name;
        members.byKey.emplace(member.key, &member);
        if (!member.isProperty && !member.isStatic)
            members.instanceFields.push_back(&member);
    }
    return members;
}

void Types::addFields(Members& members, const Type& declaringType)
{
    for (FieldDescription& field : m_runtime.fieldsOf(declaringType.handle)) {
        members.all.push_back({.name = field.name,
                               .declaringType = &declaringType,
                               .type = field.type ? &of(field.type) : nullptr,
                               .isStatic = field.isStatic,
                               .isPublic = field.isPublic,
                               .field = std::move(field)});
    }
}

void Types::addProperties(Members& members, const Type& declaringType)
{
    for (PropertyDescription& property : m_runtime.propertiesOf(declaringType.handle)) {
        if (!property.getter && !property.setter)
            continue;
        const MethodDescription accessor = m_runtime.describe(property.getter ? property.getter : property.setter);
        if (accessor.result && accessor.parameters.size() != (property.getter ? 0U : 1U))
            continue;
        const Type* type = nullptr;
        if (accessor.result && !accessor.usesByRef)
            type = &of(property.getter ? accessor.result : accessor.parameters.front());

        // An override may declare one accessor and inherit the other.
        const auto overriding = std::ranges::find_if(members.all, [&](const Member& each) {
            return each.isProperty && each.name == property.name && each.type == type &&
                   each.isStatic == accessor.isStatic;
        });
        if (overriding != members.all.end()) {
            overriding->getter = overriding->getter ? overriding->getter : property.getter;
            overriding->setter = overriding->setter ? overriding->setter : property.setter;
            continue;
        }
        members.all.push_back({.name = std::move(property.name),
                               .declaringType = &declaringType,
                               .type = type,
                               .isProperty = true,
                               .isStatic = accessor.isStatic,
                               .isPublic = accessor.isPublic,
                               .getter = property.getter,
                               .setter = property.setter});
    }
}

const EnumDescription& Types::enumOf(const Type& type)
{
    const auto [entry, isNew] = m_enums.try_emplace(type.handle);
    EnumDescription& description = entry->second;
    if (!isNew)
        return description;

    // A stripped core library may lack the attribute.
    Class* flags = m_runtime.findClass("mscorlib", "System", "FlagsAttribute");
    description.isFlags = flags && m_runtime.hasAttribute(type.handle, flags);
    for (FieldDescription& field : m_runtime.fieldsOf(type.handle)) {
        if (!field.isConstant)
            continue;
        std::byte value[sizeof(std::uint64_t)]{};
        m_runtime.readStatic(field.field, value);
        description.options.push_back({std::move(field.name), loadInteger(of(type.element), value)});
    }
    return description;
}

std::string Types::labelOf(Method* method)
{
    const MethodDescription description = m_runtime.describe(method);
    return concat(of(description.owner).shortName, ".", description.name, description.isGeneric ? "<T>" : "");
}

std::string Types::signatureOf(Method* method)
{
    const MethodDescription description = m_runtime.describe(method);
    std::string parameters;
    for (const ParameterDescription& parameter : m_runtime.parametersOf(method)) {
        parameters +=
            concat(parameters.empty() ? "" : ", ", parameter.isOut ? "out " : (parameter.isByRef ? "ref " : ""),
                   of(parameter.type).shortName, parameter.name.empty() ? "" : " ", parameter.name);
    }
    return concat(description.isStatic ? "static " : "", description.result ? of(description.result).shortName : "?",
                  " ", labelOf(method), "(", parameters, ")");
}

std::string Types::describeException(Object* exception)
{
    constexpr std::size_t kMaxMessageUnits = 400;
    std::string text = of(exception).fullName;
    const Member* field = membersOf(system("Exception")).findField({"_message", "message"});
    if (auto* message = field ? load<Object*>(m_runtime.dataOf(exception) + field->field.offset) : nullptr)
        text += ": " + toUtf8(prefixOf(m_runtime.charactersOf(message), kMaxMessageUnits));
    return text;
}

std::uint64_t loadInteger(const Type& type, const std::byte* address)
{
    return widenInteger(address, type.size, type.storage == Storage::Signed);
}

} // namespace playscope::agent
