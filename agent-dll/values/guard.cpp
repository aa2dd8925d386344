#include "agent-dll/values/guard.h"

#include <algorithm>

namespace playscope::agent {
namespace {

struct UnsafeProperty {
    std::string_view type;
    std::string_view name;
    std::string_view reason;
};

constexpr UnsafeProperty kUnsafeProperties[] = {
    {"UnityEngine.Renderer", "material", "clones the material when it is read. Use sharedMaterial"},
    {"UnityEngine.Renderer", "materials", "clones the materials when it is read. Use sharedMaterials"},
    {"UnityEngine.MeshFilter", "mesh", "clones the mesh when it is read. Use sharedMesh"},
    {"UnityEngine.Collider", "material", "clones the material when it is read. Use sharedMaterial"},
    {"TMPro.TMP_Text", "fontMaterial", "clones the material when it is read. Use fontSharedMaterial"},
    {"TMPro.TMP_Text", "fontMaterials", "clones the materials when it is read. Use fontSharedMaterials"},
    {"UnityEngine.Canvas", "renderingDisplaySize", "crashes some Unity releases"},
    {"UnityEngine.Video.VideoPlayer", "url", "reaches files and the network"},
};

constexpr std::string_view kHarmlessNamespaces[] = {"System.Collections", "System.Collections.Generic",
                                                    "System.Collections.Concurrent", "System.Collections.ObjectModel",
                                                    "System.Numerics"};
constexpr std::string_view kHarmlessTypes[] = {
    "System.Array",    "System.String",  "System.Text.StringBuilder",    "System.DateTime", "System.DateTimeOffset",
    "System.TimeSpan", "System.Version", "System.Diagnostics.Stopwatch",
};

bool isEngine(const Type& type)
{
    return type.assembly.starts_with("UnityEngine.") && type.assembly.ends_with("Module");
}

bool isHarmless(const Type& libraryType)
{
    return std::ranges::count(kHarmlessNamespaces, libraryType.nameSpace) != 0 ||
           std::ranges::count(kHarmlessTypes, libraryType.fullName) != 0 ||
           (libraryType.nameSpace == "System" && libraryType.name.starts_with("Tuple`"));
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

std::optional<std::string_view> whyUnsafeToRun(const Member& property)
{
    const Type& type = *property.declaringType;
    if (type.isClassLibrary && !isHarmless(type))
        return "is part of .NET, where only collections, text, maths and time are run. Read its fields";
    if (isEngine(type) && !property.isPublic)
        return "is internal to the engine, which may crash when it is called out of turn";
    if (isEngine(type) && type.nameSpace == "UnityEngine.Networking")
        return "reaches the network";
    for (const UnsafeProperty& each : kUnsafeProperties) {
        if (each.name == property.name && each.type == type.fullName)
            return each.reason;
    }
    return std::nullopt;
}

bool isUnsafeToWrite(Types& types, const Member& field)
{
    const Type& type = *field.declaringType;
    if (field.isPublic)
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
