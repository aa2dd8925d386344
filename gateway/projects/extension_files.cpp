#include "gateway/projects/extension_files.h"

#include "gateway/system/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>

namespace playscope::gateway {
namespace {

namespace fs = std::filesystem;

bool liesInside(const fs::path& path, const fs::path& folder)
{
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

bool isUtf8Text(const std::string& text)
{
    const nlohmann::json json = text;
    using Handler = nlohmann::json::error_handler_t;
    return text.find('\0') == std::string::npos &&
           json.dump(-1, ' ', false, Handler::ignore).size() == json.dump(-1, ' ', false, Handler::replace).size();
}

} // namespace

Result<fs::path> extensionFolderOf(const fs::path& project)
{
    std::error_code error;
    fs::path folder = fs::weakly_canonical(project / kExtensionFolderName, error);
    if (error || folder == project || !liesInside(folder, project))
        return fail(
            ErrorCode::NotFound,
            fmt::format("The project's {} is a link that leads out of it. Make it a folder.", kExtensionFolderName));
    return folder;
}

ExtensionFiles listExtensionFiles(const fs::path& folder)
{
    ExtensionFiles files;
    std::error_code error;
    std::size_t seen = 0;
    for (fs::recursive_directory_iterator each(folder, fs::directory_options::skip_permission_denied, error), end;
         !error && each != end; each.increment(error)) {
        if (++seen > kMaxExtensionFiles) {
            files.isCut = true;
            break;
        }
        const std::string name = each->path().filename().string();
        std::error_code ignored;
        if (name.starts_with('.') || name == "node_modules" || name.ends_with(".meta"))
            each.disable_recursion_pending();
        else if (each->is_symlink(ignored) || !each->is_directory(ignored))
            files.paths.push_back(each->path().lexically_relative(folder).generic_string());
    }
    std::ranges::sort(files.paths);
    return files;
}

Result<fs::path> resolveExtensionFile(const fs::path& folder, const std::string& path)
{
    const std::string shown = shortened(path, 120);
    const auto leadsOut = [&shown] {
        return fail(ErrorCode::InvalidArguments, fmt::format("{} leads out of {}.", shown, kExtensionFolderName));
    };
    std::string portable = path;
    std::ranges::replace(portable, '\\', '/');
    // Before the disk is touched, so that nothing is learnt of what lies outside.
    if (!isUtf8Text(path) || !liesInside((folder / portable).lexically_normal(), folder))
        return leadsOut();
    std::error_code error;
    fs::path file = fs::canonical(folder / portable, error);
    if (!error && !liesInside(file, folder))
        return leadsOut();
    if (error || !fs::is_regular_file(file, error))
        return fail(ErrorCode::NotFound, fmt::format("There is no file {}. Letter case may count.", shown));
    return file;
}

Result<std::string> readExtensionText(const fs::path& folder, const std::string& path)
{
    PLAYSCOPE_TRY(file, resolveExtensionFile(folder, path));
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (!error && size > kMaxExtensionFileBytes)
        return fail(ErrorCode::ResultTooLarge, fmt::format("{} is larger than 1 MiB.", path));
    std::string text(error ? 0 : size, '\0');
    if (std::ifstream stream(file, std::ios::binary); error || !stream.read(text.data(), std::ssize(text)))
        return fail(ErrorCode::NotFound, fmt::format("{} cannot be read. Check its permissions.", path));
    if (!isUtf8Text(text))
        return fail(ErrorCode::InvalidArguments, fmt::format("{} is not UTF-8 text. Save it as UTF-8.", path));
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

} // namespace playscope::gateway
