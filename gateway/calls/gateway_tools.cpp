#include "gateway/calls/gateway_tools.h"

#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

void listTargets(const Services& services, const Caller& caller, const Json& /*arguments*/,
                 const Channel::OnReply& onDone)
{
    Json targets = services.targets.toJson();
    // An identity is a path on this machine, which a client from elsewhere has no use for.
    if (caller.origin == Origin::Http) {
        for (Json& target : targets)
            target.erase("identity");
    }
    onDone(Json{{"targets", std::move(targets)}});
}

Json eventFrom(const AuditEntry& entry)
{
    std::string stage = entry.origin == Origin::Workbench ? "WORKBENCH" : entry.origin == Origin::Cli ? "CLI" : "MCP";
    if (entry.outcome != kOutcomeOk && entry.outcome != kOutcomePending)
        stage += "_ERROR";
    return {{"sequence", entry.sequence},
            {"seconds", static_cast<double>(entry.time) / 1000},
            {"stage", stage},
            {"operation", entry.operation},
            {"detail", entry.summary.empty() ? entry.arguments : entry.summary},
            {"client", entry.client},
            {"target", entry.target},
            {"decision", AuditEntry::kVerdictNames.name(entry.decision)},
            {"outcome", entry.outcome}};
}

Json activityFrom(const AuditPage& page)
{
    constexpr std::size_t kEnvelopeBytes = 128;
    Json events = Json::array();
    std::size_t bytes = kEnvelopeBytes;
    for (const AuditEntry& entry : page.entries) {
        Json event = eventFrom(entry);
        bytes += replyBytes(toText(event) + ",");
        if (bytes > kMaxReplyBytes)
            break;
        events.push_back(std::move(event));
    }
    const bool hasMore = page.hasMore || events.size() < page.entries.size();
    return {{"events", std::move(events)}, {"has_more", hasMore}};
}

void getActivityLog(const Services& services, const Caller& caller, const Json& arguments,
                    const Channel::OnReply& onDone)
{
    services.audit.query({.after = arguments.at("after_sequence"),
                          .limit = arguments.at("limit"),
                          .owner = caller.token ? caller.token->id : std::string(),
                          .target = arguments.value("target", "")},
                         [onDone](const Result<AuditPage>& page) { onDone(page.map(activityFrom)); });
}

} // namespace

void runGatewayTool(const Services& services, const ToolDeclaration& tool, const Caller& caller, const Json& arguments,
                    const Channel::OnReply& onDone)
{
    static const std::map<std::string_view, decltype(&listTargets)> handlers{
        {"list_targets", listTargets},
        {"get_activity_log", getActivityLog},
    };
    if (const auto handler = handlers.find(tool.name); handler != handlers.end())
        handler->second(services, caller, arguments, onDone);
    else
        onDone(fail(ErrorCode::InternalError, "This tool is declared and has no handler. Please report it."));
}

} // namespace playscope::gateway
