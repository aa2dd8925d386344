#pragma once

#include "protocol/state/home.h"

#include <chrono>

namespace playscope::gateway {

struct ServeOptions {
    /// Started by another command, which waits on stderr, and has no terminal.
    bool onDemand = false;
    /// Leave after this long with no client or window. 0 is never.
    std::chrono::seconds idleLimit{0};
    /// This MCP port or none. Without it, the home's last one if that is free.
    std::optional<std::uint16_t> port;
};

/// Runs the home's gateway until it is stopped.
Result<void> serve(const Home& home, const ServeOptions& options);

} // namespace playscope::gateway
