#include "gateway/cli/commands.h"

#include "gateway/cli/gateway_link.h"
#include "gateway/cli/output.h"
#include "gateway/system/process.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <thread>

namespace playscope::gateway {
namespace {

using namespace std::chrono_literals;

constexpr auto kStopLimit = 15s;
constexpr int kAuditPage = 1000;

std::vector<std::string> auditRow(const Json& entry)
{
    const std::string origin = entry.at("origin");
    const std::string client = entry.at("client");
    const std::string summary = entry.at("summary");
    return {toText(entry.at("sequence")),
            timeText(entry.at("time")),
            client.empty() || client == origin ? origin : fmt::format("{}:{}", origin, client),
            entry.at("operation"),
            entry.at("target"),
            entry.at("decision"),
            entry.at("outcome"),
            summary.empty() ? toText(entry.at("arguments")) : summary};
}

} // namespace

Result<void> showStatus(const Home& home, Format format)
{
    PLAYSCOPE_TRY(status, CommandLink(home).link.await("hello", {}));
    if (format == Format::Json) {
        printJson(status);
        return {};
    }
    Table table({"MCP endpoint", status.at("url")});
    table.add({"Process", toText(status.at("pid"))});
    table.add({"Version", status.at("version")});
    table.add({"Home", home.root().string()});
    table.print();
    return {};
}

Result<void> stopGateway(const Home& home)
{
    const std::optional<std::int64_t> pid = gatewayLockHolder(home);
    if (!pid) {
        printNote("No gateway is running.");
        return {};
    }
    CommandLink gateway(home);
    gateway.link.neverStartGateway();
    const Result<Json> asked = gateway.link.await("gateway.stop", Json::object());
    const Clock::time_point deadline = Clock::now() + (asked ? kStopLimit : 1s);
    while (gatewayLockHolder(home) == pid || !processHasEnded(*pid)) {
        if (Clock::now() > deadline) {
            return fail(
                ErrorCode::Timeout,
                fmt::format("The gateway did not stop. End process {} yourself; games are not affected.", *pid));
        }
        std::this_thread::sleep_for(2ms);
    }
    return {};
}

Result<void> showTargets(const Home& home, Format format)
{
    PLAYSCOPE_TRY(result, CommandLink(home).link.await("targets.list", Json::object()));
    const Json& targets = result.at("targets");
    if (format == Format::Json) {
        printJson(targets);
    } else if (targets.empty()) {
        printNote("No game is running. Start one with 'playscope launch -- PROGRAM'.");
    } else {
        Table table({"ID", "KIND", "NAME", "PID", "BACKEND", "STATE"});
        for (const Json& target : targets) {
            table.add({target.at("id"), target.at("kind"), target.at("name"), toText(target.at("pid")),
                       target.at("backend"), target.at("state"), target.at("reason")});
        }
        table.print();
    }
    return {};
}

Result<void> showAudit(const Home& home, Format format)
{
    CommandLink gateway(home);
    // The end is fixed first, or a busy gateway could keep this going for ever.
    PLAYSCOPE_TRY(newest, gateway.link.await("audit.query", {{"limit", 1}, {"newest", true}}));
    const std::int64_t last =
        newest.at("entries").empty() ? 0 : newest["entries"][0].at("sequence").get<std::int64_t>();

    Table table({"#", "TIME", "CLIENT", "OPERATION", "TARGET", "DECISION", "OUTCOME", "DETAIL"});
    // Each element of the array waits here until it is known whether a comma follows it.
    std::string held = "[";
    Json query{{"after", 0}, {"before", last + 1}, {"limit", kAuditPage}};
    for (bool more = true; more;) {
        PLAYSCOPE_TRY(page, gateway.link.await("audit.query", query));
        for (const Json& entry : page.at("entries")) {
            query["after"] = entry.at("sequence");
            if (format == Format::Text) {
                table.add(auditRow(entry));
            } else {
                printLine(held == "[" ? held : held + ",");
                held = toText(entry);
            }
        }
        if (format == Format::Text)
            table.print();
        more = page.at("has_more");
    }
    if (format == Format::Json)
        printLine(held + "]");
    return {};
}

Result<void> callTool(const Home& home, const std::string& tool, const std::string& arguments,
                      const std::string& target)
{
    PLAYSCOPE_TRY(parsed, parseJson(arguments));
    if (!target.empty() && (parsed.is_object() || parsed.is_null()) && tool != "list_targets") {
        if (parsed.contains("target") && parsed["target"] != target)
            return fail(ErrorCode::InvalidArguments, "--target and the 'target' argument differ. Give only one.");
        parsed["target"] = target;
    }
    PLAYSCOPE_TRY(result, CommandLink(home).link.await("call", {{"tool", tool}, {"arguments", std::move(parsed)}}));
    printJson(result);
    return {};
}

void printErrorAsJson(const Error& error)
{
    printJson({{"error", {{"code", nameOf(error.code)}, {"message", error.message}}}});
}

} // namespace playscope::gateway
