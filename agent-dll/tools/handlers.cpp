#include "agent-dll/tools/handlers.h"

#include "agent-dll/text/text.h"
#include "agent-dll/tools/tools.h"

namespace playscope::agent {
namespace {

template <Call::Step Step>
void onSubject(Services& services, const CallPointer& call)
{
    runOnSubject(services, call, Step);
}

constexpr Handler kHandlers[] = {
    {"runtime_status", startRuntimeStatus},         {"hierarchy_search", startHierarchySearch},
    {"get_hierarchy", startGetHierarchy},           {"inspect_game_object", onSubject<inspectGameObject>},
    {"list_components", onSubject<listComponents>}, {"mutate_game_object", onSubject<mutateGameObject>},
    {"read_member", onSubject<readMember>},         {"inspect_managed_object", onSubject<inspectManagedObject>},
    {"read_array", onSubject<readArray>},           {"write_member", onSubject<writeMember>},
};

bool refuseUnlessReady(Services& services, Call& call)
{
    if (services.board.state() == TargetState::Ready)
        return false;
    call.answer(fail(unavailable(services.board.status())));
    return true;
}

Result<std::string> referenceAtPath(const Snapshot& snapshot, const ReferenceCodec& codec, std::string_view path)
{
    constexpr std::size_t kMaxListed = 10;
    const std::vector<Snapshot::Index> found = snapshot.findByPath(path);
    if (found.size() == 1)
        return codec.encodeEngineObject(snapshot.nodes()[found.front()].id);
    if (found.empty()) {
        return fail(ErrorCode::ObjectUnavailable,
                    concat("No GameObject has the path '", abbreviated(path, 200),
                           "'. A path starts at a root and keeps its case; find one with hierarchy_search."));
    }
    std::string references;
    for (std::size_t index = 0; index < std::min(found.size(), kMaxListed); ++index)
        references += concat(index == 0 ? "" : ", ", codec.encodeEngineObject(snapshot.nodes()[found[index]].id));
    return fail(ErrorCode::Ambiguous,
                concat(found.size(), " GameObjects have the path '", abbreviated(path, 200),
                       "'. Pass the reference of one: ", references, found.size() > kMaxListed ? ", …" : "."));
}

void runOnPath(Services& services, const CallPointer& call, Call::Step step, Freshness freshness)
{
    const Clock::time_point asked = Clock::now();
    withSnapshot(services, call, freshness, [&services, call, step, asked] {
        Result<std::string> reference = referenceAtPath(*call->snapshot, services.codec, call->text("path"));
        if (reference) {
            call->subject = std::move(*reference);
            runOnMainThread(services, call, step);
        } else if (call->snapshot->facts().started < asked) {
            runOnPath(services, call, step, Freshness::New);
        } else {
            call->answer(fail(std::move(reference.error())));
        }
    });
}

} // namespace

const Handler* findHandler(std::string_view tool)
{
    const auto* found = std::ranges::find(kHandlers, tool, &Handler::tool);
    return found == std::end(kHandlers) ? nullptr : found;
}

Error unavailable(const TargetStatus& status)
{
    return {ErrorCode::TargetUnavailable,
            concat("The target is ", nameOf(status.state), ", so the call was not run. ", status.reason)};
}

void runOnMainThread(Services& services, const CallPointer& call, Call::Step step)
{
    if (refuseUnlessReady(services, *call))
        return;
    call->setStep(step);
    services.pump.submit(call, Lane::Calls);
}

void withSnapshot(Services& services, const CallPointer& call, Freshness freshness, std::function<void()> then)
{
    if (refuseUnlessReady(services, *call))
        return;
    services.census.obtain(freshness, [call, then = std::move(then)](const auto& snapshot) {
        if (call->isAnswered())
            return;
        if (!snapshot)
            return call->answer(fail(snapshot.error()));
        call->snapshot = *snapshot;
        then();
    });
}

void runOnSubject(Services& services, const CallPointer& call, Call::Step step)
{
    const char* referenceName = call->tool.name == "read_member" ? "component_reference" : "reference";
    call->subject = call->text(referenceName);
    const bool hasPath = call->arguments.contains("path");
    if (hasPath == !call->subject.empty()) {
        const bool couldBeSelection = !hasPath && !call->tool.mutates() && !call->arguments.contains("member") &&
                                      call->tool.name != "inspect_managed_object";
        return call->answer(fail(couldBeSelection ? ErrorCode::SelectionRequired : ErrorCode::InvalidArguments,
                                 concat("Say which object you mean with either '", referenceName, "' or 'path'",
                                        hasPath ? ", not both" : "", ". hierarchy_search gives both.")));
    }
    // A change must not go to an object whose twin appeared since the last census.
    if (hasPath)
        runOnPath(services, call, step, call->tool.mutates() ? Freshness::New : Freshness::Recent);
    else
        runOnMainThread(services, call, step);
}

} // namespace playscope::agent
