#include "protocol/tools/common.h"

#include <limits>

namespace playscope::tools {

using namespace schema;

std::vector<Toolset> everyToolset()
{
    return {Toolset::Core, Toolset::Game, Toolset::Editor, Toolset::Qa};
}

std::vector<Toolset> gameToolset()
{
    return {Toolset::Game};
}

std::vector<Toolset> coreAndGameToolsets()
{
    return {Toolset::Core, Toolset::Game};
}

Property pathArgument()
{
    return optional("path", text(1, 4096), "Or a GameObject's path: World/Player.");
}

Property offsetArgument()
{
    return optional("offset", integer(0, std::numeric_limits<std::int32_t>::max()), {}, std::int64_t{0});
}

Property limitArgument(std::int64_t fallback, std::int64_t maximum)
{
    return optional("limit", integer(1, maximum), {}, fallback);
}

Property queryArgument(std::string_view name, std::string_view description)
{
    return optional(name, text(0, 256), description, std::string_view());
}

Properties subjectArguments(std::string_view referenceName)
{
    return {
        optional(referenceName, reference(), "A component, other object or type."),
        pathArgument(),
        optional("component", text(1, 256), "That GameObject's component, by type."),
        optional("type", text(1, 512), "Or a type's name, for its statics."),
    };
}

Property memberArgument()
{
    return required("member", text(1, 1024), "A name, or a path: items[3].count, prices[\"sword\"].");
}

Properties valueFields()
{
    return {
        required("type", text()),
        required("kind", text()),
        required("display", text()),
        required("readable", boolean()),
        optional("value", any(), "For scalars, strings and enums."),
        optional("components", arrayOf(any()), "For vectors and the like."),
        optional("reference", text(), "For objects, collections and other structs."),
    };
}

Properties gameObjectFields()
{
    return {
        required("reference", text()),
        required("instance_id", any()),
        required("name", text()),
        required("tag", text()),
        required("active", boolean(), "Active in the hierarchy."),
        required("scene", orNull(text())),
        required("path", text()),
        required("location", choice({"scene", "asset", "hidden"}),
                 "An asset (such as a prefab) or a hidden object is in no scene."),
    };
}

Properties pageFields()
{
    return {required("truncated", boolean()), optional("next_offset", integer())};
}

Properties operator+(Properties first, const Properties& properties)
{
    first.insert(first.end(), properties.begin(), properties.end());
    return first;
}

} // namespace playscope::tools
