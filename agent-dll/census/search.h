#pragma once

#include "agent-dll/census/snapshot.h"

namespace playscope::agent {

/// The objects that have `query`, in any case, in their name, path, tag or a component's type, or as their id.
/// An exact name or id comes first; then a name that starts with it, a name that holds it, a tag or a component,
/// and a path. Equals keep the order of the hierarchy.
std::vector<Snapshot::Index> search(const Snapshot& snapshot, std::string_view query, bool activeOnly);

} // namespace playscope::agent
