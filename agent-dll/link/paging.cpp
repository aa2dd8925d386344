#include "agent-dll/link/paging.h"

#include "agent-dll/text/text.h"
#include "protocol/tools/catalog.h"

#include <nlohmann/json.hpp>

namespace playscope::agent {
namespace {

/// The members that hold a page's items, from the page's end to its start.
constexpr const char* kPagedLists[] = {"properties", "fields", "values", "matches", "children", "components"};

/// Room for `next_offset`.
constexpr std::size_t kMarkBytes = 96;

} // namespace

void markPage(Json& result, std::optional<std::size_t> nextOffset)
{
    result["truncated"] = nextOffset.has_value();
    if (result.contains("has_more"))
        result["has_more"] = nextOffset.has_value();
    if (nextOffset)
        result["next_offset"] = *nextOffset;
}

Result<std::string> fitIntoReply(Json& result, std::size_t offset)
{
    std::string text = toText(result);
    std::size_t bytes = replyBytes(text);
    if (bytes <= kMaxReplyBytes)
        return text;

    std::size_t kept = 0;
    for (const char* name : kPagedLists) {
        const auto list = result.find(name);
        if (list == result.end())
            continue;
        for (; !list->empty() && bytes + kMarkBytes > kMaxReplyBytes; list->erase(list->size() - 1))
            bytes -= replyBytes(toText(list->back()));
        kept += list->size();
    }
    if (kept == 0) {
        return fail(ErrorCode::ResultTooLarge,
                    concat("Not even one item fits in a reply of ", kMaxReplyBytes / 1024,
                           " KiB. Ask for less: leave out enum_options or ancestors, or skip it with offset."));
    }
    markPage(result, offset + kept);
    return toText(result);
}

} // namespace playscope::agent
