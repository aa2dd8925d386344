#pragma once

#include "gateway/access/caller.h"
#include "gateway/targets/target_registry.h"
#include "protocol/tools/catalog.h"

namespace playscope::gateway {

/// Where a client's calls go when they do not say: `playscope stdio --target` or `--game-pid`.
struct DefaultTarget {
    std::string id;
    std::int64_t pid = 0;
    /// Where the client was started. Inside a project, that means the project's Editor.
    std::string folder;
};

/// The target that a call means. It may have gone.
struct Route {
    std::string id;
    bool hasReference = false;
};

using TargetList = std::vector<std::shared_ptr<Target>>;

/// The listed targets that the caller may reach. To it, the others do not exist.
TargetList targetsOf(const Caller& caller, const TargetRegistry& registry);
/// Null if it is not among them.
std::shared_ptr<Target> findTarget(const TargetList& targets, std::string_view id);

/// Whether a `target` argument is a project's folder, and no id or kind.
bool namesPath(std::string_view target);

/// Takes the `target` argument (an id, a kind or a project's folder), or else a reference's target, the client's
/// default, the Editor of the client's folder, or the only live target that fits. `arguments` must have passed the
/// tool's schema.
Result<Route> chooseRoute(const TargetList& targets, const ToolDeclaration& tool, const Json& arguments,
                          const DefaultTarget& fallback);

Result<std::shared_ptr<Target>> followRoute(const TargetList& targets, const Route& route);

} // namespace playscope::gateway
