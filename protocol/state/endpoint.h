#pragma once

#include "protocol/error.h"

#include <filesystem>

namespace playscope {

/// A discovery record: how to reach one of our loopback listeners, and the secret that both ends prove they have.
/// Being able to read the file is what makes a program the user's.
struct Endpoint {
    std::int64_t pid = 0;
    std::uint16_t port = 0;
    /// New for each listener.
    std::string secret;

    bool operator==(const Endpoint&) const = default;
};

/// Beside an agent's record is a file that names the game code which the agent is running, if any. It outlives a crash.
inline std::filesystem::path trailBeside(std::filesystem::path record)
{
    return record.replace_extension(".trail");
}

Result<void> writeEndpoint(const std::filesystem::path& file, const Endpoint& endpoint);
Result<Endpoint> readEndpoint(const std::filesystem::path& file);

} // namespace playscope
