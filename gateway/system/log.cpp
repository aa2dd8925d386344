#include "gateway/system/log.h"

#include "gateway/system/text.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace playscope::gateway::log {
namespace {

constexpr std::size_t kMaxFileBytes = 1 << 20;

spdlog::logger& logger()
{
    static spdlog::logger instance("playscope");
    return instance;
}

} // namespace

void open(const std::filesystem::path& file, bool echo)
{
    logger().sinks().push_back(std::make_shared<spdlog::sinks::rotating_file_sink_mt>(file.string(), kMaxFileBytes, 1));
    if (echo)
        logger().sinks().push_back(std::make_shared<spdlog::sinks::stderr_sink_mt>());
    logger().set_pattern("%Y-%m-%d %H:%M:%S %l: %v");
    logger().flush_on(spdlog::level::info);
}

void info(std::string_view message)
{
    logger().log(spdlog::level::info, spdlog::string_view_t(printable(message)));
}

void warn(std::string_view message)
{
    logger().log(spdlog::level::warn, spdlog::string_view_t(printable(message)));
}

} // namespace playscope::gateway::log
