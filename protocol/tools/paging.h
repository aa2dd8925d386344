#pragma once

#include "protocol/json.h"

namespace playscope {

/// Says in `result` whether its page is the last, and if not where the next one starts.
void markPage(Json& result, std::optional<std::size_t> nextOffset);

/// The result as text that fits in a reply. If it is a page that starts at `offset`, items are dropped from its end
/// until it does; otherwise it fails with ResultTooLarge. A result with `has_more` keeps its own `truncated`.
Result<std::string> fitIntoReply(Json& result, std::size_t offset);

} // namespace playscope
