#pragma once

#include "agent-dll/census/census_taker.h"
#include "agent-dll/references/reference_table.h"

namespace playscope::agent {

/// Everything that the agent holds inside the scripts' domain. Main thread only.
struct World {
    World(Runtime& gameRuntime, const ReferenceCodec& codec, StatusBoard& statusBoard)
        : runtime(gameRuntime),
          board(statusBoard),
          types(runtime),
          engine(runtime, types),
          census(runtime, types, engine, board),
          references(runtime, types, engine, codec, [this](InstanceId id) { return census.findGameObject(id); })
    {
    }

    Runtime& runtime;
    StatusBoard& board;
    Types types;
    Engine engine;
    CensusTaker census;
    ReferenceTable references;
};

} // namespace playscope::agent
