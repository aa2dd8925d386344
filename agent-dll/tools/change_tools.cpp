#include "agent-dll/changes/change_log.h"
#include "agent-dll/text/text.h"
#include "agent-dll/tools/handlers.h"
#include "agent-dll/tools/page.h"
#include "agent-dll/tools/subject.h"

namespace playscope::agent {
namespace {

constexpr std::size_t kMaxSkipsListed = 40;

std::vector<Change*> changesSeenBy(World& world, const Call& call)
{
    std::vector<Change*> changes;
    for (Change& change : world.changes->all()) {
        if (call.requester.maySee(change.requester))
            changes.push_back(&change);
    }
    return changes;
}

Json describe(const Change& change)
{
    Json json{{"change_id", change.id},
              {"time_ms", toUnixMilliseconds(change.time)},
              {"client", change.requester.client},
              {"tool", change.tool},
              {"summary", change.summary},
              {"undone", change.isUndone},
              {"undoable", change.reversal != nullptr},
              {"saveable", !change.edit.is_null()}};
    if (!change.reference.empty())
        json["reference"] = change.reference;
    if (!change.reversal)
        json["reason"] = change.whyNotUndoable;
    return json;
}

Result<void> undo(World& world, const Call& call, Change& change)
{
    if (!change.reversal)
        return fail(ErrorCode::WriteFailed, concat("Change ", change.id, " cannot be undone. ", change.whyNotUndoable));
    PLAYSCOPE_CHECK(change.reversal->restore(world, accessorsFor(call)));
    world.board.noteEdit();
    change.reversal.reset();
    change.whyNotUndoable = "It has been undone already.";
    change.isUndone = true;
    return {};
}

Result<Progress> undoOne(World& world, Call& call)
{
    Change* change = world.changes->find(call.count("change_id"));
    if (!change || !call.requester.maySee(change->requester))
        return fail(ErrorCode::NotFound,
                    concat("There is no change ", call.count("change_id"), ". list_changes shows them."));
    if (change->reversal)
        PLAYSCOPE_CHECK(call.permit(change->reversal->needs(), concat("Undo: ", change->summary)));
    if (Result<void> undone = undo(world, call, *change); !undone)
        return fail(undone.error().code,
                    undone.error().message + " Nothing was undone; write the value that you want.");
    call.result = {{"undone", 1}, {"skipped", Json::array()}, {"summary", concat("Undid: ", change->summary)}};
    return Progress::Done;
}

struct Undoing : CallState {
    /// The newest is last.
    std::vector<std::uint64_t> pending;
    std::size_t undone = 0;
    std::size_t skipped = 0;

    void conclude(Call& call) const
    {
        const std::size_t left = skipped + pending.size();
        call.result["undone"] = undone;
        call.result["skipped_count"] = left;
        call.result["summary"] = concat("Undid ", undone, undone == 1 ? " change" : " changes", ", and left ", left);
    }

    Result<void> interrupt(World& /*world*/, Call& call) override
    {
        conclude(call);
        return {};
    }
};

Result<Progress> undoAll(World& world, Call& call)
{
    auto* state = call.state<Undoing>();
    if (!state) {
        state = &call.keep<Undoing>();
        CapabilitySet needs;
        for (const Change* change : changesSeenBy(world, call)) {
            if (change->isUndone)
                continue;
            state->pending.push_back(change->id);
            needs = needs | (change->reversal ? change->reversal->needs() : CapabilitySet());
        }
        PLAYSCOPE_CHECK(call.permit(needs, concat("Undo all ", state->pending.size(), " changes")));
    }

    Json& skipped = listIn(call, "skipped");
    while (!state->pending.empty()) {
        Change* change = world.changes->find(state->pending.back());
        state->pending.pop_back();
        if (!change)
            continue;
        const Result<Progress> outcome =
            catchingFailures([&] { return undo(world, call, *change).map([] { return Progress::Done; }); });
        if (outcome)
            ++state->undone;
        else if (++state->skipped <= kMaxSkipsListed)
            skipped.push_back({{"change_id", change->id},
                               {"summary", abbreviated(change->summary, 200)},
                               {"code", nameOf(outcome.error().code)},
                               {"reason", abbreviated(outcome.error().message, 300)}});
        if (call.isOutOfTime() && !state->pending.empty())
            return Progress::NextFrame;
    }
    state->conclude(call);
    return Progress::Done;
}

Result<Progress> listChanges(World& world, Call& call)
{
    std::vector<Change*> changes = changesSeenBy(world, call);
    if (call.flag("newest_first"))
        std::ranges::reverse(changes);
    call.result["total"] = changes.size();
    call.result["dropped"] = world.changes->dropped();
    Json& listed = listIn(call, "changes");
    return fillPage(call, changes.size(), call.count("limit"),
                    [&](std::size_t index) { listed.push_back(describe(*changes[index])); });
}

Result<Progress> exportEdits(World& world, Call& call)
{
    // By id, since the log may grow between two steps.
    Json& listed = listIn(call, "changes");
    for (call.itemsDone = std::max<std::size_t>(call.itemsDone, world.changes->dropped());
         const Change* change = world.changes->find(++call.itemsDone);) {
        if (call.requester.maySee(change->requester)) {
            listed.push_back({{"change_id", change->id},
                              {"client", change->requester.client},
                              {"summary", change->summary},
                              {"undone", change->isUndone}});
            if (!change->edit.is_null())
                listed.back()["edit"] = change->edit;
        }
        if (call.isOutOfTime())
            return Progress::NextFrame;
    }
    return Progress::Done;
}

Result<Progress> undoChanges(World& world, Call& call)
{
    if (call.arguments.contains("change_id") == call.flag("all"))
        return fail(ErrorCode::InvalidArguments, "Pass either 'change_id', from list_changes, or 'all': true.");
    return call.flag("all") ? undoAll(world, call) : undoOne(world, call);
}

constexpr Handler kChangeHandlers[] = {
    {"list_changes", onMainThread<listChanges>},
    {"export_edits", onMainThread<exportEdits>},
    {"undo_changes", onMainThread<undoChanges>},
};

} // namespace

std::span<const Handler> changeHandlers()
{
    return kChangeHandlers;
}

} // namespace playscope::agent
