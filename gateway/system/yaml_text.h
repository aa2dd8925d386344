#pragma once

#include <yaml.h>

#include <string>
#include <string_view>
#include <vector>

namespace playscope::gateway {

/// `yaml` must outlive it.
class YamlParser : public yaml_parser_t {
public:
    explicit YamlParser(std::string_view yaml);
    YamlParser(const YamlParser&) = delete;
    YamlParser& operator=(const YamlParser&) = delete;
    ~YamlParser() { yaml_parser_delete(this); }
};

// These are for files that are only nearly YAML, such as Unity's assets, and so are read line by line. They take what
// follows a key or a dash.

/// A scalar, or those of a list in brackets, without quotes, escapes and a comment. Anything else is one text, as it
/// is.
std::vector<std::string> yamlItems(std::string_view value);
std::string yamlScalar(std::string_view value);

} // namespace playscope::gateway
