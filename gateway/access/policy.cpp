#include "gateway/access/policy.h"

#include "gateway/system/stored_members.h"
#include "gateway/system/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

/// Version 2 added `clients` and `cut_off`, which an older release must not ignore.
constexpr int kPolicyVersion = 2;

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

DecisionChanges storedDecisions(const Json& json, std::string_view place)
{
    Result<DecisionChanges> decisions = decisionsFromJson(json);
    if (!decisions)
        throw std::runtime_error(fmt::format("In '{}', {}", place, decisions.error().message));
    return std::move(*decisions);
}

/// Those of the game or the client that `table` files under `key`.
DecisionChanges storedExceptions(std::string_view table, const std::string& key, const Json& json)
{
    using namespace schema;
    const std::string place = fmt::format("{}.{}", table, key);
    requireMembers(json,
                   {required("name", text()), required("decisions", openObject()), optional("members", openObject())},
                   place);
    if (table != "games" && json.contains("members"))
        throw std::runtime_error(fmt::format("'{}' cannot have 'members', which are set for a game.", place));
    // They would be taken for the default.
    if (key.empty() && !json["decisions"].empty())
        throw std::runtime_error(fmt::format("'{}' has an entry with an empty key.", table));
    return storedDecisions(json["decisions"], place);
}

Decision storedRule(const std::string& member, const Json& json)
{
    if (!json.is_string() || !parseDecision(json.get_ref<const std::string&>()))
        throw std::runtime_error(
            fmt::format("'{}' must be allow or deny, not {}.", member, shortened(toText(json), 64)));
    return json == "allow" ? Decision::Allow : Decision::Deny;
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

Grant Grant::within(const Grant& limit) const
{
    const CapabilitySet both = allowed & limit.allowed;
    return {both, ((allowed | askable) & (limit.allowed | limit.askable)) - both};
}

CapabilitySet Grant::lostSince(const Grant& before) const
{
    return (before.allowed - allowed) | (before.askable - allowed - askable);
}

Policy::Policy(const std::filesystem::path& file) : m_file(file, kPolicyVersion)
{
    for (const Capability capability : kCapabilities)
        m_default[capability] = builtInDecision(capability);
}

Result<Policy> Policy::load(const std::filesystem::path& file)
{
    Policy policy(file);
    PLAYSCOPE_CHECK(policy.m_file.load([&policy](const Json& stored) {
        using namespace schema;
        requireMembers(stored, {required("default", openObject()), required("games", openObject()),
                                optional("clients", openObject()), optional("cut_off", boolean())});
        policy.apply({}, storedDecisions(stored.at("default"), "default"));
        for (const auto& [identity, game] : stored.at("games").get_ref<const Json::object_t&>()) {
            const DecisionChanges decisions = storedExceptions("games", identity, game);
            for (const auto& [member, decision] : game.value("members", Json::object_t()))
                policy.m_games[identity].members[member] = storedRule(member, decision);
            policy.apply({.identity = identity, .name = game.at("name")}, decisions);
        }
        for (const auto& [principal, client] : stored.value("clients", Json::object_t())) {
            const DecisionChanges decisions = storedExceptions("clients", principal, client);
            policy.apply({.client = principal, .name = client.at("name")}, decisions);
        }
        policy.m_isCutOff = stored.value("cut_off", false);
    }));
    return policy;
}

Grant Policy::grantOf(const Table& table, const std::string& key, const Decisions& fallback)
{
    const auto own = table.find(key);
    Grant grant;
    for (auto [capability, decision] : fallback) {
        if (own != table.end() && own->second.decisions.contains(capability))
            decision = own->second.decisions.at(capability);
        if (decision == Decision::Allow)
            grant.allowed.add(capability);
        else if (decision == Decision::Ask)
            grant.askable.add(capability);
    }
    return grant;
}

Grant Policy::grantFor(const std::string& identity) const
{
    return grantOf(m_games, identity, m_default);
}

Grant Policy::limitOf(const std::string& principal) const
{
    const auto own = m_clients.find(principal);
    if (own == m_clients.end())
        return {.allowed = CapabilitySet::all()};
    Decisions unlimited;
    for (const Capability capability : kCapabilities)
        unlimited[capability] = Decision::Allow;
    return grantOf(m_clients, principal, unlimited);
}

Grant Policy::grantFor(const Caller& caller, const std::string& identity) const
{
    if (caller.origin == Origin::Workbench)
        return {.allowed = CapabilitySet::all()};
    if (m_isCutOff || (caller.token && caller.token->revoked) || (!identity.empty() && !caller.mayReach(identity)))
        return {};
    const Grant grant = grantFor(identity).within(limitOf(caller.principal()));
    return caller.token ? grant.within({.allowed = caller.token->capabilities}) : grant;
}

std::function<bool(const std::string&)> Policy::gamesOpenTo(const Caller& caller, CapabilitySet more) const
{
    const Caller copy{.origin = caller.origin,
                      .token = caller.token ? std::make_shared<Token>(*caller.token) : nullptr};
    return [policy = *this, copy, more](const std::string& identity) {
        const Grant grant = policy.grantFor(copy, identity);
        return grant.allowed.has(Capability::Read) && (more - grant.allowed - grant.askable).empty();
    };
}

Result<void> Policy::change(const PolicySubject& subject, const DecisionChanges& changes)
{
    Policy changed = *this;
    changed.apply(subject, changes);
    return replaceWith(std::move(changed));
}

Result<void> Policy::forget(const PolicySubject& subject)
{
    Policy changed = *this;
    if (changed.m_games.erase(subject.identity) + changed.m_clients.erase(subject.client) == 0)
        return {};
    return replaceWith(std::move(changed));
}

const MemberRules& Policy::rulesFor(const std::string& identity) const
{
    static const MemberRules none;
    const auto game = m_games.find(identity);
    return game == m_games.end() ? none : game->second.members;
}

Result<void> Policy::changeRule(const PolicySubject& game, const std::string& member, std::optional<Decision> decision)
{
    Policy changed = *this;
    if (decision)
        changed.m_games[game.identity].members[member] = *decision;
    else
        changed.m_games[game.identity].members.erase(member);
    changed.apply(game, {});
    return replaceWith(std::move(changed));
}

Result<void> Policy::setCutOff(bool isCutOff)
{
    m_isCutOff |= isCutOff;
    Policy changed = *this;
    changed.m_isCutOff = isCutOff;
    return replaceWith(std::move(changed));
}

Result<void> Policy::replaceWith(Policy changed)
{
    PLAYSCOPE_CHECK(m_file.save(changed.toJson()));
    *this = std::move(changed);
    return {};
}

void Policy::apply(const PolicySubject& subject, const DecisionChanges& changes)
{
    const bool isClient = !subject.client.empty();
    const std::string& key = isClient ? subject.client : subject.identity;
    if (key.empty()) {
        for (const auto& [capability, decision] : changes)
            m_default[capability] = decision.value_or(builtInDecision(capability));
        return;
    }
    Table& table = isClient ? m_clients : m_games;
    Exceptions& own = table[key];
    if (!subject.name.empty())
        own.name = subject.name;
    else if (own.name.empty())
        own.name = std::filesystem::path(key).filename().string();
    for (const auto& [capability, decision] : changes) {
        // For a client, to allow is to set no limit.
        if (decision && !(isClient && decision == Decision::Allow))
            own.decisions[capability] = *decision;
        else
            own.decisions.erase(capability);
    }
    if (own.decisions.empty() && own.members.empty())
        table.erase(key);
}

Json Policy::toJson() const
{
    const auto describe = [](const Table& table) {
        Json json = Json::object();
        for (const auto& [key, own] : table) {
            json[key] = {{"name", own.name}, {"decisions", decisionsToJson(own.decisions)}};
            for (const auto& [member, decision] : own.members)
                json[key]["members"][member] = nameOf(decision);
        }
        return json;
    };
    return {{"default", decisionsToJson(m_default)},
            {"games", describe(m_games)},
            {"clients", describe(m_clients)},
            {"cut_off", m_isCutOff}};
}

} // namespace playscope::gateway
