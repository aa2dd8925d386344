#include "gateway/cli/json_file.h"

#include "gateway/games/files.h"
#include "gateway/system/edited_json.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {

Result<Json> readJsonFile(const std::string& file)
{
    constexpr std::size_t kMaxBytes = std::size_t{1} << 20;
    const auto refused = [&file](std::string_view cause) {
        return fail(ErrorCode::InvalidRequest, fmt::format("{}: {}", file, cause));
    };
    const std::string text = readBytes(pathOfUtf8(file), kMaxBytes + 1);
    if (text.empty())
        return refused("There is no such file, or it is empty or cannot be read.");
    if (text.size() > kMaxBytes)
        return refused("It is larger than 1 MiB.");
    Result<Json> content = parseEditedJson(text);
    if (!content)
        return refused(content.error().message);
    return content;
}

} // namespace playscope::gateway
