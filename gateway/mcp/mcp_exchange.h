#pragma once

#include "gateway/calls/cancellation.h"
#include "gateway/mcp/revisions.h"
#include "gateway/targets/progress.h"

#include <memory>

namespace playscope::gateway {

struct McpToolCall {
    std::string tool;
    /// What the client calls itself, if it has said.
    std::string_view client;
    std::string_view revision;
    std::shared_ptr<Cancellation> cancellation;
    /// Null if nobody would hear of it.
    OnProgress onProgress;
};

/// What a transport does for one message that it has received.
class McpExchange {
public:
    using OnOutcome = std::function<void(Result<Json>)>;

    virtual ~McpExchange() = default;

    /// Null on stdio.
    virtual const McpHeaders* headers() const = 0;
    /// `onOutcome` is called exactly once, perhaps before this returns. It may be used after `reply`, for a task.
    virtual void runTool(McpToolCall call, Json&& arguments, OnOutcome onOutcome) = 0;
    /// For a call that was refused for want of `missing`: the OAuth challenge that would get it, or nothing.
    virtual std::string challengeFor(CapabilitySet /*missing*/) { return {}; }

    virtual bool canNotify() const = 0;
    /// Sends a message that belongs to this request, ahead of the reply.
    virtual void notify(std::string_view message) = 0;
    /// Exactly once for each message.
    virtual void reply(RpcReply reply) = 0;
};

} // namespace playscope::gateway
