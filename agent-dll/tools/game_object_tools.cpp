#include "agent-dll/tools/handlers.h"
#include "agent-dll/tools/page.h"
#include "agent-dll/tools/subject.h"
#include "agent-dll/values/engine_value.h"
#include "agent-dll/values/scalar.h"

namespace playscope::agent {
namespace {

constexpr std::size_t kComponentsPerPage = 100;

Json instanceIdOf(World& world, Object* object)
{
    return integerToJson(static_cast<std::uint64_t>(world.engine.instanceId(object)), true);
}

Json describeComponent(World& world, Object* component)
{
    Json json;
    if (!component || !world.engine.isAlive(component)) {
        json["component_reference"] = nullptr;
        json["type"] = kMissingScript;
        json["missing_script"] = true;
        return json;
    }
    const Type& type = world.types.of(component);
    json["component_reference"] = world.references.refer(component);
    json["instance_id"] = instanceIdOf(world, component);
    json["type"] = type.fullName;
    json["namespace"] = type.nameSpace;
    json["class"] = type.shortName;
    if (const std::optional<bool> enabled = world.engine.isEnabled(component))
        json["enabled"] = *enabled;
    return json;
}

Progress addComponents(World& world, Call& call, Object* gameObject)
{
    const ObjectArray components = world.engine.componentsOf(gameObject);
    Json& listed = listIn(call, "components");
    return fillPage(call, components.items.size(), kComponentsPerPage,
                    [&](std::size_t index) { listed.push_back(describeComponent(world, components.items[index])); });
}

void addPlacement(World& world, Json& result, Object* gameObject)
{
    Engine& engine = world.engine;
    const std::optional<SceneHandle> scene = engine.sceneOf(gameObject);
    result["scene"] = scene ? Json(engine.nameOf(*scene)) : Json();
    result["location"] = nameOf(scene ? Location::Scene : engine.locationOutsideScenes(engine.rootOf(gameObject)));
    result["path"] = engine.pathOf(gameObject);

    Object* transform = engine.getObject(Binding::GameObjectTransform, gameObject);
    result["local_position"] = readEngineValue(world, Binding::LocalPosition, transform);
    result["local_rotation"] = readEngineValue(world, Binding::LocalRotation, transform);
    result["local_scale"] = readEngineValue(world, Binding::LocalScale, transform);
}

Result<Progress> listComponents(World& world, Call& call)
{
    PLAYSCOPE_TRY(subject, subjectOrSelection(world, call));
    PLAYSCOPE_TRY(gameObject, gameObjectOf(world, subject));
    call.result["object_reference"] = world.references.refer(gameObject);
    return addComponents(world, call, gameObject);
}

Result<Progress> inspectGameObject(World& world, Call& call)
{
    PLAYSCOPE_TRY(subject, subjectOrSelection(world, call));
    PLAYSCOPE_TRY(gameObject, gameObjectOf(world, subject));
    if (call.steps == 0) {
        Engine& engine = world.engine;
        Json& result = call.result;
        result["reference"] = world.references.refer(gameObject);
        result["instance_id"] = instanceIdOf(world, gameObject);
        result["name"] = engine.getText(Binding::Name, gameObject);
        result["tag"] = engine.getText(Binding::Tag, gameObject);
        result["active"] = engine.getBoolean(Binding::ActiveInHierarchy, gameObject);
        result["active_self"] = engine.getBoolean(Binding::ActiveSelf, gameObject);
        result["layer"] = engine.getInteger(Binding::Layer, gameObject);
        result["is_static"] =
            engine.bindings().has(Binding::IsStatic) ? Json(engine.getBoolean(Binding::IsStatic, gameObject)) : Json();
        addPlacement(world, result, gameObject);
    }
    return addComponents(world, call, gameObject);
}

Result<Progress> getSelectedObject(World& world, Call& call)
{
    const Result<Subject> selected = world.references.resolve(world.selection);
    call.result["selected"] = selected.has_value();
    if (selected) {
        call.result["reference"] = world.selection;
        call.result["instance_id"] = instanceIdOf(world, selected->root);
        call.result["name"] = world.engine.getText(Binding::Name, selected->root);
        call.result["path"] = world.engine.pathOf(selected->root);
    }
    return Progress::Done;
}

Result<Progress> selectObject(World& world, Call& call)
{
    world.selection.clear();
    if (!call.subject.empty()) {
        PLAYSCOPE_TRY(subject, subjectOf(world, call));
        PLAYSCOPE_TRY(gameObject, gameObjectOf(world, subject));
        world.selection = world.references.refer(gameObject);
    }
    call.result["selected"] = !world.selection.empty();
    return Progress::Done;
}

constexpr Handler kGameObjectHandlers[] = {
    {"inspect_game_object", onSubject<inspectGameObject>},
    {"list_components", onSubject<listComponents>},
    {"get_selected_object", onMainThread<getSelectedObject>},
    {"select_object", onSubject<selectObject>},
};

} // namespace

std::span<const Handler> gameObjectHandlers()
{
    return kGameObjectHandlers;
}

} // namespace playscope::agent
