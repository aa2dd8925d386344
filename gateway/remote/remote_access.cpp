#include "gateway/remote/remote_access.h"

#include "gateway/admin/admin_server.h"
#include "gateway/mcp/http_endpoint.h"
#include "gateway/oauth/oauth_server.h"
#include "gateway/remote/certificate.h"
#include "gateway/remote/gates.h"
#include "gateway/remote/remote_settings.h"
#include "gateway/system/log.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

constexpr int kFormatVersion = 1;
constexpr std::chrono::days kExpiryWarning{14};

/// Empty if we see no reason for a client to refuse the certificate.
std::string warningAbout(const CertificateFacts& facts)
{
    if (!facts.namesHost)
        return "The certificate is not for the public URL's host, so clients will refuse it.";
    if (facts.expires < unixMilliseconds())
        return "The certificate has expired. Renew it, and turn remote access on again.";
    if (facts.expires < unixMillisecondsIn(kExpiryWarning))
        return "The certificate expires within two weeks. Renew it, and turn remote access on again.";
    if (facts.isSelfSigned)
        return "The certificate is self-signed, so only clients that were told to trust it will connect.";
    return {};
}

class Remote final : public RemoteAccess {
public:
    Remote(const Services& services, HttpEndpoint& endpoint, AdminServer& admin, const std::filesystem::path& data)
        : m_services(services),
          m_endpoint(endpoint),
          m_admin(admin),
          m_file(data / "remote.json", kFormatVersion),
          m_oauth(services, data / "oauth-clients.json"),
          m_localGate(services.tokens),
          m_gate(services.tokens, m_oauth, m_settings)
    {
    }

    ~Remote() override { stopListening(); }

    Result<void> begin()
    {
        PLAYSCOPE_CHECK(m_file.load([this](const Json& stored) { m_settings = storedRemoteSettings(stored); }));
        PLAYSCOPE_CHECK(m_oauth.start(m_admin));
        m_endpoint.useGate(m_localGate);
        addRequests();
        resume();
        return {};
    }

    bool isServing() const override { return m_server != nullptr; }

private:
    void addRequests()
    {
        m_admin.onSubscribe([this](const AdminServer::Announce& announce) { announce("remote", status()); });
        m_admin.add("remote.get",
                    [this](const Caller&, const Json&, const Channel::OnReply& reply) { reply(status()); });

        m_admin.addChange("remote.enable", [this](const Services&, const Json& params) -> Result<Change> {
            const bool isNew = params.contains("public_url");
            if (!isNew && m_settings.origin.empty())
                return fail(ErrorCode::InvalidArguments, "Give the public URL, such as https://playscope.example.com.");
            PLAYSCOPE_TRY(settings, isNew ? remoteSettingsFrom(params) : Result<RemoteSettings>(m_settings));
            return Change{fmt::format("Turn remote access on at {}", settings.origin),
                          [this, settings, passphrase = params.value("passphrase", "")] {
                              return announced(turnOn(settings, passphrase));
                          }};
        });
        // Unlike remote.enable, this cannot undo a remote.disable that has overtaken it.
        m_admin.addChange("remote.unlock", [this](const Services&, const Json& params) -> Result<Change> {
            return Change{"Unlock the key of remote access",
                          [this, passphrase = params.at("passphrase").get<std::string>()]() -> Result<Json> {
                              if (!m_settings.enabled)
                                  return fail(ErrorCode::InvalidRequest, "Remote access is off.");
                              return announced(isServing() ? Result<void>() : turnOn(m_settings, passphrase));
                          }};
        });
        m_admin.addChange("remote.disable", [this](const Services&, const Json&) -> Result<Change> {
            return Change{"Turn remote access off", [this] { return announced(turnOff()); }, false};
        });
    }

    /// If it fails, all is as it was.
    Result<void> turnOn(RemoteSettings settings, std::string passphrase)
    {
        if (passphrase.empty() && settings.key == m_settings.key)
            passphrase = m_passphrase;
        settings.enabled = true;
        // First, since the port may be the same.
        stopListening();
        const RemoteSettings earlier = std::exchange(m_settings, std::move(settings));
        Result<void> outcome = listen(passphrase).and_then([this] { return m_file.save(toJson(m_settings)); });
        if (outcome) {
            m_passphrase = std::move(passphrase);
        } else {
            stopListening();
            m_settings = earlier;
            resume();
        }
        return outcome;
    }

    Result<void> turnOff()
    {
        stopListening();
        m_oauth.close();
        m_settings.enabled = false;
        m_passphrase.clear();
        if (m_settings.origin.empty())
            return {};
        return m_file.save(toJson(m_settings)).map_error([](Error error) {
            error.message = "It is off only until the gateway ends, so turn it off again. " + error.message;
            return error;
        });
    }

    /// Brings the listener into line with the settings, or notes why it cannot.
    void resume()
    {
        const Result<void> outcome = m_settings.enabled ? listen(m_passphrase) : Result<void>();
        if (!isServing())
            m_oauth.close();
        if (!outcome) {
            m_problem = outcome.error().message;
            m_isLocked = m_settings.servesTls() && m_passphrase.empty() && isEncryptedKey(m_settings.key);
            log::warn("Remote access is not available. " + m_problem);
        }
    }

    Result<void> listen(const std::string& passphrase)
    {
        PLAYSCOPE_TRY(server, HttpServer::open(m_services.loop, m_settings.listener(passphrase),
                                               [this](const auto& exchange) { m_endpoint.serve(exchange, m_gate); }));
        m_server = std::move(server);
        m_settings.port = m_server->port();
        m_oauth.open(m_settings.origin, {.trustedAddresses = m_settings.documentAddresses});
        if (m_settings.servesTls())
            m_certificate = examineCertificate(m_settings.certificate, parseUrl(m_settings.origin)->host);
        log::info(fmt::format("Remote access is on, at port {}.", m_settings.port));
        return {};
    }

    void stopListening()
    {
        m_endpoint.endWorkThrough(m_gate);
        m_server.reset();
        m_certificate.reset();
    }

    Result<Json> announced(const Result<void>& outcome)
    {
        m_admin.broadcast("remote", status());
        return outcome.map([this] { return status(); });
    }

    Json status() const
    {
        Json status = toJson(m_settings);
        status["url"] = m_settings.origin.empty() ? "" : m_settings.origin + "/mcp";
        if (isServing() || !m_settings.enabled)
            status["state"] = isServing() ? "on" : "off";
        else
            status.update({{"state", m_isLocked ? "locked" : "failed"}, {"problem", m_problem}});
        if (m_certificate)
            status.update({{"certificate_expires", m_certificate->expires}, {"problem", warningAbout(*m_certificate)}});
        return status;
    }

    const Services& m_services;
    HttpEndpoint& m_endpoint;
    AdminServer& m_admin;
    StoredFile m_file;
    RemoteSettings m_settings;
    /// In memory only, for reading a renewed key.
    std::string m_passphrase;
    /// Why it does not serve though it is on.
    std::string m_problem;
    bool m_isLocked = false;
    std::optional<CertificateFacts> m_certificate;
    OAuthServer m_oauth;
    LocalGate m_localGate;
    RemoteGate m_gate;
    std::unique_ptr<HttpServer> m_server;
};

} // namespace

Result<std::unique_ptr<RemoteAccess>> RemoteAccess::start(const Services& services, HttpEndpoint& endpoint,
                                                          AdminServer& admin, const std::filesystem::path& data)
{
    auto remote = std::make_unique<Remote>(services, endpoint, admin, data);
    PLAYSCOPE_CHECK(remote->begin());
    return remote;
}

} // namespace playscope::gateway
