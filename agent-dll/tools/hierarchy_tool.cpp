#include "agent-dll/tools/handlers.h"
#include "agent-dll/tools/page.h"
#include "agent-dll/tools/subject.h"

namespace playscope::agent {
namespace {

Json row(std::string reference, std::string name, std::string_view kind, bool active, Json childCount)
{
    Json json;
    json["reference"] = std::move(reference);
    json["name"] = std::move(name);
    json["kind"] = kind;
    json["active"] = active;
    json["child_count"] = std::move(childCount);
    return json;
}

Json rowOfGameObject(World& world, Object* gameObject)
{
    Engine& engine = world.engine;
    return row(world.references.refer(gameObject), engine.getText(Binding::Name, gameObject), "game_object",
               engine.getBoolean(Binding::ActiveInHierarchy, gameObject),
               engine.getInteger(Binding::ChildCount, engine.getObject(Binding::GameObjectTransform, gameObject)));
}

/// `rowAt(index)` may give null, for an item that has gone.
template <typename RowAt>
Progress listRows(Call& call, std::size_t total, RowAt rowAt)
{
    Json& children = listIn(call, "children");
    call.result["total"] = total;
    return fillPage(call, total, call.count("limit"), [&](std::size_t index) {
        if (Json child = rowAt(index); !child.is_null())
            children.push_back(std::move(child));
    });
}

Result<Progress> listScenes(World& world, Call& call)
{
    Engine& engine = world.engine;
    const std::vector<SceneHandle> scenes = allScenes(engine, call.snapshot->facts());
    const ReferenceCodec& codec = world.codec;
    const SceneHandle active = engine.activeScene();
    return listRows(call, scenes.size() + 1, [&](std::size_t index) {
        if (index == scenes.size())
            return row(codec.encode({Token::Kind::NoScene}), "Assets and hidden objects", "no_scene", false, nullptr);
        const SceneHandle scene = scenes[index];
        return row(codec.encode({Token::Kind::Scene, static_cast<std::uint64_t>(scene)}), engine.nameOf(scene), "scene",
                   scene == active, engine.rootCountOf(scene));
    });
}

Result<Progress> listRoots(World& world, Call& call)
{
    PLAYSCOPE_TRY(token, world.codec.decode(call.subject));
    const SceneHandle scene{token.number};
    if (!world.engine.isValid(scene))
        return fail(ErrorCode::ReferenceExpired, "The scene was unloaded. List the scenes again, without 'parent'.");
    const ObjectArray roots = world.engine.rootsOf(scene);
    // Getting the roots of a flat scene can take the whole budget, and would again in each further frame.
    call.extendSlice();
    return listRows(call, roots.items.size(),
                    [&](std::size_t index) { return rowOfGameObject(world, roots.items[index]); });
}

Result<Progress> listOutsideScenes(World& world, Call& call)
{
    const auto roots = call.snapshot->rootsOutsideScenes();
    return listRows(call, roots.size(), [&](std::size_t index) {
        const Snapshot::Node& node = call.snapshot->nodes()[roots[index]];
        Object* gameObject = world.census.findGameObject(node.id);
        if (!gameObject || !world.engine.isAlive(gameObject))
            return Json();
        Json json = rowOfGameObject(world, gameObject);
        json["location"] = nameOf(node.location);
        return json;
    });
}

Result<Progress> listChildren(World& world, Call& call)
{
    Engine& engine = world.engine;
    PLAYSCOPE_TRY(subject, subjectOf(world, call));
    PLAYSCOPE_TRY(gameObject, gameObjectOf(world, subject));
    Object* transform = engine.getObject(Binding::GameObjectTransform, gameObject);
    const auto count = static_cast<std::size_t>(engine.getInteger(Binding::ChildCount, transform));
    return listRows(call, count, [&](std::size_t index) {
        Object* child = engine.childOf(transform, static_cast<std::int32_t>(index));
        return rowOfGameObject(world, engine.getObject(Binding::ComponentGameObject, child));
    });
}

void startGetHierarchy(Services& services, const CallPointer& call)
{
    const auto runWithSnapshot = [&](Freshness freshness, Call::Step step) {
        withSnapshot(services, call, freshness, [&services, call, step] { runOnMainThread(services, call, step); });
    };
    call->subject = call->text("parent");
    if (call->subject.empty())
        return runWithSnapshot(Freshness::Scenes, listScenes);

    const Result<Token> parent = services.codec.decode(call->subject);
    if (!parent)
        call->answer(fail(parent.error()));
    else if (parent->kind == Token::Kind::NoScene)
        runWithSnapshot(Freshness::Recent, listOutsideScenes);
    else
        runOnMainThread(services, call, parent->kind == Token::Kind::Scene ? listRoots : listChildren);
}

constexpr Handler kHierarchyHandlers[] = {{"get_hierarchy", startGetHierarchy}};

} // namespace

std::span<const Handler> hierarchyHandlers()
{
    return kHierarchyHandlers;
}

} // namespace playscope::agent
