#include "protocol/json.h"

#include <nlohmann/json.hpp>

namespace playscope {
namespace {

/// Copying and printing JSON recurse, so depth is refused before a tree exists.
bool nestsDeeperThan(std::string_view text, int maxDepth)
{
    int depth = 0;
    bool inString = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char character = text[index];
        if (inString) {
            if (character == '\\')
                ++index;
            else if (character == '"')
                inString = false;
        } else if (character == '"') {
            inString = true;
        } else if (character == '[' || character == '{') {
            if (++depth > maxDepth)
                return true;
        } else if (character == ']' || character == '}') {
            --depth;
        }
    }
    return false;
}

} // namespace

Result<Json> parseJson(std::string_view text, int maxDepth)
{
    // The library would take it for the end, and pass over the rest.
    if (text.find('\0') != std::string_view::npos)
        return fail(ErrorCode::InvalidRequest, "The JSON is not UTF-8 text: it has a zero byte, as UTF-16 does.");
    if (nestsDeeperThan(text, maxDepth))
        return fail(ErrorCode::InvalidRequest,
                    "The JSON nests more than " + std::to_string(maxDepth) + " levels deep.");
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        // The library's text starts with its own error id in brackets, and can quote a long token.
        const std::string_view detail = error.what();
        return fail(ErrorCode::InvalidRequest,
                    "The JSON is malformed: " + std::string(detail.substr(detail.find(' ') + 1, 240)));
    }
}

std::string toText(const Json& value)
{
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json toJson(const Error& error)
{
    Json json{{"code", nameOf(error.code)}, {"message", error.message}};
    if (!error.missing.empty())
        json["capabilities"] = toJson(error.missing);
    if (!error.summary.empty())
        json["summary"] = error.summary;
    return json;
}

Error errorFromJson(const Json& json)
{
    Error error{.code = parseErrorCode(json.value("code", "")).value_or(ErrorCode::InternalError),
                .message = json.value("message", ""),
                .summary = json.value("summary", "")};
    for (const Json& name : json.value("capabilities", Json::array())) {
        if (const auto capability = parseCapability(name.get_ref<const std::string&>()))
            error.missing.add(*capability);
    }
    return error;
}

Json toJson(CapabilitySet capabilities)
{
    Json names = Json::array();
    for (const Capability capability : capabilities.list())
        names.push_back(nameOf(capability));
    return names;
}

} // namespace playscope
