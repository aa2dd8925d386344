#pragma once

#include "protocol/error.h"

#include <cstdio>
#include <filesystem>
#include <memory>

namespace playscope::gateway {

/// `path` with its links followed, if that is inside `folder`.
Result<std::filesystem::path> pathInside(const std::filesystem::path& folder, const std::string& path);

/// A new file that only its owner can read. It is removed again unless it is finished.
class OutputFile {
public:
    /// Never replaces a file.
    static Result<std::unique_ptr<OutputFile>> create(const std::filesystem::path& path);
    /// For a path that the person chose. A file that is there stays until this one is finished.
    static Result<std::unique_ptr<OutputFile>> replace(const std::filesystem::path& path);

    OutputFile(std::filesystem::path path, std::FILE* file) : m_path(std::move(path)), m_file(file) {}
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    /// A failure shows in `finish`.
    void write(std::string_view bytes);
    /// Returns the file's size.
    Result<std::size_t> finish();

private:
    std::filesystem::path m_path;
    /// Where it goes when it is finished, if that is elsewhere.
    std::filesystem::path m_destination;
    std::FILE* m_file;
    std::size_t m_size = 0;
    int m_error = 0;
    bool m_isFinished = false;
};

} // namespace playscope::gateway
