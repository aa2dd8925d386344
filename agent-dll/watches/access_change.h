#pragma once

#include "agent-dll/link/requester.h"
#include "agent-dll/values/guard.h"

namespace playscope::agent {

/// What the person has just decided, for the getters that run from frame to frame on an earlier decision.
struct AccessChange {
    /// The game's, as they now are.
    MemberRules rules;
    /// Clients' `properties` capability is now stricter than it was.
    bool losesProperties = false;
    /// The `owner` whose token was revoked, if any.
    std::string revoked;

    bool revokes(const Requester& requester) const { return requester.holdsToken && requester.owner == revoked; }
    bool takesPropertiesFrom(const Requester& requester) const { return losesProperties && !requester.isPerson; }
};

} // namespace playscope::agent
