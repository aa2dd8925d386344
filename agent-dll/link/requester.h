#pragma once

#include <string>

namespace playscope::agent {

/// Who made a call, as the gateway vouches.
struct Requester {
    /// For people to read.
    std::string client;
    /// The same for all of one client's calls, and for no other's.
    std::string owner;
    bool isPerson = false;
    bool holdsToken = false;

    /// A token's holder sees only its own watches, scans and changes.
    bool maySee(const Requester& maker) const { return !holdsToken || maker.owner == owner; }
};

} // namespace playscope::agent
