#include "protocol/tools/common.h"

namespace playscope::tools {

using namespace schema;

namespace {

Property setName()
{
    return required("name", text(1, 64), "The edit set's name.");
}

/// What became of each of several things.
Schema outcomes(std::string_view idName)
{
    return arrayOf(object({required(idName, integer()), required("summary", text()), optional("code", text()),
                           optional("reason", text(), "Why it was skipped.")}));
}

void declareEditSets(std::vector<ToolDeclaration>& catalog)
{
    const Properties setFields{required("name", text()), required("client", text(), "Who saved it."),
                               required("automatic", boolean(), "It is applied on each run of the game."),
                               required("edit_count", integer())};

    catalog.push_back({
        .name = "save_edit_set",
        .title = "Save changes as an edit set",
        .description =
            "Keep changes from list_changes under a name, by stable path, to apply in a later run of this game.",
        .needs = {Capability::Writes},
        .runsIn = ToolDeclaration::Side::GatewayOnTarget,
        .effect = ToolDeclaration::Effect::Idempotent,
        .toolsets = gameToolset(),
        .input = object({setName(), optional("change_ids", arrayOf(integer(1, kMaxSafeInteger), 1, 1000),
                                             "Leave it out for all that are not undone.")}),
        .output =
            object(setFields + Properties{required("skipped", outcomes("change_id")), required("summary", text())}),
    });

    catalog.push_back({
        .name = "list_edit_sets",
        .title = "List edit sets",
        .description = "List the edit sets that are saved for this game, or the edits of one.",
        .needs = {Capability::Read},
        .runsIn = ToolDeclaration::Side::GatewayOnTarget,
        .toolsets = gameToolset(),
        .input = object({optional("name", text(1, 64), "List this one's edits."), offsetArgument()}),
        .output =
            object(pageFields() +
                   Properties{
                       optional("sets", arrayOf(object(setFields))),
                       optional("edits", arrayOf(object({required("tool", text()), required("arguments", object()),
                                                         required("summary", text())}))),
                   }),
    });

    catalog.push_back({
        .name = "apply_edit_set",
        .title = "Apply an edit set",
        .description = "Make each edit of a saved set. One whose path is missing or ambiguous, or whose type has "
                       "changed, is skipped and reported.",
        .needs = {Capability::Writes},
        .runsIn = ToolDeclaration::Side::GatewayOnTarget,
        .effect = ToolDeclaration::Effect::Idempotent,
        .toolsets = gameToolset(),
        .input = object({setName()}),
        .output =
            object(pageFields() + Properties{required("applied", integer()), required("skipped", outcomes("index")),
                                             required("summary", text())}),
    });

    catalog.push_back({
        .name = "delete_edit_set",
        .title = "Delete an edit set",
        .description = "Forget a saved edit set. The game stays as it is.",
        .needs = {Capability::Writes},
        .runsIn = ToolDeclaration::Side::GatewayOnTarget,
        .effect = ToolDeclaration::Effect::Idempotent,
        .toolsets = gameToolset(),
        .input = object({setName()}),
        .output = object({required("summary", text())}),
    });

    catalog.push_back({
        .name = "automate_edit_set",
        .title = "Apply an edit set on each run",
        .description = "Have an edit set applied whenever this game runs, or no longer.",
        .needs = {Capability::Writes},
        .runsIn = ToolDeclaration::Side::GatewayOnTarget,
        .effect = ToolDeclaration::Effect::Idempotent,
        .audience = ToolDeclaration::Audience::Person,
        .input = object({setName(), required("automatic", boolean())}),
        .output = object(setFields + Properties{required("summary", text())}),
    });
}

} // namespace

void declareChangeTools(std::vector<ToolDeclaration>& catalog)
{
    catalog.push_back({
        .name = "list_changes",
        .title = "List changes",
        .description = "List the changes made to this run of the game through Playscope, oldest first, with who made "
                       "each and whether it can be undone.",
        .needs = {Capability::Read},
        .toolsets = gameToolset(),
        .input = object({optional("newest_first", boolean(), {}, false), limitArgument(100), offsetArgument()}),
        .output = object(
            pageFields() +
            Properties{
                required("changes", arrayOf(object({
                                        required("change_id", integer()),
                                        required("time_ms", number(), "Unix time."),
                                        required("client", text()),
                                        required("tool", text()),
                                        required("summary", text()),
                                        optional("reference", text(), "The object that was changed."),
                                        required("undone", boolean()),
                                        required("undoable", boolean()),
                                        optional("reason", text(), "Why it cannot be undone."),
                                        required("saveable", boolean(),
                                                 "It has a stable path and a plain value, so an edit set can hold it."),
                                    }))),
                required("total", integer()),
                required("dropped", integer(), "Older ones, which only the audit log still has."),
            }),
    });

    catalog.push_back({
        .name = "undo_changes",
        .title = "Undo changes",
        .description = "Undo one change, or all from the newest back. A value that has changed since is left alone.",
        .needs = {Capability::Writes},
        .effect = ToolDeclaration::Effect::Changes,
        .timeout = std::chrono::seconds(30),
        .toolsets = gameToolset(),
        .input = object({optional("change_id", integer(1, kMaxSafeInteger)), optional("all", boolean(), {}, false)}),
        .output = object(
            {required("undone", integer()), required("skipped", outcomes("change_id")), required("summary", text())}),
    });

    catalog.push_back({
        .name = "export_edits",
        .title = "Export changes as edits",
        .description = "Each change, with the call that would make it again.",
        .needs = {Capability::Read},
        .audience = ToolDeclaration::Audience::Gateway,
        .input = object(),
        .output =
            object({required("changes", arrayOf(object({required("change_id", integer()), required("client", text()),
                                                        required("summary", text()), required("undone", boolean()),
                                                        optional("edit", object())})))}),
    });

    declareEditSets(catalog);
}

} // namespace playscope::tools
