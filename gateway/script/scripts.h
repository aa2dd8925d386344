#pragma once

#include "gateway/calls/gateway_tools.h"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>

namespace playscope::gateway {

/// What to run, for a call that has a target.
struct ScriptOrder {
    /// A request of prelude/driver.js.
    Json request;
    std::chrono::milliseconds timeout{5000};
    /// The longest that it holds the main thread in one frame.
    std::int64_t leaseMs = 100;
    /// Starts with new globals.
    bool resets = false;
    /// For a project's extension: the project, which must stay trusted, and the folder to import from.
    std::filesystem::path project;
    std::filesystem::path modules;
    /// For the gateway's own requests: what they run with, in place of the caller's capabilities. Nobody is asked.
    std::optional<CapabilitySet> ownGrant;
};

/// The JavaScript contexts. A caller has one for each target, and one more for its project's tools; each runs its
/// scripts in turn.
class Scripts {
public:
    static constexpr std::size_t kMaxContexts = 24;
    static constexpr std::size_t kMaxWaiting = 32;
    /// A context that nobody uses is ended then, and lets go of the game's objects.
    static constexpr std::chrono::minutes kIdleLimit{30};

    explicit Scripts(EventLoop& loop);
    ~Scripts();

    /// `onDone` gets `{json?, kind?, logs, accesses, changes, lease, summary}`, where `json` is the value as text. Its
    /// error never lists missing capabilities, so the dispatcher never runs a script again.
    void run(const ToolCall& call, ScriptOrder order, Channel::OnReply onDone);

    /// The tools that C# providers had when they were last asked, by the identity of their target.
    std::map<std::string, std::set<std::string>> providerTools;

private:
    struct Context;

    Result<void> makeRoom();
    void startNext(const std::string& key);
    void endIdleContexts();

    EventLoop& m_loop;
    std::map<std::string, std::unique_ptr<Context>> m_contexts;
    Timer m_sweeper;
};

/// Turns what `Scripts::run` gave into a tool's result, with the value under `name`.
Result<Json> scriptResult(Json ran, const char* name);

} // namespace playscope::gateway
