// The files that Playscope keeps.

#include "gateway/access/approved_calls.h"
#include "gateway/access/policy.h"
#include "gateway/access/tokens.h"
#include "gateway/audit/audit_retention.h"
#include "gateway/edits/edit_sets.h"
#include "gateway/games/game_folders.h"
#include "gateway/oauth/oauth_clients.h"
#include "gateway/phones/pairings.h"
#include "gateway/phones/player_package.h"
#include "gateway/projects/projects.h"
#include "gateway/remote/remote_settings.h"
#include "gateway/scenarios/run_record.h"
#include "gateway/targets/exit_log.h"
#include "protocol/phone/terms.h"
#include "protocol/state/endpoint.h"
#include "protocol/state/home.h"
#include "tests/fuzz/target.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace playscope::fuzz {
namespace {

bool fuzzPermissions(std::string_view input)
{
    const std::filesystem::path file = scratchFile("permissions.json", input);
    Result<gateway::Policy> policy = gateway::Policy::load(file);
    if (!policy)
        return false;
    const Json stored = treeOf(input);
    for (const auto& [capability, decision] : stored.at("default").items())
        expect(decision.is_null() || policy->toJson()["default"][capability] == decision, "each default is as written");
    expect(policy->setCutOff(policy->isCutOff()) && gateway::Policy::load(file).value().toJson() == policy->toJson(),
           "what is saved reads back the same");
    return true;
}

bool fuzzTokens(std::string_view input)
{
    const std::filesystem::path file = scratchFile("tokens.json", input);
    Result<gateway::TokenStore> tokens = gateway::TokenStore::load(file);
    if (!tokens)
        return false;
    expect(!tokens->authenticate(""), "no secret is the empty one");
    if (tokens->create({.name = "one-more"})) {
        const Result<gateway::TokenStore> again = gateway::TokenStore::load(file);
        expect(again && again->list() == tokens->list(), "what is saved reads back the same");
    }
    return true;
}

/// The input is each of the other files that a person may edit.
bool fuzzSettings(std::string_view input)
{
    static const Home home = Home::open(scratchFolder() / "home").value();
    for (const char* name : {"home/data/edit-sets.json", "home/data/game-folders.json"})
        scratchFile(name, input);
    const std::filesystem::path file = scratchFile("ProjectSettings/PlayscopePlayer.json", input);
    const gateway::TokenStore tokens = gateway::TokenStore::load(scratchFolder() / "no-tokens.json").value();

    const auto readRemote = [](const Json& stored) {
        const gateway::RemoteSettings settings = gateway::storedRemoteSettings(stored);
        expect(toJson(gateway::storedRemoteSettings(toJson(settings))) == toJson(settings), "the settings read back");
    };
    const auto readRetention = [](const Json& stored) { gateway::retentionFromJson(stored).value(); };
    const bool outcomes[] = {
        gateway::EditSets::load(home).has_value(),
        gateway::gameFolders(home).has_value(),
        gateway::phones::readChoices(scratchFolder()).has_value(),
        gateway::phones::Pairings(file).loaded().has_value(),
        gateway::Projects::load(file).has_value(),
        gateway::ApprovedCalls::load(file).map(&gateway::ApprovedCalls::toJson).has_value(),
        gateway::OAuthClients(file, tokens).load().has_value(),
        gateway::ExitLog(file).read().has_value(),
        gateway::StoredFile(file, 1).load(readRemote).has_value(),
        gateway::StoredFile(file, 1).load(readRetention) && treeOf(input).contains("days"),
    };
    return std::ranges::count(outcomes, true) != 0;
}

/// The input is each of the files that only our programs write.
bool fuzzRecords(std::string_view input)
{
    if (ownTreeOf(input).is_null())
        return false;
    const std::filesystem::path file = scratchFile("record.json", input);
    const auto readRun = [](const Json& stored) { toStoredJson(gateway::scenarios::runFromStoredJson(stored)); };
    const bool isRun = gateway::StoredFile(file, 1).load(readRun).has_value();
    const bool isEndpoint = readEndpoint(file).has_value();
    return phone::parseBuildSettings(input) || isRun || isEndpoint;
}

constexpr FuzzTarget kStoredTargets[] = {
    {"permissions", fuzzPermissions, FuzzTarget::Form::Tree},
    {"tokens", fuzzTokens, FuzzTarget::Form::Tree},
    {"settings", fuzzSettings, FuzzTarget::Form::Tree},
    {"records", fuzzRecords, FuzzTarget::Form::Tree},
};

} // namespace

std::span<const FuzzTarget> storedTargets()
{
    return kStoredTargets;
}

} // namespace playscope::fuzz
