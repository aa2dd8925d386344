#include "gateway/phones/phone_requests.h"

#include "protocol/phone/terms.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway::phones {
namespace {

void showCode(Phones& phones, const std::string& target, const Channel::OnReply& reply)
{
    const Result<Place> place = phones.unpairedPlace(target);
    if (!place)
        return reply(fail(place.error()));
    phones.introducer().askForCode(*place, [reply, name = place->device.name](const Result<std::uint64_t>& left) {
        reply(left.map([&name](std::uint64_t count) { return Json{{"device", name}, {"seconds", count}}; }));
    });
}

Change storing(Phones& phones, const Pairing& pairing)
{
    return {fmt::format("Pair with {} on {}", pairing.identity, pairing.device), [&phones, pairing]() -> Result<Json> {
                PLAYSCOPE_CHECK(phones.pairings().add(pairing));
                phones.refresh();
                return Json{{"id", pairing.id()}, {"identity", pairing.identity}, {"device", pairing.device}};
            }};
}

void pairByCode(Phones& phones, const Services& services, const Caller& caller, const std::string& target,
                const std::string& typed, const Channel::OnReply& reply)
{
    // The audit log gets each try, and never the code.
    const auto conclude = [&phones, &services, caller, target, reply](const Result<Pairing>& pairing) {
        const auto understand = [&](const Services&, const Json&) {
            return pairing.map([&phones](const Pairing& proved) { return storing(phones, proved); });
        };
        changeSettings(services, caller, "phone.pair", {{"target", target}}, understand, reply);
    };
    const Result<std::string> code = phone::understandCode(typed);
    const Result<Place> place = phones.unpairedPlace(target);
    if (!code || !place)
        return conclude(fail(code ? place.error() : code.error()));
    // The code is good only once, so it is not spent on a pairing that could not be kept.
    if (const Result<void>& loaded = phones.pairings().loaded(); !loaded)
        return conclude(fail(loaded.error()));
    phones.introducer().pair(*place, *code, conclude);
}

void forgetPairing(Phones& phones, const Services& services, const Caller& caller, const Json& params,
                   const Channel::OnReply& reply)
{
    const Result<Pairing> pairing = phones.pairings().named(params.at("id").get<std::string>());
    const auto understand = [&phones, &pairing](const Services&, const Json&) -> Result<Change> {
        PLAYSCOPE_CHECK(pairing);
        return Change{.summary = fmt::format("Forget the pairing with {} on {}", pairing->identity, pairing->device),
                      .apply =
                          [&phones, key = pairing->key] {
                              return phones.pairings().remove(key).map([] { return Json{{"phone_forgot", false}}; });
                          },
                      .needsAudit = false};
    };
    changeSettings(services, caller, "phone.forget", params, understand, [&phones, pairing, reply](Result<Json> done) {
        const std::optional<Place> place = done ? phones.dropApp(pairing->key) : std::nullopt;
        if (!place) {
            phones.refresh();
            return reply(std::move(done));
        }
        phones.introducer().askToForget(*place, pairing->key, [&phones, reply](const Result<void>& told) {
            phones.refresh();
            reply(Json{{"phone_forgot", told.has_value()}});
        });
    });
}

UnderstandChange changingAddress(Phones& phones, bool adds)
{
    return [&phones, adds](const Services&, const Json& params) -> Result<Change> {
        PLAYSCOPE_TRY(given, deviceAt(params.at("address").get<std::string>()));
        return Change{.summary = fmt::format("{} the phone at {}", adds ? "Add" : "Remove", given.serial),
                      .apply = [&phones, adds, device = given]() -> Result<Json> {
                          Pairings& pairings = phones.pairings();
                          PLAYSCOPE_CHECK(adds ? pairings.addAddress(device) : pairings.removeAddress(device));
                          phones.refresh();
                          return Json{{"address", device.serial}};
                      },
                      .needsAudit = adds};
    };
}

} // namespace

void addPhoneRequests(AdminServer& admin, const Services& services, Phones& phones)
{
    // A gateway that has only just started has not met the phones yet.
    admin.add("phone.list", [&](const Caller&, const Json&, const Channel::OnReply& reply) {
        services.targets.whenSettled([&phones, reply] { reply(phones.toJson()); });
    });
    admin.add("phone.code", [&](const Caller&, const Json& params, const Channel::OnReply& reply) {
        services.targets.whenSettled(
            [&phones, reply, target = params.value("target", "")] { showCode(phones, target, reply); });
    });
    admin.add("phone.pair", [&](const Caller& caller, const Json& params, const Channel::OnReply& reply) {
        services.targets.whenSettled(
            [&phones, &services, caller, reply, target = params.value("target", ""), code = params.value("code", "")] {
                pairByCode(phones, services, caller, target, code, reply);
            });
    });
    admin.add("phone.forget", [&](const Caller& caller, const Json& params, const Channel::OnReply& reply) {
        services.targets.whenSettled([&phones, &services, caller, reply, id = params.value("id", "")] {
            forgetPairing(phones, services, caller, {{"id", id}}, reply);
        });
    });
    admin.addChange("phone.add", changingAddress(phones, true));
    admin.addChange("phone.remove", changingAddress(phones, false));

    const auto announceChange = [&admin, &phones, last = std::make_shared<Json>()] {
        if (Json now = phones.toJson(); now != *last)
            admin.broadcast("phones", *last = std::move(now));
    };
    phones.observeWith(announceChange);
    services.targets.observeWith(announceChange);
    admin.onSubscribe([&phones](const AdminServer::Announce& announce) { announce("phones", phones.toJson()); });
}

} // namespace playscope::gateway::phones
