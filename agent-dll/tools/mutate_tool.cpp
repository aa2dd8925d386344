#include "agent-dll/text/text.h"
#include "agent-dll/tools/engine_value.h"
#include "agent-dll/tools/subject.h"
#include "agent-dll/tools/tools.h"
#include "agent-dll/values/assign_value.h"

namespace playscope::agent {
namespace {

struct Setting {
    std::string_view action;
    std::string_view noun;
    Binding getter;
    Binding setter;
    /// The engine may give a vector back in another form, such as -90 degrees as 270.
    bool isOfTransform = false;
};

constexpr Setting kSettings[] = {
    {"rename", "name", Binding::Name, Binding::SetName},
    {"set_tag", "tag", Binding::Tag, Binding::SetTag},
    {"set_layer", "layer", Binding::Layer, Binding::SetLayer},
    {"set_static", "static flag", Binding::IsStatic, Binding::SetStatic},
    {"set_active", "active flag", Binding::ActiveSelf, Binding::SetActive},
    {"set_position", "local position", Binding::LocalPosition, Binding::SetLocalPosition, true},
    {"set_rotation", "local rotation", Binding::LocalRotation, Binding::SetLocalRotation, true},
    {"set_scale", "local scale", Binding::LocalScale, Binding::SetLocalScale, true},
};

/// Destroy takes effect at the end of the frame.
constexpr std::size_t kFramesToDestroy = 3;

std::string shown(const Json& value)
{
    return abbreviated(toText(value), 120);
}

/// For these the engine would write an error into the game's log, and carry on.
Result<void> checkAcceptable(const Setting& setting, const Json& value)
{
    if (value.is_null())
        return fail(ErrorCode::InvalidValue, concat("The ", setting.noun, " cannot be null. Send a string."));
    if (setting.getter == Binding::Layer && (value < 0 || value > 31))
        return fail(ErrorCode::InvalidValue, concat("There is no layer ", shown(value), ". Send one from 0 to 31."));
    if (setting.isOfTransform &&
        !std::all_of(value.begin(), value.end(), [](const Json& each) { return each.is_number(); }))
        return fail(ErrorCode::InvalidValue, concat("A ", setting.noun, " cannot be NaN or infinite."));
    return {};
}

Result<Progress> change(World& world, Call& call, Object* gameObject, const Setting& setting)
{
    if (!call.arguments.contains("value"))
        return fail(ErrorCode::InvalidArguments, concat("'value' is required for ", setting.action, "."));
    Engine& engine = world.engine;
    Object* self = setting.isOfTransform ? engine.getObject(Binding::GameObjectTransform, gameObject) : gameObject;
    const Slot cell = engineValue(world, setting.getter, self);
    const Json previous = plainValueOf(world, cell);
    PLAYSCOPE_CHECK(assignValue(world, cell, call.arguments["value"], Accessors::Refuse));
    const Json wanted = plainValueOf(world, cell);
    PLAYSCOPE_CHECK(checkAcceptable(setting, wanted));

    const std::string what = concat("the ", setting.noun, " of ", engine.pathOf(gameObject));
    PLAYSCOPE_CHECK(call.permit({}, concat("Set ", what, " to ", shown(wanted))));
    call.result["reference"] = world.references.refer(gameObject);
    if (!setting.isOfTransform)
        world.board.noteEdit();
    engine.bindings().invokeWith(setting.setter, self, std::array<const std::byte*, 1>{cell.address});

    // Activating an object runs its scripts, which may destroy it.
    const Json actual = engine.isAlive(self) ? readEngineValue(world, setting.getter, self) : Json();
    if (!setting.isOfTransform && actual != wanted) {
        return fail(ErrorCode::WriteFailed,
                    concat("Unity did not keep ", shown(wanted), " as ", what, ": ",
                           actual.is_null() ? "the object was destroyed" : concat("it is ", shown(actual)),
                           ". The game's log may say why."));
    }
    call.result["status"] = "changed";
    call.result["value"] = actual;
    if (call.granted.has(Capability::Read))
        call.result["previous"] = previous;
    call.result["summary"] = concat("Set ", what, " to ", shown(actual));
    return Progress::Done;
}

Result<Progress> duplicate(World& world, Call& call, Object* original)
{
    Engine& engine = world.engine;
    const std::string path = engine.pathOf(original);
    PLAYSCOPE_CHECK(call.permit({}, concat("Duplicate ", path)));

    // The copy goes beside the original. That of an asset goes into the active scene.
    const std::optional<SceneHandle> scene = engine.sceneOf(original);
    Object* parent =
        scene ? engine.getObject(Binding::Parent, engine.getObject(Binding::GameObjectTransform, original)) : nullptr;
    world.board.noteEdit();
    Object* copy = engine.bindings().invoke(Binding::Instantiate, nullptr, original, parent, false);
    if (!copy || !engine.isAlive(copy))
        return fail(ErrorCode::WriteFailed, concat("The copy of ", path, " destroyed itself as it woke."));
    const bool isRoot = !engine.getObject(Binding::Parent, engine.getObject(Binding::GameObjectTransform, copy));
    if (scene && isRoot && engine.sceneOf(copy) == engine.activeScene() && scene != engine.activeScene())
        engine.bindings().invoke(Binding::MoveToScene, nullptr, copy, *scene);

    call.result["reference"] = world.references.refer(copy);
    call.result["status"] = "duplicated";
    call.result["summary"] = concat("Duplicated ", path, " as ", engine.pathOf(copy));
    return Progress::Done;
}

Result<Progress> destroy(World& world, Call& call, Object* gameObject)
{
    Engine& engine = world.engine;
    const std::string path = engine.pathOf(gameObject);
    if (!engine.sceneOf(gameObject) && engine.locationOutsideScenes(engine.rootOf(gameObject)) == Location::Asset)
        return fail(ErrorCode::WriteFailed, concat(path, " is an asset, and Unity does not destroy those."));
    PLAYSCOPE_CHECK(call.permit({Capability::Destructive}, concat("Destroy ", path)));

    call.result["reference"] = world.references.refer(gameObject);
    call.result["status"] = "destroyed";
    call.result["summary"] = concat("Destroyed ", path);
    engine.bindings().invoke(Binding::Destroy, nullptr, gameObject);
    return Progress::NextFrame;
}

Result<Progress> confirmDestroyed(World& world, const Call& call)
{
    if (!world.references.resolve(call.result["reference"].get_ref<const std::string&>())) {
        world.board.noteEdit();
        return Progress::Done;
    }
    if (call.steps < kFramesToDestroy)
        return Progress::NextFrame;
    return fail(ErrorCode::WriteFailed, "Unity did not destroy the object. The game's log may say why.");
}

} // namespace

Result<Progress> mutateGameObject(World& world, Call& call)
{
    if (call.steps > 0)
        return confirmDestroyed(world, call);
    PLAYSCOPE_TRY(subject, subjectOf(world, call));
    PLAYSCOPE_TRY(gameObject, gameObjectOf(world, subject));

    const std::string_view action = call.text("action");
    call.result["action"] = action;
    if (const auto* setting = std::ranges::find(kSettings, action, &Setting::action); setting != std::end(kSettings))
        return change(world, call, gameObject, *setting);
    // Someone who passes a component may think that only that is meant.
    if (gameObject != subject.root) {
        return fail(ErrorCode::ReferenceKindMismatch,
                    concat("The reference is a component, and ", action, " acts on a whole GameObject. Pass that of ",
                           "the GameObject, if you mean it: ", world.references.refer(gameObject), "."));
    }
    return action == "duplicate" ? duplicate(world, call, gameObject) : destroy(world, call, gameObject);
}

} // namespace playscope::agent
