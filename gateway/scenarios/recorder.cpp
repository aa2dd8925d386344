#include "gateway/scenarios/recorder.h"

#include "gateway/calls/agent_request.h"
#include "gateway/scenarios/tool_steps.h"
#include "gateway/system/text.h"
#include "protocol/reference.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace playscope::gateway::scenarios {

struct RecordedCall {
    const ToolDeclaration* tool = nullptr;
    Json arguments;
    /// What the agent said that its references were, before the call could rename or destroy them.
    Json address;
    Json result;
    Clock::time_point started;
    Clock::time_point ended;
    bool hasSucceeded = false;
};

namespace {

constexpr std::size_t kMaxRecordedCalls = Scenario::kMaxSteps / 2;
constexpr std::size_t kMaxRecordings = 16;
constexpr std::size_t kMaxWarnings = 20;
/// A shorter pause is no part of the story, and a longer one is mostly the person thinking.
constexpr double kShortestPause = 0.2;
constexpr double kLongestPause = 5;

constexpr const char* kSubjectReferences[] = {"reference", "component_reference", "object_reference",
                                              "target_reference"};

bool belongsInScenario(const ToolDeclaration& tool, const Json& arguments)
{
    constexpr std::string_view kChecks[] = {"wait_for", "ui_wait", "compare_screenshot"};
    constexpr CapabilitySet kActs{Capability::Writes, Capability::Invocation, Capability::Input, Capability::Editor,
                                  Capability::Scripting};
    if (tool.name == "unity_play_control")
        return arguments.value("action", "status") != "status";
    // The calls that an edit set makes are recorded in its place.
    return std::ranges::count(kChecks, tool.name) != 0 ||
           (tool.mutates() && !(tool.needs & kActs).empty() && tool.runsIn != ToolDeclaration::Side::Gateway &&
            tool.audience == ToolDeclaration::Audience::Everyone && !tool.name.ends_with("edit_set"));
}

/// The arguments of get_stable_address; empty if the call has nothing to ask about.
Json addressQueryFor(const ToolDeclaration& tool, const Json& arguments)
{
    Json query = Json::object();
    if (tool.runsIn != ToolDeclaration::Side::Agent)
        return query;
    for (const char* name : kSubjectReferences) {
        if (arguments.contains(name))
            query["reference"] = arguments[name];
    }
    for (const char* name : {"component", "member"}) {
        if (query.contains("reference") && arguments.contains(name))
            query[name] = arguments[name];
    }
    if (arguments.contains("method_reference"))
        query["method_reference"] = arguments["method_reference"];
    return query;
}

bool holdsReference(const Json& value)
{
    if (value.is_string())
        return splitReference(value.get_ref<const std::string&>()).has_value();
    return value.is_structured() && std::any_of(value.begin(), value.end(), holdsReference);
}

void dropDefaults(const Schema& schema, Json& arguments)
{
    for (const Property& property : schema.properties) {
        const auto given = arguments.find(property.name);
        const auto isGiven = [&given]<typename Value>(const Value& fallback) {
            if constexpr (std::is_same_v<Value, std::monostate>)
                return false;
            else
                return *given == Json(fallback);
        };
        if (given != arguments.end() && std::visit(isGiven, property.fallback))
            arguments.erase(given);
        else if (given != arguments.end() && given->is_object())
            dropDefaults(property.schema, *given);
    }
}

/// A point, a reference or an instance id gives way to the path of the element that it led to.
void selectByPath(const RecordedCall& call, Json& arguments)
{
    const Json selector = arguments.value("selector", Json::object());
    const bool isOfThisRun = selector.contains("reference") || selector.contains("instance_id") ||
                             arguments.contains("instance_id") ||
                             (call.tool->name == "ui_click" && arguments.contains("x"));
    const std::string path = call.result.value("delivered_to_path", "");
    if (!isOfThisRun || path.empty())
        return;
    arguments["selector"] = {{"path", path}};
    for (const char* name : {"instance_id", "x", "y", "image_width", "image_height"}) {
        if (call.tool->name == "ui_click" || name == std::string_view("instance_id"))
            arguments.erase(name);
    }
}

/// Null if the call cannot be made again in another run.
Json stepFor(const RecordedCall& call, const std::string& id)
{
    const ToolDeclaration& tool = *call.tool;
    Json arguments = call.arguments;
    arguments.erase("target");
    arguments.erase("request_key");
    dropDefaults(tool.input, arguments);
    if (call.address.is_object() && !call.address.empty()) {
        for (const char* name : kSubjectReferences)
            arguments.erase(name);
        arguments.erase("method_reference");
        arguments.update(call.address);
    }
    selectByPath(call, arguments);
    if (holdsReference(arguments) || tool.name == "undo_changes" || arguments.contains("instance_id") ||
        partOf(arguments, "selector.instance_id"))
        return {};
    if (tool.name != "ui_click")
        return {{"stepId", id}, {"kind", tool.name}, {"arguments", std::move(arguments)}};
    // The step's default is XUUnity's, the active scene.
    arguments.emplace("target_kind", "all_loaded_scenes");
    arguments.update({{"stepId", id},
                      {"kind", tool.name},
                      {"interactionId", id},
                      {"approve", true},
                      {"expectStateChange", call.result.value("state_changed", false)}});
    return arguments;
}

} // namespace

struct Recorder::Recording {
    Caller caller;
    std::string target;
    bool keepsPauses = true;
    /// In the order in which they started.
    std::vector<std::shared_ptr<RecordedCall>> calls;
    std::size_t dropped = 0;
};

Result<void> Recorder::start(const Caller& caller, const std::string& target, bool keepsPauses)
{
    if (m_recordings.contains(caller.key()))
        return fail(ErrorCode::Busy, "You are recording already. Stop that recording first.");
    if (m_recordings.size() >= kMaxRecordings && caller.origin != Origin::Workbench)
        return fail(ErrorCode::Busy, fmt::format("{} recordings are under way already.", kMaxRecordings));
    m_recordings[caller.key()] = std::make_shared<Recording>(Recording{caller, target, keepsPauses});
    return {};
}

Json Recorder::describe(const Caller& caller) const
{
    const auto found = m_recordings.find(caller.key());
    return found == m_recordings.end()
               ? Json()
               : Json{{"target", found->second->target}, {"calls", found->second->calls.size()}};
}

Channel::OnReply Recorder::observe(const Caller& caller, const ToolDeclaration& tool, const Json& arguments,
                                   const std::shared_ptr<Target>& target, Channel::OnReply onReply)
{
    if (m_recordings.empty() || !target || !belongsInScenario(tool, arguments))
        return onReply;
    const auto call = std::make_shared<RecordedCall>();
    std::vector<std::shared_ptr<Recording>> takers;
    for (const auto& [owner, recording] : m_recordings) {
        if (recording->target != target->status().id || !recording->caller.maySee(caller.key()))
            continue;
        if (recording->calls.size() == kMaxRecordedCalls)
            ++recording->dropped;
        else
            takers.emplace_back(recording)->calls.push_back(call);
    }
    if (takers.empty())
        return onReply;

    call->tool = &tool;
    call->arguments = arguments;
    call->started = Clock::now();
    // An agent runs calls in their order, so this one sees the objects as they are before the change.
    if (Json query = addressQueryFor(tool, arguments); !query.empty() && target->checkReachable()) {
        Json params{{"arguments", std::move(query)}};
        addressToAgent(params, *findTool("get_stable_address"), takers.front()->caller, {Capability::Read},
                       m_services.policy.rulesFor(target->status().identity));
        target->call(params, false,
                     [call](Result<Json> address) { call->address = std::move(address).value_or(Json()); });
    }
    return [call, takers, onReply = std::move(onReply)](Result<Json> outcome) {
        call->ended = Clock::now();
        // A result that is only passed on comes as text.
        if (outcome && outcome->is_binary())
            call->result = Json::parse(outcome->get_binary(), nullptr, false);
        else if (outcome)
            call->result = *outcome;
        call->hasSucceeded = call->result.is_object() && shortfallOf(call->result).empty();
        for (const auto& recording : takers) {
            if (!call->hasSucceeded)
                std::erase(recording->calls, call);
        }
        onReply(std::move(outcome));
    };
}

Result<Json> Recorder::stop(const Caller& caller, const std::string& name)
{
    const auto entry = m_recordings.extract(caller.key());
    if (!entry)
        return fail(ErrorCode::NotFound, "You are not recording. Begin with start_scenario_recording.");
    const Recording& recording = *entry.mapped();

    Json steps = Json::array();
    Json warnings = Json::array();
    std::size_t leftOut = recording.dropped;
    std::size_t bytes = 4096;
    std::optional<Clock::time_point> lastEnd;
    for (const auto& each : recording.calls) {
        const RecordedCall& call = *each;
        Json step = call.hasSucceeded ? stepFor(call, fmt::format("{}_{}", call.tool->name, steps.size() + 1)) : Json();
        bytes += replyBytes(toText(step)) + 128;
        const bool hasRoom = caller.origin == Origin::Workbench || bytes < kMaxReplyBytes;
        if (step.is_null() || !hasRoom) {
            if (++leftOut <= kMaxWarnings)
                warnings.push_back(fmt::format("A call of {} is left out, after step {}: {}", call.tool->name,
                                               steps.size(),
                                               !hasRoom             ? "a reply has no room for more."
                                               : !call.hasSucceeded ? "it had not finished."
                                                                    : "it names something that only this run has."));
            continue;
        }
        if (call.result.value("status", Json()) == "delivered_no_observable_effect")
            step["expectStateChange"] = false;
        const double pause = lastEnd ? StepRun::Seconds(call.started - *lastEnd).count() : 0;
        if (recording.keepsPauses && pause >= kShortestPause)
            steps.push_back(
                {{"kind", "wait"}, {"durationSeconds", std::round(std::min(pause, kLongestPause) * 10) / 10}});
        steps.push_back(std::move(step));
        lastEnd = call.ended;
    }
    if (recording.dropped != 0)
        warnings.push_back(fmt::format("Only the first {} calls were recorded.", kMaxRecordedCalls));
    Json result{{"recording", false},
                {"left_out", leftOut},
                {"warnings", std::move(warnings)},
                {"summary", "Recorded " + counted(steps.size(), "step")}};
    result["scenario"] = {{"name", name}, {"steps", std::move(steps)}};
    return result;
}

} // namespace playscope::gateway::scenarios
