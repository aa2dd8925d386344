#include "gateway/calls/request_keys.h"

#include <nlohmann/json.hpp>

namespace playscope::gateway {

struct RequestKeys::Use {
    std::string fingerprint;
    std::optional<Result<Json>> outcome;
    std::vector<OnOutcome> repeats;
};

RequestKeys::RequestKeys() = default;

RequestKeys::~RequestKeys() = default;

Result<bool> RequestKeys::claim(const Key& key, const std::string& fingerprint, OnOutcome onRepeat)
{
    std::unique_ptr<Use>& use = m_clients[key.client].uses[{key.target, key.name}];
    if (!use) {
        use = std::make_unique<Use>();
        use->fingerprint = fingerprint;
        return true;
    }
    if (use->fingerprint != fingerprint) {
        return fail(ErrorCode::RequestKeyReused,
                    "This request_key was used for a call with other arguments. Nothing was changed. Use a new key.");
    }
    if (use->outcome)
        onRepeat(*use->outcome);
    else
        use->repeats.push_back(std::move(onRepeat));
    return false;
}

void RequestKeys::settle(const Key& key, const Result<Json>& outcome, bool remember)
{
    Client& client = m_clients.at(key.client);
    const auto use = client.uses.find({key.target, key.name});
    const std::vector<OnOutcome> repeats = std::exchange(use->second->repeats, {});
    if (remember) {
        use->second->outcome = outcome;
        client.settled.push_back(use->first);
    } else {
        client.uses.erase(use);
    }
    if (client.settled.size() > kMaxPerClient) {
        client.uses.erase(client.settled.front());
        client.settled.pop_front();
    }
    for (const OnOutcome& repeat : repeats)
        repeat(outcome);
}

} // namespace playscope::gateway
