#include "gateway/edits/automatic_edits.h"

#include "gateway/calls/agent_request.h"
#include "gateway/calls/batch.h"

#include <fmt/core.h>

#include <set>

namespace playscope::gateway {
namespace {

using namespace std::chrono_literals;

constexpr std::array kRetryDelays{1s, 3s, 10s};

bool mayWorkLater(const Error& error)
{
    constexpr std::array kCodes{ErrorCode::ObjectUnavailable, ErrorCode::ComponentUnavailable,
                                ErrorCode::TypeUnavailable,   ErrorCode::MemberNotFound,
                                ErrorCode::ObjectReadFailed,  ErrorCode::TargetUnavailable,
                                ErrorCode::Timeout,           ErrorCode::Busy};
    return std::ranges::count(kCodes, error.code) != 0;
}

} // namespace

/// One edit set in one run of a game.
struct AutomaticEdits::Run {
    Run(EventLoop& loop, std::shared_ptr<Target> game, const std::string& name, Json edits)
        : target(std::move(game)),
          caller{Origin::Workbench, fmt::format("edit set '{}'", name)},
          pending(std::move(edits)),
          timer(loop)
    {
    }

    std::shared_ptr<Target> target;
    Caller caller;
    Json pending;
    Timer timer;
    std::uint64_t sceneGeneration = 0;
    std::size_t retries = 0;
    bool isBusy = false;
};

AutomaticEdits::AutomaticEdits(const Services& services) : m_services(services)
{
    // Not from inside the registry's own change.
    services.targets.observeWith([this] { m_services.loop.post([this] { review(); }); });
}

void AutomaticEdits::review()
{
    std::erase_if(m_runs, [this](const auto& each) { return !m_services.targets.find(each.first); });
    for (const std::shared_ptr<Target>& target : m_services.targets.all()) {
        const TargetStatus& status = target->status();
        if (status.state != TargetState::Ready)
            continue;
        const auto [entry, isNew] = m_runs.try_emplace(status.id);
        if (isNew) {
            for (const auto& [name, set] : m_services.editSets.of(status.identity)) {
                if (set.isAutomatic)
                    begin(entry->second.emplace_back(std::make_shared<Run>(m_services.loop, target, name, set.edits)));
            }
        }
        for (const RunPointer& run : entry->second) {
            if (!run->isBusy && run->sceneGeneration != status.sceneGeneration) {
                run->retries = 0;
                attempt(run);
            }
        }
    }
}

/// An earlier gateway may have made some of the edits in this run, and the game knows which.
void AutomaticEdits::begin(const RunPointer& run)
{
    run->isBusy = true;
    Json params{{"arguments", Json::object()}};
    addressToAgent(params, *findTool("export_edits"), run->caller, CapabilitySet::all(), {});
    run->target->call(params, false, [this, run](const Result<Json>& exported) {
        std::set<std::string> made;
        for (const Json& change : exported ? exported->at("changes") : Json::array()) {
            if (change.at("client") == run->caller.name && change.contains("edit"))
                made.insert(subjectOfEdit(change["edit"]));
        }
        std::erase_if(run->pending.get_ref<Json::array_t&>(),
                      [&made](const Json& edit) { return made.contains(subjectOfEdit(edit)); });
        attempt(run);
    });
}

void AutomaticEdits::attempt(const RunPointer& run)
{
    run->timer.cancel();
    run->sceneGeneration = run->target->status().sceneGeneration;
    run->isBusy = !run->pending.empty() && run->target->isLinked();
    if (!run->isBusy)
        return;
    const Json edits = std::exchange(run->pending, Json::array());
    dispatchTogether(m_services, {.caller = run->caller}, run->target, edits,
                     [this, run, edits](const std::vector<Result<Json>>& outcomes) {
                         for (std::size_t index = 0; index < outcomes.size(); ++index) {
                             if (!outcomes[index] && mayWorkLater(outcomes[index].error()))
                                 run->pending.push_back(edits[index]);
                         }
                         run->isBusy = false;
                         if (run->retries < kRetryDelays.size()) {
                             run->timer.after(kRetryDelays[run->retries++],
                                              [this, weak = std::weak_ptr(run)] { attempt(weak.lock()); });
                         }
                     });
}

} // namespace playscope::gateway
