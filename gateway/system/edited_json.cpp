#include "gateway/system/edited_json.h"

#include "gateway/system/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <set>
#include <vector>

namespace playscope::gateway {
namespace {

class RepeatFinder final : public Json::json_sax_t {
public:
    std::string lastName;

    bool start_object(std::size_t) override
    {
        m_names.emplace_back();
        return true;
    }
    bool key(std::string& name) override
    {
        lastName = name;
        return isCommentName(name) || m_names.back().insert(name).second;
    }
    bool end_object() override
    {
        m_names.pop_back();
        return true;
    }

    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const std::string&) override { return true; }
    bool string(std::string&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool start_array(std::size_t) override { return true; }
    bool end_array() override { return true; }
    bool parse_error(std::size_t, const std::string&, const Json::exception&) override { return false; }

private:
    /// Of each object that is open.
    std::vector<std::set<std::string>> m_names;
};

} // namespace

Result<Json> parseEditedJson(std::string_view text, int maxDepth)
{
    Result<Json> json = parseJson(text, maxDepth);
    if (RepeatFinder finder; json && !Json::sax_parse(text, &finder)) {
        return fail(ErrorCode::InvalidRequest,
                    fmt::format("One object has \"{}\" twice. Take one out.", shortened(finder.lastName, 80)));
    }
    return json;
}

} // namespace playscope::gateway
