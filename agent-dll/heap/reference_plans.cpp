#include "agent-dll/heap/reference_plans.h"

#include "agent-dll/values/member_path.h"

namespace playscope::agent {

const ReferencePlan& ReferencePlans::of(Class* type)
{
    const auto [entry, isNew] = m_plans.try_emplace(type);
    ReferencePlan& plan = entry->second;
    if (!isNew)
        return plan;
    plan.type = &m_types.of(type);
    if (plan.type->storage == Storage::Array) {
        const Type& element = m_types.of(plan.type->element);
        plan.edges = edgesInValue(element);
        plan.stride = element.size;
    } else if (plan.type->storage == Storage::Object || plan.type->storage == Storage::Struct) {
        addFields(plan.edges, *plan.type);
    }
    return plan;
}

std::vector<ReferencePlan::Edge> ReferencePlans::edgesInValue(const Type& type)
{
    if (type.isReference())
        return {{}};
    std::vector<ReferencePlan::Edge> edges;
    // The pairs of a ConditionalWeakTable keep nothing alive.
    if (type.storage == Storage::Struct && !type.is("System.Runtime.CompilerServices", "Ephemeron"))
        addFields(edges, type);
    return edges;
}

void ReferencePlans::addFields(std::vector<ReferencePlan::Edge>& edges, const Type& type)
{
    for (const Member* field : m_types.membersOf(type).instanceFields) {
        if (!field->type)
            continue;
        for (const ReferencePlan::Edge& inner : edgesInValue(*field->type))
            edges.push_back({field->field.offset + inner.offset, joinPaths(field->key, inner.label)});
    }
}

} // namespace playscope::agent
