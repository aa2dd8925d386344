#pragma once

#include "agent-dll/census/snapshot.h"
#include "agent-dll/pump/pump.h"
#include "protocol/tools/catalog.h"

#include <nlohmann/json.hpp>

namespace playscope::agent {

/// One request to run a tool. The link thread owns it, except that between its first and last step on the main
/// thread only that thread touches `result` and the counts.
class Call final : public Job {
public:
    /// Runs on the main thread, and builds `call.result`. It is called again in the next frame if it asks to be.
    using Step = Result<Progress> (*)(World& world, Call& call);
    using OnAnswer = std::function<void(Call& call, Result<void> outcome)>;

    Call(const ToolDeclaration& declaration, Json checkedArguments, CapabilitySet capabilities,
         Clock::time_point expiry, OnAnswer onAnswer);

    const ToolDeclaration& tool;
    const Json arguments;
    const CapabilitySet granted;
    const Clock::time_point expires;

    /// The reference that the call is about, given or found by its path.
    std::string subject;
    /// For a tool that asked for one.
    std::shared_ptr<const Snapshot> snapshot;
    Json result;
    /// How many steps came before this one, and how many items of a page they did.
    std::size_t steps = 0;
    std::size_t itemsDone = 0;

    std::size_t count(const char* argument) const { return arguments.at(argument).get<std::size_t>(); }
    bool flag(const char* argument) const { return arguments.at(argument).get<bool>(); }
    /// Empty if it was left out.
    std::string_view text(const char* argument) const;

    /// Refuses unless the tool's own capabilities and `more` are all granted. A step calls this before any effect.
    /// `summary` says what would be done.
    Result<void> permit(CapabilitySet more, std::string summary = {}) const;
    /// In a step: whether to stop, and go on in the next frame.
    bool isOutOfTime() const { return Clock::now() >= m_frameDeadline; }

    /// In a step, after an engine call that cannot be sliced: makes sure that half a budget is left.
    void extendSlice() { m_frameDeadline = std::max(m_frameDeadline, Clock::now() + Pump::kFrameBudget / 2); }

    /// The rest is for the link thread.
    void setStep(Step function) { m_step = function; }
    /// Only the first answer counts.
    void answer(Result<void> outcome);
    bool isAnswered() const { return m_onAnswer == nullptr; }
    /// Answers with `reason`, and makes sure that the call does no more. Returns false for a mutation that has
    /// started, which must run to its end.
    bool withdraw(Error reason);

    Progress step(World& world, Clock::time_point deadline) override;
    void finish(Result<void> outcome) override;

private:
    enum class Phase : std::uint8_t { Waiting, Started, Withdrawn };

    OnAnswer m_onAnswer;
    Step m_step = nullptr;
    std::atomic<Phase> m_phase = Phase::Waiting;
    Clock::time_point m_frameDeadline;
    Result<void> m_outcome;
};

} // namespace playscope::agent
