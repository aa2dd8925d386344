#pragma once

#include "gateway/traces/view.h"

namespace playscope::gateway {

/// The result of get_trace_timeline.
Result<Json> describeTimeline(const View& view, const Json& arguments, ReplyRoom room);

} // namespace playscope::gateway
