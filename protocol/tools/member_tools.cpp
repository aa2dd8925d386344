#include "protocol/tools/common.h"

namespace playscope::tools {

using namespace schema;

namespace {

constexpr std::int64_t kMaxBytesRead = 4 << 20;

Properties member()
{
    return {memberArgument(), optional("kind", choice({"field", "property", "auto"}), {}, std::string_view("auto"))};
}

Property enumOptions()
{
    return optional("enum_options", boolean(), "List the names that each enum can take.", false);
}

} // namespace

void declareMemberTools(std::vector<ToolDeclaration>& catalog)
{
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
        .toolsets = everyToolset(),
        .input = object(subjectArguments("component_reference") + member() +
                        std::vector{optional("reference", reference()), enumOptions(), offsetArgument()}),
        .output = object(valueFields() + std::vector{required("member", text()), required("member_kind", text())}),
    });

    catalog.push_back({
        .name = "inspect_managed_object",
        .title = "Inspect an object",
        .description = "Read the fields of a component or any other object, without running game code. Properties "
                       "are listed, and run only on request.",
        .needs = {Capability::Read},
        .toolsets = everyToolset(),
        .input = object(
            subjectArguments("reference") +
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
        .description = "Read a page of an array, List, Dictionary, HashSet, Queue or Stack, without running game code.",
        .needs = {Capability::Read},
        .toolsets = everyToolset(),
        .input = object({
            required("reference", reference(), "The collection."),
            limitArgument(100),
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
        .input =
            object(subjectArguments() + member() +
                   Properties{required("value", any(),
                                       "A scalar; an enum's name; [x,y,z]; an object of a struct's fields; an array of "
                                       "items; {\"reference\":...} or null."),
                              optional("expected_type", text(1, 512), "Refuse unless the member has this type."),
                              optional("check_next_frame", boolean(), "Report whether the game overwrote it.", false)}),
        .output = object({
            required("member", text()),
            required("kind", choice({"field", "property", "item"})),
            required("value", object(valueFields()), "Read back after the write."),
            required("previous", object()),
            optional("overwritten", boolean()),
            required("change_id", integer()),
            required("summary", text()),
        }),
    });

    catalog.push_back({
        .name = "invoke_method",
        .title = "Invoke a method",
        .description =
            "Call a method or constructor (.ctor), by method_reference or by name on an object or a type. What "
            "reaches files, the network, processes, reflection or raw memory is refused.",
        .needs = {Capability::Invocation},
        .effect = ToolDeclaration::Effect::Changes,
        .timeout = std::chrono::seconds(30),
        .toolsets = coreAndGameToolsets(),
        .input =
            object(Properties{optional("method_reference", reference(), "From inspect_type or search_members."),
                              optional("method", text(1, 512), "Or its name, if one overload fits."),
                              optional("arguments", arrayOf(any(), 0, 32), "As for write_member; null for an out.")} +
                   subjectArguments("target_reference")),
        .output = object({
            required("signature", text()),
            required("result", object(valueFields())),
            optional("out_arguments", arrayOf(object(valueFields() + Properties{required("name", text())}))),
            required("side_effects_possible", boolean()),
            required("summary", text()),
        }),
    });

    catalog.push_back({
        .name = "decode_byte_array",
        .title = "Decode a byte array",
        .description = "Show what a byte[] or List<byte> holds: JSON, text or MessagePack, also inside GZip or Zlib.",
        .needs = {Capability::Read},
        .runsIn = ToolDeclaration::Side::GatewayOnTarget,
        .toolsets = gameToolset(),
        .input = object({
            required("reference", reference(), "The bytes."),
            optional("max_bytes", integer(1, kMaxBytesRead), "How many bytes to read.", std::int64_t{1 << 20}),
            optional("as_hex", boolean(), "Give a hex dump as the document.", false),
            offsetArgument(),
        }),
        .output = object({
            required("format", choice({"Empty", "MessagePack", "JSON text", "Text", "GZip", "Zlib", "Unknown binary"})),
            optional("inner_format", text(), "Of what GZip or Zlib holds."),
            optional("inflated_length", integer()),
            required("document", text(), "As text; MessagePack as JSON. It comes in pages, by offset."),
            optional("next_offset", integer()),
            required("hex_preview", text()),
            required("total_length", integer()),
            required("truncated", boolean(), "Not all of the bytes were read."),
            required("complete", boolean(), "The document is the whole of the data."),
            optional("note", text(), "Why it is not complete."),
        }),
    });

    catalog.push_back({
        .name = "copy_bytes",
        .title = "Copy a byte array",
        .description = "The start of a byte[] or List<byte>, in hex.",
        .needs = {Capability::Read},
        .audience = ToolDeclaration::Audience::Gateway,
        .input = object({required("reference", reference()), required("max_bytes", integer(1, kMaxBytesRead))}),
        .output = object({required("hex", text()), required("total_length", integer())}),
    });
}

} // namespace playscope::tools
