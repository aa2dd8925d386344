#include "protocol/tools/common.h"

namespace playscope::tools {

using namespace schema;

namespace {

using Effect = ToolDeclaration::Effect;
constexpr auto kGateway = ToolDeclaration::Side::Gateway;

Property traceArgument()
{
    return required("trace_reference", text(1, 128));
}

/// What a tool looks at: one trace, an open capture, or all traces of a target.
std::vector<Property> scope()
{
    return {
        optional("trace_reference", text(1, 128), "Default: all traces."),
        optional("capture", text(1, 128), "From open_capture."),
        optional("target", text(1, 128)),
    };
}

Property methodArgument(std::string_view description)
{
    return optional("method_id", integer(1, kMaxSafeInteger), description);
}

/// The main fields of a trace's state. docs/tracing.md has the rest.
std::vector<Property> traceFields()
{
    return {
        required("trace_reference", text()),   required("method", text()),
        required("active", boolean()),         required("total_calls", integer()),
        required("retained_calls", integer()),
    };
}

Schema objects()
{
    return arrayOf(object());
}

/// What the agent needs to know of a new trace.
std::vector<Property> selection()
{
    return {
        optional("method_reference", reference()),
        optional("type_reference", reference()),
        optional("namespace", text(1, 256)),
        optional("assembly", text(1, 256)),
        optional("mode", choice({"values", "timing", "count"}), {}, std::string_view("values")),
        optional("instance_reference", reference(), "Keep only calls on this object."),
    };
}

void declareProbes(std::vector<ToolDeclaration>& catalog)
{
    const Property trace = required("trace", integer(1, kMaxSafeInteger));
    catalog.push_back({
        .name = "start_probes",
        .title = "Start a trace's probes",
        .description = "Probe methods, and stream their calls over this link.",
        .needs = {Capability::Tracing},
        .audience = ToolDeclaration::Audience::Gateway,
        .timeout = std::chrono::seconds(60),
        .input = object(selection() + std::vector{trace}),
        .output = object({required("method", text())}),
    });

    catalog.push_back({
        .name = "stop_probes",
        .title = "Stop a trace's probes",
        .description = "Remove the probes that no other trace needs. The answer follows the last calls.",
        .audience = ToolDeclaration::Audience::Gateway,
        .input = object({trace}),
        .output = object(),
    });
}

void declareRecording(std::vector<ToolDeclaration>& catalog)
{
    catalog.push_back({
        .name = "start_method_trace",
        .title = "Start a trace",
        .description = "Record the calls of a method, or of a whole type, namespace or assembly: caller, arguments, "
                       "result and time. Read them with get_method_trace.",
        .needs = {Capability::Tracing},
        .runsIn = ToolDeclaration::Side::GatewayOnTarget,
        .effect = Effect::Idempotent,
        .toolsets = coreAndGameToolsets(),
        .input = object(selection() +
                        std::vector{
                            optional("type", text(1, 512), "Or by name."),
                            optional("method", text(1, 512)),
                            optional("where", text(1, 512), "Keep only calls where, say, amount >= 10."),
                            optional("min_duration_us", integer(0, 3'600'000'000)),
                            optional("lease_seconds", integer(1, 86'400),
                                     "With no connection, it ends if unread this long.", std::int64_t{300}),
                        }),
        .output = object(traceFields()),
    });

    catalog.push_back({
        .name = "stop_method_trace",
        .title = "Stop a trace",
        .description = "Stop a trace and restore the game's code. Its calls are kept.",
        .needs = {Capability::Tracing},
        .runsIn = kGateway,
        .effect = Effect::Idempotent,
        .toolsets = coreAndGameToolsets(),
        .input = object({traceArgument()}),
        .output = object(traceFields()),
    });

    catalog.push_back({
        .name = "clear_method_trace",
        .title = "Clear a trace",
        .description = "Drop a trace's calls and statistics. An active trace goes on.",
        .needs = {Capability::Tracing},
        .runsIn = kGateway,
        .effect = Effect::Idempotent,
        .toolsets = gameToolset(),
        .input = object({traceArgument(), optional("remove", boolean(), "Also stop it and forget it.", false)}),
        .output = object(traceFields()),
    });

    catalog.push_back({
        .name = "list_method_traces",
        .title = "List traces",
        .description = "List traces with their counters, also those of games that have exited.",
        .needs = {Capability::Read},
        .runsIn = kGateway,
        .toolsets = gameToolset(),
        .input = object({
            optional("capture", text(1, 128), "List this open capture's traces."),
            optional("target", text(1, 128), "Only this target's traces."),
            offsetArgument(),
        }),
        .output = object({
            required("traces", arrayOf(object(traceFields()))),
            required("has_more", boolean()),
            optional("next_offset", integer()),
        }),
    });

    catalog.push_back({
        .name = "get_method_trace",
        .title = "Read a trace",
        .description = "Read a trace's calls in the order in which they ended. Identical calls in a row are one group.",
        .needs = {Capability::Read},
        .runsIn = kGateway,
        .toolsets = coreAndGameToolsets(),
        .input = object({
            traceArgument(),
            optional("after_sequence", integer(0, kMaxSafeInteger), {}, std::int64_t{0}),
            optional("group", integer(0, kMaxSafeInteger), "Start at this group instead."),
            optional("tail", boolean(), "Read the newest instead."),
            limitArgument(50, 500),
        }),
        .output = object(traceFields() + std::vector{required("calls", objects()), required("has_more", boolean())}),
    });
}

void declareAnalysis(std::vector<ToolDeclaration>& catalog)
{
    catalog.push_back({
        .name = "build_call_graph",
        .title = "Build a call graph",
        .description = "Who calls the traced methods, busiest edge first.",
        .needs = {Capability::Read},
        .runsIn = kGateway,
        .toolsets = gameToolset(),
        .input = object(scope() +
                        std::vector{
                            methodArgument("Only its callers and callees."),
                            optional("depth", integer(1, 8), "Steps from method_id.", std::int64_t{1}),
                            optional("layout", boolean(), "Add positions."),
                            limitArgument(100, 500),
                        }),
        .output =
            object({required("edges", objects()), required("nodes", objects()), required("truncated", boolean())}),
    });

    catalog.push_back({
        .name = "get_trace_statistics",
        .title = "Read method statistics",
        .description = "For each traced method: calls, total and self time, and percentiles of its duration.",
        .needs = {Capability::Read},
        .runsIn = kGateway,
        .toolsets = gameToolset(),
        .input = object(
            scope() +
            std::vector{
                optional("query", text(0, 256), "Only methods whose name holds this text."),
                methodArgument("Only this method, with a histogram of its durations."),
                optional("sort", choice({"total", "self", "calls", "max", "name"}), {}, std::string_view("total")),
                limitArgument(50, 5000),
                offsetArgument(),
            }),
        .output = object({
            required("methods", objects()),
            required("total_methods", integer()),
            required("lost_calls", integer()),
            required("has_more", boolean()),
            optional("next_offset", integer()),
        }),
    });

    catalog.push_back({
        .name = "get_call_tree",
        .title = "Read the call tree",
        .description = "How traced calls nest, with their time: the data of a flame graph. The lightest nodes are left "
                       "out first.",
        .needs = {Capability::Read},
        .runsIn = kGateway,
        .toolsets = gameToolset(),
        .input =
            object(scope() +
                   std::vector{
                       optional("inverted", boolean(), "Bottom up: methods by self time, then their callers.", false),
                       optional("fold_recursion", boolean(), "Merge a method that calls itself.", false),
                       limitArgument(100, 5000),
                   }),
        .output = object({
            required("nodes", objects()),
            required("total_ms", number()),
            required("truncated", boolean()),
        }),
    });

    catalog.push_back({
        .name = "get_trace_timeline",
        .title = "Read the timeline",
        .description = "Frames, and each thread's calls, in a window of time. Calls too short to see are merged.",
        .needs = {Capability::Read},
        .runsIn = kGateway,
        .toolsets = gameToolset(),
        .input = object(
            scope() +
            std::vector{
                optional("from_ms", number(), "Unix milliseconds. Default: the first retained call."),
                optional("to_ms", number(), "Default: the newest call or frame."),
                optional("last_ms", number(), "In place of from_ms: this long before to_ms."),
                optional("columns", integer(1, 8192), "How many steps the window is seen in.", std::int64_t{200}),
            }),
        .output = object({
            required("from_ms", number()),
            required("to_ms", number()),
            required("resolution_ms", number()),
            required("frames", arrayOf(arrayOf(number())), "Each is [start_us, duration_us, number, count, max_us]."),
            required("threads", objects(),
                     "Each of their spans is [start_us, duration_us, depth, method_id, count, "
                     "threw]."),
            required("methods", objects()),
        }),
    });
}

void declareCaptures(std::vector<ToolDeclaration>& catalog)
{
    const Property newFile =
        optional("path", text(1, 1024), "A new file in Playscope's output folder. Default: a name from the time.");
    const Schema written =
        object({required("path", text()), required("bytes", integer()), required("summary", text())});

    catalog.push_back({
        .name = "save_capture",
        .title = "Save a capture",
        .description = "Save traces to a file that opens later with no game. It works after the game has gone, too.",
        .needs = {Capability::Export},
        .runsIn = kGateway,
        .effect = Effect::Changes,
        .toolsets = gameToolset(),
        .input = object(scope() + std::vector{newFile}),
        .output = written,
    });

    catalog.push_back({
        .name = "export_capture",
        .title = "Export traces",
        .description = "Write traces or an open capture for another program: Chrome trace JSON for Perfetto, "
                       "speedscope, CSV, or the call graph as DOT or SVG.",
        .needs = {Capability::Export},
        .runsIn = kGateway,
        .effect = Effect::Changes,
        .toolsets = gameToolset(),
        .input = object(scope() + std::vector{required("format", choice({"chrome", "speedscope", "csv",
                                                                         "statistics_csv", "dot", "svg"})),
                                              newFile}),
        .output = written,
    });

    catalog.push_back({
        .name = "list_captures",
        .title = "List captures",
        .description = "List saved captures, newest first.",
        .needs = {Capability::Read},
        .runsIn = kGateway,
        .toolsets = gameToolset(),
        .input = object({offsetArgument()}),
        .output = object({
            required("folder", text()),
            required("captures", objects()),
            required("has_more", boolean()),
            optional("next_offset", integer()),
        }),
    });

    catalog.push_back({
        .name = "open_capture",
        .title = "Open a capture",
        .description = "Load a saved capture, so that the tools that read traces work on it.",
        .needs = {Capability::Read},
        .runsIn = kGateway,
        .toolsets = gameToolset(),
        .input = object({required("path", text(1, 1024), "From save_capture or list_captures.")}),
        .output = object({
            required("capture", text()),
            required("name", text(), "The game's."),
            required("complete", boolean(), "False for a damaged file, of which the whole parts were read."),
            required("traces", arrayOf(object(traceFields()))),
        }),
    });

    catalog.push_back({
        .name = "close_capture",
        .title = "Close a capture",
        .description = "Free the memory of an open capture. Its file stays.",
        .needs = {Capability::Read},
        .runsIn = kGateway,
        .toolsets = gameToolset(),
        .input = object({required("capture", text(1, 128))}),
        .output = object({required("closed", boolean())}),
    });

    catalog.push_back({
        .name = "compare_captures",
        .title = "Compare captures",
        .description = "Compare two open captures or traces method by method, largest change in self time first.",
        .needs = {Capability::Read},
        .runsIn = kGateway,
        .toolsets = gameToolset(),
        .input = object({
            required("before", text(1, 128), "An open capture, or a trace_reference."),
            required("after", text(1, 128), "The same."),
            limitArgument(50, 5000),
            offsetArgument(),
        }),
        .output = object({
            required("methods", objects()),
            required("total_methods", integer()),
            required("has_more", boolean()),
            optional("next_offset", integer()),
        }),
    });
}

} // namespace

void declareTraceTools(std::vector<ToolDeclaration>& catalog)
{
    declareProbes(catalog);
    declareRecording(catalog);
    declareAnalysis(catalog);
    declareCaptures(catalog);
}

} // namespace playscope::tools
