#include "protocol/tools/common.h"

namespace playscope::tools {

using namespace schema;

namespace {

std::vector<Property> gameObjectFields()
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

Schema components()
{
    return arrayOf(object({
        required("component_reference", orNull(text())),
        required("type", text()),
        optional("instance_id", any()),
        optional("namespace", text()),
        optional("class", text()),
        optional("enabled", boolean()),
        optional("missing_script", boolean()),
    }));
}

/// The arguments that name a GameObject, and `more`.
Schema oneGameObject(const std::vector<Property>& more)
{
    return object(
        std::vector{optional("reference", reference(), "A GameObject, or one of its components."), pathArgument()} +
        more);
}

} // namespace

void declareSceneTools(std::vector<ToolDeclaration>& catalog)
{
    const std::vector inspection{Toolset::Core, Toolset::Game, Toolset::Editor, Toolset::Qa};

    catalog.push_back({
        .name = "runtime_status",
        .title = "Runtime status",
        .description = "Report a target's state, versions, frame rate, memory and your permissions. It answers even "
                       "while the game hangs.",
        .needs = {Capability::Read},
        .toolsets = inspection,
        .input = object(),
        .output = object({
            required("state", text()),
            required("backend", text()),
            required("unity_version", text()),
            required("read_only", boolean()),
            required("capabilities", arrayOf(text()), "What you may do without asking."),
            required("scene_generation", integer()),
            required("hierarchy_revision", integer()),
            required("scene_count", integer()),
            required("object_count", orNull(integer()), "GameObjects at the last census."),
            required("managed_used_bytes", integer()),
            required("managed_heap_bytes", integer()),
            required("active_method_traces", integer()),
            required("unavailable", arrayOf(text()), "What this build of the game lacks, and what that turns off."),
        }),
    });

    catalog.push_back({
        .name = "hierarchy_search",
        .title = "Search the hierarchy",
        .description = "Find GameObjects by name, path, tag, instance id or component type, ignoring case; best "
                       "matches first. It covers every scene, DontDestroyOnLoad, inactive and hidden objects, and "
                       "loaded prefabs.",
        .needs = {Capability::Read},
        .toolsets = inspection,
        .input = object({
            optional("query", text(0, 256), "Text to look for. Empty matches everything.", std::string_view()),
            optional("limit", integer(1, 500), "Most matches to return.", std::int64_t{25}),
            optional("active_only", boolean(), "Leave out inactive objects.", false),
            optional("fresh", boolean(),
                     "Wait for a new census. Otherwise a very large scene is searched as of census.age_ms ago.", false),
            optional("ancestors", boolean(), "Give each match the chain of objects above it.", false),
            offsetArgument(),
        }),
        .output = object({
            required("matches", arrayOf(object(gameObjectFields()))),
            required("total_matches", integer()),
            required("scanned", integer()),
            required("truncated", boolean()),
            optional("next_offset", integer()),
            required("census", object({required("age_ms", number()), required("duration_ms", number()),
                                       required("stall_ms", number(), "The one engine call that cannot be sliced.")})),
        }),
    });

    catalog.push_back({
        .name = "get_hierarchy",
        .title = "Browse the hierarchy",
        .description = "List one level of the live hierarchy, in pages: the scenes, a scene's root objects, or an "
                       "object's children.",
        .needs = {Capability::Read},
        .toolsets = inspection,
        .input = object({
            optional("parent", reference(), "A scene or a GameObject. Leave it out to list the scenes."),
            optional("limit", integer(1, 500), "Most children to return.", std::int64_t{100}),
            offsetArgument(),
        }),
        .output = object({
            required("children", arrayOf(object({
                                     required("reference", text()),
                                     required("name", text()),
                                     required("kind", choice({"scene", "no_scene", "game_object"}),
                                              "no_scene holds the assets and hidden objects."),
                                     required("active", boolean(), "For a scene: it is the active scene."),
                                     required("child_count", orNull(integer())),
                                     optional("location", choice({"asset", "hidden"})),
                                 }))),
            required("total", integer()),
            required("truncated", boolean()),
            optional("next_offset", integer()),
        }),
    });

    catalog.push_back({
        .name = "inspect_game_object",
        .title = "Inspect a GameObject",
        .description = "Read a GameObject's name, tag, layer, local transform and components.",
        .needs = {Capability::Read},
        .toolsets = inspection,
        .input = oneGameObject({offsetArgument()}),
        .output = object(gameObjectFields() +
                         std::vector{
                             required("active_self", boolean()),
                             required("layer", integer()),
                             required("is_static", orNull(boolean())),
                             required("local_position", arrayOf(any())),
                             required("local_rotation", arrayOf(any()), "Euler angles."),
                             required("local_scale", arrayOf(any())),
                             required("components", components()),
                         }),
    });

    catalog.push_back({
        .name = "list_components",
        .title = "List components",
        .description = "List a GameObject's components, with a reference to each.",
        .needs = {Capability::Read},
        .toolsets = inspection,
        .input = oneGameObject({offsetArgument()}),
        .output = object({required("object_reference", text()), required("components", components())}),
    });

    catalog.push_back({
        .name = "mutate_game_object",
        .title = "Change a GameObject",
        .description = "Rename, tag, activate, move, duplicate or destroy a GameObject. Returns the value read back.",
        .needs = {Capability::Writes},
        .effect = ToolDeclaration::Effect::Changes,
        .toolsets = {Toolset::Core, Toolset::Game, Toolset::Editor},
        .input = oneGameObject({
            required("action",
                     choice({"rename", "set_tag", "set_layer", "set_static", "set_active", "set_position",
                             "set_rotation", "set_scale", "duplicate", "destroy"}),
                     "destroy also needs the 'destructive' capability."),
            optional("value", any(),
                     "A string, integer or boolean; or local-space [x,y,z], with Euler angles to rotate."),
        }),
        .output = object({
            required("action", text()),
            required("status", text()),
            required("reference", text(), "The object; for duplicate, the copy."),
            optional("value", any()),
            optional("previous", any()),
            required("summary", text()),
        }),
    });
}

} // namespace playscope::tools
