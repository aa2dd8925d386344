#include "gateway/edits/edit_sets.h"

#include "gateway/system/stored_members.h"

#include <fmt/core.h>

namespace playscope::gateway {
namespace {

constexpr int kFormatVersion = 1;

EditSet setFromJson(const Json& json, const std::string& place)
{
    using namespace schema;
    const Schema edit =
        object({required("tool", text()), required("arguments", openObject()), required("summary", text())});
    requireMembers(json,
                   {required("owner", text()), required("client", text()), required("automatic", boolean()),
                    required("edits", arrayOf(edit))},
                   place);
    return {json.at("owner"), json.at("client"), json.at("automatic"), json.at("edits")};
}

} // namespace

std::string subjectOfEdit(const Json& edit)
{
    Json arguments = edit.at("arguments");
    for (const char* part : {"value", "enabled", "expected_type"})
        arguments.erase(part);
    return toText(arguments);
}

EditSets::EditSets(const Home& home) : m_file(home.data() / "edit-sets.json", kFormatVersion) {}

Result<EditSets> EditSets::load(const Home& home)
{
    EditSets sets(home);
    PLAYSCOPE_CHECK(sets.m_file.load([&sets](const Json& stored) {
        requireMembers(stored, {schema::required("games", schema::openObject())});
        for (const auto& [identity, game] : stored["games"].get_ref<const Json::object_t&>()) {
            requireMembers(game, {}, "games." + identity);
            for (const auto& [name, set] : game.get_ref<const Json::object_t&>())
                sets.m_games[identity][name] = setFromJson(set, fmt::format("games.{}.{}", identity, name));
        }
    }));
    return sets;
}

const EditSets::OfGame& EditSets::of(const std::string& identity) const
{
    static const OfGame none;
    const auto game = m_games.find(identity);
    return game == m_games.end() ? none : game->second;
}

bool EditSets::hasAutomatic() const
{
    return std::ranges::any_of(m_games, [](const auto& game) {
        return std::ranges::any_of(game.second, [](const auto& named) { return named.second.isAutomatic; });
    });
}

Result<void> EditSets::put(const std::string& identity, const std::string& name, std::optional<EditSet> set)
{
    std::map<std::string, OfGame> changed = m_games;
    if (set)
        changed[identity][name] = std::move(*set);
    else
        changed[identity].erase(name);
    if (changed[identity].size() > kMaxSetsPerGame)
        return fail(ErrorCode::StorageFailed,
                    fmt::format("A game has at most {} edit sets. Delete one first.", kMaxSetsPerGame));

    Json games = Json::object();
    for (const auto& [game, sets] : changed) {
        for (const auto& [setName, each] : sets)
            games[game][setName] = {
                {"owner", each.owner}, {"client", each.client}, {"automatic", each.isAutomatic}, {"edits", each.edits}};
    }
    PLAYSCOPE_CHECK(m_file.save({{"games", std::move(games)}}));
    m_games = std::move(changed);
    return {};
}

} // namespace playscope::gateway
