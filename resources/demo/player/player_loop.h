#pragma once

#include "resources/demo/player/host.h"
#include "resources/demo/player/options.h"

#include <chrono>

namespace playscope::demo {

/// From now on SIGINT and SIGTERM ask the player to quit. A second one ends it, in case the game hangs.
void catchQuitSignals();
bool quitSignalled();

/// Returns early only on a quit signal: the collector interrupts sleeps with signals of its own.
void sleepUntil(std::chrono::steady_clock::time_point deadline);

/// Runs frames until the game, the user or `--frames` ends it.
void runPlayerLoop(Host& host, const Options& options);

} // namespace playscope::demo
