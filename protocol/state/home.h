#pragma once

#include "protocol/error.h"

#include <filesystem>

namespace playscope {

/// Where one user's state lives. Programs with different homes never see each other.
class Home {
public:
    /// PLAYSCOPE_HOME, or else the user's data folder. Creates the folders below, owner-only.
    static Result<Home> open();
    static Result<Home> open(const std::filesystem::path& root);

    const std::filesystem::path& root() const { return m_root; }
    /// What outlives a run: permissions, tokens, the audit log, settings.
    std::filesystem::path data() const { return m_root / "data"; }
    /// What describes running programs: endpoints, the gateway's lock and its log.
    std::filesystem::path run() const { return m_root / "run"; }
    /// One endpoint for each running agent, named `<target id>.json`.
    std::filesystem::path agents() const { return run() / "agents"; }
    /// The endpoint of the gateway's administration listener.
    std::filesystem::path gatewayEndpoint() const { return run() / "gateway.json"; }

private:
    explicit Home(std::filesystem::path root) : m_root(std::move(root)) {}

    std::filesystem::path m_root;
};

/// The folder that holds bin/, lib/ and share/, found from the running program.
std::filesystem::path installationRoot();

} // namespace playscope
