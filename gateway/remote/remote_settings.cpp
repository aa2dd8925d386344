#include "gateway/remote/remote_settings.h"

#include "gateway/oauth/client_document.h"
#include "gateway/system/stored_members.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <stdexcept>

namespace playscope::gateway {
namespace {

tl::unexpected<Error> invalid(std::string message)
{
    return fail(ErrorCode::InvalidArguments, std::move(message));
}

} // namespace

HttpAddress RemoteSettings::listener(const std::string& passphrase) const
{
    HttpAddress listener{.host = address, .port = port};
    if (servesTls())
        listener.tls = TlsIdentity{certificate, key, passphrase};
    return listener;
}

Result<RemoteSettings> remoteSettingsFrom(const Json& json)
{
    const std::optional<Url> url = parseUrl(json.value("public_url", ""));
    if (!url || !url->isHttps)
        return invalid("The public URL must be HTTPS, such as https://playscope.example.com.");
    if (!url->query.empty() || (url->path.size() > 1 && url->path != "/mcp")) {
        return invalid(
            fmt::format("The public URL can have no path, as clients look for OAuth at the root of its host. "
                        "Use {}, or give Playscope a host name or a port of its own.",
                        url->origin()));
    }

    RemoteSettings settings{.origin = url->origin(),
                            .certificate = json.value("certificate", ""),
                            .key = json.value("key", ""),
                            .documentAddresses = json.value("document_addresses", std::vector<std::string>())};
    if (settings.certificate.empty() != settings.key.empty())
        return invalid("Give both a certificate and its key. They may be the same file.");
    if (settings.servesTls() && !(std::filesystem::path(settings.certificate).is_absolute() &&
                                  std::filesystem::path(settings.key).is_absolute()))
        return invalid("Give the certificate and the key by their full paths.");

    settings.address = json.value("address", settings.servesTls() ? "0.0.0.0" : "127.0.0.1");
    if (!isNumericAddress(settings.address) || !std::ranges::all_of(settings.documentAddresses, isNumericAddress))
        return invalid("An address must be numeric, such as 127.0.0.1 or ::1.");
    if (!settings.servesTls() && settings.address != "127.0.0.1" && settings.address != "::1") {
        return invalid("Without a certificate, Playscope listens only on 127.0.0.1 or ::1, for a proxy or a tunnel on "
                       "this machine. Give a certificate and its key, or leave the address out.");
    }
    const auto port = json.value("port", std::int64_t{settings.servesTls() ? url->port : kDefaultProxyPort});
    if (port < 0 || port > std::numeric_limits<std::uint16_t>::max())
        return invalid("The port must be from 1 to 65535, or 0 for any free one.");
    settings.port = static_cast<std::uint16_t>(port);
    return settings;
}

RemoteSettings storedRemoteSettings(const Json& stored)
{
    using namespace schema;
    requireMembers(stored, {required("enabled", boolean()), required("public_url", text()), optional("address", text()),
                            optional("port", integer(0, 65535)), optional("certificate", text()),
                            optional("key", text()), optional("document_addresses", arrayOf(text()))});
    Result<RemoteSettings> settings = remoteSettingsFrom(stored);
    if (!settings)
        throw std::runtime_error(settings.error().message);
    settings->enabled = stored.at("enabled");
    return std::move(*settings);
}

Json toJson(const RemoteSettings& settings)
{
    return {{"enabled", settings.enabled},
            {"public_url", settings.origin},
            {"address", settings.address},
            {"port", settings.port},
            {"certificate", settings.certificate},
            {"key", settings.key},
            {"document_addresses", settings.documentAddresses}};
}

} // namespace playscope::gateway
