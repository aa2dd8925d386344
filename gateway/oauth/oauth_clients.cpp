#include "gateway/oauth/oauth_clients.h"

#include "gateway/oauth/url.h"
#include "gateway/system/stored_members.h"
#include "gateway/system/text.h"
#include "protocol/state/system.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

constexpr int kFormatVersion = 1;
constexpr std::size_t kMaxRedirectUris = 16;
constexpr std::size_t kMaxNameBytes = 80;

Json describe(const OAuthClient& client)
{
    return {{"id", client.id},
            {"name", client.name},
            {"registration", OAuthClient::kRegistrationNames.name(client.registration)},
            {"redirect_uris", client.redirectUris},
            {"expires", client.expires}};
}

} // namespace

bool OAuthClient::redirectsTo(const std::string& uri) const
{
    const std::optional<Url> given = parseUrl(uri);
    return given && std::ranges::any_of(redirectUris, [&](const std::string& each) {
               const std::optional<Url> own = parseUrl(each);
               return each == uri ||
                      (own && !own->isHttps && !given->isHttps && own->isLoopback() && own->host == given->host &&
                       own->path == given->path && own->query == given->query);
           });
}

bool isRedirectUri(std::string_view uri)
{
    const std::optional<Url> url = parseUrl(uri);
    return url && (url->isHttps || url->isLoopback());
}

Result<OAuthClient> clientFromMetadata(const Json& metadata)
{
    if (!metadata.is_object())
        return fail(ErrorCode::InvalidRequest, "The client's metadata must be a JSON object.");
    const Json name = metadata.value("client_name", Json(""));
    const Json uris = metadata.value("redirect_uris", Json());
    if (!name.is_string())
        return fail(ErrorCode::InvalidRequest, "client_name must be text.");

    OAuthClient client{.name = shortened(printable(name.get_ref<const std::string&>()), kMaxNameBytes)};
    if (client.name.empty())
        client.name = "Unnamed client";
    // A client may offer a scheme of its own beside a URI that we can use.
    for (const Json& uri : uris) {
        if (uri.is_string() && isRedirectUri(uri.get_ref<const std::string&>()))
            client.redirectUris.push_back(uri);
    }
    if (!uris.is_array() || client.redirectUris.empty() || uris.size() > kMaxRedirectUris) {
        return fail(ErrorCode::InvalidValue,
                    fmt::format("redirect_uris must list 1 to {} URLs without a fragment, each HTTPS or on localhost.",
                                kMaxRedirectUris));
    }
    return client;
}

OAuthClients::OAuthClients(const std::filesystem::path& file, const TokenStore& tokens)
    : m_file(file, kFormatVersion), m_tokens(tokens)
{
}

Result<void> OAuthClients::load()
{
    return m_file.load([this](const Json& stored) {
        using namespace schema;
        const auto& ways = OAuthClient::kRegistrationNames.names;
        requireMembers(
            stored, {required("clients", arrayOf(object({required("id", text()), required("name", text()),
                                                         required("registration", choice({ways.begin(), ways.end()})),
                                                         required("redirect_uris", arrayOf(text())),
                                                         required("secret_sha256", text()),
                                                         required("expires", storedNumber())})))});
        for (const Json& each : stored["clients"]) {
            const std::string registration = each.at("registration");
            m_clients[each.at("id")] = {.id = each.at("id"),
                                        .name = each.at("name"),
                                        .registration = OAuthClient::kRegistrationNames.parse(registration).value(),
                                        .redirectUris = each.at("redirect_uris"),
                                        .secretHash = each.at("secret_sha256"),
                                        .expires = each.at("expires")};
        }
    });
}

const OAuthClient* OAuthClients::find(const std::string& id) const
{
    const auto found = m_clients.find(id);
    return found == m_clients.end() || hasLapsed(found->second) ? nullptr : &found->second;
}

Result<OAuthClient> OAuthClients::add(OAuthClient client)
{
    ById clients = m_clients;
    if (client.registration == OAuthClient::Registration::Dynamic) {
        client.expires = unixMillisecondsIn(kUnusedLifetime);
        std::size_t count = 0;
        const OAuthClient* first = nullptr;
        for (const auto& [id, each] : m_clients) {
            count += each.registration == OAuthClient::Registration::Dynamic ? 1 : 0;
            if (isSpare(each) && (!first || each.expires < first->expires))
                first = &each;
        }
        if (count >= kMaxDynamic && !first)
            return fail(ErrorCode::Busy, "Too many clients have a grant. Ask the person to revoke one.");
        if (count >= kMaxDynamic)
            clients.erase(first->id);
    }
    client.id = "psc_" + randomHex(12);
    clients[client.id] = client;
    PLAYSCOPE_CHECK(replaceWith(std::move(clients)));
    return client;
}

Result<void> OAuthClients::remove(const std::string& id)
{
    ById clients = m_clients;
    if (clients.erase(id) == 0) {
        return fail(ErrorCode::InvalidRequest,
                    fmt::format("There is no client '{}'. 'playscope oauth clients' shows the ids.",
                                shortened(id, kMaxNameBytes)));
    }
    return replaceWith(std::move(clients));
}

Result<void> OAuthClients::noteConsent(const std::string& id)
{
    const OAuthClient* client = find(id);
    if (!client || client->registration != OAuthClient::Registration::Dynamic)
        return {};
    ById clients = m_clients;
    clients[id].expires = unixMillisecondsIn(kUsedLifetime);
    return replaceWith(std::move(clients));
}

std::vector<std::shared_ptr<Token>> OAuthClients::grantsOf(const std::string& id) const
{
    auto tokens = m_tokens.all();
    std::erase_if(tokens, [&id](const auto& token) { return !token->grant || token->grant->clientId != id; });
    return tokens;
}

Json OAuthClients::list() const
{
    Json list = Json::array();
    for (const auto& [id, client] : m_clients) {
        if (!hasLapsed(client))
            list.emplace_back(describe(client))["has_secret"] = !client.secretHash.empty();
    }
    return list;
}

bool OAuthClients::isSpare(const OAuthClient& client) const
{
    return client.registration == OAuthClient::Registration::Dynamic &&
           std::ranges::all_of(grantsOf(client.id), &Token::revoked);
}

bool OAuthClients::hasLapsed(const OAuthClient& client) const
{
    return client.expires <= unixMilliseconds() && isSpare(client);
}

Result<void> OAuthClients::replaceWith(ById clients)
{
    std::erase_if(clients, [this](const auto& each) { return hasLapsed(each.second); });
    Json stored = Json::array();
    for (const auto& [id, client] : clients)
        stored.emplace_back(describe(client))["secret_sha256"] = client.secretHash;
    PLAYSCOPE_CHECK(m_file.save({{"clients", std::move(stored)}}));
    m_clients = std::move(clients);
    return {};
}

} // namespace playscope::gateway
