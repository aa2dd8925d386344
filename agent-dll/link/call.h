#pragma once

#include "agent-dll/link/requester.h"
#include "agent-dll/pump/pump.h"
#include "agent-dll/values/guard.h"
#include "protocol/tools/catalog.h"

#include <nlohmann/json.hpp>

namespace playscope {
class Channel;
}

namespace playscope::agent {

class Call;
class CallGroup;
class Snapshot;
struct TypeIndex;

/// What the gateway asks for.
struct CallRequest {
    const ToolDeclaration& tool;
    /// Checked against the tool's schema.
    Json arguments;
    CapabilitySet granted;
    Clock::time_point expires;
    /// StatusBoard::reloadTime when it came.
    Clock::duration earlierReloads{};
    Requester requester;
    MemberRules rules;
    /// For a tool that goes on sending after its answer. Link thread only.
    std::weak_ptr<Channel> link;
    /// Empty unless the gateway has journalled it.
    std::string journalStep;
};

/// What a call keeps in the game from one frame to the next. It is destroyed on the main thread.
struct CallState {
    virtual ~CallState() = default;
    /// For a mutation whose domain ends between two of its steps: completes `call.result`, or fails.
    virtual Result<void> interrupt(World& world, Call& call);
};

/// One request to run a tool. The link thread owns it, except that between its first and last step on the main
/// thread only that thread changes it.
class Call final : public Job, public CallRequest {
public:
    /// Runs on the main thread, and builds `call.result`. It is called again in the next frame if it asks to be.
    using Step = Result<Progress> (*)(World& world, Call& call);
    using OnAnswer = std::function<void(Call& call, Result<void> outcome)>;

    Call(CallRequest request, OnAnswer onAnswer);

    /// The reference that the call is about: given, or found by its path or its type's name.
    std::string subject;
    /// For a tool that asked for them.
    std::shared_ptr<const Snapshot> snapshot;
    std::shared_ptr<const TypeIndex> typeIndex;
    /// It is meant to take long, so it goes on through frames that do not come.
    bool outlastsStalls = false;
    const Clock::time_point arrived = Clock::now();
    /// When it had its very first step, which a reload does not reset.
    std::optional<Clock::time_point> firstStepped;
    /// Runs its handler anew, after a reload has cut it short. Set in an Editor, once it asks for the main thread.
    std::function<void()> startAgain;

    Json result;
    /// How many steps came before this one, and how many items of a page they did.
    std::size_t steps = 0;
    std::size_t itemsDone = 0;
    /// What is left to do on the link thread, after a last step that succeeded.
    void (*afterSteps)(Call& call) = nullptr;
    /// If set, it takes the place of the answer after those, and sees to it that the call is answered.
    std::function<void()> answerLater;
    /// Plain memory that would take too long to free inside a frame.
    std::shared_ptr<void> leftovers;

    /// For a call of a batch: whose turn it waits for, and in which frame it started.
    std::shared_ptr<CallGroup> group;
    std::optional<std::int64_t> firstFrame;

    std::size_t count(const char* argument) const { return arguments.at(argument).get<std::size_t>(); }
    bool flag(const char* argument) const { return arguments.at(argument).get<bool>(); }
    /// Empty if it was left out.
    std::string_view text(const char* argument) const;

    /// Refuses unless the tool's own capabilities and `more` are all granted. A step calls this before any effect.
    /// `summary` says what would be done.
    Result<void> permit(CapabilitySet more, std::string summary = {}) const;
    /// Whether its one deadline has passed, which is later by the time that the Editor has spent reloading.
    bool isOverdue(const StatusBoard& board) const;
    /// In a step: when to stop, and go on in the next frame.
    Clock::time_point frameDeadline() const { return m_frameDeadline; }
    bool isOutOfTime() const { return Clock::now() >= m_frameDeadline; }
    /// In a step, after an engine call that cannot be sliced: makes sure that half a budget is left.
    void extendSlice() { m_frameDeadline = std::max(m_frameDeadline, Clock::now() + Pump::kFrameBudget / 2); }

    /// In a step of long work: how far it has come. `counted` is a literal, the same each time, and `total` may be 0.
    void noteProgress(const char* counted, std::size_t done, std::size_t total = 0)
    {
        m_done.store(done, std::memory_order_relaxed);
        m_total.store(total, std::memory_order_relaxed);
        m_counted.store(counted, std::memory_order_release);
    }

    /// In a step: the state that an earlier one made with `keep`, or null.
    template <typename State>
    State* state() const
    {
        return static_cast<State*>(m_state.get());
    }
    template <typename State, typename... Arguments>
    State& keep(Arguments&&... stateArguments)
    {
        m_state = std::make_unique<State>(std::forward<Arguments>(stateArguments)...);
        return *state<State>();
    }

    /// The rest is for the link thread.
    void setStep(Step function) { m_step = function; }
    bool hasStep() const { return m_step != nullptr; }
    bool hasStarted() const { return m_phase == Phase::Started; }
    /// Makes it as it was before its handler ran. The main thread must not have it.
    void rewind();
    /// Set once the gateway has asked to hear of its progress.
    std::optional<Clock::time_point> followedSince;
    /// The parameters of a `progress` notice: what a step last noted, or else the time that has passed.
    Json progressNotice() const;
    /// Called on the main thread, just before the first step. May be null.
    std::function<void()> onStart;
    /// It has started, and the main thread is not done with it.
    bool isUnderWay() const { return hasStarted() && !m_isFinished; }
    /// For a call that was answered while under way: takes its true outcome.
    void answerAgainWith(OnAnswer onAnswer) { m_onAnswer = std::move(onAnswer); }
    /// Only the first answer counts. An interruption is none: the call starts again.
    void answer(Result<void> outcome);
    bool isAnswered() const { return m_onAnswer == nullptr; }
    /// Answers with `reason`, and makes sure that the call does no more. Returns false for a mutation that has
    /// started, which must run to its end.
    bool withdraw(Error reason);

    Progress step(World& world, Clock::time_point deadline) override;
    bool leaveDomain(World& world) override;
    void finish(Result<void> outcome) override;

private:
    enum class Phase : std::uint8_t { Waiting, Started, Withdrawn };

    Result<Progress> advance(World& world);

    OnAnswer m_onAnswer;
    Step m_step = nullptr;
    std::atomic<Phase> m_phase = Phase::Waiting;
    std::atomic<const char*> m_counted = nullptr;
    std::atomic<std::size_t> m_done = 0;
    std::atomic<std::size_t> m_total = 0;
    Clock::time_point m_frameDeadline;
    std::unique_ptr<CallState> m_state;
    Result<void> m_outcome;
    bool m_isFinished = false;
    bool m_hasSucceeded = false;
};

using CallPointer = std::shared_ptr<Call>;

} // namespace playscope::agent
