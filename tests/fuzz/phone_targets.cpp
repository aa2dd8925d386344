// What adb, usbmuxd, a phone, or a stranger on a phone's network sends.

#include "gateway/games/files.h"
#include "gateway/phones/adb.h"
#include "gateway/phones/usbmuxd.h"
#include "protocol/phone/frames.h"
#include "protocol/phone/terms.h"
#include "protocol/trace/batch.h"
#include "protocol/transport/event_loop.h"
#include "protocol/transport/websocket.h"
#include "tests/fuzz/target.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <deque>
#include <set>
#include <utility>

namespace playscope::fuzz {
namespace {

namespace phones = gateway::phones;

/// Its peer sends the input and then closes.
class ScriptedSocket final : public phone::Socket {
public:
    explicit ScriptedSocket(std::string_view input) : m_rest(input) {}

    void runToEnd()
    {
        for (; !m_due.empty(); m_due.pop_front())
            m_due.front()();
    }

    void read(std::size_t count, OnRead onRead) override
    {
        expect(count <= LineSocket::kMaxFrameBytes, "a peer cannot make us hold more than a frame");
        m_due.emplace_back([this, count, onRead = std::move(onRead)] {
            if (count > m_rest.size())
                return onRead(fail(ErrorCode::BridgeStopped, "the connection was closed"));
            // A copy, so that the sanitizer sees a read past its end or after the next one.
            m_last = std::vector(m_rest.begin(), m_rest.begin() + static_cast<std::ptrdiff_t>(count));
            m_rest.remove_prefix(count);
            onRead(std::string_view(m_last.data(), count));
        });
    }
    void write(std::string, OnDone onDone) override
    {
        m_due.emplace_back([onDone = std::move(onDone)] { onDone({}); });
    }
    void connect(const phone::SocketAddress&, OnDone) override {}
    void startTls(Role, const phone::KeyPair&, OnDone) override {}
    void close() override { m_rest = {}; }
    void closeAfter(Timer::Duration) override {}
    void cancelDeadline() override {}
    std::string peerKey() override { return {}; }
    std::string sessionSecret() override { return {}; }

private:
    std::string_view m_rest;
    std::vector<char> m_last;
    std::deque<std::function<void()>> m_due;
};

template <typename Track, typename Open>
bool checkCarrier(std::string_view input, Track track, Open open)
{
    int endings = 0;
    const auto onEnded = [&endings](const Result<void>&) { ++endings; };
    std::optional<phones::Device> last;
    const auto watching = std::make_shared<ScriptedSocket>(input);
    const auto onDevices = [&last](const std::vector<phones::Device>& devices) {
        std::set<std::string> keys;
        for (const phones::Device& device : devices) {
            expect(keys.insert(device.key()).second, "no two devices have one key");
            expect(device.name.size() < 128, "a name is short");
            expect(!isUtf8(device.serial) || isUtf8(phones::nameWithSerial("", device.serial)), "a name stays text");
            last = device;
        }
    };
    track(watching, onDevices, onEnded);
    watching->runToEnd();

    const auto dialling = std::make_shared<ScriptedSocket>(input);
    open(dialling, last.value_or(phones::Device()), phone::kFirstPort, onEnded);
    dialling->runToEnd();
    expect(endings == 2, "each exchange ends once");
    return last.has_value();
}

bool fuzzAdb(std::string_view input)
{
    const auto track = [](const phone::SocketPointer& socket, const auto& onDevices, const auto& onEnded) {
        phones::adb::trackDevices(socket, true, onDevices, onEnded);
    };
    // Once more as a list, whose length need not be guessed.
    const std::string list = fmt::format("OKAY{:04x}{}", input.size(), input);
    const bool asStream = checkCarrier(input, track, phones::adb::openStream);
    return checkCarrier(list, track, phones::adb::openStream) || asStream;
}

bool fuzzUsbmuxd(std::string_view input)
{
    // Once more with a packet for each line.
    std::string packets;
    for (const std::string_view line : gateway::splitAt(input, '\n')) {
        for (const std::size_t word : {16 + line.size(), std::size_t{1}, std::size_t{8}, std::size_t{0}})
            trace::appendBytes(packets, static_cast<std::uint32_t>(word));
        packets += line;
    }
    const bool asStream = checkCarrier(input, phones::usbmuxd::trackDevices, phones::usbmuxd::openStream);
    return checkCarrier(packets, phones::usbmuxd::trackDevices, phones::usbmuxd::openStream) || asStream;
}

/// A first message, and then the link.
bool fuzzPhoneFrames(std::string_view input)
{
    EventLoop loop;
    const auto socket = std::make_shared<ScriptedSocket>(input);
    int frames = 0;
    int endings = 0;
    phone::receiveMessage(socket, [&](const Result<Json>& message) {
        if (!message) {
            ++endings;
            return;
        }
        for (const Json& member : *message)
            expect(member.is_string(), "a first message has only strings");
        const std::shared_ptr<LineSocket> link = phone::linkOver(loop, socket);
        link->receiveBinaryWith([&frames](std::string_view) { ++frames; });
        link->start([&frames](std::string_view) { ++frames; }, [&endings] { ++endings; });
    });
    socket->runToEnd();
    expect(endings == 1, "a connection ends once");
    return frames != 0;
}

/// What a person types: a pairing code, or a phone's address.
bool fuzzPhoneTerms(std::string_view input)
{
    const Result<std::string> code = phone::understandCode(input);
    expect(!code || (code->size() == 19 && phone::understandCode(*code) == *code), "a code has one spelling");
    const Result<phones::Device> device = phones::deviceAt(input);
    expect(!device || phones::deviceAt(device->serial) == *device, "an address reads back the same");
    const std::optional<phone::SocketAddress> address = phones::parseHostAndPort(input);
    expect(!address || address->port == 0 || phones::parseHostAndPort(phones::textOf(*address)) == address,
           "a server's address reads back the same");
    return code || device || address;
}

constexpr FuzzTarget kPhoneTargets[] = {
    {"adb", fuzzAdb},
    {"usbmuxd", fuzzUsbmuxd},
    {"phone_frames", fuzzPhoneFrames},
    {"phone_terms", fuzzPhoneTerms},
};

} // namespace

std::span<const FuzzTarget> phoneTargets()
{
    return kPhoneTargets;
}

} // namespace playscope::fuzz
