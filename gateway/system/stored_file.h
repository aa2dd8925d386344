#pragma once

#include "protocol/json.h"

#include <filesystem>
#include <functional>

namespace playscope::gateway {

/// An owner-only JSON object on disk, with a `version` member.
class StoredFile {
public:
    StoredFile(std::filesystem::path path, int version) : m_path(std::move(path)), m_version(version) {}

    /// Hands the content to `read`, which may throw over what it finds. A missing file is a success without that
    /// call. After a failure the caller must not save, or it would destroy what it could not read.
    Result<void> load(const std::function<void(const Json&)>& read) const;
    /// Replaces the file in one step, and waits until it is on disk.
    Result<void> save(Json content) const;

private:
    std::filesystem::path m_path;
    int m_version;
};

} // namespace playscope::gateway
