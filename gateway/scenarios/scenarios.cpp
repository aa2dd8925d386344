#include "gateway/scenarios/scenarios.h"

#include "gateway/calls/hooks.h"
#include "gateway/scenarios/runner.h"

#include <fmt/core.h>

namespace playscope::gateway {

Scenarios::Scenarios(const Services& services, const std::filesystem::path& folder)
    : recorder(services), m_services(services), m_store(std::make_unique<scenarios::RunStore>(folder))
{
    services.targets.observeWith([this] {
        for (const auto& run : active())
            run->checkTarget();
    });
}

Scenarios::~Scenarios() = default;

std::vector<std::shared_ptr<scenarios::StepRun>> Scenarios::active() const
{
    std::vector<std::shared_ptr<scenarios::StepRun>> runs;
    runs.reserve(m_active.size());
    for (const auto& [target, each] : m_active)
        runs.push_back(each.run);
    return runs;
}

Result<void> Scenarios::checkFree(const Caller& caller, const Target& target) const
{
    const auto found = m_active.find(target.status().id);
    if (found == m_active.end())
        return {};
    const scenarios::RunRecord& run = found->second.run->record();
    return fail(ErrorCode::ScenarioAlreadyRunning,
                caller.maySee(run.owner)
                    ? fmt::format("The run {} of '{}' is under way on this target. Wait for it with "
                                  "get_scenario_result, or end it with cancel_scenario.",
                                  run.id, run.name)
                    : "Another client's scenario is under way on this target. Try again later.");
}

Result<std::shared_ptr<scenarios::StepRun>>
Scenarios::start(const Caller& caller, const std::shared_ptr<Target>& target, scenarios::Scenario scenario)
{
    PLAYSCOPE_CHECK(checkFree(caller, *target));
    PLAYSCOPE_CHECK(target->checkReachable());
    const std::string id = target->status().id;
    auto run = std::make_shared<scenarios::StepRun>(m_services, *m_store, caller, target, std::move(scenario),
                                                    [this, id] { announce(id); });
    PLAYSCOPE_CHECK(run->store());
    m_active[id].run = run;
    m_services.loop.post([run] { run->start(); });
    return run;
}

void Scenarios::observe(const std::string& run, Observer observer)
{
    const auto found =
        std::ranges::find_if(m_active, [&run](const auto& each) { return each.second.run->record().id == run; });
    found->second.observers.push_back(std::move(observer));
}

void Scenarios::announce(const std::string& target)
{
    const std::shared_ptr<scenarios::StepRun> run = m_active.at(target).run;
    std::vector<Observer> observers = std::exchange(m_active.at(target).observers, {});
    // First, so that whoever hears of the end can start the next run.
    if (run->record().isTerminal())
        m_active.erase(target);
    for (Observer& observer : observers) {
        if (observer(run->record()) && !run->record().isTerminal())
            m_active.at(target).observers.push_back(std::move(observer));
    }
}

Channel::OnReply hooks::recordForScenario(const Services& services, const Caller& caller, const ToolDeclaration& tool,
                                          const Json& arguments, const std::shared_ptr<Target>& target,
                                          Channel::OnReply&& onReply)
{
    return services.scenarios.recorder.observe(caller, tool, arguments, target, std::move(onReply));
}

} // namespace playscope::gateway
