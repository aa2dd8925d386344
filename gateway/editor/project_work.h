#pragma once

// For the tools that work on an Editor's project. Each starts one job of the package, which does its steps by itself,
// so that the job goes on and keeps its deadline without a gateway.

#include "gateway/editor/editor_link.h"

namespace playscope::gateway {

/// The step that starts a call's job, which is named `<request id>/work`.
inline constexpr std::string_view kWorkStep = "work";

/// Starts a job in the Editor's queue, with the call's deadline, and waits for it. If the call is cancelled, so is the
/// job, and `then` is not called.
void runWork(const ToolCall& call, std::string_view operation, Json arguments, editor::OnWaited then);

/// The folder of the project that the call's Editor has open.
std::filesystem::path projectOf(const ToolCall& call);
/// Where a file may be written: `path`, taken from the project's folder, if it leads into that or into the caller's
/// output folder.
Result<std::filesystem::path> writablePath(const ToolCall& call, std::string_view argument, const std::string& path);

} // namespace playscope::gateway
