#pragma once

#include "agent-dll/runtime/types.h"

namespace playscope::agent {

/// Where the references are in an object of one class, so that a walk of the heap asks the runtime once for each class.
struct ReferencePlan {
    struct Edge {
        std::size_t offset = 0;
        /// The field, after the structs that it is in. Empty for an array's element itself.
        std::string label;
    };

    const Type* type = nullptr;
    /// For an array, those of one element.
    std::vector<Edge> edges;
    /// Zero unless it is an array.
    std::size_t stride = 0;
};

/// What it returns lives as long as it does.
class ReferencePlans {
public:
    explicit ReferencePlans(Types& types) : m_types(types) {}

    const ReferencePlan& of(Class* type);
    /// The references in a field or an element of this type.
    std::vector<ReferencePlan::Edge> edgesInValue(const Type& type);

private:
    void addFields(std::vector<ReferencePlan::Edge>& edges, const Type& type);

    Types& m_types;
    std::unordered_map<Class*, ReferencePlan> m_plans;
};

} // namespace playscope::agent
