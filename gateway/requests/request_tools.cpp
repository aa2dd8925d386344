#include "gateway/calls/gateway_tools.h"
#include "gateway/editor/editor_link.h"
#include "gateway/journal/final_status.h"
#include "gateway/journal/journal.h"
#include "gateway/requests/replay.h"
#include "gateway/system/utc_text.h"
#include "protocol/tools/paging.h"

#include <fmt/core.h>

namespace playscope::gateway {
namespace {

/// What the caller may see.
JournalQuery queryFor(const ToolCall& call)
{
    const Caller& caller = call.request.caller;
    return {.owner = caller.token ? caller.key() : "", .showsGame = call.services.policy.gamesOpenTo(caller)};
}

/// The live target that the call's `target`, or its lack of one, means. Null if there is none.
std::shared_ptr<Target> targetMeant(const ToolCall& call)
{
    const TargetList targets = targetsOf(call.request.caller, call.services.targets);
    const Result<Route> route =
        chooseRoute(targets, *findTool(call.request.tool), call.arguments, call.request.defaultTarget);
    return route ? findTarget(targets, route->id) : nullptr;
}

/// An id also names a target that has gone.
std::string targetFilter(const ToolCall& call)
{
    const std::shared_ptr<Target> target = call.arguments.contains("target") ? targetMeant(call) : nullptr;
    return target ? target->status().id : call.arguments.value("target", "");
}

/// Where the request would go if it were made again.
std::shared_ptr<Target> successorOf(const Services& services, const JournalEntry& entry)
{
    std::shared_ptr<Target> found;
    for (const auto& target : services.targets.all()) {
        const TargetStatus& status = target->status();
        if (target->isLinked() &&
            (status.id == entry.target || (status.isEditor() && status.identity == entry.identity)))
            found = target;
    }
    return found;
}

RequestContext contextOf(const Services& services, const JournalEntry& entry, bool isStable)
{
    const std::shared_ptr<Target> target = services.targets.find(entry.target);
    return {services.journal.isRunning(entry.id), target && target->isLinked(), isStable};
}

Json summaryOf(const JournalEntry& entry, const RequestContext& context, const FinalStatus& status)
{
    Json json{{"request_id", entry.id},
              {"operation", entry.tool},
              {"operation_outcome", kOperationOutcomeNames.name(status.outcome)},
              {"result_trust_class", kResultTrustClassNames.name(status.trust)},
              {"in_progress", context.isRunning && entry.isOpen()}};
    if (!status.testVerdict.empty())
        json["test_verdict"] = status.testVerdict;
    if (status.isUndelivered)
        json["terminal_disposition"] = "unity_completed_host_delivery_unproven";
    if (entry.events.empty())
        return json;
    json.update({{"target", entry.target},
                 {"target_name", entry.targetName},
                 {"origin", kOriginNames.name(entry.origin)},
                 {"client", entry.client},
                 {"submitted_at_utc", utcText(entry.events.front().time)}});
    if (!entry.key.empty())
        json["request_key"] = entry.key;
    if (const auto completed = std::ranges::find(entry.events, RequestEvent::Completed, &JournalEntry::Event::type);
        completed != entry.events.end() && !entry.has(RequestEvent::DeliveryUnproven))
        json["duration_ms"] = completed->time - entry.events.front().time;
    return json;
}

Json statusOf(const ToolCall& call, const JournalEntry& entry, const RequestContext& context)
{
    const FinalStatus status = finalStatusOf(entry, context);
    Json json = summaryOf(entry, context, status);
    json.update({{"recommended_next_action", kNextActionNames.name(status.next)},
                 {"safe_to_retry", status.isSafeToRetry},
                 {"retry_budget", status.isSafeToRetry ? 1 : 0},
                 {"arguments", entry.shownArguments},
                 {"events", Json::array()}});
    for (const JournalEntry::Event& event : entry.events) {
        json["events"].push_back({{"event_type", kRequestEventNames.name(event.type)},
                                  {"event_at_utc", utcText(event.time)},
                                  {"bridge_generation", event.domainGeneration},
                                  {"reason", event.reason}});
    }
    if (entry.events.empty())
        json["note"] = "The journal has no such request of yours: it was refused or never arrived, or is too old.";

    // A result can hold what only its caller was permitted to read.
    const Caller& caller = call.request.caller;
    if (!entry.outcome || (caller.origin != Origin::Workbench && caller.origin != entry.origin))
        return json;
    if (*entry.outcome)
        json["result"] = **entry.outcome;
    else
        json["error"] = playscope::toJson(entry.outcome->error());
    if (replyBytes(toText(json)) > kMaxReplyBytes) {
        json.erase("result");
        json["note"] = "The result does not fit beside this. The same call with its request_key returns it.";
    }
    return json;
}

void answerWithStatus(const ToolCall& call, const JournalEntry& entry)
{
    // Taken with the entry: by the time of the Editor's answer, the request may have ended.
    RequestContext context = contextOf(call.services, entry, false);
    const std::shared_ptr<Target> target = entry.events.empty() ? targetMeant(call) : successorOf(call.services, entry);
    context.isStable = target && target->status().state == TargetState::Ready;
    if (!context.isStable || !target->status().isEditor() || entry.outcome)
        return call.done(statusOf(call, entry, context));

    const auto answer = [call, entry, context](bool isStable) {
        call.done(statusOf(call, entry, {context.isRunning, context.isTargetThere, isStable}));
    };
    editor::readState({call.services,
                       call.request,
                       call.arguments,
                       target,
                       {Capability::Read},
                       [answer](const Result<Json>&) { answer(false); }},
                      [answer](const EditorState& state) {
                          answer(state.isSettled && !state.compilationFailed && state.runningJobs.empty());
                      });
}

void withEntry(const ToolCall& call, JournalQuery query, std::function<void(const JournalEntry&)> then)
{
    const std::string id = query.id;
    call.services.journal.find(std::move(query), [call, id, then = std::move(then)](const auto& found) {
        if (found)
            then(found->empty() ? JournalEntry{.id = id} : found->front());
        else
            call.done(fail(found.error()));
    });
}

void waitForEnd(const ToolCall& call, const std::string& id)
{
    const auto timer = std::make_shared<Timer>(call.services.loop);
    // The timer holds the only lasting pointer to this, so it runs once.
    const auto end = std::make_shared<std::function<void()>>([call, id, timer] {
        timer->cancel();
        call.request.cancellation->onRequest(nullptr);
        withEntry(call, {.id = id}, [call](const JournalEntry& entry) { answerWithStatus(call, entry); });
    });
    timer->after(std::chrono::milliseconds(call.arguments.at("timeout_ms").get<std::int64_t>()),
                 [end] { (*std::shared_ptr(end))(); });
    call.services.journal.whenEnded(id, end);
    call.request.cancellation->onRequest([weak = std::weak_ptr(end)] {
        if (const auto strong = weak.lock())
            (*strong)();
    });
}

void getRequestStatus(const ToolCall& call)
{
    JournalQuery query = queryFor(call);
    query.id = call.arguments.value("request_id", "");
    query.key = call.arguments.value("request_key", "");
    if (query.id.empty() == query.key.empty()) {
        return call.done(fail(ErrorCode::InvalidArguments,
                              "Give either 'request_id' or 'request_key'. list_requests shows the recent requests."));
    }
    if (!query.key.empty()) {
        query.owner = call.request.caller.key();
        query.target = targetFilter(call);
    }
    withEntry(call, std::move(query), [call](const JournalEntry& entry) {
        replayIfOpen(call.services, entry);
        if (call.services.journal.isRunning(entry.id) && !call.request.cancellation->isRequested())
            waitForEnd(call, entry.id);
        else
            answerWithStatus(call, entry);
    });
}

void listRequests(const ToolCall& call)
{
    const std::size_t limit = call.arguments.at("limit");
    JournalQuery query = queryFor(call);
    query.target = targetFilter(call);
    query.offset = call.arguments.at("offset");
    query.limit = limit + 1;
    call.services.journal.find(std::move(query), [call, limit](const Result<std::vector<JournalEntry>>& entries) {
        if (!entries)
            return call.done(fail(entries.error()));
        Json requests = Json::array();
        for (const JournalEntry& entry : std::span(*entries).first(std::min(limit, entries->size()))) {
            // One that an earlier gateway left open.
            if (!entry.has(RequestEvent::Abandoned) && !entry.has(RequestEvent::CancelRequested))
                replayIfOpen(call.services, entry);
            const RequestContext context = contextOf(call.services, entry, false);
            requests.push_back(summaryOf(entry, context, finalStatusOf(entry, context)));
        }
        Json page{{"requests", std::move(requests)}};
        const std::size_t next = call.arguments.at("offset").get<std::size_t>() + limit;
        markPage(page, entries->size() > limit ? std::optional(next) : std::nullopt);
        call.finishWithPage(std::move(page));
    });
}

void pruneRequests(const ToolCall& call)
{
    const Caller& caller = call.request.caller;
    call.services.journal.prune(caller.origin == Origin::Workbench ? "" : caller.key(),
                                std::chrono::hours(call.arguments.at("max_age_hours").get<std::int64_t>()),
                                call.arguments.at("keep"), [done = call.done](const Result<std::int64_t>& deleted) {
                                    done(deleted.map([](std::int64_t count) {
                                        return Json{{"deleted", count},
                                                    {"summary", fmt::format("Deleted {} journal entries.", count)}};
                                    }));
                                });
}

constexpr ToolHandler kRequestHandlers[] = {
    {"get_request_status", getRequestStatus},
    {"list_requests", listRequests},
    {"prune_requests", pruneRequests},
};

} // namespace

std::span<const ToolHandler> requestHandlers()
{
    return kRequestHandlers;
}

} // namespace playscope::gateway
