#pragma once

#include "gateway/calls/gateway_tools.h"
#include "gateway/system/worker.h"

namespace playscope::gateway {

/// What the screenshot tools share.
struct Darkroom {
    /// More than this many pictures at once are refused, since each may hold 25 MB.
    static constexpr long kMaxAtOnce = 8;

    explicit Darkroom(EventLoop& loop) : worker(loop) {}

    /// Encodes, compares and saves, so that the loop goes on meanwhile.
    Worker worker;
    /// Each picture under way holds a copy.
    const std::shared_ptr<int> ticket = std::make_shared<int>();
};

} // namespace playscope::gateway
