#pragma once

#include "protocol/error.h"

#include <vector>

namespace playscope::agent {

/// One step of a path such as `items[3].count`, `grid[1,2]` or `prices["sword"]`.
struct PathStep {
    /// A member's key, or the brackets with the JSON between them. It points into the parsed text.
    std::string_view text;

    bool isIndex() const { return text.starts_with('['); }
};

inline constexpr std::size_t kMaxPathSteps = 32;

/// An empty text has no steps. Fails with InvalidArguments.
Result<std::vector<PathStep>> parseMemberPath(std::string_view text);

/// `path` followed by `more`, either of which may be empty.
std::string joinPaths(std::string_view path, std::string_view more);

} // namespace playscope::agent
