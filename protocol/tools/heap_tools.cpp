#include "protocol/tools/common.h"

namespace playscope::tools {

using namespace schema;

namespace {

Properties scanFields()
{
    return {
        required("scan_reference", text()),
        required("type", text()),
        required("strategy", choice({"unity_object_query", "bounded_static_root_graph"})),
        required("active", boolean()),
        required("found", integer()),
    };
}

Properties snapshotArguments()
{
    return subjectArguments() +
           Properties{
               optional("depth", integer(0, 8), "How many references deep to follow fields.", std::int64_t{3}),
               optional("children", boolean(), "For a GameObject: its whole subtree.", true),
           };
}

void declareScans(std::vector<ToolDeclaration>& catalog)
{
    catalog.push_back({
        .name = "start_instance_scan",
        .title = "Find a type's instances",
        .description = "Start looking for the live instances of a type, a slice in each frame. Read what it finds with "
                       "get_instance_scan.",
        .needs = {Capability::Read},
        .timeout = std::chrono::seconds(60),
        .toolsets = gameToolset(),
        .input = object({
            optional("type_reference", reference(), "A type, or an object of it."),
            optional("type", text(1, 512), "Or its name."),
            optional("include_all_loaded", boolean(), "For engine types: also inactive objects and assets.", true),
        }),
        .output = object(scanFields()),
    });

    catalog.push_back({
        .name = "get_instance_scan",
        .title = "Read an instance scan",
        .description = "Read a scan's progress, and a page of what it has found.",
        .needs = {Capability::Read},
        .toolsets = gameToolset(),
        .input = object({required("scan_reference", reference()), limitArgument(50), offsetArgument()}),
        .output = object(scanFields() +
                         Properties{
                             required("complete", boolean(), "It has covered all that it can reach."),
                             required("truncated", boolean(), "It met a limit, or found more than it keeps."),
                             required("scanned_objects", integer()),
                             required("instances", arrayOf(object({
                                                       required("reference", orNull(text())),
                                                       required("name", text()),
                                                       required("type", text()),
                                                       required("source", text(), "How it was reached."),
                                                       required("available", boolean()),
                                                   }))),
                             required("has_more", boolean()),
                             optional("next_offset", integer()),
                         }),
    });

    catalog.push_back({
        .name = "cancel_instance_scan",
        .title = "Cancel an instance scan",
        .description = "Stop a scan. What it has found stays.",
        .needs = {Capability::Read},
        .toolsets = gameToolset(),
        .input = object({required("scan_reference", reference())}),
        .output = object({required("cancelled", boolean()), required("found", integer())}),
    });
}

void declareSnapshots(std::vector<ToolDeclaration>& catalog)
{
    constexpr std::chrono::seconds kSnapshotTime{60};
    catalog.push_back({
        .name = "take_snapshot",
        .title = "Take a snapshot",
        .description = "Record the fields of an object, or of a GameObject and its subtree, to compare later with "
                       "diff_snapshots. It runs no game code.",
        .needs = {Capability::Read},
        .runsIn = ToolDeclaration::Side::GatewayOnTarget,
        .toolsets = gameToolset(),
        .input = object(snapshotArguments()),
        .output = object({
            required("snapshot", integer()),
            required("label", text()),
            required("values", integer()),
            required("frames", integer(), "How many frames it took. With one, all values are of the same moment."),
            required("truncated", boolean()),
        }),
    });

    catalog.push_back({
        .name = "diff_snapshots",
        .title = "Compare snapshots",
        .description = "List the values that differ between two snapshots, or between one and the game as it is now.",
        .needs = {Capability::Read},
        .runsIn = ToolDeclaration::Side::GatewayOnTarget,
        .toolsets = gameToolset(),
        .input = object({
            required("before", integer(1, kMaxSafeInteger)),
            optional("after", integer(1, kMaxSafeInteger), "Leave it out to take the same snapshot again now."),
            limitArgument(100),
            offsetArgument(),
        }),
        .output =
            object(pageFields() +
                   Properties{
                       required("after", integer()),
                       required("differences", arrayOf(object({
                                                   required("path", text()),
                                                   required("change", choice({"changed", "added", "removed"})),
                                                   optional("before", text()),
                                                   optional("after", text()),
                                               }))),
                       required("total", integer()),
                       required("compared", integer()),
                       required("partial", boolean(), "A snapshot met its limit, so not everything was compared."),
                   }),
    });

    catalog.push_back({
        .name = "flatten_object",
        .title = "Flatten an object",
        .description = "Every value under an object, as pairs of path and text.",
        .needs = {Capability::Read},
        .audience = ToolDeclaration::Audience::Gateway,
        .timeout = kSnapshotTime,
        .input = object(snapshotArguments()),
        .output = object({required("label", text()), required("reference", text()),
                          required("entries", arrayOf(arrayOf(text()))), required("frames", integer()),
                          required("truncated", boolean())}),
    });
}

} // namespace

void declareHeapTools(std::vector<ToolDeclaration>& catalog)
{
    declareScans(catalog);

    catalog.push_back({
        .name = "build_reference_graph",
        .title = "Build a reference graph",
        .description = "Map what an object refers to, through fields, items and components. With no object it starts "
                       "from the selection.",
        .needs = {Capability::Read},
        .toolsets = gameToolset(),
        .input = object(subjectArguments() +
                        Properties{optional("depth", integer(1, 8), {}, std::int64_t{4}), limitArgument(128, 256)}),
        .output = object({
            required("nodes", arrayOf(object({
                                  required("reference", text()),
                                  required("label", text()),
                                  required("type", text()),
                                  required("depth", integer()),
                                  required("kind", choice({"game_object", "component", "unity_object", "array",
                                                           "managed_object"})),
                              }))),
            required("edges",
                     arrayOf(object({
                         required("from", integer(), "An index into nodes."),
                         required("to", integer()),
                         required("label", text()),
                         required("kind", choice({"field", "array_element", "component", "owner", "back_reference"})),
                     }))),
            required("truncated", boolean()),
        }),
    });

    catalog.push_back({
        .name = "find_retention_path",
        .title = "Why is this alive",
        .description =
            "Find a shortest chain of references from a static field or a scene object to an object, also to "
            "a destroyed one. Thread stacks and native roots are not covered.",
        .needs = {Capability::Read},
        .timeout = std::chrono::seconds(120),
        .toolsets = gameToolset(),
        .input = object({required("reference", reference(), "The object.")}),
        .output = object({
            required("found", boolean()),
            optional("root", choice({"static", "scene"})),
            required("path", arrayOf(object({
                                 required("via", text(), "The field or item that leads to this object."),
                                 required("label", text()),
                                 required("type", text()),
                                 required("reference", text()),
                             }))),
            required("steps", integer(), "The whole length. A very long path lacks its middle."),
            required("scanned_objects", integer()),
            required("complete", boolean()),
            required("coverage", text()),
        }),
    });

    declareSnapshots(catalog);
}

} // namespace playscope::tools
