#pragma once

// Explains what works and why not. It only reads, and needs no gateway.

#include "gateway/games/game.h"
#include "protocol/state/home.h"

namespace playscope::gateway {

struct Finding {
    enum class Status : std::uint8_t {
        Ok,
        /// A limit, or something that may or may not be in the way.
        Note,
        Problem,
    };

    Status status = Status::Ok;
    /// A word or two, such as "last load". Several findings may share one.
    std::string topic;
    /// Whole sentences, with the next step where there is one.
    std::string text;
};

std::vector<Finding> examineInstallation(const Home& home);
/// What keeps every client out, whichever game it asks for. Mostly nothing.
std::vector<Finding> examineClients(const Home& home);
std::vector<Finding> examineGame(const Home& home, const Game& game);
/// `project` is the folder of a Unity project.
std::vector<Finding> examineProject(const Home& home, const std::filesystem::path& project);

} // namespace playscope::gateway
