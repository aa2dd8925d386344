#pragma once

#include "gateway/net/http_server.h"
#include "protocol/json.h"

namespace playscope::gateway {

inline constexpr std::uint16_t kDefaultProxyPort = 18651;

/// How clients on other machines reach the gateway. With a certificate it serves TLS itself; without one it listens on
/// loopback, for a proxy or a tunnel that does.
struct RemoteSettings {
    bool enabled = false;
    /// Such as https://example.com:8443. Every URL that we publish is built from it, and never from a request.
    std::string origin;
    /// Numeric.
    std::string address = "127.0.0.1";
    std::uint16_t port = kDefaultProxyPort;
    /// Absolute paths of PEM files.
    std::string certificate;
    std::string key;
    /// Addresses that are not public, and that clients' metadata documents may come from all the same.
    std::vector<std::string> documentAddresses;

    bool servesTls() const { return !certificate.empty(); }
    HttpAddress listener(const std::string& passphrase) const;
};

/// From the members `public_url`, `address`, `port`, `certificate`, `key` and `document_addresses`, of which only the
/// first is needed. Throws if they are malformed.
Result<RemoteSettings> remoteSettingsFrom(const Json& json);
/// From data/remote.json. Throws over what is wrong with it.
RemoteSettings storedRemoteSettings(const Json& stored);
Json toJson(const RemoteSettings& settings);

} // namespace playscope::gateway
