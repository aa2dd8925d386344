// The tools that tell a client what there is: targets, tools, and what has been done.

#include "gateway/calls/gateway_tools.h"
#include "gateway/mcp/tool_list.h"
#include "gateway/system/letter_case.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <map>
#include <sstream>

namespace playscope::gateway {
namespace {

void listTargets(const ToolCall& call)
{
    Json targets = Json::array();
    for (const auto& target : targetsOf(call.request.caller, call.services.targets)) {
        targets.push_back(toJson(target->status()));
        // An identity is a path on this machine, which a client from elsewhere has no use for.
        if (call.request.caller.origin == Origin::Http)
            targets.back().erase("identity");
    }
    call.done(Json{{"targets", std::move(targets)}});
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

void getActivityLog(const ToolCall& call)
{
    const Caller& caller = call.request.caller;
    call.services.audit.query({.after = call.arguments.at("after_sequence"),
                               .limit = call.arguments.at("limit"),
                               .filter = {.owner = caller.token ? caller.token->id : std::string(),
                                          .target = call.arguments.value("target", ""),
                                          .showsGame = call.services.policy.gamesOpenTo(caller)}},
                              [done = call.done](const Result<AuditPage>& page) { done(page.map(activityFrom)); });
}

/// Each word of the query counts once where it is in the description, and more where it is in the name.
int fitOf(const ToolDeclaration& tool, const std::string& query)
{
    const std::string text = lowerCase(fmt::format("{} {}", tool.title, tool.description));
    int fit = tool.name == query ? 1000 : 0;
    std::istringstream words(query);
    for (std::string word; words >> word;) {
        // "watches" should find create_watch.
        word.resize(word.size() > 5 ? word.size() - 2 : word.size());
        fit += 3 * static_cast<int>(tool.name.find(word) != std::string_view::npos) +
               static_cast<int>(word.size() > 3 && text.find(word) != std::string::npos);
    }
    return fit;
}

void findTools(const ToolCall& call)
{
    constexpr std::size_t kMaxDescribed = 6;
    const std::string query = lowerCase(call.arguments.at("query").get_ref<const std::string&>());
    std::multimap<int, const ToolDeclaration*, std::greater<>> byFit;
    for (const ToolDeclaration& tool : toolCatalog()) {
        if (const int fit = fitOf(tool, query);
            tool.audience == ToolDeclaration::Audience::Everyone && (fit > 0 || query.empty()))
            byFit.emplace(fit, &tool);
    }
    Json tools = Json::array();
    for (const auto& [fit, tool] : byFit) {
        const bool isInFull = !query.empty() && tools.size() < kMaxDescribed;
        tools.push_back(isInFull ? describeTool(*tool)
                                 : Json{{"name", tool->name}, {"description", tool->description}});
    }
    call.done(Json{{"tools", std::move(tools)}, {"total", byFit.size()}});
}

constexpr ToolHandler kOverviewHandlers[] = {
    {"find_tools", findTools},
    {"list_targets", listTargets},
    {"get_activity_log", getActivityLog},
};

} // namespace

std::span<const ToolHandler> overviewHandlers()
{
    return kOverviewHandlers;
}

} // namespace playscope::gateway
