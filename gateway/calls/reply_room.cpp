#include "gateway/calls/reply_room.h"

#include "gateway/calls/gateway_tools.h"
#include "protocol/tools/paging.h"

#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

/// For a result's own few members.
constexpr std::size_t kEnvelopeBytes = 1024;
/// As `replyBytes` counts, which is twice the text.
constexpr std::size_t kWorkbenchReplyBytes = 2 << 20;

} // namespace

bool ReplyRoom::take(const Json& item)
{
    const std::size_t bytes = replyBytes(toText(item)) + replyBytes(",");
    if (bytes > m_left)
        return false;
    m_left -= bytes;
    return true;
}

ReplyRoom roomFor(const ToolCall& call)
{
    return ReplyRoom((call.request.caller.origin == Origin::Workbench ? kWorkbenchReplyBytes : kMaxReplyBytes) -
                     kEnvelopeBytes);
}

void addPage(const ToolCall& call, Json& result, const char* list, std::size_t count,
             const std::function<Json(std::size_t index)>& rowAt)
{
    ReplyRoom room = roomFor(call);
    room.take(result);
    Json& rows = result[list] = Json::array();
    std::size_t next = call.arguments.value("offset", std::size_t{0});
    for (; next < count && rows.size() < call.arguments.value("limit", count); ++next) {
        Json row = rowAt(next);
        if (!room.take(row))
            break;
        rows.push_back(std::move(row));
    }
    result["has_more"] = false;
    markPage(result, next < count ? std::optional(next) : std::nullopt);
}

} // namespace playscope::gateway
