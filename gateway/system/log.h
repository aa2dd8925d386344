#pragma once

#include <filesystem>
#include <string_view>

/// The gateway's own log, for faults and for what it does unasked. Calls go to the audit log. Safe from any thread.
namespace playscope::gateway::log {

/// Writes to `file`, of which two generations of 1 MiB are kept, and with `echo` to stderr as well.
void open(const std::filesystem::path& file, bool echo);
void info(std::string_view message);
void warn(std::string_view message);

} // namespace playscope::gateway::log
