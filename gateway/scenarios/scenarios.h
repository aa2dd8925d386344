#pragma once

#include "gateway/calls/gateway_tools.h"
#include "gateway/scenarios/recorder.h"

#include <filesystem>
#include <map>
#include <memory>

namespace playscope::gateway {

namespace scenarios {
class RunStore;
class StepRun;
struct RunRecord;
struct Scenario;
} // namespace scenarios

/// The runs that are under way, those that are stored, and the recordings.
class Scenarios {
public:
    /// Called when a step of the run starts, and when the run has ended. It returns whether it wants to hear more.
    using Observer = std::function<bool(const scenarios::RunRecord&)>;

    Scenarios(const Services& services, const std::filesystem::path& folder);
    ~Scenarios();

    scenarios::Recorder recorder;

    scenarios::RunStore& store() { return *m_store; }
    bool isRunning() const { return !m_active.empty(); }
    std::vector<std::shared_ptr<scenarios::StepRun>> active() const;

    /// One run at a time on each target.
    Result<void> checkFree(const Caller& caller, const Target& target) const;
    /// Its first step starts after this has returned.
    Result<std::shared_ptr<scenarios::StepRun>> start(const Caller& caller, const std::shared_ptr<Target>& target,
                                                      scenarios::Scenario scenario);
    /// For a run that is under way.
    void observe(const std::string& run, Observer observer);

private:
    struct Active {
        std::shared_ptr<scenarios::StepRun> run;
        std::vector<Observer> observers;
    };

    void announce(const std::string& target);

    const Services& m_services;
    std::unique_ptr<scenarios::RunStore> m_store;
    /// By target.
    std::map<std::string, Active> m_active;
};

} // namespace playscope::gateway
