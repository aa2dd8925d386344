#include "agent-dll/tools/handlers.h"
#include "protocol/tools/name_index.h"

namespace playscope::agent {

// Each is defined at the foot of the file that has its handlers.
#define PLAYSCOPE_HANDLER_TABLES(X)                                                                                    \
    X(capabilitiesHandlers)                                                                                            \
    X(changeHandlers)                                                                                                  \
    X(editorHandlers)                                                                                                  \
    X(editorStatusHandlers)                                                                                            \
    X(flattenHandlers)                                                                                                 \
    X(gameObjectHandlers)                                                                                              \
    X(graphHandlers)                                                                                                   \
    X(hierarchyHandlers)                                                                                               \
    X(hookHandlers)                                                                                                    \
    X(invokeHandlers)                                                                                                  \
    X(logHandlers)                                                                                                     \
    X(memberHandlers)                                                                                                  \
    X(mutateHandlers)                                                                                                  \
    X(probeHandlers)                                                                                                   \
    X(runMethodHandlers)                                                                                               \
    X(scanHandlers)                                                                                                    \
    X(sceneHandlers)                                                                                                   \
    X(scriptHandlers)                                                                                                  \
    X(searchHandlers)                                                                                                  \
    X(stableAddressHandlers)                                                                                           \
    X(statusHandlers)                                                                                                  \
    X(typeHandlers)                                                                                                    \
    X(uiActionHandlers)                                                                                                \
    X(uiCaptureHandlers)                                                                                               \
    X(uiReadingHandlers)                                                                                               \
    X(watchHandlers)                                                                                                   \
    X(writeHandlers)

#define PLAYSCOPE_DECLARE_TABLE(table) std::span<const Handler> table();
PLAYSCOPE_HANDLER_TABLES(PLAYSCOPE_DECLARE_TABLE)

std::vector<Handler> allHandlers()
{
#define PLAYSCOPE_LIST_TABLE(table) table(),
    std::vector<Handler> rows;
    for (const std::span<const Handler> table : {PLAYSCOPE_HANDLER_TABLES(PLAYSCOPE_LIST_TABLE)})
        rows.insert(rows.end(), table.begin(), table.end());
    return rows;
}

const Handler* findHandler(std::string_view tool)
{
    // Never destroyed: the link thread still uses them while the game runs its exit handlers.
    static const auto* const handlers = new std::vector<Handler>(allHandlers());
    static const auto* const byName = new NameIndex<Handler>(*handlers);
    return byName->find(tool);
}

} // namespace playscope::agent
