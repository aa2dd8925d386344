#include "gateway/access/tokens.h"

#include "gateway/access/policy.h"
#include "gateway/system/stored_members.h"
#include "gateway/system/text.h"
#include "protocol/state/system.h"
#include "protocol/transport/hmac.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

using namespace std::chrono_literals;

/// Version 1 had no targets, expiry or grants, and reads as tokens without them.
constexpr int kTokensVersion = 2;
constexpr std::chrono::days kMaxLifetime{3650};
/// A refresh token is its family, which has the form of a secret, and then random digits of its own.
constexpr std::size_t kFamilyLength = kTokenPrefix.size() + 2 * kTokenBytes;

bool hasPassed(std::int64_t deadline)
{
    return deadline != 0 && unixMilliseconds() >= deadline;
}

bool isLive(const Token& token)
{
    return !token.revoked && !hasPassed(token.expires);
}

std::int64_t deadlineIn(std::chrono::seconds lifetime)
{
    return lifetime == 0s ? 0 : unixMilliseconds() + std::chrono::milliseconds(lifetime).count();
}

Result<void> checkLifetime(std::chrono::seconds lifetime)
{
    if (lifetime < 0s || lifetime > kMaxLifetime) {
        return fail(ErrorCode::InvalidArguments,
                    fmt::format("A token lasts from a second to {} days, or for ever.", kMaxLifetime.count()));
    }
    return {};
}

Result<void> checkTerms(const TokenTerms& terms)
{
    const auto isAllowed = [](unsigned char each) {
        return std::isalnum(each) != 0 || each == '-' || each == '_' || each == '.';
    };
    if (terms.name.empty() || terms.name.size() > kMaxTokenNameLength || !std::ranges::all_of(terms.name, isAllowed)) {
        return fail(
            ErrorCode::InvalidArguments,
            fmt::format("A token's name must be 1 to {} letters, digits, '-', '_' or '.'.", kMaxTokenNameLength));
    }
    if (terms.rate < 0 || terms.rate > kMaxTokenRate) {
        return fail(ErrorCode::InvalidArguments,
                    fmt::format("A token's rate must be from 0 (no limit) to {} calls a second.", kMaxTokenRate));
    }
    return checkLifetime(terms.lifetime);
}

tl::unexpected<Error> nameIsTaken(const std::string& name)
{
    return fail(ErrorCode::InvalidRequest,
                fmt::format("There is already a token named '{}'. Revoke it, or choose another name.", name));
}

Error holdsUntilExit(Error error)
{
    error.message = "That holds only until the gateway ends, so do it again. " + error.message;
    return error;
}

std::shared_ptr<Token> newToken(const TokenTerms& terms)
{
    return std::make_shared<Token>(Token{.id = randomHex(8),
                                         .name = terms.name,
                                         .capabilities = terms.capabilities,
                                         .targets = terms.targets,
                                         .rate = RateLimit(terms.rate),
                                         .created = unixMilliseconds(),
                                         .expires = deadlineIn(terms.lifetime)});
}

void requireToken(const Json& json, const std::string& place)
{
    using namespace schema;
    const Schema grant = object(
        {required("client_id", text()), required("client_name", text()), required("resource", text()),
         required("steps_up_in_result", boolean()), required("family_sha256", text()),
         required("refresh_sha256", text()),
         required("access", arrayOf(object({required("sha256", text()), required("expires", storedNumber())})))});
    requireMembers(json,
                   {required("id", text()), required("name", text()), required("capabilities", arrayOf(text())),
                    optional("targets", orNull(openObject())), required("rate", storedNumber()),
                    required("created", storedNumber()), optional("expires", storedNumber()),
                    json.contains("oauth") ? required("oauth", grant) : required("sha256", text())},
                   place);
    for (const Json& name : json.value("targets", Json())) {
        if (!name.is_string())
            throw std::runtime_error(fmt::format("'{}.targets' must give each game a name, as a string.", place));
    }
    // As milliseconds these are the years 1970 to 1973, so the token would silently have expired.
    if (const Json expires = json.value("expires", Json(0));
        expires >= 1e9 && expires < 1e11 && json["created"] >= 1e11)
        throw std::runtime_error(fmt::format("'{}.expires' must be in milliseconds, not seconds.", place));
}

Json describe(const Token& token)
{
    Json json{{"id", token.id},
              {"name", token.name},
              {"capabilities", toJson(token.capabilities)},
              {"targets", token.targets ? Json(*token.targets) : Json()},
              {"rate", token.rate.perSecond()},
              {"created", token.created},
              {"expires", token.expires}};
    if (token.grant) {
        json["oauth"] = {{"client_id", token.grant->clientId},
                         {"client_name", token.grant->clientName},
                         {"resource", token.grant->resource}};
    }
    return json;
}

} // namespace

bool covers(const Token& wide, const Token& narrow)
{
    if (!(narrow.capabilities - wide.capabilities).empty())
        return false;
    if (!narrow.targets)
        return !wide.targets;
    return std::ranges::all_of(*narrow.targets, [&wide](const auto& each) { return wide.mayReach(each.first); });
}

std::string newSecret()
{
    return std::string(kTokenPrefix) + randomHex(kTokenBytes);
}

std::string hashOfSecret(std::string_view secret)
{
    // A secret of 256 random bits cannot be guessed from its hash, so it needs no salt and no slow function.
    return toHex(sha256(secret));
}

TokenStore::TokenStore(const std::filesystem::path& file) : m_file(file, kTokensVersion) {}

Result<TokenStore> TokenStore::load(const std::filesystem::path& file)
{
    TokenStore store(file);
    PLAYSCOPE_CHECK(store.m_file.load([&store](const Json& stored) {
        requireMembers(stored, {schema::required("tokens", schema::arrayOf(schema::any()))});
        for (const Json& each : stored["tokens"]) {
            requireToken(each, fmt::format("tokens[{}]", store.m_entries.size()));
            const std::string name = each.at("name");
            if (!store.m_entries.emplace(name, storedEntry(each)).second)
                throw std::runtime_error(fmt::format("two tokens are named '{}'", name));
        }
    }));
    store.changed();
    return store;
}

TokenStore::Entry TokenStore::storedEntry(const Json& json)
{
    Entry entry{std::make_shared<Token>(Token{.id = json.at("id"),
                                              .name = json.at("name"),
                                              .rate = RateLimit(json.at("rate").get<std::int64_t>()),
                                              .created = json.at("created"),
                                              .expires = json.value("expires", std::int64_t{0})})};
    Token& token = *entry.token;
    token.revoked = hasPassed(token.expires);
    for (const Json& name : json.at("capabilities")) {
        const Result<Capability> capability = capabilityNamed(name.get_ref<const std::string&>());
        if (!capability)
            throw std::runtime_error(capability.error().message);
        token.capabilities.add(*capability);
    }
    if (const Json targets = json.value("targets", Json()); !targets.is_null())
        token.targets = targets.get<TokenTargets::value_type>();
    if (!json.contains("oauth")) {
        entry.bearers[json.at("sha256")] = 0;
        return entry;
    }
    const Json& oauth = json["oauth"];
    token.grant = OAuthGrant{oauth.at("client_id"), oauth.at("client_name"), oauth.at("resource"),
                             oauth.at("steps_up_in_result")};
    entry.familyHash = oauth.at("family_sha256");
    entry.refreshHash = oauth.at("refresh_sha256");
    for (const Json& each : oauth.at("access"))
        entry.bearers[each.at("sha256")] = each.at("expires");
    return entry;
}

Json TokenStore::toStored(const Entry& entry)
{
    Json json = describe(*entry.token);
    if (!entry.token->grant) {
        json["sha256"] = entry.bearers.begin()->first;
        return json;
    }
    Json& oauth = json["oauth"];
    oauth["steps_up_in_result"] = entry.token->grant->stepsUpInResult;
    oauth["family_sha256"] = entry.familyHash;
    oauth["refresh_sha256"] = entry.refreshHash;
    oauth["access"] = Json::array();
    for (const auto& [hash, expires] : entry.bearers)
        oauth["access"].push_back({{"sha256", hash}, {"expires", expires}});
    return json;
}

Result<std::string> TokenStore::create(const TokenTerms& terms)
{
    PLAYSCOPE_CHECK(checkTerms(terms));
    if (m_entries.contains(terms.name))
        return nameIsTaken(terms.name);
    std::string secret = newSecret();
    PLAYSCOPE_CHECK(put({.token = newToken(terms), .bearers = {{hashOfSecret(secret), 0}}}));
    return secret;
}

Result<std::string> TokenStore::rotate(const std::string& name, std::optional<std::chrono::seconds> lifetime)
{
    PLAYSCOPE_TRY(live, named(name));
    PLAYSCOPE_CHECK(checkLifetime(lifetime.value_or(0s)));
    if (live->grant) {
        return fail(
            ErrorCode::InvalidRequest,
            fmt::format("'{}' was granted through OAuth, so its client rotates it. To end it, revoke it.", name));
    }
    if (!lifetime && !isLive(*live))
        return fail(ErrorCode::InvalidRequest,
                    fmt::format("'{}' has expired. Give it a new expiry as well, as --expires does.", name));

    const auto next = std::make_shared<Token>(*live);
    next->expires = lifetime ? deadlineIn(*lifetime) : live->expires;
    next->revoked = false;
    std::string secret = newSecret();
    PLAYSCOPE_CHECK(put({.token = next, .bearers = {{hashOfSecret(secret), 0}}}));
    announce(*live, TokenLoss::Rotated);
    return secret;
}

Result<void> TokenStore::update(const std::string& name, CapabilitySet capabilities, const TokenTargets& targets)
{
    PLAYSCOPE_TRY(live, named(name));
    Entry entry = m_entries.at(name);
    const auto next = entry.token = std::make_shared<Token>(*live);
    next->capabilities = capabilities;
    next->targets = targets;
    const bool narrows = !covers(*next, *live);
    const bool widens = !covers(*live, *next);

    const auto stored = put(std::move(entry));
    if (!stored && (widens || !narrows))
        return fail(stored.error());
    if (!stored) {
        *live = *next;
        changed();
    }
    if (narrows)
        announce(*live, TokenLoss::Narrowed);
    return stored ? Result<void>() : fail(holdsUntilExit(stored.error()));
}

Result<void> TokenStore::revoke(const std::string& name)
{
    PLAYSCOPE_TRY(token, named(name));
    token->revoked = true;
    auto rest = m_entries;
    rest.erase(token->name);
    const Result<void> saved = save(rest);
    // Otherwise it stays listed, so that the person can revoke it again; `save` leaves it out.
    if (saved)
        m_entries = std::move(rest);
    changed();
    announce(*token, TokenLoss::Ended);
    return saved.map_error(holdsUntilExit);
}

void TokenStore::expire()
{
    for (const auto& token : all()) {
        if (!token->revoked && hasPassed(token->expires)) {
            token->revoked = true;
            changed();
            announce(*token, TokenLoss::Ended);
        }
    }
}

Result<void> TokenStore::checkGrant(const TokenTerms& terms, const std::string& clientId) const
{
    PLAYSCOPE_CHECK(checkTerms(terms));
    const auto found = m_entries.find(terms.name);
    if (found != m_entries.end() && !(found->second.token->grant && found->second.token->grant->clientId == clientId))
        return nameIsTaken(terms.name);
    return {};
}

Result<IssuedGrant> TokenStore::grant(const TokenTerms& terms, const OAuthGrant& grant)
{
    PLAYSCOPE_CHECK(checkGrant(terms, grant.clientId));
    const auto next = newToken(terms);
    next->grant = grant;
    const std::shared_ptr<Token> earlier = named(terms.name).value_or(nullptr);
    const bool narrows = earlier && !covers(*next, *earlier);
    if (earlier) {
        next->id = earlier->id;
        next->created = earlier->created;
    }
    PLAYSCOPE_TRY(issued, issue({next}, newSecret()));
    if (narrows)
        announce(*issued.token, TokenLoss::Narrowed);
    return issued;
}

Result<IssuedGrant> TokenStore::refresh(std::string_view refreshToken)
{
    const std::optional<Holder> holder = holderOf(refreshToken);
    if (!holder || holder->kind != Holder::Kind::Refresh)
        return fail(ErrorCode::InvalidRequest, "The refresh token is unknown, spent, expired or revoked.");
    // The newest access token lasts out its time, for the requests that are on their way.
    const auto& bearers = m_entries.at(holder->token->name).bearers;
    Entry entry{std::make_shared<Token>(*holder->token)};
    if (!bearers.empty())
        entry.bearers.insert(*std::ranges::max_element(bearers, {}, [](const auto& each) { return each.second; }));
    return issue(std::move(entry), std::string(refreshToken.substr(0, kFamilyLength)));
}

Result<IssuedGrant> TokenStore::issue(Entry entry, const std::string& family)
{
    IssuedGrant issued{.accessToken = newSecret(), .refreshToken = family + randomHex(kTokenBytes)};
    entry.token->expires = deadlineIn(kGrantIdleLimit);
    entry.bearers[hashOfSecret(issued.accessToken)] = deadlineIn(kAccessTokenLifetime);
    entry.familyHash = hashOfSecret(family);
    entry.refreshHash = hashOfSecret(issued.refreshToken);
    PLAYSCOPE_TRY(token, put(std::move(entry)));
    issued.token = token;
    return issued;
}

std::optional<TokenStore::Holder> TokenStore::holderOf(std::string_view secret) const
{
    const std::string hash = hashOfSecret(secret);
    const std::string family = hashOfSecret(secret.substr(0, kFamilyLength));
    for (const auto& [name, entry] : m_entries) {
        if (!entry.token->grant || !isLive(*entry.token))
            continue;
        if (entry.bearers.contains(hash))
            return Holder{entry.token, Holder::Kind::Access};
        if (entry.familyHash == family)
            return Holder{entry.token, entry.refreshHash == hash ? Holder::Kind::Refresh : Holder::Kind::SpentRefresh};
    }
    return std::nullopt;
}

std::shared_ptr<Token> TokenStore::authenticate(std::string_view secret, std::string_view resource) const
{
    // The time that this takes depends on the hash, which tells a guesser nothing about a secret.
    const auto found = m_byBearer.find(hashOfSecret(secret));
    if (found == m_byBearer.end())
        return nullptr;
    const auto& [token, lapses] = found->second;
    if (!isLive(*token) || hasPassed(lapses) || (token->grant && token->grant->resource != resource))
        return nullptr;
    return token;
}

Result<std::shared_ptr<Token>> TokenStore::named(const std::string& name) const
{
    const auto found = m_entries.find(name);
    if (found == m_entries.end()) {
        return fail(ErrorCode::InvalidRequest,
                    fmt::format("There is no token named '{}'. 'playscope token list' shows the names.",
                                shortened(name, kMaxTokenNameLength)));
    }
    return found->second.token;
}

std::vector<std::shared_ptr<Token>> TokenStore::all() const
{
    std::vector<std::shared_ptr<Token>> tokens;
    tokens.reserve(m_entries.size());
    for (const auto& [name, entry] : m_entries)
        tokens.push_back(entry.token);
    return tokens;
}

Json TokenStore::list() const
{
    Json list = Json::array();
    for (const auto& [name, entry] : m_entries)
        list.emplace_back(describe(*entry.token))["expired"] = !isLive(*entry.token);
    return list;
}

Result<std::shared_ptr<Token>> TokenStore::put(Entry entry)
{
    const std::string name = entry.token->name;
    auto entries = m_entries;
    entries[name] = entry;
    PLAYSCOPE_CHECK(save(entries));
    Entry& live = m_entries[name];
    if (live.token) {
        *live.token = *entry.token;
        entry.token = live.token;
    }
    live = std::move(entry);
    changed();
    return live.token;
}

Result<void> TokenStore::save(const std::map<std::string, Entry>& entries) const
{
    Json stored = Json::array();
    for (const auto& [name, entry] : entries) {
        if (!entry.token->revoked || hasPassed(entry.token->expires))
            stored.push_back(toStored(entry));
    }
    return m_file.save({{"tokens", std::move(stored)}});
}

void TokenStore::changed()
{
    m_byBearer.clear();
    for (const auto& [name, entry] : m_entries) {
        for (const auto& [hash, expires] : entry.bearers)
            m_byBearer[hash] = {entry.token, expires};
    }
    if (m_observer)
        m_observer();
}

void TokenStore::announce(const Token& token, TokenLoss loss) const
{
    for (const OnLoss& listener : m_lossListeners)
        listener(token, loss);
}

} // namespace playscope::gateway
