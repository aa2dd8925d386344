#pragma once

#include "gateway/traces/view.h"

namespace playscope::gateway {

/// The result of get_call_tree.
Json describeTree(const View& view, const Json& arguments, ReplyRoom room);

} // namespace playscope::gateway
