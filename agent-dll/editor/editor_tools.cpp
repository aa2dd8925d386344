#include "agent-dll/tools/handlers.h"
#include "agent-dll/world.h"

namespace playscope::agent {
namespace {

Result<Progress> runEditorOperation(World& world, Call& call)
{
    PLAYSCOPE_TRY(result, world.editor.operate(call, call.arguments.at("operation"), call.arguments.at("arguments"),
                                               call.arguments.at("job")));
    call.result = std::move(result);
    return Progress::Done;
}

/// editor_read and editor_change.
void startEditorOperation(Services& services, const CallPointer& call)
{
    call->outlastsStalls = true;
    runOnMainThread(services, call, runEditorOperation);
}

void startEditorWait(Services& services, const CallPointer& call)
{
    call->outlastsStalls = true;
    services.editor.wait(call);
}

void startEditorJobData(Services& services, const CallPointer& call)
{
    services.editor.readData(*call);
}

constexpr Handler kEditorHandlers[] = {
    {"editor_read", startEditorOperation},
    {"editor_change", startEditorOperation},
    {"editor_wait", startEditorWait},
    {"editor_job_data", startEditorJobData},
};

} // namespace

std::span<const Handler> editorHandlers()
{
    return kEditorHandlers;
}

} // namespace playscope::agent
