#pragma once

#include "protocol/json.h"

#include <string_view>

namespace playscope::gateway {

/// For the text of a file that a person may have edited. It also refuses a name that comes twice in one object, where
/// the second would silently win; one that starts with `_` or `//` is a comment, and may repeat.
Result<Json> parseEditedJson(std::string_view text, int maxDepth = kMaxJsonDepth);

} // namespace playscope::gateway
