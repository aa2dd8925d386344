#include "gateway/admin/token_requests.h"

#include "gateway/admin/requests.h"
#include "gateway/system/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

/// A game that is not running keeps the name that it has in `earlier`.
Result<TokenTargets> targetsFrom(const Services& services, const Json& identities, const TokenTargets& earlier)
{
    if (identities.is_null())
        return TokenTargets();
    TokenTargets::value_type targets;
    for (const Json& each : identities.get_ref<const Json::array_t&>()) {
        const std::string identity = each;
        if (identity.empty())
            return fail(ErrorCode::InvalidArguments, "A target's identity is empty. Wait until the game has started.");
        targets[identity] = earlier && earlier->contains(identity) ? earlier->at(identity) : "";
    }
    for (const auto& target : services.targets.all()) {
        if (const auto found = targets.find(target->status().identity); found != targets.end())
            found->second = target->status().name;
    }
    return TokenTargets(std::move(targets));
}

std::optional<std::chrono::seconds> lifetimeIn(const Json& params)
{
    if (!params.contains("expires_in"))
        return std::nullopt;
    return std::chrono::seconds(params["expires_in"].get<std::int64_t>());
}

Result<Json> withSecret(const Services& services, const std::string& name, const Result<std::string>& secret)
{
    return secret.map([&](const std::string& text) {
        return Json{{"token", text}, {"id", services.tokens.named(name).value()->id}};
    });
}

Result<Json> withNothing(const Result<void>& outcome)
{
    return outcome.map([] { return Json::object(); });
}

Result<TokenTerms> updatedTerms(const Services& services, const Json& params)
{
    PLAYSCOPE_TRY(token, services.tokens.named(params.at("name")));
    return withParams(services, {token->name, token->capabilities, token->targets}, params);
}

Result<Change> createToken(const Services& services, const Json& params)
{
    PLAYSCOPE_TRY(terms,
                  withParams(services, {.lifetime = lifetimeIn(params).value_or(std::chrono::seconds(0))}, params));
    return Change{fmt::format("Create the token '{}' with {}", terms.name, scopeText(terms)),
                  [&services, terms] { return withSecret(services, terms.name, services.tokens.create(terms)); }};
}

Result<Change> rotateToken(const Services& services, const Json& params)
{
    const std::string name = params.at("name");
    return Change{fmt::format("Rotate the token '{}'", name), [&services, name, lifetime = lifetimeIn(params)] {
                      return withSecret(services, name, services.tokens.rotate(name, lifetime));
                  }};
}

Result<Change> updateToken(const Services& services, const Json& params)
{
    PLAYSCOPE_TRY(terms, updatedTerms(services, params));
    const std::shared_ptr<Token> token = *services.tokens.named(terms.name);
    Token next = *token;
    next.capabilities = terms.capabilities;
    next.targets = terms.targets;
    return Change{.summary = fmt::format("Give the token '{}' {}", terms.name, scopeText(terms)),
                  .apply = [&services, params]() -> Result<Json> {
                      // Read again: another update may have come while the audit entry was written.
                      PLAYSCOPE_TRY(now, updatedTerms(services, params));
                      return withNothing(services.tokens.update(now.name, now.capabilities, now.targets));
                  },
                  .needsAudit = !covers(*token, next)};
}

Result<Change> revokeToken(const Services& services, const Json& params)
{
    const std::string name = params.at("name");
    return Change{.summary = fmt::format("Revoke the token '{}'", name),
                  .apply = [&services, name] { return withNothing(services.tokens.revoke(name)); },
                  .needsAudit = false};
}

} // namespace

Result<TokenTerms> withParams(const Services& services, TokenTerms terms, const Json& params)
{
    terms.name = params.value("name", terms.name);
    terms.rate = params.value("rate", terms.rate);
    if (params.contains("capabilities")) {
        terms.capabilities = {};
        for (const Json& each : params["capabilities"].get_ref<const Json::array_t&>()) {
            PLAYSCOPE_TRY(capability, capabilityNamed(each.get_ref<const std::string&>()));
            terms.capabilities.add(capability);
        }
    }
    if (params.contains("targets")) {
        PLAYSCOPE_TRY(targets, targetsFrom(services, params["targets"], terms.targets));
        terms.targets = targets;
    }
    return terms;
}

std::string scopeText(const TokenTerms& terms)
{
    std::string capabilities;
    for (const Capability capability : terms.capabilities.list())
        addToList(capabilities, nameOf(capability));
    std::string games = terms.targets ? "" : "all games";
    for (const auto& [identity, name] : terms.targets.value_or(TokenTargets::value_type()))
        addToList(games, name.empty() ? identity : name);
    return fmt::format("{} in {}", capabilities.empty() ? "no capability" : capabilities,
                       games.empty() ? "no game" : games);
}

void addTokenRequests(AdminServer& admin, const Services& services)
{
    const auto listing = [&services] { return Json{{"tokens", services.tokens.list()}}; };
    admin.add("token.list", [listing](const Caller&, const Json&, const Channel::OnReply& reply) { reply(listing()); });
    admin.add("token.check", [&services](const Caller&, const Json& params, const Channel::OnReply& reply) {
        const auto token = services.tokens.authenticate(params.at("secret").get<std::string>());
        reply(Json{{"id", token ? token->id : ""}});
    });
    admin.addChange("token.create", createToken);
    admin.addChange("token.rotate", rotateToken);
    admin.addChange("token.update", updateToken);
    admin.addChange("token.revoke", revokeToken);
    admin.onSubscribe([listing](const AdminServer::Announce& announce) { announce("tokens", listing()); });
    services.tokens.observeWith([&admin, listing] { admin.broadcast("tokens", listing()); });
}

} // namespace playscope::gateway
