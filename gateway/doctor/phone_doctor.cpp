#include "gateway/doctor/phone_doctor.h"

#include "gateway/phones/computer.h"
#include "gateway/phones/pairings.h"
#include "gateway/phones/player_package.h"
#include "gateway/phones/usb_watch.h"

#include <fmt/core.h>

namespace playscope::gateway::phones {
namespace {

void examineUsb(std::vector<Finding>& findings, Carrier carrier)
{
    using Status = Finding::Status;
    EventLoop loop;
    std::optional<UsbWatch> watch;
    watch.emplace(loop, carrier, [&] {
        if (!watch->isLooking())
            loop.stop();
    });
    if (watch->isLooking())
        loop.run();
    const std::string topic = carrier == Carrier::Adb ? "android" : "ios";
    findings.push_back({watch->isConnected() ? Status::Ok : Status::Note, topic, watch->describe()});
    for (const Device& device : watch->devices()) {
        findings.push_back({device.hindrance ? Status::Problem : Status::Ok, topic,
                            device.hindrance
                                ? fmt::format("{}: {}", device.name, device.hindrance->reason)
                                : fmt::format("{} is attached. 'playscope phone list' shows its apps.", device.name)});
    }
    if (watch->devices().empty())
        return;
    if (const Result<void> present = checkNativeLibrary(installedPlayerPackage(), topic); !present)
        findings.push_back({Status::Note, topic, present.error().message});
}

} // namespace

std::vector<Finding> examinePhones(const Home& home)
{
    std::vector<Finding> findings;
    examineUsb(findings, Carrier::Adb);
    examineUsb(findings, Carrier::Usbmuxd);
    if (const Pairings pairings(pairingsFile(home)); !pairings.loaded())
        findings.push_back({Finding::Status::Problem, "phones", pairings.loaded().error().message});
    if (std::error_code ignored; std::filesystem::exists(keyFile(home), ignored)) {
        if (const Result<phone::KeyPair> key = computerKey(home); !key)
            findings.push_back({Finding::Status::Problem, "phones", key.error().message});
    }
    return findings;
}

} // namespace playscope::gateway::phones
