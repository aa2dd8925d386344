#include "gateway/access/policy.h"

#include "gateway/system/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

constexpr int kFormatVersion = 1;

Decision builtInDecision(Capability capability)
{
    return capability == Capability::Read || capability == Capability::Discovery ? Decision::Allow : Decision::Ask;
}

Json decisionsToJson(const std::map<Capability, Decision>& decisions)
{
    Json json = Json::object();
    for (const auto& [capability, decision] : decisions)
        json[nameOf(capability)] = nameOf(decision);
    return json;
}

DecisionChanges storedDecisions(const Json& json)
{
    Result<DecisionChanges> decisions = decisionsFromJson(json);
    if (!decisions)
        throw std::runtime_error(decisions.error().message);
    return std::move(*decisions);
}

} // namespace

Result<Capability> capabilityNamed(std::string_view name)
{
    if (const auto capability = parseCapability(name))
        return *capability;
    std::string known;
    for (const Capability each : kCapabilities)
        addToList(known, nameOf(each));
    return fail(ErrorCode::InvalidArguments,
                fmt::format("'{}' is not a capability. Use one of {}.", shortened(name, 64), known));
}

Result<DecisionChanges> decisionsFromJson(const Json& json)
{
    if (!json.is_object())
        return fail(ErrorCode::InvalidArguments, "The decisions must be an object, with a member for each capability.");
    DecisionChanges changes;
    for (const auto& [name, value] : json.get_ref<const Json::object_t&>()) {
        PLAYSCOPE_TRY(capability, capabilityNamed(name));
        const auto decision = value.is_string() ? parseDecision(value.get_ref<const std::string&>()) : std::nullopt;
        if (!decision && !value.is_null()) {
            return fail(ErrorCode::InvalidArguments,
                        fmt::format("'{}' must be allow, ask or deny, not {}.", name, shortened(toText(value), 64)));
        }
        changes[capability] = decision;
    }
    return changes;
}

Result<DecisionChanges> presetNamed(std::string_view name)
{
    if (name != "default" && name != "read-only" && name != "full") {
        return fail(ErrorCode::InvalidArguments,
                    fmt::format("'{}' is not a preset. Use default, read-only or full.", shortened(name, 64)));
    }
    DecisionChanges changes;
    for (const Capability capability : kCapabilities) {
        Decision decision = builtInDecision(capability);
        if (decision == Decision::Ask && name != "default")
            decision = name == "full" ? Decision::Allow : Decision::Deny;
        changes[capability] = decision;
    }
    return changes;
}

Policy::Policy(const std::filesystem::path& file) : m_file(file, kFormatVersion)
{
    for (const Capability capability : kCapabilities)
        m_default[capability] = builtInDecision(capability);
}

Result<Policy> Policy::load(const std::filesystem::path& file)
{
    Policy policy(file);
    PLAYSCOPE_CHECK(policy.m_file.load([&policy](const Json& stored) {
        policy.apply({}, {}, storedDecisions(stored.at("default")));
        for (const auto& [identity, game] : stored.at("games").get_ref<const Json::object_t&>()) {
            for (const auto& [member, decision] : game.value("members", Json::object_t()))
                policy.m_games[identity].members[member] = decision == "allow" ? Decision::Allow : Decision::Deny;
            policy.apply(identity, game.at("name"), storedDecisions(game.at("decisions")));
        }
    }));
    return policy;
}

Grant Policy::grantFor(const std::string& identity) const
{
    const auto game = m_games.find(identity);
    Grant grant;
    for (auto [capability, decision] : m_default) {
        if (game != m_games.end() && game->second.decisions.contains(capability))
            decision = game->second.decisions.at(capability);
        if (decision == Decision::Allow)
            grant.allowed.add(capability);
        else if (decision == Decision::Ask)
            grant.askable.add(capability);
    }
    return grant;
}

Result<void> Policy::change(const std::string& identity, const std::string& name, const DecisionChanges& changes)
{
    Policy changed = *this;
    changed.apply(identity, name, changes);
    return replaceWith(std::move(changed));
}

Result<void> Policy::forget(const std::string& identity)
{
    Policy changed = *this;
    changed.m_games.erase(identity);
    return replaceWith(std::move(changed));
}

const MemberRules& Policy::rulesFor(const std::string& identity) const
{
    static const MemberRules none;
    const auto game = m_games.find(identity);
    return game == m_games.end() ? none : game->second.members;
}

Result<void> Policy::changeRule(const std::string& identity, const std::string& name, const std::string& member,
                                std::optional<Decision> decision)
{
    Policy changed = *this;
    if (decision)
        changed.m_games[identity].members[member] = *decision;
    else
        changed.m_games[identity].members.erase(member);
    changed.apply(identity, name, {});
    return replaceWith(std::move(changed));
}

Result<void> Policy::replaceWith(Policy changed)
{
    PLAYSCOPE_CHECK(m_file.save(changed.toJson()));
    *this = std::move(changed);
    return {};
}

void Policy::apply(const std::string& identity, const std::string& name, const DecisionChanges& changes)
{
    if (identity.empty()) {
        for (const auto& [capability, decision] : changes)
            m_default[capability] = decision.value_or(builtInDecision(capability));
        return;
    }
    Game& game = m_games[identity];
    if (!name.empty())
        game.name = name;
    else if (game.name.empty())
        game.name = std::filesystem::path(identity).filename().string();
    for (const auto& [capability, decision] : changes) {
        if (decision)
            game.decisions[capability] = *decision;
        else
            game.decisions.erase(capability);
    }
    if (game.decisions.empty() && game.members.empty())
        m_games.erase(identity);
}

Json Policy::toJson() const
{
    Json games = Json::object();
    for (const auto& [identity, game] : m_games) {
        games[identity] = {{"name", game.name}, {"decisions", decisionsToJson(game.decisions)}};
        for (const auto& [member, decision] : game.members)
            games[identity]["members"][member] = nameOf(decision);
    }
    return {{"default", decisionsToJson(m_default)}, {"games", std::move(games)}};
}

} // namespace playscope::gateway
