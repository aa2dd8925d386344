#include "agent-dll/engine/survey.h"
#include "agent-dll/tools/handlers.h"
#include "agent-dll/world.h"

namespace playscope::agent {
namespace {

using namespace std::chrono_literals;

/// Figures older than the first are renewed in the background. Older than the second, they are worth waiting for, if
/// the game is running frames and delivers within the third.
constexpr auto kRenewAge = 250ms;
constexpr auto kWaitAge = 1s;
constexpr auto kMaxWait = 100ms;
/// In ticks a second. An Editor without the focus has about ten.
constexpr double kThrottledRate = 15;

/// Measuring the heap walks it on some collectors, so it is done only for someone who asks.
class SampleJob final : public Job {
public:
    explicit SampleJob(std::function<void()> onDone) : m_onDone(std::move(onDone)) {}

    Progress step(World& world, Clock::time_point /*deadline*/) override
    {
        const Clock::time_point now = Clock::now();
        if (now - world.board.vitals().heapSampled < kRenewAge)
            return Progress::Done;
        const HeapSize heap = world.runtime.heapSize();
        world.board.update([&](Vitals& vitals) {
            vitals.heap = heap;
            vitals.heapSampled = now;
        });
        if (world.engine.bindings().hasEngine())
            world.board.noteScenes(world.engine.listedScenes());
        return Progress::Done;
    }

    void finish(Result<void> /*outcome*/) override { m_onDone(); }

private:
    std::function<void()> m_onDone;
};

void addPermissions(Json& result, CapabilitySet granted)
{
    constexpr std::pair<const char*, Capability> kFlags[] = {
        {"mcp_enabled", Capability::Read},
        {"mcp_auto_discovery_enabled", Capability::Discovery},
        {"mcp_property_access_enabled", Capability::Properties},
        {"mcp_writes_enabled", Capability::Writes},
        {"mcp_tracing_enabled_in_game", Capability::Tracing},
        {"mcp_invocation_enabled_in_game", Capability::Invocation},
        {"mcp_destructive_operations_enabled", Capability::Destructive},
    };
    constexpr CapabilitySet kObserving{Capability::Read, Capability::Discovery, Capability::Properties,
                                       Capability::Screen, Capability::Export};
    for (const auto& [name, capability] : kFlags)
        result[name] = granted.has(capability);
    result["read_only"] = (granted - kObserving).empty();
    result["capabilities"] = toJson(granted);
}

template <typename T>
Json orNull(const std::optional<T>& value)
{
    return value ? Json(*value) : Json();
}

std::vector<std::string> reasonsIn(const Survey* survey)
{
    std::vector<std::string> reasons;
    for (const Gap& gap : survey ? std::span(survey->gaps) : std::span<const Gap>()) {
        if (reasons.empty() || reasons.back() != gap.reason)
            reasons.push_back(gap.reason);
    }
    return reasons;
}

void answerWithStatus(Services& services, Call& call)
{
    if (call.isAnswered())
        return;
    const TargetStatus status = services.board.status();
    const Vitals vitals = services.board.vitals();
    const Workload workload = services.board.workload();
    const std::shared_ptr<const Snapshot> snapshot = services.board.snapshot();

    Json& result = call.result;
    result["target"] = status.id;
    result["name"] = status.name;
    result["state"] = nameOf(status.state);
    if (!status.reason.empty())
        result["reason"] = status.reason;
    result["backend"] = status.backend;
    result["unity_version"] = status.unityVersion;
    result["unavailable"] = reasonsIn(vitals.survey.get());
    addPermissions(result, call.granted);

    if (status.isEditor()) {
        result["domain_generation"] = status.domainGeneration;
        const auto rate = services.frameRate.perSecond();
        result["throttled"] = status.state == TargetState::Ready && rate && *rate < kThrottledRate;
    }
    result["scene_generation"] = services.board.epoch().scenes;
    result["scene_count"] = vitals.scenes.size();
    result["hierarchy_revision"] = snapshot ? snapshot->facts().revision : 0;
    result["object_count"] = orNull(vitals.objectCount);
    result["managed_used_bytes"] = vitals.heap.used;
    result["managed_heap_bytes"] = vitals.heap.total;
    result["active_method_traces"] = services.tracer.activeTraces();

    result["frames"] = workload.frames;
    result["fps"] = orNull(services.frameRate.perSecond());
    result["busy_frames"] = workload.busyFrames;
    result["busy_ms"] = toMilliseconds(workload.busy);
    call.answer({});
}

void startRuntimeStatus(Services& services, const CallPointer& call)
{
    const Clock::duration age = Clock::now() - services.board.vitals().heapSampled;
    if (age < kRenewAge || services.board.sinceLastFrame() > kMaxWait)
        return answerWithStatus(services, *call);

    services.census.refreshCount();
    if (age < kWaitAge) {
        if (!std::exchange(services.isSampling, true))
            services.pump.submit(std::make_shared<SampleJob>([&services] { services.isSampling = false; }),
                                 Lane::Calls);
        return answerWithStatus(services, *call);
    }
    const auto answer = [&services, call] { answerWithStatus(services, *call); };
    const auto patience = std::make_shared<Timer>(services.loop);
    patience->after(kMaxWait, answer);
    services.pump.submit(std::make_shared<SampleJob>([answer, patience] {
                             patience->cancel();
                             answer();
                         }),
                         Lane::Calls);
}

constexpr Handler kStatusHandlers[] = {{"runtime_status", startRuntimeStatus}};

} // namespace

std::span<const Handler> statusHandlers()
{
    return kStatusHandlers;
}

} // namespace playscope::agent
