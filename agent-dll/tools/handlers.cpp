#include "agent-dll/tools/handlers.h"

#include "agent-dll/link/call_group.h"
#include "agent-dll/text/text.h"

namespace playscope::agent {
namespace {

/// The arguments that can name what a call is about. No tool has two of the references for one action.
constexpr const char* kSubjectArguments[] = {
    "reference", "component_reference", "object_reference", "target_reference", "type_reference", "path", "type"};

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

void runOnPathOfNewCensus(Services& services, const CallPointer& call, Call::Step step)
{
    withSnapshot(services, call, Freshness::New, [&services, call, step] {
        Result<std::string> reference = referenceAtPath(*call->snapshot, services.codec, call->text("path"));
        if (!reference)
            return call->answer(fail(std::move(reference.error())));
        call->subject = std::move(*reference);
        runOnMainThread(services, call, step);
    });
}

/// Tries the quick ways first. Only a new census refuses a path, since it alone sees assets and hidden objects.
void runOnPath(Services& services, const CallPointer& call, Call::Step step)
{
    if (refuseUnlessReady(services, call))
        return;
    const std::string_view path = call->text("path");
    // A change must not go to an object whose twin appeared since the last census.
    if (const auto recent = call->tool.mutates() ? nullptr : services.census.usableOfLargeScene(Freshness::Recent)) {
        if (Result<std::string> reference = referenceAtPath(*recent, services.codec, path)) {
            call->subject = std::move(*reference);
            return runOnMainThread(services, call, step);
        }
    }

    const std::shared_ptr<const Snapshot> last = services.census.usableOfLargeScene(Freshness::Scenes);
    if (!last || std::ranges::any_of(last->findByPath(path), [&last](Snapshot::Index index) {
            return last->nodes()[index].location != Location::Scene;
        }))
        return runOnPathOfNewCensus(services, call, step);
    services.paths.find(path, last, [&services, call, step](const Result<std::vector<std::string>>& found) {
        if (call->isAnswered())
            return;
        if (!found && isInterruption(found.error()))
            return call->answer(fail(found.error()));
        if (!found || found->size() != 1)
            return runOnPathOfNewCensus(services, call, step);
        call->subject = found->front();
        runOnMainThread(services, call, step);
    });
}

void runOnTypeName(Services& services, const CallPointer& call, Call::Step step)
{
    withTypeIndex(services, call, [&services, call, step] {
        const Result<IndexHit> type = call->typeIndex->findType(call->text("type"));
        if (!type)
            return call->answer(fail(type.error()));
        call->subject = services.codec.encode(tokenOfType(*type));
        runOnMainThread(services, call, step);
    });
}

/// A callback that stores what a call has waited for in its `member`, unless the call has ended meanwhile.
template <typename Value>
auto goingOnWith(const CallPointer& call, Value Call::* member, std::function<void()> then)
{
    return [call, member, then = std::move(then)](const Result<Value>& value) {
        if (call->isAnswered())
            return;
        if (!value)
            return call->answer(fail(value.error()));
        (*call).*member = *value;
        then();
    };
}

} // namespace

Error unavailable(const TargetStatus& status)
{
    return {ErrorCode::TargetUnavailable,
            concat("The target is ", nameOf(status.state), ", so the call was not run. ", status.reason)};
}

bool refuseUnlessReady(Services& services, const CallPointer& call)
{
    const TargetState state = services.board.state();
    const bool isEditor = services.board.isEditor();
    // An Editor that is not ready soon will be, so there the call is let through to wait.
    if (isEditor ? state == TargetState::Unsupported : state != TargetState::Ready) {
        call->answer(fail(unavailable(services.board.status())));
        return true;
    }
    if (isEditor && !call->startAgain) {
        call->startAgain = [&services, weak = std::weak_ptr(call)] {
            const CallPointer again = weak.lock();
            findHandler(again->tool.name)->start(services, again);
        };
    }
    return false;
}

void runOnMainThread(Services& services, const CallPointer& call, Call::Step step)
{
    if (refuseUnlessReady(services, call))
        return;
    call->setStep(step);
    // Whoever has caused something, or has waited for it, looks into the trace next.
    if ((call->tool.mutates() || call->outlastsStalls) && services.tracer.activeTraces() != 0)
        call->answerLater = [&services, weak = std::weak_ptr(call)] { services.tracer.answerAfterCalls(weak.lock()); };
    if (const std::shared_ptr<CallGroup> group = call->group)
        group->review();
    else
        services.pump.submit(call, Lane::Calls);
}

void withSnapshot(Services& services, const CallPointer& call, Freshness freshness, std::function<void()> then)
{
    if (refuseUnlessReady(services, call))
        return;
    services.census.obtain(freshness, goingOnWith(call, &Call::snapshot, std::move(then)));
}

void withTypeIndex(Services& services, const CallPointer& call, std::function<void()> then)
{
    if (!refuseUnlessReady(services, call))
        services.typeIndex.obtain(goingOnWith(call, &Call::typeIndex, std::move(then)));
}

void runOnSubject(Services& services, const CallPointer& call, Call::Step step)
{
    const char* given = nullptr;
    for (const char* argument : kSubjectArguments) {
        if (!call->arguments.contains(argument))
            continue;
        if (given)
            return call->answer(fail(ErrorCode::InvalidArguments,
                                     concat("'", given, "' and '", argument, "' both say what you mean. Pass one.")));
        given = argument;
    }

    if (given && given == std::string_view("path")) {
        runOnPath(services, call, step);
    } else if (given && given == std::string_view("type")) {
        runOnTypeName(services, call, step);
    } else {
        call->subject = given ? call->text(given) : "";
        runOnMainThread(services, call, step);
    }
}

} // namespace playscope::agent
