#include "protocol/tools/common.h"

namespace playscope::tools {

using namespace schema;

void declareGatewayTools(std::vector<ToolDeclaration>& catalog)
{
    const std::vector everywhere{Toolset::Core, Toolset::Game, Toolset::Editor, Toolset::Qa};

    catalog.push_back({
        .name = "list_targets",
        .title = "List targets",
        .description = "List the running games that Playscope can reach. A usable one has the state 'ready'.",
        .runsIn = ToolDeclaration::Side::Gateway,
        .toolsets = everywhere,
        .input = object(),
        .output = object({required("targets", arrayOf(object({
                                                  required("id", text()),
                                                  required("kind", text()),
                                                  required("name", text()),
                                                  required("pid", integer()),
                                                  required("backend", text()),
                                                  required("state", text()),
                                                  optional("reason", text(), "Why it is not ready."),
                                              })))}),
    });

    catalog.push_back({
        .name = "get_activity_log",
        .title = "Read the activity log",
        .description = "Read the audit log of calls and refusals, oldest first. A token sees only its own entries.",
        .needs = {Capability::Read},
        .runsIn = ToolDeclaration::Side::Gateway,
        .toolsets = everywhere,
        .input = object({
            optional("after_sequence", integer(0, kMaxSafeInteger), "Return entries after this one.", std::int64_t{0}),
            optional("limit", integer(1, 500), "Most entries to return.", std::int64_t{50}),
            optional("target", text(1, 128), "Only the entries of this target."),
        }),
        .output = object({
            required("events", arrayOf(object({
                                   required("sequence", integer()),
                                   required("seconds", number(), "Unix time."),
                                   required("stage", text(), "MCP, CLI or WORKBENCH, with _ERROR for a failure."),
                                   required("operation", text()),
                                   required("detail", text()),
                               }))),
            required("has_more", boolean()),
        }),
    });
}

} // namespace playscope::tools
