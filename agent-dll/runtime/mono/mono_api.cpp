#include "agent-dll/runtime/mono/mono_api.h"

#include "agent-dll/text/text.h"

namespace playscope::agent::mono {

Result<Api> Api::load(const FindExport& findExport)
{
    Api api;
    std::string missing;
    const auto bind = [&]<typename Function>(Function*& pointer, const char* name) {
        pointer = reinterpret_cast<Function*>(findExport(name));
        if (!pointer)
            missing += concat(missing.empty() ? "" : ", ", name);
    };
#define PLAYSCOPE_BIND(name, ...) bind(api.name, "mono_" #name);
    PLAYSCOPE_MONO_FUNCTIONS(PLAYSCOPE_BIND)
    if (!missing.empty()) {
        return fail(ErrorCode::RuntimeUnavailable,
                    concat("This game's Mono lacks ", missing,
                           ". Playscope needs Unity 2018.3 or later, built for the .NET 4 scripting runtime."));
    }
    PLAYSCOPE_MONO_WIDE_HANDLE_FUNCTIONS(PLAYSCOPE_BIND)
#undef PLAYSCOPE_BIND
    api.hasWideHandles = missing.empty();
    return api;
}

} // namespace playscope::agent::mono
