#pragma once

// The value object of docs/values.md. Describing a value never runs game code.

#include "agent-dll/values/place.h"
#include "protocol/json.h"

namespace playscope::agent {

struct DescribeOptions {
    /// What a listing shows of a string, and what one read of it does, in UTF-16 units.
    static constexpr std::size_t kListedText = 256;
    static constexpr std::size_t kWholeText = 8000;

    std::size_t maxText = kListedText;
    std::size_t textOffset = 0;
    bool withEnumOptions = false;
};

/// A struct gets a reference only if `place` has a subject.
Json describeValue(World& world, const Place& place, const DescribeOptions& options = {});
/// `type` may be null.
Json describeUnavailable(const Type* type, std::string_view reason);

/// What a person calls the object: "World/Player (Health)", or its type.
std::string labelOf(World& world, Object* object);

} // namespace playscope::agent
