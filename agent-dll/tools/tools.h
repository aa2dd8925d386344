#pragma once

// The handler of each agent tool. A `start…` function runs on the link thread; the others are main-thread steps.

#include "agent-dll/tools/handlers.h"

namespace playscope::agent {

void startRuntimeStatus(Services& services, const CallPointer& call);
void startHierarchySearch(Services& services, const CallPointer& call);
void startGetHierarchy(Services& services, const CallPointer& call);

Result<Progress> inspectGameObject(World& world, Call& call);
Result<Progress> listComponents(World& world, Call& call);
Result<Progress> mutateGameObject(World& world, Call& call);

Result<Progress> readMember(World& world, Call& call);
Result<Progress> inspectManagedObject(World& world, Call& call);
Result<Progress> readArray(World& world, Call& call);
Result<Progress> writeMember(World& world, Call& call);

} // namespace playscope::agent
