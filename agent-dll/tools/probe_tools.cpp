// What the gateway's tools for traces ask of the tracer.

#include "agent-dll/tools/handlers.h"

namespace playscope::agent {
namespace {

constexpr Handler kProbeHandlers[] = {
    {"start_probes", [](Services& services, const CallPointer& call) { services.tracer.start(call); }},
    {"stop_probes", [](Services& services, const CallPointer& call) { services.tracer.stop(call); }},
};

} // namespace

std::span<const Handler> probeHandlers()
{
    return kProbeHandlers;
}

} // namespace playscope::agent
