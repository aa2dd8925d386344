#include "gateway/requests/replay.h"

#include "gateway/calls/gateway_tools.h"
#include "gateway/journal/journalled_run.h"

namespace playscope::gateway {
namespace {

struct Replay {
    Replay(Journal& journal, const JournalEntry& entry, const std::shared_ptr<Target>& target)
        : run(journal, entry, target), arguments(entry.arguments)
    {
    }

    JournalledRun run;
    CallRequest request;
    const Json arguments;
};

} // namespace

void replayIfOpen(const Services& services, const JournalEntry& entry)
{
    Journal& journal = services.journal;
    const ToolDeclaration* tool = findTool(entry.tool);
    const std::shared_ptr<Target> target = services.targets.find(entry.target);
    if (!entry.isOpen() || journal.isRunning(entry.id) || !tool || !isResumable(*tool) || !target ||
        !target->checkReachable())
        return;
    const Journal::Key key{entry.owner, entry.target, entry.key};
    if (!key.name.empty() && journal.claim(key, entry.digest, [](const Result<Json>&) {}) != true)
        return;

    const auto replay = std::make_shared<Replay>(journal, entry, target);
    replay->request = {.caller = {.origin = entry.origin, .name = entry.client},
                       .tool = entry.tool,
                       .cancellation = std::make_shared<Cancellation>(),
                       .id = entry.id,
                       .attempt = Attempt::Replay,
                       .onStepStarted = [run = &replay->run] { run->stepStarted(); }};
    const auto done = [replay, key, &journal](Result<Json> outcome) {
        replay->request.cancellation->onRequest(nullptr);
        if (!outcome && outcome.error().code == ErrorCode::Cancelled && !replay->run.hasStarted())
            replay->run.disprove(outcome.error());
        else
            replay->run.conclude(std::move(outcome), false);
        if (!key.name.empty())
            journal.release(key, Json::object());
    };
    const ToolCall call{services, replay->request, replay->arguments, target, entry.granted, done};
    if (tool->runsIn == ToolDeclaration::Side::Agent)
        call.changeInAgent({}, tool->name, Json::object(), done);
    else
        runGatewayTool(call);
}

} // namespace playscope::gateway
