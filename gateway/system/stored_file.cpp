#include "gateway/system/stored_file.h"

#include "protocol/state/system.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {

Result<void> StoredFile::load(const std::function<void(const Json&)>& read) const
{
    if (std::error_code error; !std::filesystem::exists(m_path, error) && !error)
        return {};
    PLAYSCOPE_TRY(text, readPrivateFile(m_path));
    try {
        const Result<Json> content = parseJson(text);
        if (!content)
            throw std::runtime_error(content.error().message);
        if (content->at("version").get<int>() > m_version) {
            return fail(ErrorCode::StorageFailed,
                        fmt::format("{} is from a newer release of Playscope. Use that release, or move the file "
                                    "away to start afresh.",
                                    m_path.string()));
        }
        read(*content);
        return {};
    } catch (const std::exception& error) {
        return fail(ErrorCode::StorageFailed,
                    fmt::format("{} is damaged ({}). Mend it, or move it away to start afresh.", m_path.string(),
                                error.what()));
    }
}

Result<void> StoredFile::save(Json content) const
{
    content["version"] = m_version;
    return writePrivateFile(m_path, content.dump(2, ' ', false, Json::error_handler_t::replace) + "\n", true);
}

} // namespace playscope::gateway
