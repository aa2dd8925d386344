#include "agent-dll/changes/change_log.h"
#include "agent-dll/text/text.h"
#include "agent-dll/tools/handlers.h"

namespace playscope::agent {
namespace {

/// LoadScene takes effect in the next frame.
constexpr std::size_t kFramesToLoad = 10;

struct Loading : CallState {
    std::vector<SceneHandle> before;
};

Result<Progress> begin(World& world, Call& call)
{
    const auto index = call.arguments["build_index"].get<std::int32_t>();
    const std::string_view name = call.text("name");
    if ((index >= 0) == !name.empty())
        return fail(ErrorCode::InvalidArguments, "Say which scene with either 'build_index' or 'name'.");

    if (world.engine.isInEditMode())
        return fail(ErrorCode::ToolNotAllowed,
                    "load_scene is for a running game, and the Editor is in Edit Mode. Nothing was loaded. Open the "
                    "scene with open_scene, which looks for unsaved changes first.");

    Bindings& bindings = world.engine.bindings();
    Object* nameObject = world.runtime.newString(toUtf16(name));
    const std::string label =
        name.empty() ? concat("the scene with build index ", index) : concat("the scene '", name, "'");
    // For a scene that is not there, Unity only writes an error into the log.
    Object* canLoad = name.empty() ? bindings.invoke(Binding::CanLoadSceneAt, nullptr, index)
                                   : bindings.invoke(Binding::CanLoadSceneNamed, nullptr, nameObject);
    if (*world.runtime.dataOf(canLoad) == std::byte{0})
        return fail(ErrorCode::ObjectUnavailable, concat("This build does not have ", label, ". Nothing was loaded."));
    PLAYSCOPE_CHECK(call.permit(
        {}, concat("Load ", label, call.flag("additive") ? " beside the others" : " in place of all others")));

    call.keep<Loading>().before = world.engine.listedScenes();
    const std::int32_t mode = call.flag("additive") ? 1 : 0;
    if (name.empty())
        bindings.invoke(Binding::LoadSceneAt, nullptr, index, mode);
    else
        bindings.invoke(Binding::LoadSceneNamed, nullptr, nameObject, mode);
    return Progress::NextFrame;
}

Result<Progress> loadScene(World& world, Call& call)
{
    const auto* loading = call.state<Loading>();
    if (!loading)
        return begin(world, call);

    const std::vector<SceneHandle> scenes = world.engine.listedScenes();
    const auto loaded = std::ranges::find_if(scenes, [&](SceneHandle scene) {
        return std::ranges::count(loading->before, scene) == 0 && world.engine.isLoaded(scene);
    });
    if (loaded == scenes.end()) {
        if (call.steps < kFramesToLoad)
            return Progress::NextFrame;
        return fail(ErrorCode::OutcomeUnknown,
                    "Unity took the request, and has not loaded the scene yet. get_hierarchy and get_logs show more.");
    }
    world.board.noteScenes(scenes);
    const std::string name = world.engine.nameOf(*loaded);
    call.result = {{"status", "loaded"},
                   {"scene", name},
                   {"reference", world.codec.encode({Token::Kind::Scene, static_cast<std::uint64_t>(*loaded)})}};
    world.changes->record(
        call, {.summary = concat("Loaded the scene ", name),
               .whyNotUndoable = "A scene's scripts have run, and those of any that it replaced have ended."});
    return Progress::Done;
}

constexpr Handler kSceneHandlers[] = {{"load_scene", patiently<onMainThread<loadScene>>}};

} // namespace

std::span<const Handler> sceneHandlers()
{
    return kSceneHandlers;
}

} // namespace playscope::agent
