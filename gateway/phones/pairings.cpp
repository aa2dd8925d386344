#include "gateway/phones/pairings.h"

#include "gateway/system/letter_case.h"
#include "gateway/system/stored_members.h"
#include "gateway/system/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace playscope::gateway::phones {

Pairings::Pairings(const std::filesystem::path& file) : m_file(file, 1)
{
    m_loaded = m_file.load([this](const Json& stored) {
        using namespace schema;
        requireMembers(
            stored,
            {required("pairings", arrayOf(object({required("key", text()), required("identity", text()),
                                                  required("device", text()), required("time", storedNumber())}))),
             required("addresses", arrayOf(text()))});
        std::vector<Pairing> pairings;
        std::vector<Device> addresses;
        for (const Json& each : stored.at("pairings"))
            pairings.push_back({each.at("key"), each.at("identity"), each.at("device"), each.at("time")});
        for (const Json& each : stored.at("addresses")) {
            const Result<Device> device = deviceAt(each.get<std::string>());
            if (!device)
                throw std::runtime_error(device.error().message);
            addresses.push_back(*device);
        }
        m_pairings = std::move(pairings);
        m_addresses = std::move(addresses);
    });
}

const Pairing* Pairings::find(std::string_view key) const
{
    const auto found = std::ranges::find(m_pairings, key, &Pairing::key);
    return found == m_pairings.end() ? nullptr : &*found;
}

Result<Pairing> Pairings::named(std::string_view id) const
{
    PLAYSCOPE_CHECK(m_loaded);
    if (const auto found = std::ranges::find(m_pairings, lowerCase(id), &Pairing::id); found != m_pairings.end())
        return *found;
    return fail(ErrorCode::NotFound,
                fmt::format("There is no pairing '{}'. 'playscope phone list' shows them.", shortened(id, 64)));
}

Result<void> Pairings::add(const Pairing& pairing)
{
    std::vector<Pairing> pairings = m_pairings;
    std::erase_if(pairings, [&pairing](const Pairing& each) { return each.key == pairing.key; });
    pairings.push_back(pairing);
    return replace(std::move(pairings), m_addresses);
}

Result<void> Pairings::remove(std::string_view key)
{
    std::vector<Pairing> pairings = m_pairings;
    std::erase_if(pairings, [key](const Pairing& each) { return each.key == key; });
    return replace(std::move(pairings), m_addresses);
}

Result<void> Pairings::addAddress(const Device& device)
{
    if (std::ranges::count(m_addresses, device) != 0)
        return {};
    if (m_addresses.size() >= kMaxAddresses) {
        return fail(ErrorCode::InvalidArguments,
                    fmt::format("There are {} addresses already. Take one out with 'playscope phone remove URL'.",
                                kMaxAddresses));
    }
    std::vector<Device> addresses = m_addresses;
    addresses.push_back(device);
    return replace(m_pairings, std::move(addresses));
}

Result<void> Pairings::removeAddress(const Device& device)
{
    PLAYSCOPE_CHECK(m_loaded);
    std::vector<Device> addresses = m_addresses;
    if (std::erase(addresses, device) == 0) {
        return fail(ErrorCode::NotFound,
                    fmt::format("{} has not been added. 'playscope phone list' shows the addresses.", device.serial));
    }
    return replace(m_pairings, std::move(addresses));
}

Result<void> Pairings::replace(std::vector<Pairing> pairings, std::vector<Device> addresses)
{
    PLAYSCOPE_CHECK(m_loaded);
    Json stored{{"pairings", Json::array()}, {"addresses", Json::array()}};
    for (const Pairing& each : pairings) {
        stored["pairings"].push_back(
            {{"key", each.key}, {"identity", each.identity}, {"device", each.device}, {"time", each.time}});
    }
    for (const Device& each : addresses)
        stored["addresses"].push_back(each.serial);
    PLAYSCOPE_CHECK(m_file.save(std::move(stored)));
    m_pairings = std::move(pairings);
    m_addresses = std::move(addresses);
    return {};
}

} // namespace playscope::gateway::phones
