#include "agent-dll/changes/stable_address.h"
#include "agent-dll/tools/handlers.h"
#include "agent-dll/tools/subject.h"

namespace playscope::agent {
namespace {

Json addressOfWhole(World& world, const Subject& subject)
{
    if (!subject.path.empty())
        return {};
    return subject.root ? stableAddressOf(world, subject.root) : Json{{"type", subject.statics->fullName}};
}

Result<Progress> getStableAddress(World& world, Call& call)
{
    Json address = Json::object();
    if (!call.subject.empty()) {
        PLAYSCOPE_TRY(subject, subjectOf(world, call));
        address = call.arguments.contains("member") ? stableAddressOf(world, subject, call.text("member"))
                                                    : addressOfWhole(world, subject);
    }
    if (address.is_object() && call.arguments.contains("method_reference")) {
        PLAYSCOPE_TRY(method, world.metadata.resolveMethod(call.text("method_reference")));
        if (address.empty())
            address["type"] = world.types.of(world.runtime.describe(method).owner).fullName;
        address["method"] = world.types.signatureOf(method);
    }
    call.result = address.is_object() ? std::move(address) : Json::object();
    return Progress::Done;
}

constexpr Handler kStableAddressHandlers[] = {{"get_stable_address", onSubject<getStableAddress>}};

} // namespace

std::span<const Handler> stableAddressHandlers()
{
    return kStableAddressHandlers;
}

} // namespace playscope::agent
