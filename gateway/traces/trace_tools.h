#pragma once

// What the files of the tools for traces share.

#include "gateway/calls/gateway_tools.h"
#include "gateway/traces/view.h"

namespace playscope::gateway {

/// A trace's state, as docs/tracing.md lists it.
Json describeTrace(const Recording& recording, const Trace& trace);

void buildCallGraph(const ToolCall& call);
Result<Json> getTraceStatistics(const ToolCall& call);
Result<Json> getCallTree(const ToolCall& call);
Result<Json> getTraceTimeline(const ToolCall& call);
Result<Json> compareCaptures(const ToolCall& call);

void saveCapture(const ToolCall& call);
void exportCapture(const ToolCall& call);
void openCapture(const ToolCall& call);
Result<Json> listCaptures(const ToolCall& call);
Result<Json> closeCapture(const ToolCall& call);

} // namespace playscope::gateway
