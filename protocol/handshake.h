#pragma once

#include "protocol/state/endpoint.h"

namespace playscope {

/// Both ends of a link must have the same version.
inline constexpr int kLinkVersion = 1;

/// Returns the 32 raw bytes of HMAC-SHA256. Each side passes in its own library's.
using Hmac = std::string (*)(std::string_view key, std::string_view message);

/// The first three messages on each of our links. Each end proves that it has the endpoint's secret without
/// revealing it, and the server goes first, so a stranger who holds the port gets no proof from a client.
///
///     client: hello VERSION NONCE
///     server: challenge NONCE PROOF
///     client: proof PROOF
class Handshake {
public:
    enum class Role : std::uint8_t { Client, Server };

    Handshake(Role role, Endpoint endpoint, Hmac hmac);

    /// The client's first message.
    std::string greeting() const;
    /// Takes the other end's next message. Returns what to send back, which may be nothing. After a failure the
    /// connection must be closed.
    Result<std::string> receive(std::string_view message);
    /// True once the other end has proved itself.
    bool done() const { return m_done; }

private:
    std::string proofOf(Role prover) const;

    Role m_role;
    Endpoint m_endpoint;
    Hmac m_hmac;
    std::string m_nonce;
    std::string m_peerNonce;
    bool m_done = false;
};

} // namespace playscope
