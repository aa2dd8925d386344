#include "gateway/access/tokens.h"

#include "gateway/system/text.h"
#include "protocol/state/system.h"
#include "protocol/transport/hmac.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

constexpr int kFormatVersion = 1;
constexpr std::size_t kMaxNameLength = 64;

/// A secret of 256 random bits cannot be guessed from its hash, so it needs no salt and no slow function.
std::string hashOf(std::string_view secret)
{
    return toHex(sha256(secret));
}

bool isValidName(std::string_view name)
{
    return !name.empty() && name.size() <= kMaxNameLength && std::ranges::all_of(name, [](unsigned char each) {
        return std::isalnum(each) != 0 || each == '-' || each == '_' || each == '.';
    });
}

Json describe(const Token& token)
{
    return {{"name", token.name},
            {"capabilities", toJson(token.capabilities)},
            {"rate", token.rate.perSecond()},
            {"created", token.created}};
}

Token storedToken(const Json& json)
{
    Token token{.id = json.at("id"),
                .name = json.at("name"),
                .rate = RateLimit(json.at("rate").get<std::int64_t>()),
                .created = json.at("created")};
    for (const Json& name : json.at("capabilities")) {
        if (const auto capability = parseCapability(name.get_ref<const std::string&>()))
            token.capabilities.add(*capability);
    }
    return token;
}

} // namespace

TokenStore::TokenStore(const std::filesystem::path& file) : m_file(file, kFormatVersion) {}

Result<TokenStore> TokenStore::load(const std::filesystem::path& file)
{
    TokenStore store(file);
    PLAYSCOPE_CHECK(store.m_file.load([&store](const Json& stored) {
        for (const Json& each : stored.at("tokens").get_ref<const Json::array_t&>())
            store.m_tokens[each.at("sha256")] = std::make_shared<Token>(storedToken(each));
    }));
    return store;
}

Result<std::string> TokenStore::create(const std::string& name, CapabilitySet capabilities, std::int64_t rate)
{
    if (!isValidName(name)) {
        return fail(ErrorCode::InvalidArguments,
                    fmt::format("A token's name must be 1 to {} letters, digits, '-', '_' or '.'.", kMaxNameLength));
    }
    if (rate < 0 || rate > kMaxTokenRate) {
        return fail(ErrorCode::InvalidArguments,
                    fmt::format("A token's rate must be from 0 (no limit) to {} calls a second.", kMaxTokenRate));
    }
    if (named(name) != m_tokens.end()) {
        return fail(ErrorCode::InvalidRequest,
                    fmt::format("There is already a token named '{}'. Revoke it, or choose another name.", name));
    }
    std::string secret = std::string(kTokenPrefix) + randomHex(kTokenBytes);
    ByHash tokens = m_tokens;
    tokens[hashOf(secret)] = std::make_shared<Token>(Token{.id = randomHex(8),
                                                           .name = name,
                                                           .capabilities = capabilities,
                                                           .rate = RateLimit(rate),
                                                           .created = unixMilliseconds()});
    PLAYSCOPE_CHECK(replaceWith(std::move(tokens)));
    return secret;
}

std::string TokenStore::idOf(const std::string& name) const
{
    const auto found = named(name);
    return found == m_tokens.end() ? "" : found->second->id;
}

Result<void> TokenStore::revoke(const std::string& name)
{
    const auto found = named(name);
    if (found == m_tokens.end()) {
        return fail(ErrorCode::InvalidRequest,
                    fmt::format("There is no token named '{}'. 'playscope token list' shows the names.",
                                shortened(name, kMaxNameLength)));
    }
    found->second->revoked = true;
    ByHash tokens = m_tokens;
    tokens.erase(found->first);
    return replaceWith(std::move(tokens)).map_error([](Error error) {
        error.message = "The token is refused only until the gateway ends, so revoke it again. " + error.message;
        return error;
    });
}

std::shared_ptr<Token> TokenStore::authenticate(std::string_view secret) const
{
    // The time that this takes depends on the hash, which tells a guesser nothing about a secret.
    const auto found = m_tokens.find(hashOf(secret));
    return found == m_tokens.end() || found->second->revoked ? nullptr : found->second;
}

Json TokenStore::list() const
{
    std::map<std::string_view, const Token*> byName;
    for (const auto& [hash, token] : m_tokens)
        byName[token->name] = token.get();
    Json list = Json::array();
    for (const auto& [name, token] : byName)
        list.push_back(describe(*token));
    return list;
}

TokenStore::ByHash::const_iterator TokenStore::named(const std::string& name) const
{
    return std::ranges::find_if(m_tokens, [&name](const auto& each) { return each.second->name == name; });
}

Result<void> TokenStore::replaceWith(ByHash tokens)
{
    Json stored = Json::array();
    for (const auto& [hash, token] : tokens) {
        Json& entry = stored.emplace_back(describe(*token));
        entry["id"] = token->id;
        entry["sha256"] = hash;
    }
    PLAYSCOPE_CHECK(m_file.save({{"tokens", std::move(stored)}}));
    m_tokens = std::move(tokens);
    return {};
}

} // namespace playscope::gateway
