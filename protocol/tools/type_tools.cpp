#include "protocol/tools/common.h"

namespace playscope::tools {

using namespace schema;

namespace {

Properties typeFields()
{
    Properties fields{required("type_reference", text()), required("image", text(), "Its assembly."),
                      required("namespace", text()),      required("name", text()),
                      required("full_name", text()),      required("parent", orNull(text()))};
    for (const std::string_view flag : {"is_component", "is_unity_object", "is_enum", "is_value_type", "is_interface",
                                        "is_abstract", "is_static", "is_generic"})
        fields.push_back(required(flag, boolean()));
    return fields;
}

Properties memberFields()
{
    return {required("name", text()), required("declaring_type", text()), required("static", boolean())};
}

} // namespace

void declareTypeTools(std::vector<ToolDeclaration>& catalog)
{
    // The first search waits for the index.
    constexpr std::chrono::seconds kIndexTime{60};

    catalog.push_back({
        .name = "search_types",
        .title = "Search types",
        .description =
            "Find types in every loaded assembly by name, ignoring case; best matches and the game's own first.",
        .needs = {Capability::Read},
        .timeout = kIndexTime,
        .toolsets = coreAndGameToolsets(),
        .input = object({queryArgument("query", {}), queryArgument("image", "Part of an assembly's name."),
                         limitArgument(25), offsetArgument()}),
        .output = object(pageFields() +
                         Properties{
                             required("matches", arrayOf(object(typeFields()))),
                             required("total_matches", integer()),
                             required("indexed_types", integer()),
                             required("skipped_types", integer(), "Those that cannot be loaded."),
                         }),
    });

    catalog.push_back({
        .name = "search_members",
        .title = "Search members",
        .description = "Find fields, properties and methods by name, in all loaded types.",
        .needs = {Capability::Discovery},
        .timeout = kIndexTime,
        .toolsets = coreAndGameToolsets(),
        .input = object({
            required("query", text(1, 256)),
            queryArgument("type_query", "Part of the type's full name."),
            optional("kind", choice({"any", "field", "property", "method"}), {}, std::string_view("any")),
            optional("type_limit", integer(1, 1'000'000), "Has no effect."),
            limitArgument(100),
            offsetArgument(),
        }),
        .output = object(pageFields() +
                         Properties{
                             required("matches", arrayOf(object(memberFields() +
                                                                Properties{
                                                                    required("kind", text()),
                                                                    required("type_reference", text()),
                                                                    optional("method_reference", text()),
                                                                }))),
                             required("total_matches", integer()),
                             required("scanned_types", integer()),
                         }),
    });

    const Schema values =
        arrayOf(object(memberFields() + Properties{required("type", text()), required("public", boolean()),
                                                   required("writable", boolean())}));
    catalog.push_back({
        .name = "inspect_type",
        .title = "Inspect a type",
        .description = "List the fields, properties and methods of a type, inherited ones too.",
        .needs = {Capability::Read},
        .timeout = kIndexTime,
        .toolsets = coreAndGameToolsets(),
        .input = object({
            optional("type_reference", reference(), "A type, or an object of it."),
            optional("type", text(1, 512), "Or its name."),
            queryArgument("member_query", {}),
            optional("member_limit", integer(1, 500), {}, std::int64_t{100}),
            optional("enum_options", boolean(), {}, false),
            offsetArgument(),
        }),
        .output = object(
            pageFields() +
            Properties{
                required("type_reference", text()),
                required("full_name", text()),
                required("image", text()),
                required("parents", arrayOf(text())),
                required("fields", values),
                required("properties", values),
                required("methods",
                         arrayOf(object(
                             memberFields() +
                             Properties{
                                 required("method_reference", text()),
                                 required("signature", text()),
                                 required("return_type", text()),
                                 required("public", boolean()),
                                 required("parameter_types", arrayOf(text())),
                                 required("parameters",
                                          arrayOf(object({
                                              required("name", text()),
                                              required("kind", text(), "The kind of value that it takes."),
                                              optional("direction", choice({"ref", "out"})),
                                              optional("optional", boolean()),
                                              optional("component_names", arrayOf(text())),
                                              optional("options", arrayOf(object()), "An enum's, with enum_options."),
                                          }))),
                                 optional("generic", boolean(), "It cannot be invoked."),
                             }))),
            }),
    });

    catalog.push_back({
        .name = "discover_runtime",
        .title = "Discover objects and types",
        .description =
            "Look for a word among both GameObjects and types. A good first call in a game that you do not know.",
        .needs = {Capability::Discovery},
        .timeout = kIndexTime,
        .toolsets = gameToolset(),
        .input =
            object({queryArgument("query", {}), optional("type_query", text(0, 256), "For types, in place of query."),
                    limitArgument(25, 100)}),
        .output = object({
            required("objects", arrayOf(object(gameObjectFields()))),
            required("types", arrayOf(object(typeFields()))),
            required("indexed_types", integer()),
            required("hierarchy_objects", integer()),
            required("truncated", boolean()),
        }),
    });
}

} // namespace playscope::tools
