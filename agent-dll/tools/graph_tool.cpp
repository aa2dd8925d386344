#include "agent-dll/heap/object_set.h"
#include "agent-dll/heap/reference_plans.h"
#include "agent-dll/text/text.h"
#include "agent-dll/tools/handlers.h"
#include "agent-dll/tools/subject.h"
#include "agent-dll/values/describe_value.h"
#include "agent-dll/values/item_index.h"
#include "agent-dll/values/own_code.h"

namespace playscope::agent {
namespace {

constexpr std::size_t kMaxItems = 64;

/// Maps what one object leads to, nearest first, until the reply is full.
class GraphBuilder : public CallState {
public:
    GraphBuilder(World& world, Call& call, Object* start)
        : m_world(world), m_call(call), m_objects(world.runtime, world.types.system("Object").handle)
    {
        call.result = {{"nodes", Json::array()}, {"edges", Json::array()}, {"truncated", false}};
        addNode(start, 0);
    }

    Progress advance()
    {
        do {
            if (m_next == m_depths.size())
                return Progress::Done;
            expand(m_next++);
        } while (!m_call.isOutOfTime());
        m_call.noteProgress("Objects followed", m_next);
        return Progress::NextFrame;
    }

private:
    std::string_view kindOfNode(Object* object) const
    {
        const Type& type = m_world.types.of(object);
        if (m_world.engine.isGameObject(type))
            return "game_object";
        if (m_world.engine.isEngineObject(type))
            return m_world.engine.isComponent(type) ? "component" : "unity_object";
        return Collection::of(m_world, object) ? "array" : "managed_object";
    }

    /// Returns whether there was room for it in the reply. A guess from above, since printing it would take too long.
    bool spend(std::size_t textBytes)
    {
        m_bytes += 5 * textBytes / 2;
        if (m_bytes > kMaxReplyBytes)
            m_call.result["truncated"] = true;
        return m_bytes <= kMaxReplyBytes;
    }

    bool addNode(Object* object, std::size_t depth)
    {
        const Slot cell = newCell(m_world, m_world.types.system("Object"));
        storeResult(m_world, cell, object);
        const std::string label = abbreviated(
            describeValue(m_world, {.slot = cell}, {.withReferences = false})["display"].get<std::string>(), 60);
        const std::string type = abbreviated(m_world.types.of(object).fullName, 100);
        if (!spend(label.size() + type.size() + 96))
            return false;
        m_objects.insert(object);
        m_depths.push_back(depth);
        m_call.result["nodes"].push_back({{"reference", m_world.references.refer(object)},
                                          {"label", label},
                                          {"type", type},
                                          {"depth", depth},
                                          {"kind", kindOfNode(object)}});
        return true;
    }

    void addEdge(ObjectSet::Index from, Object* target, std::string_view label, std::string_view kind)
    {
        if (!target || m_world.types.of(target).storage == Storage::String || !m_world.types.of(target).isReference())
            return;
        const std::optional<ObjectSet::Index> known = m_objects.find(target);
        const std::size_t depth = m_depths[from] + 1;
        if (!known && (depth > m_call.count("depth") || m_depths.size() == m_call.count("limit"))) {
            m_call.result["truncated"] = true;
            return;
        }
        if ((!known && !addNode(target, depth)) || !spend(std::min<std::size_t>(label.size(), 60) + 56))
            return;
        const bool leadsBack = known && m_depths[*known] <= m_depths[from] && kind != "owner";
        m_call.result["edges"].push_back({{"from", from},
                                          {"to", known.value_or(m_depths.size() - 1)},
                                          {"label", abbreviated(label, 56)},
                                          {"kind", leadsBack ? "back_reference" : kind}});
    }

    void addEdgesIn(ObjectSet::Index from, const Slot& slot, std::string_view step, std::string_view kind)
    {
        for (const ReferencePlan::Edge& edge : m_world.plans->edgesInValue(*slot.type))
            addEdge(from, load<Object*>(slot.address + edge.offset), joinPaths(step, edge.label), kind);
    }

    void addItems(ObjectSet::Index from, const Instance& instance, const Collection& collection)
    {
        const bool hasKeys = collection.kind() == Collection::Kind::Dictionary;
        if (!hasKeys && m_world.plans->edgesInValue(collection.elementType()).empty())
            return;
        std::size_t position = collection.positionOfIndex(0);
        for (std::size_t index = 0; index < kMaxItems && position != collection.end();
             ++index, position = collection.positionAfter(position)) {
            const bool hasPlainKey = !hasKeys || collection.keyType().storage <= Storage::String;
            addEdgesIn(from, collection.valueAt(position),
                       hasPlainKey ? indexOfItem(m_world, instance, collection, index, position)
                                   : concat("value ", index),
                       "array_element");
            if (hasKeys)
                addEdgesIn(from, collection.keyAt(position), concat("key ", index), "array_element");
        }
        if (collection.count() > kMaxItems)
            m_call.result["truncated"] = true;
    }

    void expand(ObjectSet::Index index)
    {
        Engine& engine = m_world.engine;
        Object* object = m_objects[index];
        const Instance instance{contentsOf(m_world, object), {object}};
        const Type& type = *instance.contents.type;
        if (engine.isGameObject(type) && engine.isAlive(object)) {
            for (Object* component : engine.componentsOf(object).items)
                addEdge(index, component, "component", "component");
        } else if (engine.isComponent(type) && engine.isAlive(object)) {
            addEdge(index, engine.getObject(Binding::ComponentGameObject, object), "gameObject", "owner");
        }
        if (const std::optional<Collection> collection = Collection::of(m_world, object))
            addItems(index, instance, *collection);

        // The insides of .NET's own objects are of no interest, but for whom a delegate calls.
        for (const Member* field : m_world.types.membersOf(type).instanceFields) {
            const bool isCallee = type.isDelegate && (field->name == "m_target" || field->name == "delegates");
            if (field->type && !isPlayscopesOwn(*field->declaringType) &&
                (isCallee || field->isPublic || !field->declaringType->isClassLibrary))
                addEdgesIn(index, instance.contents.field(*field), field->key, "field");
        }
    }

    World& m_world;
    Call& m_call;
    ObjectSet m_objects;
    std::vector<std::size_t> m_depths;
    ObjectSet::Index m_next = 0;
    std::size_t m_bytes = 256;
};

Result<Progress> buildReferenceGraph(World& world, Call& call)
{
    if (auto* builder = call.state<GraphBuilder>())
        return builder->advance();
    PLAYSCOPE_TRY(subject, subjectOrSelection(world, call));
    if (!subject.root)
        return fail(ErrorCode::ReferenceKindMismatch,
                    "A graph starts from an object. Read one of the type's static fields, and pass its reference.");
    return call.keep<GraphBuilder>(world, call, subject.root).advance();
}

constexpr Handler kGraphHandlers[] = {{"build_reference_graph", onSubject<buildReferenceGraph>}};

} // namespace

std::span<const Handler> graphHandlers()
{
    return kGraphHandlers;
}

} // namespace playscope::agent
