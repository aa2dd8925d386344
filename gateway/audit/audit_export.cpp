#include "gateway/audit/audit_export.h"

#include "gateway/system/text.h"

#include <fmt/chrono.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

constexpr const char* kColumns[] = {"origin",   "client",  "operation", "target",    "target_name", "mutation",
                                    "decision", "outcome", "summary",   "arguments", "duration_ms"};

} // namespace

std::string auditCsvHeading()
{
    return fmt::format("sequence,time,{}\r\n", fmt::join(kColumns, ","));
}

std::string auditCsvLine(const Json& entry)
{
    const std::int64_t time = entry.at("time");
    std::string line =
        fmt::format("{},{:%FT%T}.{:03}Z", toText(entry.at("sequence")), fmt::gmtime(time / 1000), time % 1000);
    for (const char* column : kColumns) {
        const Json& value = entry.at(column);
        const bool isText = value.is_string() || value.is_structured();
        const std::string text = value.is_string() ? value.get<std::string>() : toText(value);
        line += "," + (isText ? csvCell(printable(text)) : text);
    }
    return line + "\r\n";
}

} // namespace playscope::gateway
