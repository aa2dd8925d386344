#include "gateway/audit/audit_retention.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

struct Setting {
    const char* name;
    std::int64_t AuditRetention::* member;
    std::int64_t least;
    std::int64_t most;
};

constexpr Setting kSettings[] = {
    {"changes", &AuditRetention::changes, 1000, 100'000'000},
    {"reads", &AuditRetention::reads, 1000, 100'000'000},
    {"refusals", &AuditRetention::refusals, 1000, 100'000'000},
    {"days", &AuditRetention::days, 0, 36'500},
};

} // namespace

Json toJson(const AuditRetention& retention)
{
    Json json;
    for (const Setting& setting : kSettings)
        json[setting.name] = retention.*setting.member;
    return json;
}

Result<AuditRetention> retentionFromJson(const Json& json, AuditRetention retention)
{
    for (const Setting& setting : kSettings) {
        const Json value = json.value(setting.name, Json(retention.*setting.member));
        if (!value.is_number_integer() || value < setting.least || value > setting.most) {
            return fail(ErrorCode::InvalidArguments,
                        fmt::format("'{}' must be a whole number from {} to {}, in digits alone.", setting.name,
                                    setting.least, setting.most));
        }
        retention.*setting.member = value;
    }
    return retention;
}

} // namespace playscope::gateway
