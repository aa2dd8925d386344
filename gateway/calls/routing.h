#pragma once

#include "gateway/targets/target_registry.h"
#include "protocol/tools/catalog.h"

namespace playscope::gateway {

/// Where a client's calls go when they do not say: `playscope stdio --target` or `--game-pid`.
struct DefaultTarget {
    std::string id;
    std::int64_t pid = 0;
};

/// The target that a call means. It may have gone.
struct Route {
    std::string id;
    bool hasReference = false;
};

/// Takes the `target` argument, or else a reference's target, the client's default, or the only live target.
/// `arguments` must have passed the tool's schema.
Result<Route> chooseRoute(const TargetRegistry& targets, const ToolDeclaration& tool, const Json& arguments,
                          const DefaultTarget& fallback);

Result<std::shared_ptr<Target>> followRoute(const TargetRegistry& targets, const Route& route);

} // namespace playscope::gateway
