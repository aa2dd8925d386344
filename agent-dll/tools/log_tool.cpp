#include "agent-dll/text/text.h"
#include "agent-dll/tools/tools.h"

namespace playscope::agent {
namespace {

Json describe(const LogEntry& entry, bool withStack)
{
    Json json{{"sequence", entry.sequence}, {"time_ms", toUnixMilliseconds(entry.time)},
              {"frame", entry.frame},       {"level", entry.level},
              {"message", entry.message},   {"main_thread", entry.isFromMainThread}};
    if (withStack && !entry.stack.empty())
        json["stack"] = entry.stack;
    if (entry.isTruncated)
        json["truncated"] = true;
    // Only text that is all escapes can be this large.
    if (replyBytes(toText(json)) > kMaxReplyBytes - 1024) {
        json.erase("stack");
        json["truncated"] = true;
    }
    return json;
}

} // namespace

void startGetLogs(Services& services, const CallPointer& call)
{
    if (const std::string reason = services.board.vitals().whyNoLog; !reason.empty())
        return call->answer(fail(ErrorCode::RuntimeUnavailable, reason));

    const bool followsCursor = call->arguments.contains("cursor");
    const std::uint64_t cursor = followsCursor ? call->count("cursor") : 0;
    LogBuffer::Excerpt log = services.logs.after(cursor);
    const std::uint64_t missed = followsCursor ? log.total - std::min(log.total, cursor + log.entries.size()) : 0;
    if (!followsCursor)
        std::ranges::reverse(log.entries);

    const Json levels = call->arguments.value("levels", Json::array());
    const std::string query = folded(call->text("query"));
    const auto isWanted = [&](const LogEntry& entry) {
        return (levels.empty() || std::find(levels.begin(), levels.end(), Json(entry.level)) != levels.end()) &&
               (query.empty() || holdsFolded(entry.message, query) || holdsFolded(entry.stack, query));
    };

    Json entries = Json::array();
    std::uint64_t nextCursor = log.total;
    std::size_t bytes = 512;
    for (const auto& entry : log.entries) {
        if (!isWanted(*entry))
            continue;
        Json json = describe(*entry, call->flag("include_stack"));
        bytes += replyBytes(toText(json) + ",");
        if (entries.size() == call->count("limit") || bytes > kMaxReplyBytes) {
            nextCursor = followsCursor ? entry->sequence - 1 : log.total;
            break;
        }
        entries.push_back(std::move(json));
    }
    if (!followsCursor)
        std::reverse(entries.begin(), entries.end());

    call->result = {{"entries", std::move(entries)},
                    {"next_cursor", nextCursor},
                    {"has_more", nextCursor < log.total},
                    {"total", log.total},
                    {"missed", missed}};
    call->answer({});
}

} // namespace playscope::agent
