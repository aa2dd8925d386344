#pragma once

#include "gateway/calls/dispatcher.h"

#include <map>
#include <memory>

namespace playscope::gateway::scenarios {

/// Turns the calls that are made on a target into a scenario, which names things by path and so runs in another run of
/// the game. A token's holder records only its own calls.
class Recorder {
public:
    explicit Recorder(const Services& services) : m_services(services) {}

    Result<void> start(const Caller& caller, const std::string& target, bool keepsPauses);
    /// The result of stop_scenario_recording. What was recorded outlasts its target.
    Result<Json> stop(const Caller& caller, const std::string& name);
    /// The caller's recording as `{target, calls}`, or null.
    Json describe(const Caller& caller) const;

    /// As `hooks::recordForScenario`.
    Channel::OnReply observe(const Caller& caller, const ToolDeclaration& tool, const Json& arguments,
                             const std::shared_ptr<Target>& target, Channel::OnReply onReply);

private:
    struct Recording;

    const Services& m_services;
    /// By the `key` of who records.
    std::map<std::string, std::shared_ptr<Recording>> m_recordings;
};

} // namespace playscope::gateway::scenarios
