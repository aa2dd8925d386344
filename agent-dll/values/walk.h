#pragma once

#include "agent-dll/values/member_path.h"
#include "agent-dll/values/place.h"

#include <boost/container/static_vector.hpp>

namespace playscope::agent {

enum class MemberKind : std::uint8_t { Any, Field, Property };

/// Follows a member path from an object, and keeps each place on the way so that a change can be handed back through
/// the structs that were copied. It belongs on the stack.
class Walk {
public:
    Walk(World& world, Accessors accessors) : m_world(world), m_accessors(accessors) {}

    /// Goes to `member` of `subject`, or to the subject itself if that is empty. `kind` is for the last name.
    Result<void> follow(const Subject& subject, std::string_view member = {}, MemberKind kind = MemberKind::Any);

    /// Where a walk of at least one step ended.
    const Place& place() const { return m_places.back(); }
    /// The object or struct at the end.
    Result<Instance> instance() const;

    /// Writes `value` at the end of the walk.
    Result<void> write(const Slot& value);

private:
    Result<Place> step(const Instance& from, PathStep step, MemberKind kind) const;

    World& m_world;
    Accessors m_accessors;
    Object* m_root = nullptr;
    boost::container::static_vector<Place, kMaxPathSteps> m_places;
};

} // namespace playscope::agent
