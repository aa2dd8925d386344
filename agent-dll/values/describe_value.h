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
    bool withReferences = true;
};

/// A struct gets a reference only if `place` has a subject.
Json describeValue(World& world, const Place& place, const DescribeOptions& options = {});
/// `type` may be null.
Json describeUnavailable(const Type* type, std::string_view reason);

/// The `kind` that a value of this type has.
std::string_view kindOf(World& world, const Type& type);
/// `[{name, value}]`, or null for an enum with more names than fit in a reply.
Json optionsOfEnum(World& world, const Type& type);
/// A value object's scalar as itself, and its vector as an array. Nothing for anything else.
std::optional<Json> plainPartOf(const Json& value);

/// What a person calls the object: "World/Player (Health)", or its type.
std::string labelOf(World& world, Object* object);
/// The same for a subject, and a member of it.
std::string labelOf(World& world, const Subject& subject, std::string_view member = {});

} // namespace playscope::agent
