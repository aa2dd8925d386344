#pragma once

#include "gateway/phones/introduction.h"
#include "gateway/phones/usb_watch.h"
#include "gateway/targets/target_registry.h"

namespace playscope::gateway::phones {

/// Keeps a link to each app on each phone, and lists those apps as targets. A phone or an app that cannot be used is
/// listed too, with the reason. Its loop must not run once it is gone.
class Phones {
public:
    Phones(EventLoop& loop, const Home& home, TargetRegistry& targets);

    Pairings& pairings() { return m_pairings; }
    Introducer& introducer() { return m_introducer; }

    /// Call it after a change to the pairings or the addresses. Every port without a link is tried at once.
    void refresh();
    /// The app that this target stands for, which waits to be paired. With no id, the only one.
    Result<Place> unpairedPlace(std::string_view targetId) const;
    /// Closes the link to the app with this key, and says where it was. It is not dialled again until `refresh`.
    std::optional<Place> dropApp(std::string_view key);

    /// What `phone.list` gives.
    Json toJson() const;
    /// `observer` is called when that may have changed.
    void observeWith(std::function<void()> observer) { m_observer = std::move(observer); }
    void close();

private:
    struct Port {
        /// Set while a connection is being made.
        SocketPointer attempt;
        Clock::time_point attemptStart;
        Clock::time_point nextAttempt;
        /// The last app that answered here.
        std::string targetId;
        std::optional<Hindrance> hindrance;
        bool wasTried = false;
    };

    struct Phone {
        Device device;
        std::map<std::uint16_t, Port> ports;
    };

    /// One run of an app. It outlives its link, as a phone that is unplugged may come back.
    struct App {
        std::shared_ptr<Target> target;
        std::string key;
        Place place;
        /// When it was last known to be on a phone that is attached, and when it last spoke.
        Clock::time_point lastAttached;
        Clock::time_point lastHeard;
        /// How often in a row its port was closed, since the link was lost.
        int refusals = 0;
        bool wasSuspended = false;
    };

    void takeDevices();
    void detach(const Phone& phone);
    void tick();
    void tend(Phone& phone, std::uint16_t number, Port& port);
    void concludeAttempt(const Place& place, const SocketPointer& socket, const Result<Welcome>& welcome);
    void noteFailure(Port& port, const Error& error);
    void link(const Place& place, Port& port, const SocketPointer& socket, const Welcome& welcome);
    void appChanged(const std::string& id);
    void endApp(const std::string& id, std::string reason);
    App* appAt(const Port& port);
    bool isLooking() const;
    std::vector<TargetStatus> rowsOf(const Phone& phone) const;
    void publish();

    EventLoop& m_loop;
    TargetRegistry& m_targets;
    Pairings m_pairings;
    Introducer m_introducer;
    UsbWatch m_adb;
    UsbWatch m_usbmuxd;
    /// By `Device::key`.
    std::map<std::string, Phone> m_phones;
    /// By target id.
    std::map<std::string, App> m_apps;
    /// The rows that stand for something without a link.
    std::map<std::string, TargetStatus> m_rows;
    std::function<void()> m_observer;
    Timer m_ticker;
    bool m_isClosed = false;
};

} // namespace playscope::gateway::phones
