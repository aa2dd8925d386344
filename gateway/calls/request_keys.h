#pragma once

#include "protocol/json.h"

#include <deque>
#include <functional>
#include <map>
#include <memory>

namespace playscope::gateway {

/// Remembers the outcomes of mutations by `request_key`, so that a retry does not run twice. In memory only.
class RequestKeys {
public:
    using OnOutcome = std::function<void(const Result<Json>&)>;

    /// Beyond this many outcomes a client's oldest is forgotten. Calls in flight never are.
    static constexpr std::size_t kMaxPerClient = 1024;

    struct Key {
        std::string client;
        std::string target;
        std::string name;
    };

    RequestKeys();
    ~RequestKeys();

    /// True if the key is new: run the call, and then `settle`. False if the same call has it: `onRepeat` gets that
    /// call's outcome, now or when it comes. Fails if the key was used for a call with another `fingerprint`.
    Result<bool> claim(const Key& key, const std::string& fingerprint, OnOutcome onRepeat);
    /// The key becomes free again unless `remember` is set.
    void settle(const Key& key, const Result<Json>& outcome, bool remember);

private:
    struct Use;
    using TargetAndName = std::pair<std::string, std::string>;
    struct Client {
        std::map<TargetAndName, std::unique_ptr<Use>> uses;
        std::deque<TargetAndName> settled;
    };

    std::map<std::string, Client> m_clients;
};

} // namespace playscope::gateway
