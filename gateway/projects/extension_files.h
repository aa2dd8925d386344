#pragma once

// The only way to the files of a project's extensions. Paths are relative to their folder, with slashes, and none leads
// out of it, by dots or by links. Any thread.

#include "protocol/error.h"

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace playscope::gateway {

/// Where the users of PuerTS Unity MCP keep theirs.
inline constexpr const char* kExtensionFolderName = "puerts-unity-mcp-extension";
inline constexpr std::size_t kMaxExtensionFiles = 5000;
inline constexpr std::uintmax_t kMaxExtensionFileBytes = 1 << 20;

/// It need not exist. `project` is canonical, and so is the result.
Result<std::filesystem::path> extensionFolderOf(const std::filesystem::path& project);

struct ExtensionFiles {
    /// In order, without hidden files, .meta files and node_modules.
    std::vector<std::string> paths;
    bool isCut = false;
};
ExtensionFiles listExtensionFiles(const std::filesystem::path& folder);

Result<std::filesystem::path> resolveExtensionFile(const std::filesystem::path& folder, const std::string& path);
/// UTF-8, without a byte order mark.
Result<std::string> readExtensionText(const std::filesystem::path& folder, const std::string& path);

} // namespace playscope::gateway
