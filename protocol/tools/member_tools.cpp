#include "protocol/tools/common.h"

namespace playscope::tools {

using namespace schema;

namespace {

/// The value object. docs/values.md has each kind's form.
std::vector<Property> valueFields()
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

/// The arguments that name an object: a reference, or a path and a component.
std::vector<Property> subject(std::string_view referenceName)
{
    return {
        optional(referenceName, reference(), "A component or any other object."),
        pathArgument(),
        optional("component", text(1, 256), "With a GameObject: the type name of the component that you mean."),
    };
}

std::vector<Property> member()
{
    return {
        required("member", text(1, 1024), "A name, or a path such as items[3].count or prices[\"sword\"]."),
        optional("kind", choice({"field", "property", "auto"}), "auto tries a field first.", std::string_view("auto")),
    };
}

Property enumOptions()
{
    return optional("enum_options", boolean(), "List the names that each enum can take.", false);
}

} // namespace

void declareMemberTools(std::vector<ToolDeclaration>& catalog)
{
    const std::vector inspection{Toolset::Core, Toolset::Game, Toolset::Editor, Toolset::Qa};
    const Schema members = arrayOf(object(valueFields() + std::vector{
                                                              required("name", text()),
                                                              required("declaring_type", text()),
                                                              required("static", boolean()),
                                                              required("writable", boolean()),
                                                          }));

    catalog.push_back({
        .name = "read_member",
        .title = "Read a member",
        .description = "Read one field or property, private and inherited ones too. A property runs game code, so it "
                       "also needs the 'properties' capability.",
        .needs = {Capability::Read},
        .toolsets = inspection,
        .input = object(subject("component_reference") + member() + std::vector{enumOptions(), offsetArgument()}),
        .output = object(valueFields() + std::vector{required("member", text()), required("member_kind", text())}),
    });

    catalog.push_back({
        .name = "inspect_managed_object",
        .title = "Inspect an object",
        .description = "Read the fields of a component or any other object, without running game code. Properties "
                       "are listed, and run only on request.",
        .needs = {Capability::Read},
        .toolsets = inspection,
        .input = object(
            subject("reference") +
            std::vector{
                optional("member_query", text(0, 256), "Only members whose name holds this text.", std::string_view()),
                optional("member_limit", integer(1, 500), "Most members to return.", std::int64_t{100}),
                optional("include_properties", boolean(), "Run the getters. Needs the 'properties' capability.", false),
                enumOptions(),
                offsetArgument(),
            }),
        .output = object({
            required("type", text()),
            required("reference", text()),
            required("fields", members),
            required("properties", members),
            required("properties_executed", boolean()),
            required("truncated", boolean()),
            optional("next_offset", integer()),
        }),
    });

    catalog.push_back({
        .name = "read_array",
        .title = "Read a collection",
        .description = "Read a page of an array, List, Dictionary or HashSet, without running game code.",
        .needs = {Capability::Read},
        .toolsets = inspection,
        .input = object({
            required("reference", reference(), "The collection."),
            optional("limit", integer(1, 500), "Most items to return.", std::int64_t{100}),
            enumOptions(),
            offsetArgument(),
        }),
        .output = object({
            required("element_type", text()),
            required("length", integer()),
            required("values",
                     arrayOf(object(valueFields() +
                                    std::vector{
                                        required("index", integer()),
                                        optional("key", object(), "For a dictionary."),
                                        optional("member", text(), "What write_member takes to reach this item."),
                                    }))),
            required("has_more", boolean()),
            optional("next_offset", integer()),
        }),
    });

    catalog.push_back({
        .name = "write_member",
        .title = "Write a member",
        .description = "Set one field, property or collection item, and return the value read back. A property also "
                       "needs the 'properties' capability.",
        .needs = {Capability::Writes},
        .effect = ToolDeclaration::Effect::Idempotent,
        .toolsets = {Toolset::Core, Toolset::Game, Toolset::Editor},
        .input = object(subject("reference") + member() +
                        std::vector{required("value", any(),
                                             "A scalar; an enum's name or number; [x,y,z] for a vector; an object of "
                                             "fields for a struct; {\"reference\":\"...\"} or null for an object.")}),
        .output = object({
            required("member", text()),
            required("kind", choice({"field", "property", "item"})),
            required("value", object(valueFields()), "Read back after the write."),
            required("previous", object()),
            required("summary", text()),
        }),
    });
}

} // namespace playscope::tools
