#include "agent-dll/tools/subject.h"

#include "agent-dll/text/text.h"
#include "agent-dll/values/describe_value.h"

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
    if (call.subject.empty()) {
        std::string choices;
        for (const Property& argument : call.tool.input.properties) {
            if ((argument.schema.isReference && argument.name != "method_reference") || argument.name == "path" ||
                argument.name == "type")
                choices += concat(choices.empty() ? "'" : " or '", argument.name, "'");
        }
        return fail(ErrorCode::InvalidArguments, concat("Say what you mean with ", choices, "."));
    }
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

Result<Subject> subjectOrSelection(World& world, const Call& call)
{
    if (!call.subject.empty())
        return subjectOf(world, call);
    if (Result<Subject> selected = world.references.resolve(world.selection))
        return selected;
    return fail(ErrorCode::SelectionRequired,
                "Nothing is selected in the workbench. Pass 'reference' or 'path'; hierarchy_search gives both.");
}

Result<Object*> gameObjectOf(World& world, const Subject& subject)
{
    const Type* type = subject.root && subject.path.empty() ? &world.types.of(subject.root) : nullptr;
    if (type && world.engine.isGameObject(*type))
        return subject.root;
    if (type && world.engine.isComponent(*type))
        return world.engine.getObject(Binding::ComponentGameObject, subject.root);
    return fail(ErrorCode::ReferenceKindMismatch,
                concat("The reference is a ", type ? type->fullName : "type or a struct",
                       ", not a GameObject or a component. Read it with inspect_managed_object."));
}

Result<Instance> instanceOf(World& world, const Call& call, const Subject& subject)
{
    Walk walk(world, accessorsFor(call));
    if (Result<void> walked = walk.follow(subject); !walked)
        return fail(explained(call, std::move(walked.error()), concat("Read ", labelOf(world, subject))));
    return walk.instance();
}

Result<const Type*> typeOfSubject(World& world, const Call& call)
{
    PLAYSCOPE_TRY(subject, subjectOf(world, call));
    if (subject.statics && subject.path.empty())
        return subject.statics;
    PLAYSCOPE_TRY(instance, instanceOf(world, call, subject));
    return instance.contents.type;
}

Accessors accessorsFor(const Call& call)
{
    return {((call.tool.needs | CapabilitySet{Capability::Properties}) - call.granted).empty(), &call.rules};
}

Error explained(const Call& call, Error error, std::string summary)
{
    if (error.missing.empty())
        return error;
    Result<void> permitted = call.permit(error.missing, std::move(summary));
    if (!permitted)
        return std::move(permitted.error());
    return {ErrorCode::InvalidValue,
            "The reference leads through a property, which is not run for a key or for this value."};
}

MemberKind memberKindOf(const Call& call)
{
    const std::string_view kind = call.text("kind");
    return kind == "field" ? MemberKind::Field : (kind == "property" ? MemberKind::Property : MemberKind::Any);
}

std::string_view kindOf(const Place& place)
{
    return !place.member ? "item" : (place.member->isProperty ? "property" : "field");
}

} // namespace playscope::agent
