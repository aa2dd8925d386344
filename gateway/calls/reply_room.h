#pragma once

#include "protocol/json.h"

#include <functional>

namespace playscope::gateway {

struct ToolCall;

/// How much of a reply is left.
class ReplyRoom {
public:
    explicit ReplyRoom(std::size_t bytes) : m_left(bytes) {}

    /// Takes the room for `item`, if there is enough.
    bool take(const Json& item);
    std::size_t left() const { return m_left; }

private:
    std::size_t m_left;
};

ReplyRoom roomFor(const ToolCall& call);
/// Adds rows from the call's `offset` to `result[list]` while they fit, and marks the page.
void addPage(const ToolCall& call, Json& result, const char* list, std::size_t count,
             const std::function<Json(std::size_t index)>& rowAt);

} // namespace playscope::gateway
