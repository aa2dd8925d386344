#include "gateway/system/stored_file.h"

#include "gateway/system/edited_json.h"
#include "gateway/system/stored_members.h"
#include "protocol/state/system.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <stdexcept>

namespace playscope::gateway {

Result<void> StoredFile::load(const std::function<void(const Json&)>& read) const
{
    if (std::error_code error; !std::filesystem::exists(m_path, error) && !error)
        return {};
    PLAYSCOPE_TRY(text, readPrivateFile(m_path));
    try {
        const Result<Json> content = parseEditedJson(text);
        if (!content)
            throw std::runtime_error(content.error().message);
        if (!content->is_object())
            throw std::runtime_error("It must be a JSON object.");
        requireMembers({{"version", content->value("version", Json())}}, {});
        if (content->at("version") > m_version) {
            return fail(ErrorCode::StorageFailed,
                        fmt::format("{} is from a newer release of Playscope. Use that release, or move the file "
                                    "away to start afresh.",
                                    m_path.string()));
        }
        read(*content);
        return {};
    } catch (const std::exception& error) {
        const std::string_view cause = error.what();
        return fail(ErrorCode::StorageFailed,
                    fmt::format("{} is damaged ({}). Mend it, or move it away to start afresh.", m_path.string(),
                                cause.substr(0, cause.find_last_not_of('.') + 1)));
    }
}

Result<void> StoredFile::save(Json content) const
{
    content["version"] = m_version;
    return writePrivateFile(m_path, content.dump(2, ' ', false, Json::error_handler_t::replace) + "\n", true);
}

} // namespace playscope::gateway
