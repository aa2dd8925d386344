#include "gateway/access/approved_calls.h"

#include "gateway/access/policy.h"
#include "gateway/system/clock.h"
#include "gateway/system/stored_members.h"
#include "gateway/system/text.h"
#include "protocol/state/system.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

constexpr int kFormatVersion = 1;
constexpr std::size_t kMaxShownBytes = 1024;

} // namespace

bool ApprovedCalls::Approval::isInForce() const
{
    return expires == 0 || unixMilliseconds() < expires;
}

ApprovedCalls::ApprovedCalls(const std::filesystem::path& file) : m_file(file, kFormatVersion) {}

Result<ApprovedCalls> ApprovedCalls::load(const std::filesystem::path& file)
{
    ApprovedCalls calls(file);
    PLAYSCOPE_CHECK(calls.m_file.load([&calls](const Json& stored) {
        using namespace schema;
        requireMembers(
            stored,
            {required("calls",
                      arrayOf(object({required("id", text()), required("owner", text()), required("identity", text()),
                                      required("digest", text()), required("capabilities", arrayOf(text())),
                                      required("created", storedNumber()), required("expires", storedNumber()),
                                      required("shown", any())})))});
        for (const Json& each : stored["calls"]) {
            Approval& approval = calls.m_calls[{each.at("owner"), each.at("identity"), each.at("digest")}];
            approval = {each.at("id"), {}, each.at("created"), each.at("expires"), toText(each.at("shown"))};
            for (const std::string name : each.at("capabilities")) {
                const Result<Capability> capability = capabilityNamed(name);
                if (!capability)
                    throw std::runtime_error(capability.error().message);
                approval.capabilities.add(*capability);
            }
        }
    }));
    return calls;
}

CapabilitySet ApprovedCalls::approvedFor(const Call& call) const
{
    const auto found = m_calls.find(call);
    return found != m_calls.end() && found->second.isInForce() ? found->second.capabilities : CapabilitySet();
}

Result<void> ApprovedCalls::add(const Call& call, CapabilitySet capabilities, const Json& prompt,
                                std::optional<std::chrono::minutes> time)
{
    std::erase_if(m_calls, [](const auto& each) { return !each.second.isInForce(); });
    if (m_calls.size() >= kMaxCalls) {
        return fail(ErrorCode::Busy,
                    fmt::format("{} calls are approved already. Withdraw some, or allow the capability.", kMaxCalls));
    }
    Json shown{{"arguments", shortened(toText(prompt.at("arguments")), kMaxShownBytes)}};
    for (const char* name : {"origin", "client", "target_name", "tool", "summary"})
        shown[name] = shortened(prompt.at(name).get_ref<const std::string&>(), kMaxShownBytes);
    if (shown["origin"] != "http")
        shown["client"] = shown["origin"];

    const auto before = m_calls;
    const std::int64_t now = unixMilliseconds();
    m_calls[call] = {randomHex(4), capabilities, now, time ? now + std::chrono::milliseconds(*time).count() : 0,
                     toText(shown)};
    if (Result<void> saved = save(); !saved) {
        m_calls = before;
        return saved;
    }
    m_observer();
    return {};
}

Result<std::size_t> ApprovedCalls::withdraw(const std::function<bool(std::string_view, const Call&)>& isMeant)
{
    const std::size_t count =
        std::erase_if(m_calls, [&](const auto& each) { return isMeant(each.second.id, each.first); });
    if (count != 0) {
        m_observer();
        PLAYSCOPE_CHECK(save());
    }
    return count;
}

Json ApprovedCalls::toJson() const
{
    Json list = Json::array();
    for (const auto& [call, approval] : m_calls) {
        if (!approval.isInForce())
            continue;
        list.push_back({{"id", approval.id},
                        {"owner", call.owner},
                        {"identity", call.identity},
                        {"digest", call.digest},
                        {"capabilities", playscope::toJson(approval.capabilities)},
                        {"created", approval.created},
                        {"expires", approval.expires},
                        {"shown", parseJson(approval.shown).value_or(Json::object())}});
    }
    std::ranges::sort(list.get_ref<Json::array_t&>(), {},
                      [](const Json& each) { return each["created"].get<std::int64_t>(); });
    return list;
}

Result<void> ApprovedCalls::save() const
{
    return m_file.save({{"calls", toJson()}});
}

} // namespace playscope::gateway
