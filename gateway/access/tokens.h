#pragma once

#include "gateway/access/rate_limit.h"
#include "gateway/system/stored_file.h"

#include <map>
#include <memory>

namespace playscope::gateway {

/// How every token starts, so that a secret scanner, and our own audit log, can spot one.
inline constexpr std::string_view kTokenPrefix = "pst_";
inline constexpr std::size_t kTokenBytes = 32;
inline constexpr std::int64_t kDefaultTokenRate = 1000;
inline constexpr std::int64_t kMaxTokenRate = 1'000'000;

/// What the gateway knows of one HTTP client. Calls share it, so they see a revocation at once.
struct Token {
    /// Never used again, unlike the name. What the token's holder owns is filed under it.
    std::string id;
    std::string name;
    CapabilitySet capabilities;
    RateLimit rate;
    /// Unix milliseconds.
    std::int64_t created = 0;
    bool revoked = false;
};

/// The tokens of one home. Only their hashes are kept.
class TokenStore {
public:
    static Result<TokenStore> load(const std::filesystem::path& file);

    /// Returns the secret, which cannot be had again.
    Result<std::string> create(const std::string& name, CapabilitySet capabilities, std::int64_t rate);
    /// Takes effect even if it cannot be stored, which is then the error.
    Result<void> revoke(const std::string& name);
    /// Empty if there is no such token.
    std::string idOf(const std::string& name) const;
    /// Null for a secret that is not a live token.
    std::shared_ptr<Token> authenticate(std::string_view secret) const;
    /// By name, and without hashes.
    Json list() const;

private:
    using ByHash = std::map<std::string, std::shared_ptr<Token>>;

    explicit TokenStore(const std::filesystem::path& file);
    ByHash::const_iterator named(const std::string& name) const;
    Result<void> replaceWith(ByHash tokens);

    StoredFile m_file;
    ByHash m_tokens;
};

} // namespace playscope::gateway
