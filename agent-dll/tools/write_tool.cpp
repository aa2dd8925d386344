#include "agent-dll/changes/reversals.h"
#include "agent-dll/changes/stable_address.h"
#include "agent-dll/changes/undo_step.h"
#include "agent-dll/text/text.h"
#include "agent-dll/tools/handlers.h"
#include "agent-dll/tools/subject.h"
#include "agent-dll/values/assign_value.h"
#include "agent-dll/values/describe_value.h"

namespace playscope::agent {
namespace {

/// These properties of the engine change what a search finds.
bool changesHierarchy(World& world, const Place& place)
{
    constexpr std::string_view kNames[] = {"name", "tag", "parent", "active", "hideFlags"};
    return place.member && place.member->isProperty && world.engine.isEngineObject(*place.holder.type) &&
           std::ranges::count(kNames, place.member->name) != 0;
}

/// Whether a value means the same in another run, and is small enough to keep.
bool isPlainData(const Json& value)
{
    constexpr std::size_t kMaxBytes = 4096;
    const std::string text = toText(value);
    return text.size() <= kMaxBytes && text.find("ref_") == std::string::npos;
}

/// Whether a field or an item was written in an object that its getter does not return again.
bool isLostCopy(const Place& written, const Place& reread)
{
    return written.isFromGetter && !(written.member && written.member->isProperty) &&
           written.holder.owner != reread.holder.owner;
}

/// The write is done and its result whole, whether or not the next frame comes.
struct AwaitingNextFrame : CallState {
    Result<void> interrupt(World& /*world*/, Call& /*call*/) override { return {}; }
};

Result<Progress> reportOverwritten(World& world, Call& call)
{
    const Change* change = world.changes->find(call.result["change_id"]);
    if (!change || !change->reversal)
        return Progress::Done;
    const Result<void> unchanged = change->reversal->checkUnchanged(world, accessorsFor(call));
    call.result["overwritten"] = !unchanged;
    if (!unchanged)
        call.result["overwritten_reason"] = unchanged.error().message;
    return Progress::Done;
}

Result<Progress> writeMember(World& world, Call& call)
{
    if (call.steps > 0)
        return reportOverwritten(world, call);
    PLAYSCOPE_TRY(subject, subjectOf(world, call));
    const std::string_view member = call.text("member");
    const Json& value = call.arguments["value"];
    const std::string label = labelOf(world, subject, member);
    const std::string intent = concat("Set ", label, " to ", abbreviated(toText(value), 120));

    const Accessors accessors = accessorsFor(call);
    Walk walk(world, accessors);
    if (Result<void> walked = walk.follow(subject, member, memberKindOf(call)); !walked)
        return fail(explained(call, std::move(walked.error()), intent));
    PLAYSCOPE_CHECK(walk.checkWrite());
    const Type& type = *walk.place().slot.type;
    if (const std::string_view expected = call.text("expected_type"); !expected.empty() && expected != type.fullName)
        return fail(ErrorCode::TargetTypeMismatch,
                    concat(label, " is now a ", type.fullName, ", not a ", expected, ", so it was left alone."));

    // The new value is made whole in a copy, so a bad one leaves the game as it was.
    const Slot before = copyOf(world, walk.place().slot);
    const Slot wanted = copyOf(world, before);
    if (Result<void> assigned = assignValue(world, wanted, value, accessors); !assigned)
        return fail(explained(call, std::move(assigned.error()), intent));
    PLAYSCOPE_CHECK(call.permit(walk.needsToWrite(), intent));

    const bool mayRead = call.granted.has(Capability::Read);
    Json& result = call.result;
    result["member"] = member;
    result["kind"] = kindOf(walk.place());
    result["previous"] = mayRead ? describeValue(world, walk.place()) : Json::object();
    Change change{.reference = world.references.refer(subject)};
    if (isPlainData(value)) {
        change.edit = editOf(call.tool.name, stableAddressOf(world, subject, member),
                             {{"value", value}, {"expected_type", type.fullName}}, intent);
    }
    if (changesHierarchy(world, walk.place()))
        world.board.noteEdit();
    const Place outermost = walk.writtenPlaces().front();
    Object* owner = engineOwnerOf(world, subject, walk);
    Result<void> written = UndoStep(world, intent).write(walk, wanted, owner);

    // A setter may keep another value than it was given, destroy its object, or throw after it has changed something.
    Result<void> reread = subject.root ? world.references.checkAlive(subject.root) : Result<void>();
    if (reread)
        reread = walk.follow(subject, member, memberKindOf(call));
    result["value"] = reread ? describeValue(world, walk.place(), {.maxText = DescribeOptions::kWholeText / 2})
                             : describeUnavailable(&type, reread.error().message);
    const bool isReadable = result["value"]["readable"] == true && walk.place().slot.type == &type;
    const bool isAsBefore = isReadable && isSameValue(world, walk.place().slot, before);
    if (!written && isAsBefore)
        return fail(std::move(written.error()));
    if (isAsBefore && !isSameValue(world, before, wanted) && isLostCopy(outermost, walk.writtenPlaces().front())) {
        return fail(ErrorCode::WriteFailed,
                    concat(label, " is part of a copy that a getter makes each time, so the game is "
                                  "unchanged. Write the field behind the property."));
    }

    if (isReadable)
        change.reversal = reversalOfWrite(world, walk, memberKindOf(call), before, owner);
    else
        change.whyNotUndoable = "The value cannot be read.";
    const std::string now =
        isReadable ? result["value"]["display"].get<std::string>() : abbreviated(toText(value), 120);
    const bool showsBefore = mayRead && result["previous"]["readable"] == true;
    change.summary =
        concat(label, ": ", showsBefore ? concat(result["previous"]["display"].get<std::string>(), " → ") : "", now);
    if (!written)
        change.edit = nullptr;
    world.changes->record(call, std::move(change));
    if (!written) {
        written.error().message += concat(" The game may have changed all the same: see change ",
                                          toText(result["change_id"]), " in list_changes.");
        return fail(std::move(written.error()));
    }
    if (!call.flag("check_next_frame"))
        return Progress::Done;
    call.keep<AwaitingNextFrame>();
    return Progress::NextFrame;
}

constexpr Handler kWriteHandlers[] = {{"write_member", onSubject<writeMember>}};

} // namespace

std::span<const Handler> writeHandlers()
{
    return kWriteHandlers;
}

} // namespace playscope::agent
