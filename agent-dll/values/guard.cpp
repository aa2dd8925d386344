#include "agent-dll/values/guard.h"

#include "agent-dll/engine/engine.h"

#include <algorithm>

namespace playscope::agent {
namespace {

bool isEngine(const Type& type)
{
    return isEngineAssembly(type.assembly);
}

/// Whether `type`, or any struct laid out inside it, has a field that `matches`.
template <typename Predicate>
bool hasField(Types& types, const Type& type, Predicate matches)
{
    return type.storage == Storage::Struct &&
           std::ranges::any_of(types.membersOf(type).instanceFields, [&](const Member* field) {
               return !field->type || matches(*field->type) || hasField(types, *field->type, matches);
           });
}

} // namespace

bool isUnsafeToWrite(Types& types, const Member& field)
{
    const Type& type = *field.declaringType;
    // A nested type has no namespace. Those of .NET, such as a dictionary's entry, are private with public fields.
    if (field.isPublic && !(type.isClassLibrary && type.nameSpace.empty()))
        return false;
    if (type.isClassLibrary) {
        return !type.is("System.Collections.Generic", "KeyValuePair`2") && !type.is("System", "TimeSpan") &&
               !type.is("System", "DateTime") && !type.is("System", "Guid");
    }
    // The engine's plain values, such as Rect and Bounds, have only private fields.
    const auto isHandle = [](const Type& each) { return each.storage == Storage::Pointer || each.isReference(); };
    return isEngine(type) && (type.storage != Storage::Struct || field.isStatic || hasField(types, type, isHandle));
}

bool isWorthListing(const Member& member)
{
    const Type& type = *member.declaringType;
    if (member.isProperty)
        return member.name.find('.') == std::string::npos &&
               (member.isPublic || !(isEngine(type) || type.isClassLibrary));
    if (member.isStatic && member.name.starts_with("<>"))
        return false;
    return member.isPublic || !isEngine(type) || (type.storage == Storage::Struct && !member.isStatic);
}

bool isUnsafeToHold(Types& types, const Type& type)
{
    const auto isStackOnly = [](const Type& each) {
        return each.is("System", "Span`1") || each.is("System", "ReadOnlySpan`1") ||
               each.is("System", "ByReference`1") || each.is("System", "ArgIterator");
    };
    return type.storage == Storage::Pointer || type.storage == Storage::Void || isStackOnly(type) ||
           hasField(types, type, isStackOnly);
}

} // namespace playscope::agent
