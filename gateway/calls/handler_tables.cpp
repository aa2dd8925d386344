#include "gateway/calls/gateway_tools.h"
#include "protocol/tools/name_index.h"

#include <nlohmann/json.hpp>

namespace playscope::gateway {

// Each is defined at the foot of the file that has its handlers.
#define PLAYSCOPE_HANDLER_TABLES(X)                                                                                    \
    X(batchHandlers)                                                                                                   \
    X(bundleHandlers)                                                                                                  \
    X(byteHandlers)                                                                                                    \
    X(compileHandlers)                                                                                                 \
    X(editSetHandlers)                                                                                                 \
    X(editorHandlers)                                                                                                  \
    X(extensionHandlers)                                                                                               \
    X(overviewHandlers)                                                                                                \
    X(playerHandlers)                                                                                                  \
    X(profilerHandlers)                                                                                                \
    X(requestHandlers)                                                                                                 \
    X(scenarioHandlers)                                                                                                \
    X(screenshotHandlers)                                                                                              \
    X(scriptHandlers)                                                                                                  \
    X(snapshotHandlers)                                                                                                \
    X(testHandlers)                                                                                                    \
    X(traceHandlers)

#define PLAYSCOPE_DECLARE_TABLE(table) std::span<const ToolHandler> table();
PLAYSCOPE_HANDLER_TABLES(PLAYSCOPE_DECLARE_TABLE)

std::vector<ToolHandler> allToolHandlers()
{
#define PLAYSCOPE_LIST_TABLE(table) table(),
    std::vector<ToolHandler> rows;
    for (const std::span<const ToolHandler> table : {PLAYSCOPE_HANDLER_TABLES(PLAYSCOPE_LIST_TABLE)})
        rows.insert(rows.end(), table.begin(), table.end());
    return rows;
}

void runGatewayTool(const ToolCall& call)
{
    static const std::vector<ToolHandler> handlers = allToolHandlers();
    static const NameIndex<ToolHandler> byName(handlers);
    if (const ToolHandler* handler = byName.find(call.request.tool))
        return handler->run(call);
    call.done(fail(ErrorCode::InternalError, "This tool is declared and has no handler. Please report it."));
}

} // namespace playscope::gateway
