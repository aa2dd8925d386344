#pragma once

#include "gateway/system/stored_file.h"

#include <map>

namespace playscope::gateway {

/// Decisions for some capabilities. An empty one returns a game to the default.
using DecisionChanges = std::map<Capability, std::optional<Decision>>;

/// Reads `{capability: decision or null}`.
Result<DecisionChanges> decisionsFromJson(const Json& json);
/// A decision for every capability: `default`, `read-only` or `full`.
Result<DecisionChanges> presetNamed(std::string_view name);
/// Fails with a message that lists the names.
Result<Capability> capabilityNamed(std::string_view name);

/// Members that the person has listed for a game, as `Namespace.Type.Member` or `Namespace.Type.*`: with Allow they are
/// run although the agent's own rules refuse them, and with Deny they never are.
using MemberRules = std::map<std::string, Decision>;

/// What a caller may do. Whatever is in neither set is denied.
struct Grant {
    CapabilitySet allowed;
    CapabilitySet askable;
};

/// What the person has decided: a default for each capability, and each game's exceptions, by its identity.
class Policy {
public:
    static Result<Policy> load(const std::filesystem::path& file);

    Grant grantFor(const std::string& identity) const;
    /// An empty identity changes the default; an empty name keeps the game's. Nothing changes unless it was stored.
    Result<void> change(const std::string& identity, const std::string& name, const DecisionChanges& changes);
    /// Drops a game's own decisions and its list of members.
    Result<void> forget(const std::string& identity);
    const MemberRules& rulesFor(const std::string& identity) const;
    /// No decision takes the member off the list.
    Result<void> changeRule(const std::string& identity, const std::string& name, const std::string& member,
                            std::optional<Decision> decision);
    /// The permissions object of docs/links.md.
    Json toJson() const;

private:
    using Decisions = std::map<Capability, Decision>;
    struct Game {
        std::string name;
        Decisions decisions;
        MemberRules members;
    };

    explicit Policy(const std::filesystem::path& file);
    Result<void> replaceWith(Policy changed);
    void apply(const std::string& identity, const std::string& name, const DecisionChanges& changes);

    StoredFile m_file;
    Decisions m_default;
    std::map<std::string, Game> m_games;
};

} // namespace playscope::gateway
