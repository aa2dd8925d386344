#include "agent-dll/changes/change_log.h"
#include "agent-dll/changes/undo_step.h"
#include "agent-dll/text/text.h"
#include "agent-dll/tools/engine_changes.h"
#include "agent-dll/tools/handlers.h"
#include "agent-dll/tools/subject.h"
#include "agent-dll/values/describe_value.h"

namespace playscope::agent {
namespace {

constexpr std::pair<std::string_view, Setting> kSettings[] = {
    {"rename", {"name", Binding::Name, Binding::SetName}},
    {"set_tag", {"tag", Binding::Tag, Binding::SetTag}},
    {"set_layer", {"layer", Binding::Layer, Binding::SetLayer}},
    {"set_static", {"static flag", Binding::IsStatic, Binding::SetStatic}},
    {"set_active", {"active flag", Binding::ActiveSelf, Binding::SetActive}},
    {"set_position", {"local position", Binding::LocalPosition, Binding::SetLocalPosition, true}},
    {"set_rotation", {"local rotation", Binding::LocalRotation, Binding::SetLocalRotation, true}},
    {"set_scale", {"local scale", Binding::LocalScale, Binding::SetLocalScale, true}},
};

constexpr std::string_view kRanScripts = "Its scripts have run. Destroy it if you do not want it.";

Object* parentOf(Engine& engine, Object* gameObject)
{
    return engine.getObject(Binding::Parent, engine.getObject(Binding::GameObjectTransform, gameObject));
}

Result<Progress> duplicate(World& world, Call& call, Object* original)
{
    Engine& engine = world.engine;
    const std::string path = engine.pathOf(original);
    const std::string intent = concat("Duplicate ", path);
    PLAYSCOPE_CHECK(call.permit({}, intent));

    // The copy goes beside the original. That of an asset goes into the active scene.
    const std::optional<SceneHandle> scene = engine.sceneOf(original);
    Object* parent = scene ? parentOf(engine, original) : nullptr;
    world.board.noteEdit();
    Object* copy = engine.bindings().invoke(Binding::Instantiate, nullptr, original, parent, false);
    if (!copy || !engine.isAlive(copy))
        return fail(ErrorCode::WriteFailed, concat("The copy of ", path, " destroyed itself as it woke."));
    if (scene && !parentOf(engine, copy) && engine.sceneOf(copy) == engine.activeScene() &&
        scene != engine.activeScene())
        engine.bindings().invoke(Binding::MoveToScene, nullptr, copy, *scene);
    UndoStep step(world, intent);
    step.adopt(copy);

    const std::string reference = world.references.refer(copy);
    call.result["reference"] = reference;
    call.result["status"] = "duplicated";
    world.changes->record(call, {.summary = concat("Duplicated ", path, " as ", engine.pathOf(copy)),
                                 .reference = reference,
                                 .whyNotUndoable = step.whyNotUndoable(kRanScripts)});
    return Progress::Done;
}

Result<Progress> addComponent(World& world, Call& call)
{
    Engine& engine = world.engine;
    PLAYSCOPE_TRY(subject, subjectOf(world, call));
    PLAYSCOPE_TRY(gameObject, gameObjectOf(world, subject));
    PLAYSCOPE_TRY(type, world.metadata.resolveType(call.result["type_reference"].get<std::string>()));
    if (!engine.isComponent(*type) || type->isAbstract || type->isOpenGeneric)
        return fail(ErrorCode::TypeUnavailable,
                    concat(type->fullName, " is not a component that can be added. search_types shows is_component."));

    const std::string what = concat(type->shortName, " to ", engine.pathOf(gameObject));
    const std::string intent = "Add " + what;
    PLAYSCOPE_CHECK(call.permit({}, intent));
    world.board.noteEdit();
    UndoStep step(world, intent);
    Object* component = step.addComponent(gameObject, *type);
    if (!component || !engine.isAlive(component))
        return fail(ErrorCode::WriteFailed,
                    concat("Unity did not add ", what, ". The object may have one already; get_logs may say."));

    const std::string reference = world.references.refer(component);
    call.result["action"] = "add";
    call.result["status"] = "added";
    call.result["component_reference"] = reference;
    world.changes->record(
        call, {.summary = "Added " + what, .reference = reference, .whyNotUndoable = step.whyNotUndoable(kRanScripts)});
    return Progress::Done;
}

Result<Progress> changeComponent(World& world, Call& call)
{
    if (call.steps > 0)
        return confirmDestroyed(world, call);
    PLAYSCOPE_TRY(subject, subjectOf(world, call));
    Object* component = subject.path.empty() ? subject.root : nullptr;
    if (!component || !world.engine.isComponent(world.types.of(component)))
        return fail(
            ErrorCode::ReferenceKindMismatch,
            "That is not a component. Pass a 'component_reference' from list_components, or 'component' with 'path'.");

    call.result["action"] = call.text("action");
    call.result["component_reference"] = world.references.refer(component);
    if (call.text("action") == "remove")
        return beginDestroying(world, call, component);
    const auto enabling = world.engine.enablingOf(component);
    if (!enabling)
        return fail(ErrorCode::WriteFailed, concat("A ", world.types.of(component).shortName,
                                                   " cannot be disabled. Deactivate its GameObject instead."));
    return changeSetting(world, call, component, {"enabled flag", enabling->first, enabling->second}, "enabled");
}

Result<Progress> mutateGameObject(World& world, Call& call)
{
    if (call.steps > 0)
        return confirmDestroyed(world, call);
    PLAYSCOPE_TRY(subject, subjectOf(world, call));
    PLAYSCOPE_TRY(gameObject, gameObjectOf(world, subject));

    const std::string_view action = call.text("action");
    call.result["action"] = action;
    call.result["reference"] = world.references.refer(gameObject);
    for (const auto& [name, setting] : kSettings) {
        if (name == action)
            return changeSetting(world, call, gameObject, setting, "value");
    }
    // Someone who passes a component may think that only that is meant.
    if (gameObject != subject.root) {
        return fail(ErrorCode::ReferenceKindMismatch,
                    concat("The reference is a component, and ", action, " acts on a whole GameObject. Pass that of ",
                           "the GameObject, if you mean it: ", world.references.refer(gameObject), "."));
    }
    return action == "duplicate" ? duplicate(world, call, gameObject) : beginDestroying(world, call, gameObject);
}

void startManageComponent(Services& services, const CallPointer& call)
{
    if (call->text("action") != "add")
        return runOnSubject(services, call, changeComponent);
    if (call->text("class").empty())
        return call->answer(fail(ErrorCode::InvalidArguments, "'class' is required to add a component."));
    withTypeIndex(services, call, [&services, call] {
        const std::string_view nameSpace = call->text("namespace");
        const Result<IndexHit> type = call->typeIndex->findType(
            concat(nameSpace, nameSpace.empty() ? "" : ".", call->text("class")), call->text("image"));
        if (!type)
            return call->answer(fail(type.error()));
        call->result["type_reference"] = services.codec.encode(tokenOfType(*type));
        runOnSubject(services, call, addComponent);
    });
}

constexpr Handler kMutateHandlers[] = {
    {"mutate_game_object", onSubject<mutateGameObject>},
    {"manage_component", startManageComponent},
};

} // namespace

std::span<const Handler> mutateHandlers()
{
    return kMutateHandlers;
}

} // namespace playscope::agent
