#include "agent-dll/tools/subject.h"

#include "agent-dll/text/text.h"

namespace playscope::agent {
namespace {

bool isOrDerivesFrom(World& world, const Type& type, std::string_view name)
{
    return type.shortName == name || type.fullName == name ||
           (type.parent && isOrDerivesFrom(world, world.types.of(type.parent), name));
}

Result<Object*> componentNamed(World& world, Object* gameObject, std::string_view name)
{
    const ObjectArray components = world.engine.componentsOf(gameObject);
    Object* match = nullptr;
    std::size_t matches = 0;
    for (Object* component : components.items) {
        if (component && isOrDerivesFrom(world, world.types.of(component), name)) {
            match = component;
            ++matches;
        }
    }
    if (matches == 1)
        return match;

    std::string listed;
    for (Object* component : components.items) {
        if (component && (matches == 0 || isOrDerivesFrom(world, world.types.of(component), name))) {
            listed += concat(listed.empty() ? "" : ", ", world.types.of(component).shortName,
                             matches == 0 ? "" : concat(" ", world.references.refer(component)));
        }
    }
    const std::string path = world.engine.pathOf(gameObject);
    if (matches == 0) {
        return fail(ErrorCode::ComponentUnavailable,
                    concat(path, " has no component '", name, "'. It has ", abbreviated(listed, 1000), "."));
    }
    return fail(ErrorCode::Ambiguous, concat(path, " has ", matches, " components that are a ", name,
                                             ". Pass the reference of one: ", abbreviated(listed, 1000), "."));
}

/// A path is looked up in a census, which is at least a frame old.
Result<void> checkStillAtPath(World& world, const Result<Subject>& subject, std::string_view path)
{
    if (subject) {
        const std::string actual = world.engine.pathOf(subject->root);
        if (actual == path || (path.starts_with('/') && actual == path.substr(1)) || actual.size() > kMaxPathBytes)
            return {};
    }
    world.board.noteEdit();
    return fail(ErrorCode::ObjectUnavailable, concat("The GameObject at '", abbreviated(path, 200),
                                                     "' has just been moved, renamed or destroyed. Try again."));
}

} // namespace

Result<Subject> subjectOf(World& world, const Call& call)
{
    Result<Subject> subject = world.references.resolve(call.subject);
    if (const std::string_view path = call.text("path"); !path.empty())
        PLAYSCOPE_CHECK(checkStillAtPath(world, subject, path));
    const std::string_view name = call.text("component");
    if (!subject || name.empty())
        return subject;
    PLAYSCOPE_TRY(gameObject, gameObjectOf(world, *subject));
    PLAYSCOPE_TRY(component, componentNamed(world, gameObject, name));
    return Subject{component};
}

Result<Object*> gameObjectOf(World& world, const Subject& subject)
{
    const Type& type = world.types.of(subject.root);
    if (subject.path.empty() && world.engine.isGameObject(type))
        return subject.root;
    if (subject.path.empty() && world.engine.isComponent(type))
        return world.engine.getObject(Binding::ComponentGameObject, subject.root);
    return fail(ErrorCode::ReferenceKindMismatch,
                concat("The reference is ", subject.path.empty() ? concat("a ", type.fullName) : "a struct",
                       ", not a GameObject or a component. Read it with inspect_managed_object."));
}

} // namespace playscope::agent
