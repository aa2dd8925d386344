#pragma once

// The bracketed path step that names an item: `[3]`, `[1,2]` for more dimensions, or a dictionary's key as JSON.

#include "agent-dll/values/place.h"

namespace playscope::agent {

std::optional<Collection> collectionOf(World& world, const Instance& instance);

Result<Place> findItem(World& world, const Instance& instance, std::string_view index);

/// The step for the `ordinal`th item, which is at `position`. Empty for a key that JSON cannot spell exactly.
std::string indexOfItem(World& world, const Instance& instance, const Collection& collection, std::size_t ordinal,
                        std::size_t position);

} // namespace playscope::agent
