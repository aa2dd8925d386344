#pragma once

#include "protocol/json.h"

#include <string_view>

namespace playscope::gateway {

/// JSON has no comments, so people write them as members.
inline bool isCommentName(std::string_view name)
{
    return name.starts_with('_') || name.starts_with("//");
}

/// For the text of a file that a person may have edited. It also refuses a name that comes twice in one object, where
/// the second would silently win; that of a comment may repeat.
Result<Json> parseEditedJson(std::string_view text, int maxDepth = kMaxJsonDepth);

} // namespace playscope::gateway
