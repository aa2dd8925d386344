#include "gateway/system/yaml_text.h"

#include <algorithm>
#include <utility>

namespace playscope::gateway {

YamlParser::YamlParser(std::string_view yaml) : yaml_parser_t()
{
    yaml_parser_initialize(this);
    yaml_parser_set_input_string(this, reinterpret_cast<const unsigned char*>(yaml.empty() ? "" : yaml.data()),
                                 yaml.size());
}

std::vector<std::string> yamlItems(std::string_view value)
{
    value.remove_prefix(std::min(value.size(), value.find_first_not_of(" \t")));
    YamlParser parser(value);
    std::vector<std::string> items;
    bool isList = false;
    for (yaml_token_t token; yaml_parser_scan(&parser, &token) != 0;) {
        const yaml_token_type_t type = token.type;
        if (type == YAML_SCALAR_TOKEN)
            items.emplace_back(reinterpret_cast<const char*>(token.data.scalar.value), token.data.scalar.length);
        yaml_token_delete(&token);
        if (type == YAML_STREAM_END_TOKEN && (isList || items.size() <= 1))
            return items;
        const bool isExpected = type == YAML_FLOW_SEQUENCE_START_TOKEN
                                    ? !std::exchange(isList, true)
                                    : type == YAML_STREAM_START_TOKEN || type == YAML_SCALAR_TOKEN ||
                                          type == YAML_FLOW_ENTRY_TOKEN || type == YAML_FLOW_SEQUENCE_END_TOKEN;
        if (!isExpected)
            break;
    }
    return {std::string(value)};
}

std::string yamlScalar(std::string_view value)
{
    const std::vector<std::string> items = yamlItems(value);
    return items.size() == 1 ? items.front() : std::string(items.empty() ? "" : value);
}

} // namespace playscope::gateway
