#pragma once

// What a call is about, on the main thread.

#include "agent-dll/link/call.h"
#include "agent-dll/world.h"

namespace playscope::agent {

/// The call's object or struct; with a `component` argument, that component of its GameObject.
Result<Subject> subjectOf(World& world, const Call& call);

/// The GameObject that the subject is, or is a component of.
Result<Object*> gameObjectOf(World& world, const Subject& subject);

} // namespace playscope::agent
