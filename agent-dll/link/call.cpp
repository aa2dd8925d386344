#include "agent-dll/link/call.h"

#include "agent-dll/world.h"
#include "protocol/reload.h"

namespace playscope::agent {

Result<void> CallState::interrupt(World& /*world*/, Call& /*call*/)
{
    return fail(ErrorCode::OutcomeUnknown, "Unity took the request, and the Editor reloaded its scripts before the "
                                           "effect could be seen. It was not sent again. Read the state to see it.");
}

Call::Call(CallRequest request, OnAnswer onAnswer) : CallRequest(std::move(request)), m_onAnswer(std::move(onAnswer)) {}

std::string_view Call::text(const char* argument) const
{
    const auto found = arguments.find(argument);
    return found == arguments.end() ? std::string_view() : found->get_ref<const std::string&>();
}

Result<void> Call::permit(CapabilitySet more, std::string summary) const
{
    const CapabilitySet missing = (tool.needs | more) - granted;
    if (missing.empty())
        return {};
    Error error = refusal(missing);
    error.summary = std::move(summary);
    return fail(std::move(error));
}

Json Call::progressNotice() const
{
    if (const char* counted = m_counted.load(std::memory_order_acquire))
        return {{"stage", counted}, {"done", m_done.load()}, {"total", m_total.load()}};
    const auto waited = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - *followedSince);
    return {{"stage", "Milliseconds waited for the game"}, {"done", waited.count()}};
}

bool Call::isOverdue(const StatusBoard& board) const
{
    const Clock::time_point now = Clock::now();
    return now > expires &&
           now > expires + std::min<Clock::duration>(board.reloadTime() - earlierReloads, kReloadAllowance);
}

void Call::rewind()
{
    subject.clear();
    snapshot.reset();
    typeIndex.reset();
    result = nullptr;
    steps = itemsDone = 0;
    afterSteps = nullptr;
    leftovers.reset();
    m_step = nullptr;
    m_isFinished = false;
    m_phase = Phase::Waiting;
}

void Call::answer(Result<void> outcome)
{
    // Whatever ends the wait for its answer, it has been done.
    if (m_hasSucceeded)
        outcome = {};
    if (m_onAnswer && startAgain && !outcome && isInterruption(outcome.error())) {
        rewind();
        return startAgain();
    }
    if (m_onAnswer)
        std::exchange(m_onAnswer, nullptr)(*this, std::move(outcome));
}

bool Call::withdraw(Error reason)
{
    if (!tool.mutates())
        m_phase = Phase::Withdrawn;
    else if (Phase waiting = Phase::Waiting; !m_phase.compare_exchange_strong(waiting, Phase::Withdrawn))
        return false;
    answer(fail(std::move(reason)));
    return true;
}

Result<Progress> Call::advance(World& world)
{
    // When the whole process was stopped, the link thread had no chance to withdraw what has expired since.
    if (steps == 0 && isOverdue(world.board))
        return fail(ErrorCode::Timeout, "The game did not get to the call in time, so it was not run.");
    if (Phase phase = Phase::Waiting;
        !m_phase.compare_exchange_strong(phase, Phase::Started) && phase == Phase::Withdrawn)
        return Progress::Done;
    if (!firstStepped)
        firstStepped = Clock::now();
    if (steps == 0 && onStart)
        onStart();
    if (steps == 0 && firstFrame)
        firstFrame = world.frame();
    return m_step(world, *this);
}

Progress Call::step(World& world, Clock::time_point deadline)
{
    m_frameDeadline = deadline;
    Result<Progress> progress = catchingFailures([&] { return advance(world); });
    ++steps;
    if (progress == Progress::NextFrame)
        return Progress::NextFrame;
    if (!progress)
        m_outcome = fail(std::move(progress.error()));
    m_state.reset();
    return Progress::Done;
}

bool Call::leaveDomain(World& world)
{
    const bool hasHadEffect = tool.mutates() && steps != 0;
    if (hasHadEffect) {
        CallState stateless;
        const Result<Progress> ended = catchingFailures([&] {
            return (m_state ? *m_state : stateless).interrupt(world, *this).map([] { return Progress::Done; });
        });
        if (!ended)
            m_outcome = fail(ended.error());
    }
    m_state.reset();
    return hasHadEffect;
}

void Call::finish(Result<void> outcome)
{
    m_isFinished = true;
    if (afterSteps && outcome && m_outcome && !isAnswered())
        afterSteps(*this);
    m_hasSucceeded = outcome && m_outcome;
    if (answerLater && m_hasSucceeded && !isAnswered())
        return std::exchange(answerLater, {})();
    answer(outcome ? std::move(m_outcome) : std::move(outcome));
}

} // namespace playscope::agent
