#include "agent-dll/heap/object_set.h"
#include "agent-dll/text/text.h"
#include "agent-dll/tools/handlers.h"
#include "agent-dll/tools/subject.h"
#include "agent-dll/values/describe_value.h"
#include "agent-dll/values/engine_value.h"
#include "agent-dll/values/fingerprint.h"
#include "agent-dll/values/item_index.h"

namespace playscope::agent {
namespace {

constexpr std::size_t kMaxEntries = 100'000;
constexpr std::size_t kMaxFlatBytes = 2 << 20;
constexpr std::size_t kMaxFlatItems = 10'000;

constexpr std::pair<const char*, Binding> kOfGameObject[] = {
    {"name", Binding::Name}, {"activeSelf", Binding::ActiveSelf}, {"tag", Binding::Tag}, {"layer", Binding::Layer}};
constexpr std::pair<const char*, Binding> kOfTransform[] = {{"localPosition", Binding::LocalPosition},
                                                            {"localEulerAngles", Binding::LocalRotation},
                                                            {"localScale", Binding::LocalScale}};

/// Tells apart things of the same name under one parent: Body, Body#2.
class Numbering {
public:
    std::string next(const std::string& name)
    {
        const std::size_t count = ++m_counts[name];
        return count == 1 ? name : concat(name, "#", count);
    }

private:
    std::map<std::string, std::size_t> m_counts;
};

/// Lists every value under an object, by a path that starts there, nearest first. An object that is met again is given
/// as the path where it was first.
class Flattener : public CallState {
public:
    Flattener(World& world, Call& call, const Instance& start)
        : m_world(world), m_call(call), m_objects(world.runtime, world.types.system("Object").handle)
    {
        call.result = {{"label", labelOf(world, start.subject)},
                       {"reference", world.references.refer(start.subject)},
                       {"entries", Json::array()},
                       {"truncated", false}};
        if (start.isInline || start.hasOnlyStatics())
            addFields(start, "", call.count("depth"));
        else
            enqueue(start.contents.owner, "", call.count("depth"));
    }

    Progress advance()
    {
        while (m_next < m_visits.size() && !m_isFull) {
            if (visit(m_next))
                ++m_next;
            m_call.noteProgress("Objects read", m_next);
            if (m_next < m_visits.size() && m_call.isOutOfTime())
                return Progress::NextFrame;
        }
        m_call.result["frames"] = m_call.steps + 1;
        return Progress::Done;
    }

private:
    struct Visit {
        std::string path;
        std::size_t depthLeft = 0;
        /// Of a collection's items or a GameObject's children, which may take several frames.
        std::size_t done = 0;
        std::size_t position = 0;
        Numbering children;
    };

    void add(const std::string& path, std::string text)
    {
        Json& entries = m_call.result["entries"];
        m_bytes += path.size() + text.size();
        m_isFull = entries.size() >= kMaxEntries || m_bytes > kMaxFlatBytes;
        if (m_isFull)
            m_call.result["truncated"] = true;
        else
            entries.push_back(Json::array({path, std::move(text)}));
    }

    /// Returns the path where the object was first met, if this is not the first time.
    const std::string* enqueue(Object* object, const std::string& path, std::size_t depthLeft)
    {
        const auto [index, isNew] = m_objects.insert(object);
        if (!isNew)
            return &m_visits[index].path;
        m_visits.push_back({path, depthLeft});
        return nullptr;
    }

    void addValue(const Place& place, const std::string& path, std::size_t depthLeft)
    {
        const Json value = describeValue(m_world, place, {.withReferences = false});
        const Json& kind = value["kind"];
        if (kind == "value_type") {
            if (const Result<Instance> inner = enter(m_world, place); inner && (inner->isInline || depthLeft > 0))
                return addFields(*inner, path, inner->isInline ? depthLeft : depthLeft - 1);
        }
        std::string text = kind == "string" ? toText(value["value"]) : value["display"].get<std::string>();
        if (value.contains("truncated"))
            text += concat("… (", fingerprintOf(m_world, place.slot) % 1'000'000, ")");

        const bool isObject = kind == "object_reference" || kind == "array_reference";
        if (isObject && value.contains("unity_object") && !value.contains("destroyed"))
            text += concat(" ", m_world.engine.instanceId(place.slot.object()));
        else if (const std::string* first = isObject && depthLeft > 0 && !value.contains("unity_object")
                                                ? enqueue(place.slot.object(), path, depthLeft - 1)
                                                : nullptr)
            text = concat("the same as ", first->empty() ? "the object itself" : *first);
        add(path, std::move(text));
    }

    void addFields(const Instance& instance, const std::string& path, std::size_t depthLeft)
    {
        for (const Member& member : m_world.types.membersOf(*instance.contents.type).all) {
            const bool isLibraryObject = !instance.isInline && member.declaringType->isClassLibrary && !member.isPublic;
            if (member.isProperty || member.isStatic != instance.hasOnlyStatics() || member.field.isConstant ||
                isLibraryObject || !isWorthListing(member))
                continue;
            if (const Result<Place> place = placeOfMember(m_world, instance, member, Accessors()))
                addValue(*place, joinPaths(path, member.key), depthLeft);
        }
    }

    bool addItems(Visit& state, const Instance& instance, const Collection& collection)
    {
        if (state.done == 0)
            state.position = collection.positionOfIndex(0);
        for (std::size_t turn = 0; state.position < collection.end() && state.done < kMaxFlatItems; ++turn) {
            if (turn == 64)
                return false;
            std::string step = indexOfItem(m_world, instance, collection, state.done, state.position);
            if (step.empty() || step.size() > 200)
                step = concat("[#", state.done, "]");
            addValue(placeOfItem(instance, collection, state.position, step), joinPaths(state.path, step),
                     state.depthLeft);
            state.position = collection.positionAfter(state.position);
            ++state.done;
        }
        if (state.position < collection.end())
            m_call.result["truncated"] = true;
        return true;
    }

    void addEngineValues(const std::string& path, Object* self, std::span<const std::pair<const char*, Binding>> values)
    {
        for (const auto& [name, getter] : values)
            addValue({.slot = engineValue(m_world, getter, self)}, joinPaths(path, name), 0);
    }

    /// Its components are `path:Type`, and its children `path/Name`.
    bool addGameObject(Visit& state, Object* gameObject)
    {
        Engine& engine = m_world.engine;
        Object* transform = engine.getObject(Binding::GameObjectTransform, gameObject);
        if (state.done == 0) {
            addEngineValues(state.path, gameObject, kOfGameObject);
            addEngineValues(state.path, transform, kOfTransform);
            Numbering components;
            for (Object* component : engine.componentsOf(gameObject).items) {
                if (!component || component == transform)
                    continue;
                const std::string path = concat(state.path, state.path.empty() ? "" : ":",
                                                components.next(m_world.types.of(component).shortName));
                add(path, engine.isEnabled(component).value_or(true) ? "enabled" : "disabled");
                enqueue(component, path, state.depthLeft);
            }
        }
        const auto children =
            m_call.flag("children") ? static_cast<std::size_t>(engine.getInteger(Binding::ChildCount, transform)) : 0;
        for (const std::size_t end = std::min(children, state.done + 64); state.done < end; ++state.done) {
            Object* child = engine.getObject(Binding::ComponentGameObject,
                                             engine.childOf(transform, static_cast<std::int32_t>(state.done)));
            enqueue(child, concat(state.path, "/", state.children.next(engine.getText(Binding::Name, child))),
                    state.depthLeft);
        }
        return state.done >= children;
    }

    /// Returns whether the object is done.
    bool visit(ObjectSet::Index index)
    {
        Object* object = m_objects[index];
        Visit& state = m_visits[index];
        const Instance instance{contentsOf(m_world, object), {object}};
        if (!m_world.references.checkAlive(object))
            return true;
        if (m_world.engine.isGameObject(*instance.contents.type))
            return addGameObject(state, object);
        if (state.done == 0)
            addFields(instance, state.path, state.depthLeft);
        const std::optional<Collection> collection = Collection::of(m_world, object);
        return !collection || addItems(state, instance, *collection);
    }

    World& m_world;
    Call& m_call;
    ObjectSet m_objects;
    /// One for each of `m_objects`.
    std::deque<Visit> m_visits;
    ObjectSet::Index m_next = 0;
    std::size_t m_bytes = 0;
    bool m_isFull = false;
};

Result<Progress> flattenObject(World& world, Call& call)
{
    if (auto* flattener = call.state<Flattener>())
        return flattener->advance();
    PLAYSCOPE_TRY(subject, subjectOrSelection(world, call));
    PLAYSCOPE_TRY(instance, instanceOf(world, call, subject));
    return call.keep<Flattener>(world, call, instance).advance();
}

constexpr Handler kFlattenHandlers[] = {{"flatten_object", onSubject<flattenObject>}};

} // namespace

std::span<const Handler> flattenHandlers()
{
    return kFlattenHandlers;
}

} // namespace playscope::agent
