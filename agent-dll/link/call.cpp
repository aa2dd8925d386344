#include "agent-dll/link/call.h"

namespace playscope::agent {

Call::Call(const ToolDeclaration& declaration, Json checkedArguments, CapabilitySet capabilities,
           Clock::time_point expiry, OnAnswer onAnswer)
    : tool(declaration),
      arguments(std::move(checkedArguments)),
      granted(capabilities),
      expires(expiry),
      m_onAnswer(std::move(onAnswer))
{
}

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

void Call::answer(Result<void> outcome)
{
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

Progress Call::step(World& world, Clock::time_point deadline)
{
    // When the whole process was stopped, the link thread had no chance to withdraw what has expired since.
    if (steps == 0 && deadline > expires) {
        m_outcome = fail(ErrorCode::Timeout, "The game did not get to the call in time, so it was not run.");
        return Progress::Done;
    }
    if (Phase phase = Phase::Waiting;
        !m_phase.compare_exchange_strong(phase, Phase::Started) && phase == Phase::Withdrawn)
        return Progress::Done;

    m_frameDeadline = deadline;
    Result<Progress> progress = m_step(world, *this);
    ++steps;
    if (progress)
        return *progress;
    m_outcome = fail(std::move(progress.error()));
    return Progress::Done;
}

void Call::finish(Result<void> outcome)
{
    answer(outcome ? std::move(m_outcome) : std::move(outcome));
}

} // namespace playscope::agent
