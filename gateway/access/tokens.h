#pragma once

#include "gateway/access/rate_limit.h"
#include "gateway/system/stored_file.h"

#include <map>
#include <memory>

namespace playscope::gateway {

/// How every secret that we issue starts, so that a secret scanner, and our own audit log, can spot one.
inline constexpr std::string_view kTokenPrefix = "pst_";
inline constexpr std::size_t kTokenBytes = 32;
inline constexpr std::size_t kMaxTokenNameLength = 64;
inline constexpr std::int64_t kDefaultTokenRate = 1000;
inline constexpr std::int64_t kMaxTokenRate = 1'000'000;
inline constexpr std::chrono::seconds kAccessTokenLifetime = std::chrono::hours(1);
/// An OAuth grant expires this long after its last refresh.
inline constexpr std::chrono::seconds kGrantIdleLimit = std::chrono::days(30);

std::string newSecret();
/// What is stored in a secret's place.
std::string hashOfSecret(std::string_view secret);

/// The identities of the games that a token reaches, each with a name for the person. Nothing means every game.
using TokenTargets = std::optional<std::map<std::string, std::string>>;

/// To whom, and for which endpoint, a token was granted through OAuth.
struct OAuthGrant {
    std::string clientId;
    /// What the client calls itself. It is never grounds for access.
    std::string clientName;
    std::string resource;
    /// The client looks for a demand of more scope in a tool's result, not in the HTTP status.
    bool stepsUpInResult = false;
};

/// What the gateway knows of one HTTP client. Calls share it, so they see each change at once.
struct Token {
    /// Never used again, unlike the name. What the token's holder owns is filed under it.
    std::string id;
    std::string name;
    CapabilitySet capabilities;
    TokenTargets targets;
    RateLimit rate;
    /// Unix milliseconds.
    std::int64_t created = 0;
    /// Unix milliseconds; 0 is never.
    std::int64_t expires = 0;
    /// Also set once it has expired.
    bool revoked = false;
    std::optional<OAuthGrant> grant;

    bool mayReach(const std::string& identity) const { return !targets || targets->contains(identity); }
};

/// Whether `wide` may do all that `narrow` may.
bool covers(const Token& wide, const Token& narrow);

/// What the person decides about a new token.
struct TokenTerms {
    std::string name;
    CapabilitySet capabilities;
    TokenTargets targets;
    std::int64_t rate = kDefaultTokenRate;
    /// 0 is for ever.
    std::chrono::seconds lifetime{0};
};

enum class TokenLoss : std::uint8_t {
    /// Revoked or expired.
    Ended,
    /// It has lost a capability or a target.
    Narrowed,
    /// Its old secret no longer counts. It keeps what it owns.
    Rotated,
};

/// What an OAuth client is handed. The secrets cannot be had again.
struct IssuedGrant {
    std::shared_ptr<Token> token;
    std::string accessToken;
    std::string refreshToken;
};

/// The tokens of one home. Only their hashes are kept. What takes access away holds even if it cannot be stored, which
/// is then the error; any other change is stored or does not happen.
class TokenStore {
public:
    using OnLoss = std::function<void(const Token&, TokenLoss)>;

    /// Whose an OAuth secret is.
    struct Holder {
        enum class Kind : std::uint8_t { Access, Refresh, SpentRefresh };

        std::shared_ptr<Token> token;
        Kind kind = Kind::Access;
    };

    static Result<TokenStore> load(const std::filesystem::path& file);

    /// Adds a listener, which is called after the change.
    void onLoss(OnLoss listener) { m_lossListeners.push_back(std::move(listener)); }
    /// `observer` is called when `list` has changed.
    void observeWith(std::function<void()> observer) { m_observer = std::move(observer); }

    /// Returns the secret, which cannot be had again.
    Result<std::string> create(const TokenTerms& terms);
    /// Returns a new secret for the same token. Without a `lifetime` its expiry stays.
    Result<std::string> rotate(const std::string& name, std::optional<std::chrono::seconds> lifetime);
    Result<void> update(const std::string& name, CapabilitySet capabilities, const TokenTargets& targets);
    Result<void> revoke(const std::string& name);
    /// Ends the tokens whose time has come. They stay listed. Call it often.
    void expire();

    /// Whether `grant` would take these terms.
    Result<void> checkGrant(const TokenTerms& terms, const std::string& clientId) const;
    /// Makes a token for an OAuth client. If that client's grant already has the name, it is renewed and keeps its id.
    Result<IssuedGrant> grant(const TokenTerms& terms, const OAuthGrant& grant);
    /// Spends a refresh token whose `holderOf` is of the kind Refresh.
    Result<IssuedGrant> refresh(std::string_view refreshToken);
    /// Nothing unless `secret` is, or was, of a live grant.
    std::optional<Holder> holderOf(std::string_view secret) const;

    /// Null for a secret that is not a live token. A grant counts only at the `resource` that it was made for.
    std::shared_ptr<Token> authenticate(std::string_view secret, std::string_view resource = {}) const;
    Result<std::shared_ptr<Token>> named(const std::string& name) const;
    /// By name.
    std::vector<std::shared_ptr<Token>> all() const;
    /// By name, and without hashes.
    Json list() const;

private:
    struct Entry {
        std::shared_ptr<Token> token;
        /// The hash of each secret that opens it, and when that lapses; 0 is with the token.
        std::map<std::string, std::int64_t> bearers;
        /// All refresh tokens of a grant begin alike, so a spent one is known without a list of them.
        std::string familyHash;
        std::string refreshHash;
    };

    explicit TokenStore(const std::filesystem::path& file);
    static Entry storedEntry(const Json& json);
    static Json toStored(const Entry& entry);

    Result<IssuedGrant> issue(Entry entry, const std::string& family);
    /// Stores `entry`, and then copies its token into the live one of that name, if there is one.
    Result<std::shared_ptr<Token>> put(Entry entry);
    Result<void> save(const std::map<std::string, Entry>& entries) const;
    void changed();
    void announce(const Token& token, TokenLoss loss) const;

    StoredFile m_file;
    /// By name.
    std::map<std::string, Entry> m_entries;
    /// Each entry's `bearers` again, with its token.
    std::map<std::string, std::pair<std::shared_ptr<Token>, std::int64_t>> m_byBearer;
    std::vector<OnLoss> m_lossListeners;
    std::function<void()> m_observer;
};

} // namespace playscope::gateway
