#include "gateway/phones/adb.h"

#include "gateway/games/files.h"
#include "gateway/system/text.h"
#include "protocol/state/system.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

namespace playscope::gateway::phones::adb {
namespace {

using phone::Socket;

constexpr std::size_t kWordBytes = 4;

tl::unexpected<Error> notAdb()
{
    return fail(ErrorCode::InvalidRequest, "what answers is not an adb server");
}

/// Four hex digits give its length.
void readString(const SocketPointer& socket, Socket::OnRead onRead)
{
    socket->read(kWordBytes, [socket, onRead = std::move(onRead)](const Result<std::string_view>& digits) {
        if (!digits)
            return onRead(digits);
        const std::size_t length = numberIn(*digits, 16);
        if (length == 0 && *digits != "0000")
            return onRead(notAdb());
        socket->read(length, onRead);
    });
}

/// The server's refusal is NotFound, with its own words.
void request(const SocketPointer& socket, const std::string& service, Socket::OnDone onDone)
{
    const auto onStatus = [socket, onDone = std::move(onDone)](const Result<std::string_view>& status) {
        if (!status)
            return onDone(fail(status.error()));
        if (*status != "FAIL")
            return onDone(*status == "OKAY" ? Result<void>() : notAdb());
        readString(socket, [onDone](const Result<std::string_view>& cause) {
            onDone(cause ? fail(ErrorCode::NotFound, "adb says: " + shortened(*cause, 200)) : fail(cause.error()));
        });
    };
    socket->write(fmt::format("{:04x}{}", service.size(), service), [socket, onStatus](const Result<void>& written) {
        if (written)
            socket->read(kWordBytes, onStatus);
        else
            onStatus(fail(written.error()));
    });
}

void readLists(const SocketPointer& socket, const OnDevices& onDevices, const Socket::OnDone& onEnded)
{
    readString(socket, [socket, onDevices, onEnded](const Result<std::string_view>& list) {
        if (!list)
            return onEnded(fail(list.error()));
        onDevices(parseDevices(*list));
        readLists(socket, onDevices, onEnded);
    });
}

std::optional<Hindrance> hindranceOf(std::string_view state)
{
    if (state == "device")
        return std::nullopt;
    if (state == "unauthorized" || state == "authorizing") {
        return Hindrance{TargetState::Unauthorized,
                         "Unlock the phone, and allow USB debugging for this computer when it asks."};
    }
    if (state == "no permissions") {
        return Hindrance{TargetState::Unauthorized,
                         "adb may not open this USB device. Install Android's udev rules, join the group plugdev, "
                         "and plug the phone in again."};
    }
    if (state == "offline" || state == "connecting")
        return Hindrance{.reason = fmt::format("adb lists it as {}. If it stays so, plug the phone in again.", state)};
    return Hindrance{.reason = fmt::format("adb lists it as {}. It must be running Android, and be attached.", state)};
}

/// The value of ` name:value` in a line of the long list. The last one counts, as a device chooses the earlier texts.
std::string_view detail(std::string_view details, std::string_view name)
{
    const std::size_t start = details.rfind(fmt::format(" {}:", name));
    if (start == std::string_view::npos)
        return {};
    details.remove_prefix(start + name.size() + 2);
    return details.substr(0, details.find(' '));
}

std::optional<Device> parseLine(std::string_view line)
{
    static constexpr std::array<std::string_view, 13> kStates{
        "device", "unauthorized", "authorizing", "no permissions", "offline",  "connecting", "bootloader",
        "host",   "recovery",     "rescue",      "sideload",       "detached", "unknown"};
    // A serial may have spaces in it, as "(no serial number)" does, so the state marks its end.
    for (std::size_t gap = line.find_first_of(" \t"); gap != std::string_view::npos;
         gap = line.find_first_of(" \t", gap + 1)) {
        const std::string_view rest = line.substr(gap + 1);
        // On a system without the group plugdev it is "no permissions; see [URL]".
        const auto state = std::ranges::find_if(kStates, [rest](std::string_view each) {
            return rest.starts_with(each) &&
                   (rest.size() == each.size() || rest[each.size()] == ' ' || rest[each.size()] == ';');
        });
        if (state == kStates.end())
            continue;
        const std::string serial(trimmed(line.substr(0, gap)));
        std::string model(detail(rest, "model"));
        std::ranges::replace(model, '_', ' ');
        return Device{.carrier = Carrier::Adb,
                      .serial = serial,
                      .name = nameWithSerial(model.empty() ? "Android device" : model, serial),
                      .number = numberIn(detail(rest, "transport_id")),
                      .hindrance = hindranceOf(*state)};
    }
    return std::nullopt;
}

} // namespace

Result<std::optional<SocketAddress>> serverAddress()
{
    const auto variable = [](const char* name) { return utf8Of(pathFromEnvironment(name)); };
    std::string place = variable("PLAYSCOPE_ADB");
    if (place == "off")
        return std::nullopt;
    if (place.empty())
        place = variable("ADB_SERVER_SOCKET");
    if (place.empty()) {
        const std::string host = variable("ANDROID_ADB_SERVER_ADDRESS");
        const std::string port = variable("ANDROID_ADB_SERVER_PORT");
        place = fmt::format("tcp:{}:{}", host.empty() ? "127.0.0.1" : host, port.empty() ? "5037" : port);
    }

    if (constexpr std::string_view kLocal = "localfilesystem:"; place.starts_with(kLocal))
        return SocketAddress{place.substr(kLocal.size())};
    if (place.starts_with("tcp:")) {
        const std::string rest = place.substr(4);
        if (auto address = parseHostAndPort(numberIn(rest) == 0 ? rest : "127.0.0.1:" + rest);
            address && address->port != 0)
            return address;
    }
    return fail(ErrorCode::InvalidArguments,
                fmt::format("the environment names it as '{}', which is neither tcp:[HOST:]PORT nor "
                            "localfilesystem:PATH",
                            shortened(place, 80)));
}

std::vector<Device> parseDevices(std::string_view list)
{
    std::vector<Device> devices;
    std::set<std::string> serials;
    for (const std::string_view each : splitAt(list, '\n')) {
        const std::string_view line = trimmed(each);
        std::optional<Device> device = line.starts_with("* ") ? std::nullopt : parseLine(line);
        if (!device)
            continue;
        // Cheap phones of one make share a serial.
        if (serials.contains(device->serial) && device->number != 0) {
            const std::string mark = fmt::format(" #{}", device->number);
            device->serial += mark;
            device->name += mark;
        }
        if (serials.insert(device->serial).second)
            devices.push_back(std::move(*device));
    }
    return devices;
}

void trackDevices(const SocketPointer& socket, bool wantsLongList, OnDevices onDevices, Socket::OnDone onEnded)
{
    request(socket, wantsLongList ? "host:track-devices-l" : "host:track-devices",
            [socket, onDevices = std::move(onDevices), onEnded = std::move(onEnded)](const Result<void>& accepted) {
                if (accepted)
                    readLists(socket, onDevices, onEnded);
                else
                    onEnded(accepted);
            });
}

void openStream(const SocketPointer& socket, const Device& device, std::uint16_t port, Socket::OnDone onDone)
{
    request(socket,
            device.number == 0 ? "host:transport:" + device.serial : fmt::format("host:transport-id:{}", device.number),
            [socket, port, onDone = std::move(onDone)](const Result<void>& chosen) {
                if (chosen)
                    request(socket, fmt::format("tcp:{}", port), onDone);
                else
                    onDone(fail(ErrorCode::BridgeStopped, chosen.error().message));
            });
}

} // namespace playscope::gateway::phones::adb
