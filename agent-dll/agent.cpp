#include "agent-dll/agent.h"

#include "protocol/state/home.h"
#include "protocol/state/system.h"

#include <pthread.h>

#include <csignal>

namespace playscope::agent {
namespace {

TargetStatus identityOfThisProcess(std::string_view backend)
{
    const std::filesystem::path executable = executablePath();
    return {.id = randomHex(4),
            .kind = "game",
            .name = executable.stem().string(),
            .pid = currentProcessId(),
            .backend = std::string(backend),
            .identity = executable.string()};
}

/// The game's signals stay with the game's threads. The collector does not signal a thread that is not attached.
template <typename Function>
std::thread threadWithoutSignals(Function function)
{
    struct Blocked {
        Blocked()
        {
            sigset_t all;
            ::sigfillset(&all);
            ::pthread_sigmask(SIG_SETMASK, &all, &previous);
        }
        ~Blocked() { ::pthread_sigmask(SIG_SETMASK, &previous, nullptr); }
        sigset_t previous{};
    } const blocked;
    std::thread thread(std::move(function));
    ::pthread_setname_np(thread.native_handle(), "playscope-link");
    return thread;
}

} // namespace

Agent::Agent(std::string_view backend, Result<std::unique_ptr<Runtime>> runtime)
    : m_identity(identityOfThisProcess(backend))
{
    if (runtime)
        m_runtime = std::move(*runtime);
    else
        m_board.update([&runtime](Vitals& vitals) { vitals.unsupported = runtime.error().message; });
}

Result<void> Agent::start()
{
    PLAYSCOPE_TRY(home, Home::open());
    PLAYSCOPE_TRY(endpoint, m_server.listen());
    m_record = home.agents() / (m_identity.id + ".json");
    PLAYSCOPE_CHECK(writeEndpoint(m_record, endpoint));
    m_thread = threadWithoutSignals([this] { serve(); });
    if (m_runtime)
        m_hook.emplace(*m_runtime, m_codec, m_board, m_pump).install();
    return {};
}

void Agent::serve() noexcept
{
    // An exception that left this thread would end the game. The call that raised it runs into its deadline.
    while (true) {
        try {
            return m_loop.run();
        } catch (const std::exception& error) {
            std::fprintf(stderr, "playscope: the agent dropped a request: %s\n", error.what());
        }
    }
}

void Agent::stop()
{
    // A forked child runs the exit handlers too, and has neither the thread nor a claim to the record.
    if (currentProcessId() != m_identity.pid || !m_thread.joinable())
        return;
    std::error_code ignored;
    std::filesystem::remove(m_record, ignored);
    m_loop.stop();
    m_thread.join();
}

} // namespace playscope::agent
