// The browser's part: it brings the client's request, waits for the person's answer, and takes that back.

#include "gateway/oauth/oauth_server.h"
#include "gateway/oauth/pages.h"
#include "gateway/system/base64.h"
#include "gateway/system/letter_case.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace playscope::gateway {
namespace {

constexpr std::size_t kMaxFetches = 4;
constexpr std::size_t kMaxStateBytes = 2048;

std::optional<Form> queryOf(const HttpExchange& exchange)
{
    const std::size_t mark = exchange.target().find('?');
    return Form::parse(mark == std::string_view::npos ? "" : exchange.target().substr(mark + 1));
}

/// The digest in a PKCE challenge, which is unpadded base64url.
std::optional<std::string> digestIn(std::string challenge)
{
    if (challenge.size() != 43 || challenge.find_first_of("+/=") != std::string::npos)
        return std::nullopt;
    std::ranges::replace(challenge, '-', '+');
    std::ranges::replace(challenge, '_', '/');
    return decodeBase64(challenge + '=');
}

/// Words that name no capability, such as offline_access, are left out. The token's answer says what was granted.
CapabilitySet capabilitiesIn(const std::string& scope)
{
    CapabilitySet capabilities = kBasicScope;
    std::istringstream words(scope);
    for (std::string word; words >> word;) {
        if (const auto capability = parseCapability(word))
            capabilities.add(*capability);
    }
    return capabilities;
}

std::string tokenNameFrom(const std::string& clientName)
{
    std::string name;
    for (const char each : lowerCase(clientName.substr(0, 40))) {
        if ((each >= 'a' && each <= 'z') || (each >= '0' && each <= '9'))
            name += each;
        else if (!name.empty() && !name.ends_with('-'))
            name += '-';
    }
    if (name.ends_with('-'))
        name.pop_back();
    return name.empty() ? "client" : name;
}

std::string errorParameters(std::string_view error, std::string_view description)
{
    return fmt::format("error={}&error_description={}", error, formEncoded(description));
}

} // namespace

void OAuthServer::authorize(const Exchange& exchange)
{
    // First, so that a stranger can cause no fetch, no prompt and no redirect.
    if (!m_consents.isEnrolling())
        return exchange->respond(enrolmentClosedPage());
    const std::optional<Form> form = queryOf(*exchange);
    if (!form)
        return turnAway(exchange, 400, "The request has a parameter twice, or a broken escape.");
    const std::string clientId = (*form)["client_id"];
    if (const OAuthClient* client = m_clients.find(clientId))
        askPerson(exchange, *form, *client);
    else if (const std::optional<Url> url = documentUrlOf(clientId))
        fetchClient(exchange, *form, *url);
    else
        turnAway(exchange, 400, "The client is unknown here. Remove Playscope from it, and add it again.");
}

void OAuthServer::fetchClient(const Exchange& exchange, const Form& form, const Url& url)
{
    if (m_fetches >= kMaxFetches)
        return turnAway(exchange, 429, "Too many clients are being looked up. Reload this page in a moment.");
    ++m_fetches;
    fetchDocument(m_services.loop, url, m_fetchLimits,
                  [this, exchange, form, epoch = m_epoch](const Result<std::string>& document) {
                      --m_fetches;
                      if (epoch != m_epoch)
                          return;
                      const Result<OAuthClient> client = document.and_then(
                          [&form](const std::string& text) { return clientFromDocument(form["client_id"], text); });
                      if (!m_consents.isEnrolling())
                          exchange->respond(enrolmentClosedPage());
                      else if (client)
                          askPerson(exchange, form, *client);
                      else
                          turnAway(exchange, 400,
                                   "The client's metadata document is of no use. " + client.error().message);
                  });
}

void OAuthServer::askPerson(const Exchange& exchange, const Form& form, const OAuthClient& client)
{
    Consent consent{.client = client, .redirectUri = form["redirect_uri"], .state = form["state"]};
    if (consent.redirectUri.empty() && client.redirectUris.size() == 1)
        consent.redirectUri = client.redirectUris.front();
    if (!client.redirectsTo(consent.redirectUri))
        return turnAway(exchange, 400, "The redirect_uri is not one that the client has registered.");
    if (consent.state.size() > kMaxStateBytes)
        return turnAway(exchange, 400, fmt::format("The state is over {} bytes.", kMaxStateBytes));

    const auto sendBack = [&](std::string_view error, const std::string& description) {
        auditRefusal(*exchange, description);
        exchange->respond(backToClient(consent, errorParameters(error, description)));
    };
    const std::optional<std::string> digest = digestIn(form["code_challenge"]);
    if (form["response_type"] != "code")
        return sendBack("unsupported_response_type", "response_type must be code.");
    if (form["code_challenge_method"] != "S256" || !digest)
        return sendBack("invalid_request", "PKCE is required, with the method S256.");
    if (!isOurResource(form["resource"]))
        return sendBack("invalid_target", fmt::format("The resource must be {}.", resource()));

    consent.challenge = *digest;
    consent.terms = proposeTerms(client, capabilitiesIn(form["scope"]));
    const Consent* asked = m_consents.ask(consent);
    if (!asked)
        return sendBack("temporarily_unavailable", "Too many requests wait for the person. Try again later.");
    audit("oauth.authorize", {{"client_id", client.id}, {"redirect_uri", asked->redirectUri}}, nullptr,
          fmt::format("'{}' asks for {}, with the code {}", client.name, scopeOf(asked->terms.capabilities),
                      asked->displayCode),
          false);
    exchange->respond(redirectTo(fmt::format("{}/oauth/wait?ticket={}", m_origin, asked->ticket)));
}

TokenTerms OAuthServer::proposeTerms(const OAuthClient& client, CapabilitySet scope) const
{
    // All accounts of a hosted client may share its id, so the id alone does not say that this is the same holder.
    for (const auto& token : m_clients.grantsOf(client.id)) {
        if (client.registration == OAuthClient::Registration::Dynamic)
            return {token->name, scope | token->capabilities, token->targets, token->rate.perSecond()};
        if (m_steppingUp.contains(token->id))
            return {token->name, scope, token->targets, token->rate.perSecond()};
    }
    const std::string stem = tokenNameFrom(client.name);
    std::string name = stem;
    for (int number = 2; m_services.tokens.named(name) || m_consents.hasPromised(name); ++number)
        name = fmt::format("{}-{}", stem, number);
    return {name, scope};
}

void OAuthServer::reportOutcome(const Exchange& exchange)
{
    Consent* consent = m_consents.withTicket(queryOf(*exchange).value_or(Form())["ticket"]);
    if (!consent)
        exchange->respond(problemPage(404, "This request is finished, or has lapsed. Start again from the client."));
    else if (consent->stage == Consent::Stage::Asked)
        exchange->respond(waitingPage(*consent));
    else if (consent->stage == Consent::Stage::Denied)
        exchange->respond(backToClient(*consent, errorParameters("access_denied", "The person refused.")));
    else
        exchange->respond(backToClient(*consent, "code=" + m_consents.giveCode(*consent)));
}

void OAuthServer::turnAway(const Exchange& exchange, int status, const std::string& reason)
{
    auditRefusal(*exchange, reason);
    exchange->respond(problemPage(status, reason));
}

HttpResponse OAuthServer::backToClient(const Consent& consent, std::string_view parameters) const
{
    return redirectTo(fmt::format(
        "{}{}{}{}&iss={}", consent.redirectUri, consent.redirectUri.find('?') == std::string::npos ? '?' : '&',
        parameters, consent.state.empty() ? "" : "&state=" + formEncoded(consent.state), formEncoded(m_origin)));
}

} // namespace playscope::gateway
