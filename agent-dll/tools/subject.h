#pragma once

// What a call is about, and what it may do to get there. Main thread only.

#include "agent-dll/link/call.h"
#include "agent-dll/values/walk.h"

namespace playscope::agent {

/// The call's object, struct or type; with a `component` argument, that component of its GameObject.
Result<Subject> subjectOf(World& world, const Call& call);
/// The same, but a call that names nothing is about the person's selection.
Result<Subject> subjectOrSelection(World& world, const Call& call);

/// The GameObject that the subject is, or is a component of.
Result<Object*> gameObjectOf(World& world, const Subject& subject);
/// The object, struct or statics that the subject leads to.
Result<Instance> instanceOf(World& world, const Call& call, const Subject& subject);
/// The type that the call names, or that of its object.
Result<const Type*> typeOfSubject(World& world, const Call& call);

/// No game code runs for a call that is going to be refused.
Accessors accessorsFor(const Call& call);
/// Turns a walk's refusal of a property into the refusal of the whole call, which `summary` describes.
Error explained(const Call& call, Error error, std::string summary);
MemberKind memberKindOf(const Call& call);
/// `field`, `property` or `item`.
std::string_view kindOf(const Place& place);

} // namespace playscope::agent
