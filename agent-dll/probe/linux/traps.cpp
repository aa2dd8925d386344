#include "agent-dll/probe/system.h"

#include <ucontext.h>

#include <atomic>
#include <csignal>
#include <fstream>

namespace playscope::agent::probe {
namespace {

/// A route is never removed: a thread may get to the handler long after its breakpoint has gone.
struct Route {
    std::atomic<greg_t> address;
    std::atomic<greg_t> destination;
};

constexpr std::size_t kRoutes = 1 << 16;
Route routes[kRoutes];
std::size_t routeCount = 0;
struct sigaction previousAction;

/// The route for `address`, or else the free one where it belongs.
Route& routeFor(greg_t address)
{
    std::size_t index = (static_cast<std::uint64_t>(address) * 0x9E37'79B9'7F4A'7C15) >> 48;
    while (routes[index].address != 0 && routes[index].address != address)
        index = (index + 1) % kRoutes;
    return routes[index];
}

void onTrap(int signal, siginfo_t* details, void* context)
{
    greg_t& next = static_cast<ucontext_t*>(context)->uc_mcontext.gregs[REG_RIP];
    if (const Route& route = routeFor(next - 1); details->si_code > 0 && route.address == next - 1) {
        next = route.destination;
    } else if (previousAction.sa_handler == SIG_DFL) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    } else if ((previousAction.sa_flags & SA_SIGINFO) != 0) {
        previousAction.sa_sigaction(signal, details, context);
    } else if (previousAction.sa_handler != SIG_IGN) {
        previousAction.sa_handler(signal);
    }
}

bool isBeingDebugged()
{
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with("TracerPid:"))
            return !line.ends_with("\t0");
    }
    return false;
}

tl::unexpected<Error> cannotTrap(std::string_view reason)
{
    return fail(ErrorCode::TraceStartFailed,
                "its code has no room for a jump, and a breakpoint cannot be used because " + std::string(reason));
}

} // namespace

Result<void> routeTrap(const std::byte* address, const std::byte* destination)
{
    if (isBeingDebugged())
        return cannotTrap("a native debugger is attached");
    if (routeCount >= kRoutes / 2)
        return cannotTrap("too many are in use");

    struct sigaction current{};
    ::sigaction(SIGTRAP, nullptr, &current);
    if (routeCount == 0) {
        struct sigaction action{};
        action.sa_sigaction = onTrap;
        action.sa_flags = SA_SIGINFO | SA_RESTART;
        ::sigfillset(&action.sa_mask);
        previousAction = current;
        ::sigaction(SIGTRAP, &action, nullptr);
    } else if (current.sa_sigaction != onTrap) {
        return cannotTrap("the game has taken over their signal");
    }

    Route& route = routeFor(reinterpret_cast<greg_t>(address));
    route.destination = reinterpret_cast<greg_t>(destination);
    route.address = reinterpret_cast<greg_t>(address);
    ++routeCount;
    return {};
}

} // namespace playscope::agent::probe
