#include "gateway/system/output_file.h"

#include "gateway/system/text.h"
#include "protocol/state/system.h"

#include <fmt/core.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#endif

namespace playscope::gateway {
namespace {

namespace fs = std::filesystem;

tl::unexpected<Error> cannotWrite(const fs::path& path, int error)
{
    return fail(ErrorCode::ExportFailed,
                fmt::format("Cannot write {}: {}. {}", printable(path.string()), std::generic_category().message(error),
                            error == EEXIST ? "A file is never replaced, so choose another name."
                                            : "Check that its folder exists and that the disk has room."));
}

/// Null, with errno set, also if the file exists.
std::FILE* openNew(const fs::path& path)
{
#ifdef _WIN32
    // The C library that MinGW links to does not know the mode "x".
    const int descriptor = ::_wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? nullptr : ::_fdopen(descriptor, "wb");
#else
    return std::fopen(path.c_str(), "wbx");
#endif
}

} // namespace

Result<fs::path> pathInside(const fs::path& folder, const std::string& path)
{
    std::error_code error;
    fs::path real = fs::weakly_canonical(folder / path, error);
    const fs::path relative = real.lexically_relative(folder);
    // Dropping a folder that does not exist, and the ".." after it, can bring a link back into the path.
    if (error || path.find('\0') != std::string::npos || relative.empty() || *relative.begin() == ".." ||
        relative == "." || fs::weakly_canonical(real, error) != real) {
        return fail(ErrorCode::InvalidArguments,
                    fmt::format("'path' must lead to a file in {}. A plain file name does.", folder.string()));
    }
    return real;
}

Result<std::unique_ptr<OutputFile>> OutputFile::create(const fs::path& path)
{
    std::FILE* file = openNew(path);
    if (!file)
        return cannotWrite(path, errno);
    auto created = std::make_unique<OutputFile>(path, file);
    // Until now, its folder has kept others out.
    std::error_code error;
    fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write, error);
    if (error)
        return cannotWrite(path, error.value());
    return created;
}

Result<std::unique_ptr<OutputFile>> OutputFile::replace(const fs::path& path)
{
    std::error_code ignored;
    const fs::path destination = fs::weakly_canonical(path, ignored);
    if (!path.is_absolute() || !fs::is_directory(destination.parent_path(), ignored) ||
        (fs::exists(destination, ignored) && !fs::is_regular_file(destination, ignored))) {
        return fail(ErrorCode::ExportFailed,
                    fmt::format("Cannot write {}. Name a file in a folder that exists.", printable(path.string())));
    }
    PLAYSCOPE_TRY(file, create(fs::path(destination) += "." + randomHex(4) + ".part"));
    file->m_destination = destination;
    return std::move(file);
}

OutputFile::~OutputFile()
{
    if (m_file)
        std::fclose(m_file);
    if (std::error_code ignored; !m_isFinished)
        fs::remove(m_path, ignored);
}

void OutputFile::write(std::string_view bytes)
{
    if (m_error == 0 && std::fwrite(bytes.data(), 1, bytes.size(), m_file) != bytes.size())
        m_error = errno;
    m_size += bytes.size();
}

Result<std::size_t> OutputFile::finish()
{
    if (std::fclose(std::exchange(m_file, nullptr)) != 0 && m_error == 0)
        m_error = errno;
    if (m_error != 0)
        return cannotWrite(m_path, m_error);
    if (std::error_code error; !m_destination.empty()) {
        fs::rename(m_path, m_destination, error);
        if (error)
            return cannotWrite(m_destination, error.default_error_condition().value());
    }
    m_isFinished = true;
    return m_size;
}

} // namespace playscope::gateway
