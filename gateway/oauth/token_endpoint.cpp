// The client's part: it redeems a code, refreshes its tokens, and gives them up.

#include "gateway/admin/token_requests.h"
#include "gateway/oauth/oauth_server.h"
#include "gateway/system/base64.h"
#include "gateway/system/letter_case.h"
#include "gateway/system/log.h"
#include "protocol/transport/hmac.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

constexpr std::size_t kMaxFormBytes = 8 << 10;
constexpr std::int64_t kRefreshesPerSecond = 5;
constexpr const char* kCannotStore = "The gateway cannot store the change. Ask the person to look at its log.";

/// ChatGPT starts a step-up from a tool's result, and takes a 403 for a failure of the server.
bool stepsUpInResult(const Consent& consent)
{
    return parseUrl(consent.redirectUri)->host == "chatgpt.com";
}

} // namespace

void OAuthServer::issueToken(const Exchange& exchange)
{
    serveClient(exchange, &OAuthServer::grantTokens);
}

void OAuthServer::revokeToken(const Exchange& exchange)
{
    serveClient(exchange, &OAuthServer::revokeGrant);
}

void OAuthServer::serveClient(const Exchange& exchange,
                              Outcome<Json> (OAuthServer::*serve)(const std::string&, const Form&))
{
    const auto outcomeOf = [this, exchange, serve](const Result<std::string_view>& body) -> Outcome<Json> {
        if (!body)
            return tl::unexpected(Problem{"invalid_request", body.error().message, 413});
        const std::optional<Form> form = Form::parse(*body);
        const std::string type = lowerCase(exchange->header("Content-Type").value_or(""));
        if (!form || !type.starts_with("application/x-www-form-urlencoded")) {
            return tl::unexpected(Problem{"invalid_request", "The body must be application/x-www-form-urlencoded, "
                                                             "with no parameter twice."});
        }
        return authenticateClient(*exchange, *form).and_then([&](const std::string& clientId) {
            return (this->*serve)(clientId, *form);
        });
    };
    exchange->readBody(
        [this, exchange, outcomeOf](const Result<std::string_view>& body) { answer(exchange, 200, outcomeOf(body)); },
        kMaxFormBytes);
}

OAuthServer::Outcome<std::string> OAuthServer::authenticateClient(const HttpExchange& exchange, const Form& form) const
{
    constexpr std::string_view kScheme = "basic ";
    std::string id = form["client_id"];
    std::string secret = form["client_secret"];
    const std::string_view header = exchange.header("Authorization").value_or("");
    if (lowerCase(header).starts_with(kScheme)) {
        const std::string pair = decodeBase64(header.substr(kScheme.size())).value_or("");
        const std::size_t colon = pair.find(':');
        id = formDecoded(pair.substr(0, colon)).value_or("");
        secret = colon == std::string::npos ? "" : formDecoded(pair.substr(colon + 1)).value_or("");
    }
    const OAuthClient* client = m_clients.find(id);
    if (client ? client->secretHash.empty() || client->secretHash == hashOfSecret(secret)
               : documentUrlOf(id).has_value())
        return id;
    return tl::unexpected(Problem{"invalid_client", "The client is unknown, or its secret is wrong.", 401});
}

OAuthServer::Outcome<Json> OAuthServer::grantTokens(const std::string& clientId, const Form& form)
{
    const std::string type = form["grant_type"];
    if (type != "authorization_code" && type != "refresh_token")
        return tl::unexpected(Problem{"unsupported_grant_type", "Use authorization_code or refresh_token."});
    if (!isOurResource(form["resource"]))
        return tl::unexpected(Problem{"invalid_target", fmt::format("The resource must be {}.", resource())});
    const Outcome<IssuedGrant> issued = type == "refresh_token" ? refresh(clientId, form) : redeemCode(clientId, form);
    if (!issued)
        return tl::unexpected(issued.error());
    return Json{{"access_token", issued->accessToken},
                {"token_type", "Bearer"},
                {"expires_in", kAccessTokenLifetime.count()},
                {"refresh_token", issued->refreshToken},
                {"scope", scopeOf(issued->token->capabilities)}};
}

OAuthServer::Outcome<IssuedGrant> OAuthServer::redeemCode(const std::string& clientId, const Form& form)
{
    Consent* consent = m_consents.withCode(form["code"]);
    const std::string verifier = form["code_verifier"];
    const std::string redirectUri = form["redirect_uri"];
    // Before the check for reuse: who has only seen the code must not be able to end the grant.
    if (!consent || consent->client.id != clientId || verifier.size() < 43 || sha256(verifier) != consent->challenge ||
        (!redirectUri.empty() && redirectUri != consent->redirectUri)) {
        return tl::unexpected(Problem{"invalid_grant", "The code is unknown or has lapsed, or its client, "
                                                       "code_verifier or redirect_uri is another."});
    }
    if (consent->stage == Consent::Stage::Redeemed) {
        if (const auto token = consent->granted.lock())
            std::ignore = endGrant(token, "its code was used twice");
        return tl::unexpected(Problem{"invalid_grant", "The code was used before, so its grant is revoked."});
    }

    const Consent approved = *consent;
    if (!m_services.tokens.checkGrant(approved.terms, clientId))
        return tl::unexpected(Problem{"invalid_grant", "Another token has taken the grant's name. Start again."});
    const Result<IssuedGrant> issued = m_services.tokens.grant(
        approved.terms, {clientId, approved.client.name, resource(), stepsUpInResult(approved)});
    if (!issued) {
        log::warn(issued.error().message);
        return tl::unexpected(Problem{"temporarily_unavailable", kCannotStore, 503});
    }
    consent->stage = Consent::Stage::Redeemed;
    consent->granted = issued->token;
    m_steppingUp.erase(issued->token->id);
    audit("oauth.grant", {{"client_id", clientId}, {"redirect_uri", approved.redirectUri}}, issued->token,
          fmt::format("Grant the token '{}' with {}", approved.terms.name, scopeText(approved.terms)));
    return *issued;
}

OAuthServer::Outcome<IssuedGrant> OAuthServer::refresh(const std::string& clientId, const Form& form)
{
    using Kind = TokenStore::Holder::Kind;
    const std::string secret = form["refresh_token"];
    const auto holder = m_services.tokens.holderOf(secret);
    if (!holder || holder->kind == Kind::Access || holder->token->grant->clientId != clientId ||
        holder->token->grant->resource != resource())
        return tl::unexpected(Problem{"invalid_grant", "The refresh token is unknown, expired or revoked."});
    if (holder->kind == Kind::SpentRefresh) {
        // Two parties have held it, and we cannot tell which of them is the client.
        std::ignore = endGrant(holder->token, "a refresh token was used twice");
        return tl::unexpected(Problem{"invalid_grant", "The refresh token was used before, so its grant is revoked."});
    }
    if (!m_refreshRates.try_emplace(holder->token->id, kRefreshesPerSecond).first->second.take())
        return tl::unexpected(Problem{"temporarily_unavailable", "Too many refreshes. Wait a moment.", 429});

    const Result<IssuedGrant> issued = m_services.tokens.refresh(secret);
    if (!issued) {
        log::warn(issued.error().message);
        return tl::unexpected(Problem{"temporarily_unavailable", kCannotStore, 503});
    }
    audit("oauth.refresh", Json::object(), issued->token, {}, false);
    return *issued;
}

OAuthServer::Outcome<Json> OAuthServer::revokeGrant(const std::string& clientId, const Form& form)
{
    if (form["token"].empty())
        return tl::unexpected(Problem{"invalid_request", "The parameter token is missing."});
    // RFC 7009: a token that is unknown counts as revoked.
    const auto holder = m_services.tokens.holderOf(form["token"]);
    if (holder && holder->token->grant->clientId != clientId)
        return tl::unexpected(Problem{"invalid_grant", "The token is another client's."});
    if (holder && !endGrant(holder->token, "its client gave it up"))
        return tl::unexpected(Problem{"temporarily_unavailable", kCannotStore, 503});
    return Json::object();
}

Result<void> OAuthServer::endGrant(const std::shared_ptr<Token>& token, std::string_view reason)
{
    if (token->revoked)
        return {};
    audit("oauth.revoke", {{"client_id", token->grant->clientId}}, token,
          fmt::format("Revoke the token '{}', because {}", token->name, reason));
    return m_services.tokens.revoke(token->name).or_else([](const Error& error) { log::warn(error.message); });
}

} // namespace playscope::gateway
