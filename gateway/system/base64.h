#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace playscope::gateway {

/// Nothing if `text` is not padded Base64.
std::optional<std::string> decodeBase64(std::string_view text);

} // namespace playscope::gateway
