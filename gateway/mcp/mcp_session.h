#pragma once

#include "gateway/calls/cancellation.h"
#include "gateway/mcp/revisions.h"

#include <map>
#include <memory>

namespace playscope::gateway {

struct McpToolCall {
    std::string tool;
    /// What the client calls itself, if it has said.
    std::string client;
    std::shared_ptr<Cancellation> cancellation;
};

/// The MCP server as one client sees it, whatever the transport: a stdio peer, a legacy HTTP session, or a single
/// modern HTTP request. Request ids mean something only within it.
class McpSession : public std::enable_shared_from_this<McpSession> {
public:
    using RunTool = std::function<void(McpToolCall call, Json&& arguments, std::function<void(Result<Json>)> onDone)>;
    using OnReply = std::function<void(RpcReply)>;

    /// `toolList` is from `toolListFor`.
    McpSession(std::string_view toolList, RunTool runTool) : m_toolList(toolList), m_runTool(std::move(runTool)) {}

    /// Takes a message or a batch. `onReply` is called exactly once, perhaps before this returns.
    void receive(Json&& message, const McpHeaders* headers, OnReply onReply);
    void cancelAll();

    /// True once `initialize` has succeeded.
    bool isInitialized() const { return !m_revision.empty(); }
    bool isBusy() const { return !m_calls.empty(); }

private:
    void receiveBatch(Json& messages, const McpHeaders* headers, OnReply onReply);
    void notice(std::string_view method, const Json& params);
    RpcReply answer(std::string_view id, std::string_view method, const Json& params, bool modern);
    RpcReply initialize(std::string_view id, const Json& params);
    void callTool(std::string id, Json& params, bool modern, OnReply onReply);

    std::string_view m_toolList;
    RunTool m_runTool;
    std::string_view m_revision;
    std::string m_client;
    /// By the JSON text of the request id, which keeps 1 and "1" apart.
    std::map<std::string, std::shared_ptr<Cancellation>> m_calls;
};

} // namespace playscope::gateway
