#include "gateway/targets/progress.h"

#include "gateway/system/text.h"

#include <nlohmann/json.hpp>

namespace playscope::gateway {

Json progressToJson(const CallProgress& progress)
{
    return {{"stage", progress.stage}, {"done", progress.done}, {"total", progress.total}};
}

CallProgress progressFromJson(const Json& params)
{
    // It comes from inside a game, and is added to.
    const auto count = [&params](const char* name) {
        return std::clamp<std::int64_t>(params.value(name, std::int64_t{0}), 0, std::int64_t{1} << 40);
    };
    return {shortened(params.value("stage", ""), 128), count("done"), count("total")};
}

} // namespace playscope::gateway
