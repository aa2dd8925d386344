#pragma once

#include "gateway/calls/gateway_tools.h"
#include "gateway/traces/view.h"

namespace playscope::gateway {

std::span<const ToolHandler> traceHandlers();
/// Whether the tool is one of those, and works on what TraceStore::view gives.
bool isAboutOneRecording(std::string_view tool);

/// The rest is shared by their files.
ReplyRoom roomFor(const ToolCall& call);
/// A trace's state, as docs/tracing.md lists it.
Json describeTrace(const Recording& recording, const Trace& trace);
/// Adds rows from the call's `offset` to `result[list]` while they fit, and marks the page.
void addPage(const ToolCall& call, Json& result, const char* list, std::size_t count,
             const std::function<Json(std::size_t index)>& rowAt);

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
