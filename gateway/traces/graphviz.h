#pragma once

#include "protocol/error.h"

namespace playscope::gateway {

/// Lays out a graph with Graphviz's `dot` engine, and renders it in one of Graphviz's formats. The library is loaded at
/// the first call, so that it costs nothing until then. It can take seconds, so keep it off the loop's thread.
Result<std::string> renderGraph(const std::string& dot, const char* format);

} // namespace playscope::gateway
