#pragma once

#include "protocol/json.h"

#include <functional>

namespace playscope::gateway {

/// How far a call has come with one stage of its work. The count starts again with each stage.
struct CallProgress {
    /// Names the stage and what is counted.
    std::string stage;
    std::int64_t done = 0;
    /// 0 if it is not known.
    std::int64_t total = 0;
};

/// Never called after the call's outcome.
using OnProgress = std::function<void(const CallProgress&)>;

/// The parameters of a link's `progress` notice, but for the request's id.
Json progressToJson(const CallProgress& progress);
CallProgress progressFromJson(const Json& params);

} // namespace playscope::gateway
