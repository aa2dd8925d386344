#include "gateway/phones/device.h"

#include "gateway/games/files.h"
#include "gateway/phones/adb.h"
#include "gateway/phones/usbmuxd.h"
#include "gateway/system/letter_case.h"
#include "gateway/system/text.h"
#include "protocol/enum_names.h"
#include "protocol/phone/terms.h"

#include <fmt/core.h>

#include <charconv>
#include <numeric>

namespace playscope::gateway::phones {

std::string_view nameOf(Carrier carrier)
{
    constexpr auto kNames = enumNames<Carrier::WiFi>("adb", "usbmuxd", "wifi");
    return kNames.name(carrier);
}

std::string Device::key() const
{
    return fmt::format("{}:{}", nameOf(carrier), serial);
}

std::vector<std::uint16_t> Device::ports() const
{
    if (carrier == Carrier::WiFi && address.port != 0)
        return {address.port};
    std::vector<std::uint16_t> all(phone::kPortCount);
    std::iota(all.begin(), all.end(), phone::kFirstPort);
    return all;
}

void dial(const SocketPointer& socket, const Device& device, std::uint16_t port, phone::Socket::OnDone onDone)
{
    if (device.carrier == Carrier::WiFi)
        return socket->connect({device.address.place, port}, std::move(onDone));
    socket->connect(device.address, [socket, device, port, onDone = std::move(onDone)](const Result<void>& connected) {
        if (!connected)
            onDone(connected);
        else if (device.carrier == Carrier::Adb)
            adb::openStream(socket, device, port, onDone);
        else
            usbmuxd::openStream(socket, device, port, onDone);
    });
}

std::optional<SocketAddress> parseHostAndPort(std::string_view text)
{
    const bool isBracketed = text.starts_with('[');
    const std::size_t end = std::min(text.find(isBracketed ? ']' : ':'), text.size());
    if (isBracketed && end == text.size())
        return std::nullopt;
    const std::string host = lowerCase(isBracketed ? text.substr(1, end - 1) : text.substr(0, end));
    const std::string_view rest = text.substr(end + (isBracketed ? 1 : 0));
    const std::uint64_t port = rest.starts_with(':') ? numberIn(rest.substr(1)) : 0;
    const char* allowed = isBracketed ? "0123456789abcdef:." : "0123456789abcdefghijklmnopqrstuvwxyz.-_";
    if (host.empty() || host.size() > 253 || host.find_first_not_of(allowed) != std::string::npos ||
        (!rest.empty() && (port == 0 || port > 65535)))
        return std::nullopt;
    return SocketAddress{host, static_cast<std::uint16_t>(port)};
}

std::string textOf(const SocketAddress& address)
{
    if (address.port == 0)
        return address.place;
    if (address.place.find(':') != std::string::npos)
        return fmt::format("[{}]:{}", address.place, address.port);
    return fmt::format("{}:{}", address.place, address.port);
}

Result<Device> deviceAt(std::string_view url)
{
    const auto refuse = [url](std::string_view cause) {
        return fail(ErrorCode::InvalidArguments,
                    fmt::format("'{}' is not a phone's address: {}. Give one such as 192.168.1.20 or "
                                "tls://192.168.1.20:{}.",
                                shortened(url, 80), cause, phone::kFirstPort));
    };
    std::string_view rest = trimmed(url);
    if (const std::size_t end = rest.find("://"); end != std::string_view::npos) {
        if (const std::string scheme = lowerCase(rest.substr(0, end));
            scheme != "tls" && scheme != "wss" && scheme != "https")
            return refuse("the link to a phone is always TLS");
        rest.remove_prefix(end + 3);
    }
    if (rest.ends_with('/'))
        rest.remove_suffix(1);
    if (rest.starts_with('[') || rest.find(':') != rest.rfind(':'))
        return refuse("an app listens on IPv4 only");
    const std::optional<SocketAddress> address = parseHostAndPort(rest);
    if (!address)
        return refuse("it takes one host, with a port from 1 to 65535 or none");
    return Device{.serial = textOf(*address), .name = textOf(*address), .address = *address};
}

std::string nameWithSerial(std::string_view model, std::string_view serial)
{
    constexpr std::size_t kTail = 4;
    std::string_view tail = serial.substr(serial.size() - std::min(serial.size(), kTail));
    // Not from the middle of a character.
    while (!tail.empty() && (tail.front() & 0xC0) == 0x80)
        tail.remove_prefix(1);
    return fmt::format("{} ({})", shortened(model, 64), tail);
}

std::uint64_t numberIn(std::string_view text, int base)
{
    std::uint64_t number = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    return error == std::errc() && stop == text.data() + text.size() ? number : 0;
}

} // namespace playscope::gateway::phones
