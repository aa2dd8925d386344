#include "agent-dll/text/text.h"
#include "agent-dll/tools/handlers.h"
#include "agent-dll/tools/page.h"
#include "agent-dll/tools/subject.h"
#include "agent-dll/values/describe_value.h"
#include "agent-dll/watches/watches.h"
#include "protocol/real_number.h"

namespace playscope::agent {
namespace {

constexpr std::size_t kWatchesPerPage = 100;

const Json* argumentIfGiven(const Call& call, const char* name)
{
    const auto found = call.arguments.find(name);
    return found == call.arguments.end() ? nullptr : &*found;
}

Result<MemberProbe> probeFor(World& world, const Call& call, const Subject& subject, std::string_view verb)
{
    Result<MemberProbe> probe = MemberProbe::start(world, subject, call.text("member"), accessorsFor(call));
    if (!probe)
        return fail(explained(call, probe.error(), concat(verb, " ", labelOf(world, subject, call.text("member")))));
    return probe;
}

double secondsAfter(const Watch& watch, Clock::time_point time)
{
    return std::round(toMilliseconds(time - watch.created)) / 1000;
}

Json describeWatch(World& world, const Watches::All::value_type& entry)
{
    const auto& [id, watch] = entry;
    const Json value = watch.probe.reading().describe(world);
    Json json{{"watch_id", id},
              {"member", watch.member},
              {"label", watch.label},
              {"reference", watch.reference},
              {"client", watch.requester.client},
              {"type", value["type"]},
              {"kind", value["kind"]},
              {"current", value["display"]},
              {"active", !watch.probe.ending()},
              {"change_count", watch.changeCount},
              {"skipped_frames", watch.skippedFrames},
              {"alarm_active", watch.isAlarmActive},
              {"alarm_count", watch.alarmCount}};
    if (std::optional<Json> plain = plainPartOf(value))
        json["value"] = std::move(*plain);
    if (value.contains("component_names"))
        json["component_names"] = value["component_names"];
    if (watch.restorations != 0)
        json["restored"] = watch.restorations;
    if (watch.alarm)
        json["alarm"] = watch.alarm->text();
    if (watch.probe.ending())
        json["reason"] = watch.probe.ending()->message;
    else if (value["readable"] == false)
        json["reason"] = value["display"];
    return json;
}

Json eventsOf(World& world, const Call& call, const Watch& watch)
{
    // The event at position 1 has this number.
    const std::uint64_t oldest = watch.changeCount - (watch.events.size() - 1) + 1;
    const std::size_t limit = call.count("event_limit");
    std::size_t first = watch.events.size() - std::min(limit, watch.events.size() - 1);
    if (call.arguments.contains("after_sequence"))
        first = std::max<std::uint64_t>(call.count("after_sequence") + 1, oldest) - oldest + 1;

    constexpr std::size_t kMaxShownBytes = 48;
    const auto shown = [&](std::size_t position) {
        return abbreviated(watch.events[position].reading.describe(world)["display"].get<std::string>(),
                           kMaxShownBytes);
    };
    Json events = Json::array();
    for (std::size_t position = first; position < watch.events.size() && events.size() < limit; ++position) {
        const Watch::Event& event = watch.events[position];
        events.push_back({{"sequence", oldest + position - 1},
                          {"seconds", secondsAfter(watch, event.time)},
                          {"time_ms", toUnixMilliseconds(event.time)},
                          {"frame", event.frame},
                          {"previous", events.empty() ? Json(shown(position - 1)) : events.back()["current"]},
                          {"current", shown(position)},
                          {"alarm_triggered", event.raisedAlarm}});
    }
    return events;
}

/// A reading as numbers to draw, after `seconds`. What cannot be drawn is null.
Json pointOf(World& world, const Watch& watch, const Watch::Event& event)
{
    constexpr std::size_t kMaxSeries = 4;
    const Json value = event.reading.describe(world);
    const Json plain = plainPartOf(value).value_or(value.value("count", value.value("array_length", Json())));
    Json point = Json::array({secondsAfter(watch, event.time)});
    for (const Json& part : plain.is_array() ? plain : Json::array({plain})) {
        const std::optional<double> number =
            part.is_string() && value["kind"] != "string" ? parseDouble(part.get<std::string>()) : std::nullopt;
        if (point.size() > kMaxSeries)
            break;
        if (part.is_boolean())
            point.push_back(part == true ? 1 : 0);
        else
            point.push_back(part.is_number() ? part : (number && std::isfinite(*number) ? Json(*number) : Json()));
    }
    return point;
}

/// The points of one watch take several frames, and the history moves on meanwhile.
struct Plotting : CallState {
    std::vector<Watch::Event> events;
};

Result<Progress> plot(World& world, Call& call, const Watch& watch)
{
    auto* state = call.state<Plotting>();
    if (!state) {
        // About as many as fit in a reply beside the events.
        const std::size_t room =
            watch.probe.reading().type && watch.probe.reading().type->storage == Storage::Struct ? 300 : 800;
        state = &call.keep<Plotting>();
        state->events.assign(watch.events.end() - static_cast<std::ptrdiff_t>(std::min(room, watch.events.size())),
                             watch.events.end());
        call.result["watches"][0]["seconds"] = secondsAfter(watch, Clock::now());
    }
    Json& points = call.result["watches"][0]["points"];
    while (points.size() < state->events.size()) {
        points.push_back(pointOf(world, watch, state->events[points.size()]));
        if (points.size() % 16 == 0 && call.isOutOfTime())
            return Progress::NextFrame;
    }
    return Progress::Done;
}

struct Waiting : CallState {
    Waiting(MemberProbe memberProbe, Condition test) : probe(std::move(memberProbe)), condition(std::move(test)) {}

    MemberProbe probe;
    Condition condition;
};

Result<Progress> createWatch(World& world, Call& call)
{
    std::unique_ptr<Condition> alarm;
    if (call.arguments.contains("alarm_operator") || call.arguments.contains("alarm_value")) {
        PLAYSCOPE_TRY(condition, Condition::make(call.arguments.value("alarm_operator", "=="),
                                                 argumentIfGiven(call, "alarm_value")));
        alarm = std::make_unique<Condition>(std::move(condition));
    }
    PLAYSCOPE_TRY(subject, subjectOf(world, call));
    PLAYSCOPE_TRY(probe, probeFor(world, call, subject, "Run in every frame the getter"));
    PLAYSCOPE_TRY(watch,
                  world.watches->add(
                      world, {.alarm = std::move(alarm),
                              .probe = std::move(probe),
                              .member = std::string(call.text("member")),
                              .label = labelOf(world, subject, call.text("member")),
                              .reference = world.references.refer(subject),
                              .requester = call.requester,
                              .whereabouts = world.board.isEditor() ? Whereabouts::of(world, subject) : std::nullopt}));
    call.result = describeWatch(world, *watch);
    return Progress::Done;
}

Result<Progress> removeWatch(World& world, Call& call)
{
    PLAYSCOPE_TRY(watch, world.watches->find(call.count("watch_id"), call.requester));
    if (watch->second.requester.isPerson && !call.requester.isPerson)
        return fail(ErrorCode::ToolNotAllowed, "That watch is the person's, and only they remove it.");
    world.watches->remove(watch);
    call.result["removed"] = true;
    return Progress::Done;
}

Result<Progress> getWatchHistory(World& world, Call& call)
{
    std::vector<Watches::All::iterator> watches;
    if (call.arguments.contains("watch_id")) {
        PLAYSCOPE_TRY(watch, world.watches->find(call.count("watch_id"), call.requester));
        watches.push_back(watch);
    } else if (call.flag("plot")) {
        return fail(ErrorCode::InvalidArguments, "'plot' is for one watch. Pass its 'watch_id'.");
    } else {
        for (auto watch = world.watches->all().begin(); watch != world.watches->all().end(); ++watch) {
            if (call.requester.maySee(watch->second.requester))
                watches.push_back(watch);
        }
    }

    const Clock::time_point now = Clock::now();
    call.result["time_ms"] = toUnixMilliseconds(now);
    call.result["total"] = watches.size();
    Json& listed = listIn(call, "watches");
    const Progress progress = fillPage(call, watches.size(), kWatchesPerPage, [&](std::size_t index) {
        // The workbench shows every watch, and must not keep a forgotten one going by that.
        if (Watch& watch = watches[index]->second; watch.requester.owner == call.requester.owner)
            watch.lastRead = now;
        listed.push_back(describeWatch(world, *watches[index]));
        listed.back()["events"] = eventsOf(world, call, watches[index]->second);
    });
    return call.flag("plot") && !listed.empty() ? plot(world, call, watches.front()->second) : progress;
}

Result<Progress> waitFor(World& world, Call& call)
{
    auto* waiting = call.state<Waiting>();
    bool hasChanged = false;
    if (!waiting) {
        PLAYSCOPE_TRY(condition, Condition::make(call.text("operator"), argumentIfGiven(call, "value")));
        PLAYSCOPE_TRY(subject, subjectOf(world, call));
        PLAYSCOPE_TRY(probe, probeFor(world, call, subject, "Wait for"));
        waiting = &call.keep<Waiting>(std::move(probe), std::move(condition));
    } else {
        hasChanged = waiting->probe.poll(world) == MemberProbe::Outcome::Changed;
        if (const std::optional<Error>& ending = waiting->probe.ending())
            return fail(ending->code, ending->message + " The condition was not met before that.");
    }

    PLAYSCOPE_TRY(isMet,
                  hasChanged || call.steps == 0 ? waiting->condition.holds(world, waiting->probe, hasChanged) : false);
    const Clock::duration waited = Clock::now() - *call.firstStepped;
    call.noteProgress("Milliseconds waited for the condition", static_cast<std::size_t>(toMilliseconds(waited)),
                      call.count("timeout_ms"));
    if (!isMet && waited < std::chrono::milliseconds(call.count("timeout_ms")))
        return Progress::NextFrame;
    call.result = {{"met", isMet},
                   {"value", waiting->probe.reading().describe(world)},
                   {"waited_ms", toMilliseconds(waited)},
                   {"frames", call.steps}};
    return Progress::Done;
}

constexpr Handler kWatchHandlers[] = {
    {"create_watch", onSubject<createWatch>},
    {"remove_watch", onMainThread<removeWatch>},
    {"get_watch_history", onMainThread<getWatchHistory>},
    {"wait_for", patiently<onSubject<waitFor>>},
};

} // namespace

std::span<const Handler> watchHandlers()
{
    return kWatchHandlers;
}

} // namespace playscope::agent
