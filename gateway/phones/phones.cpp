#include "gateway/phones/phones.h"

#include "gateway/phones/computer.h"
#include "gateway/system/log.h"
#include "gateway/system/text.h"
#include "protocol/phone/frames.h"
#include "protocol/phone/terms.h"
#include "protocol/state/system.h"
#include "protocol/transport/hmac.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace playscope::gateway::phones {
namespace {

using std::chrono::seconds;

constexpr seconds kRedialInterval{1};
/// For the ports that only a second app would take. Each refusal is a line in an Android device's log.
constexpr seconds kSpareRedialInterval{5};
/// An app that has accepted a connection, and says nothing for this long, is not running.
constexpr seconds kMuteAfter{3};
/// USB reports a broken connection. Wi-Fi does not, so there a silent one is replaced.
constexpr seconds kWiFiPatience{10};
/// A new link must not overtake the request to forget, or the app would welcome a computer that then refuses it.
constexpr seconds kForgettingTime{10};
constexpr seconds kUnpluggedListedFor{60};

std::string rowId(std::string_view prefix, const Device& device, std::uint16_t port)
{
    return fmt::format("{}{}", prefix, toHex(sha256(fmt::format("{} {}", device.key(), port))).substr(0, 6));
}

TargetStatus rowFor(std::string id, const Device& device, const Hindrance& hindrance)
{
    return {.id = std::move(id),
            .kind = "phone",
            .name = device.name,
            .state = hindrance.state,
            .reason = hindrance.reason};
}

Hindrance noApp(const Device& device)
{
    if (device.carrier != Carrier::WiFi)
        return {.reason = "No app with Playscope is running on it. Start a development build that has the package."};
    return {.reason = "No app answers at this address. Start a build that has Wi-Fi turned on, and check that the "
                      "phone is on this network."};
}

} // namespace

Phones::Phones(EventLoop& loop, const Home& home, TargetRegistry& targets)
    : m_loop(loop),
      m_targets(targets),
      m_pairings(pairingsFile(home)),
      m_introducer(loop, home, m_pairings),
      m_adb(loop, Carrier::Adb, [this] { takeDevices(); }),
      m_usbmuxd(loop, Carrier::Usbmuxd, [this] { takeDevices(); }),
      m_ticker(loop)
{
    if (!m_pairings.loaded())
        log::warn(m_pairings.loaded().error().message);
    m_targets.settleAfter([this] { return !isLooking(); });
    takeDevices();
}

void Phones::refresh()
{
    for (auto& [key, phone] : m_phones) {
        for (auto& [number, port] : phone.ports)
            port.nextAttempt = {};
    }
    takeDevices();
}

void Phones::takeDevices()
{
    if (m_isClosed)
        return;
    std::vector<Device> devices = m_pairings.addresses();
    for (const UsbWatch* watch : {&m_adb, &m_usbmuxd})
        devices.insert(devices.end(), watch->devices().begin(), watch->devices().end());

    // A device that has changed in any way, as by a replug, starts afresh.
    for (auto each = m_phones.begin(); each != m_phones.end();) {
        if (std::ranges::count(devices, each->second.device) != 0)
            ++each;
        else
            detach(m_phones.extract(each++).mapped());
    }
    for (const Device& device : devices) {
        const auto [phone, isNew] = m_phones.try_emplace(device.key(), Phone{device});
        if (!isNew || device.hindrance)
            continue;
        for (const std::uint16_t number : device.ports())
            phone->second.ports[number];
        for (const auto& [id, app] : m_apps) {
            if (app.place.device.key() == device.key())
                phone->second.ports[app.place.port].targetId = id;
        }
    }
    tick();
    if (m_observer)
        m_observer();
}

void Phones::detach(const Phone& phone)
{
    for (const auto& [number, port] : phone.ports) {
        if (port.attempt)
            port.attempt->close();
        if (App* app = appAt(port); app && app->place.device == phone.device) {
            if (phone.device.carrier == Carrier::WiFi)
                app->lastAttached = {};
            app->target->unlink("The phone is no longer attached.");
        }
    }
}

void Phones::tick()
{
    const Clock::time_point now = Clock::now();
    for (auto& [id, app] : m_apps) {
        app.target->tick();
        if (!app.target->isSilent())
            app.lastHeard = now;
        else if (app.place.device.carrier == Carrier::WiFi && now - app.lastHeard > kWiFiPatience)
            app.target->unlink("The phone has stopped answering.");
        if (m_phones.contains(app.place.device.key()))
            app.lastAttached = now;
    }
    std::erase_if(m_apps, [now](const auto& each) {
        const App& app = each.second;
        return !app.target->isLinked() && (!app.target->isKnown() || app.lastAttached == Clock::time_point() ||
                                           now - app.lastAttached > kUnpluggedListedFor);
    });
    for (auto& [key, phone] : m_phones) {
        for (auto& [number, port] : phone.ports)
            tend(phone, number, port);
    }
    publish();
    if (!m_phones.empty() || !m_apps.empty())
        m_ticker.after(Target::kTickInterval, [this] { tick(); });
}

void Phones::tend(Phone& phone, std::uint16_t number, Port& port)
{
    const Clock::time_point now = Clock::now();
    const bool isWiFi = phone.device.carrier == Carrier::WiFi;
    if (port.attempt && now - port.attemptStart > kMuteAfter) {
        // Over USB the attempt stays open, and goes on when the app does. New ones would fill the frozen app's
        // backlog, until the phone's adbd blocks on the next.
        port.wasTried = true;
        if (!isWiFi)
            port.hindrance = {.reason =
                                  "An app on it does not answer. Unlock the phone, and bring the app to the front."};
    }
    const App* app = appAt(port);
    if (port.attempt || now < port.nextAttempt || (app && app->target->isLinked()))
        return;
    const SocketPointer socket = port.attempt = phone::Socket::make(m_loop);
    port.attemptStart = now;
    if (isWiFi)
        socket->closeAfter(kWiFiPatience);
    const Place place{phone.device, number};
    m_introducer.askForLink(socket, place, [this, place, socket](const Result<Welcome>& welcome) {
        concludeAttempt(place, socket, welcome);
    });
}

void Phones::concludeAttempt(const Place& place, const SocketPointer& socket, const Result<Welcome>& welcome)
{
    const auto phone = m_phones.find(place.device.key());
    if (phone == m_phones.end() || phone->second.device != place.device ||
        phone->second.ports.at(place.port).attempt != socket)
        return;
    Port& port = phone->second.ports.at(place.port);
    port.attempt = nullptr;
    port.wasTried = true;
    port.hindrance.reset();
    if (welcome)
        link(place, port, socket, *welcome);
    else
        noteFailure(port, welcome.error());
    const bool isSpare = place.port != phone->second.ports.begin()->first && !appAt(port) && !port.hindrance;
    port.nextAttempt = Clock::now() + (isSpare ? kSpareRedialInterval : kRedialInterval);
    publish();
}

void Phones::noteFailure(Port& port, const Error& error)
{
    if (error.code == ErrorCode::PairingFailed)
        port.hindrance = {TargetState::Unauthorized, error.message};
    else if (error.code == ErrorCode::ToolUnsupported || error.code == ErrorCode::StorageFailed)
        port.hindrance = {TargetState::Unsupported, error.message};

    App* app = appAt(port);
    if (!app || app->target->isLinked())
        return;
    app->refusals = error.code == ErrorCode::NotFound ? app->refusals + 1 : 0;
    // One refusal may be the cable coming out. iOS also closes the port of an app that it has only suspended.
    const bool mayBeAsleep = app->wasSuspended && app->place.device.carrier == Carrier::Usbmuxd;
    if (port.hindrance)
        m_apps.erase(port.targetId);
    else if (app->refusals >= 2 && !mayBeAsleep)
        endApp(port.targetId, "The app has ended.");
}

void Phones::link(const Place& place, Port& port, const SocketPointer& socket, const Welcome& welcome)
{
    const std::string& id = welcome.targetId;
    const auto known = m_apps.find(id);
    const std::shared_ptr<Target> listed = m_targets.find(id);
    // The id is the app's own choice, so it must not take another target's place.
    if (known != m_apps.end() ? known->second.key != welcome.key : listed && listed->isLinked()) {
        port.hindrance = {TargetState::Unsupported, "The app has the id of another target. Start it again."};
        return;
    }
    // It has answered over another carrier too. This one stands by.
    if (known != m_apps.end() && known->second.target->isLinked()) {
        port.targetId = id;
        return;
    }

    std::vector<std::string> earlierRuns;
    for (const auto& [otherId, app] : m_apps) {
        if (otherId != id && !app.target->isLinked() && app.place.device.key() == place.device.key() &&
            app.target->status().identity == welcome.identity)
            earlierRuns.push_back(otherId);
    }
    for (const std::string& each : earlierRuns)
        endApp(each, "The app was started again.");

    port.targetId = id;
    auto target = std::make_shared<Target>(id, std::filesystem::path(), phone::linkOver(m_loop, socket),
                                           [this, id] { appChanged(id); });
    target->placeOnPhone(welcome.identity, place.device.name);
    m_apps[id] = {std::move(target), welcome.key, place, Clock::now(), Clock::now()};
}

void Phones::appChanged(const std::string& id)
{
    App& app = m_apps.at(id);
    if (!app.target->isKnown())
        return;
    const TargetStatus& status = app.target->status();
    if (app.target->isLinked())
        app.wasSuspended = status.state == TargetState::Suspended;
    // From here on the row is the target's own, and `publish` must not take it away.
    m_rows.erase(id);
    if (!app.target->isLinked())
        m_rows[id] = status;
    log::info(fmt::format("{} ({}) is {}.", id, status.name, nameOf(status.state)));
    m_targets.list(app.target);
}

/// The registry keeps an exited target listed for a while.
void Phones::endApp(const std::string& id, std::string reason)
{
    TargetStatus status = m_apps.at(id).target->status();
    const bool wasListed = m_rows.erase(id) != 0;
    m_apps.erase(status.id);
    status.state = TargetState::Exited;
    status.reason = std::move(reason);
    if (wasListed)
        m_targets.list(std::make_shared<Target>(std::move(status)));
}

Phones::App* Phones::appAt(const Port& port)
{
    const auto found = m_apps.find(port.targetId);
    return found == m_apps.end() ? nullptr : &found->second;
}

bool Phones::isLooking() const
{
    // A phone that is away would cost each gateway's first call the whole wait.
    constexpr std::chrono::milliseconds kWiFiLook{500};
    for (const auto& [key, phone] : m_phones) {
        for (const auto& [number, port] : phone.ports) {
            if (!port.wasTried &&
                (phone.device.carrier != Carrier::WiFi || Clock::now() - port.attemptStart < kWiFiLook))
                return true;
        }
    }
    return m_adb.isLooking() || m_usbmuxd.isLooking() || std::ranges::any_of(m_apps, [](const auto& each) {
               return each.second.target->isLinked() && !each.second.target->isKnown();
           });
}

std::vector<TargetStatus> Phones::rowsOf(const Phone& phone) const
{
    const Device& device = phone.device;
    std::vector<TargetStatus> rows;
    bool mayHaveApp = false;
    for (const auto& [number, port] : phone.ports) {
        const bool hasApp = m_apps.contains(port.targetId);
        mayHaveApp |= hasApp || (!port.wasTried && device.carrier != Carrier::WiFi);
        if (port.hindrance && !hasApp) {
            const bool isUnpaired = port.hindrance->state == TargetState::Unauthorized;
            rows.push_back(rowFor(rowId(isUnpaired ? phone::kUnpairedIdPrefix : "phone-", device, number), device,
                                  *port.hindrance));
        }
    }
    if (rows.empty() && !mayHaveApp)
        rows.push_back(rowFor(rowId("phone-", device, 0), device, device.hindrance.value_or(noApp(device))));
    return rows;
}

void Phones::publish()
{
    std::map<std::string, TargetStatus> rows;
    for (const auto& [key, phone] : m_phones) {
        for (const TargetStatus& row : rowsOf(phone))
            rows[row.id] = row;
    }
    for (const auto& [id, app] : m_apps) {
        // A new link has no row of its own until its first status.
        if (const auto shown = m_rows.find(id); shown != m_rows.end()) {
            TargetStatus& row = rows[id] = shown->second;
            row.reason = m_phones.contains(app.place.device.key())
                             ? "The app does not answer. Unlock the phone, and bring the app to the front."
                             : "The phone is no longer attached. Plug it in, and the app is linked again.";
        }
    }

    const std::map<std::string, TargetStatus> before = std::exchange(m_rows, rows);
    for (const auto& [id, row] : before) {
        if (!rows.contains(id))
            m_targets.unlist(id);
    }
    for (const auto& [id, row] : rows) {
        if (const auto old = before.find(id); old == before.end() || old->second != row)
            m_targets.list(std::make_shared<Target>(row));
    }
    m_targets.settleIfDone();
}

Result<Place> Phones::unpairedPlace(std::string_view targetId) const
{
    std::vector<Place> places;
    std::string waiting;
    for (const auto& [key, phone] : m_phones) {
        for (const auto& [number, port] : phone.ports) {
            if (!port.hindrance || port.hindrance->state != TargetState::Unauthorized)
                continue;
            const std::string id = rowId(phone::kUnpairedIdPrefix, phone.device, number);
            addToList(waiting, fmt::format("{} on {}", id, phone.device.name));
            if (targetId.empty() || targetId == id)
                places.push_back({phone.device, number});
        }
    }
    if (places.size() == 1)
        return places.front();
    if (waiting.empty()) {
        return fail(ErrorCode::TargetNotFound,
                    "No app is waiting to be paired. Attach the phone or add its address, and start the app. "
                    "'playscope phone list' shows what is found.");
    }
    return fail(places.empty() ? ErrorCode::TargetNotFound : ErrorCode::TargetRequired,
                fmt::format("Choose the app with --target. These are waiting to be paired: {}.", waiting));
}

std::optional<Place> Phones::dropApp(std::string_view key)
{
    const auto found = std::ranges::find_if(m_apps, [key](const auto& each) { return each.second.key == key; });
    if (found == m_apps.end())
        return std::nullopt;
    Place place = found->second.place;
    found->second.target->unlink("The app's pairing was forgotten.");
    m_apps.erase(found);
    if (const auto phone = m_phones.find(place.device.key());
        phone != m_phones.end() && phone->second.ports.contains(place.port))
        phone->second.ports.at(place.port).nextAttempt = Clock::now() + kForgettingTime;
    publish();
    return place;
}

Json Phones::toJson() const
{
    Json all{{"servers", Json::array()}, {"devices", Json::array()}, {"pairings", Json::array()}};
    for (const UsbWatch* watch : {&m_adb, &m_usbmuxd}) {
        all["servers"].push_back(
            {{"carrier", nameOf(watch->carrier())}, {"connected", watch->isConnected()}, {"text", watch->describe()}});
    }
    for (const auto& [key, phone] : m_phones) {
        Json targets = Json::array();
        for (const TargetStatus& row : rowsOf(phone))
            targets.push_back(playscope::toJson(row));
        for (const auto& [number, port] : phone.ports) {
            if (const auto target = m_apps.contains(port.targetId) ? m_targets.find(port.targetId) : nullptr)
                targets.push_back(playscope::toJson(target->status()));
        }
        all["devices"].push_back({{"carrier", nameOf(phone.device.carrier)},
                                  {"serial", phone.device.serial},
                                  {"name", phone.device.name},
                                  {"targets", std::move(targets)}});
    }
    for (const Pairing& each : m_pairings.all()) {
        all["pairings"].push_back(
            {{"id", each.id()}, {"identity", each.identity}, {"device", each.device}, {"time", each.time}});
    }
    if (!m_pairings.loaded())
        all["problem"] = m_pairings.loaded().error().message;
    return all;
}

void Phones::close()
{
    m_isClosed = true;
    m_observer = nullptr;
    m_ticker.cancel();
    m_adb.close();
    m_usbmuxd.close();
    for (const auto& [id, app] : m_apps)
        app.target->unlink("The gateway is stopping.");
    for (const auto& [key, phone] : std::exchange(m_phones, {}))
        detach(phone);
}

} // namespace playscope::gateway::phones
