#include "protocol/handshake.h"

#include "protocol/state/system.h"

namespace playscope {
namespace {

constexpr std::size_t kNonceBytes = 16;

std::string_view takeWord(std::string_view& text)
{
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    return word;
}

bool equalInConstantTime(std::string_view left, std::string_view right)
{
    if (left.size() != right.size())
        return false;
    unsigned difference = 0;
    for (std::size_t index = 0; index < left.size(); ++index)
        difference |= static_cast<unsigned char>(left[index] ^ right[index]);
    return difference == 0;
}

tl::unexpected<Error> stranger()
{
    return fail(ErrorCode::InvalidRequest, "The other end of the link did not prove that it is Playscope.");
}

} // namespace

Handshake::Handshake(Role role, Endpoint endpoint, Hmac hmac)
    : m_role(role), m_endpoint(std::move(endpoint)), m_hmac(hmac), m_nonce(randomHex(kNonceBytes))
{
}

std::string Handshake::greeting() const
{
    return "hello " + std::to_string(kLinkVersion) + " " + m_nonce;
}

Result<std::string> Handshake::receive(std::string_view message)
{
    const std::string_view verb = takeWord(message);
    if (m_role == Role::Client) {
        m_peerNonce = takeWord(message);
        if (verb != "challenge" || m_peerNonce.size() != m_nonce.size() ||
            !equalInConstantTime(message, proofOf(Role::Server)))
            return stranger();
        m_done = true;
        return "proof " + proofOf(Role::Client);
    }

    if (m_peerNonce.empty()) {
        if (verb != "hello" || takeWord(message) != std::to_string(kLinkVersion) || message.size() != m_nonce.size())
            return stranger();
        m_peerNonce = message;
        return "challenge " + m_nonce + " " + proofOf(Role::Server);
    }
    if (verb != "proof" || !equalInConstantTime(message, proofOf(Role::Client)))
        return stranger();
    m_done = true;
    return std::string();
}

std::string Handshake::proofOf(Role prover) const
{
    // The role keeps one end's proof from being echoed as the other's; the port, from being relayed elsewhere.
    const bool isClient = m_role == Role::Client;
    const std::string transcript = std::string(prover == Role::Client ? "client " : "server ") +
                                   std::to_string(m_endpoint.port) + " " + (isClient ? m_nonce : m_peerNonce) + " " +
                                   (isClient ? m_peerNonce : m_nonce);
    return toHex(m_hmac(m_endpoint.secret, transcript));
}

} // namespace playscope
