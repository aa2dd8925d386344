#include "agent-dll/editor/log_marks.h"
#include "agent-dll/text/text.h"
#include "agent-dll/tools/handlers.h"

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

void startReadLogRange(Services& services, const CallPointer& call)
{
    constexpr std::size_t kPageBytes = 1 << 20;
    if (const std::string reason = services.board.vitals().whyNoLog; !reason.empty())
        return call->answer(fail(ErrorCode::RuntimeUnavailable, reason));
    const Result<Json> anchor =
        call->text("since").empty()
            ? Json::object()
            : services.editor.anchor(call->text("since"), std::string(call->text("since_request_id")));
    if (!anchor)
        return call->answer(fail(anchor.error()));

    const std::uint64_t after = call->arguments.value("after", anchor->value("sequence", std::uint64_t{0}));
    const LogBuffer::Excerpt log = services.logs.after(after);
    Json entries = Json::array();
    std::size_t bytes = 0;
    for (auto each = log.entries.begin(); call->flag("with_entries") && each != log.entries.end() && bytes < kPageBytes;
         ++each) {
        const LogEntry& entry = **each;
        bytes += sizeof(entry) + entry.message.size() + entry.stack.size();
        entries.push_back({{"sequence", entry.sequence},
                           {"time_ms", toUnixMilliseconds(entry.time)},
                           {"frame", entry.frame},
                           {"level", entry.level},
                           {"message", entry.message},
                           {"stack", entry.stack}});
    }
    const LogFile file = services.editor.logFile();
    call->result = {{"anchor", *anchor},
                    {"log_file", file.path},
                    {"log_identity", file.identity},
                    {"entries", std::move(entries)},
                    {"total", log.total},
                    {"missed", log.total - std::min<std::uint64_t>(log.total, after + log.entries.size())}};
    call->answer({});
}

void startClearLogs(Services& services, const CallPointer& call)
{
    const Result<void> permitted = call->permit({}, "Drop the log entries that Playscope has kept");
    if (permitted) {
        const std::size_t cleared = services.logs.clear();
        call->result = {{"cleared_count", cleared}, {"summary", concat("Dropped ", cleared, " log entries")}};
    }
    call->answer(permitted);
}

constexpr Handler kLogHandlers[] = {
    {"get_logs", startGetLogs},
    {"read_log_range", startReadLogRange},
    {"clear_logs", startClearLogs},
};

} // namespace

std::span<const Handler> logHandlers()
{
    return kLogHandlers;
}

} // namespace playscope::agent
