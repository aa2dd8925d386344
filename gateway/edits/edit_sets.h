#pragma once

#include "gateway/system/stored_file.h"
#include "protocol/state/home.h"

#include <nlohmann/json.hpp>

namespace playscope::gateway {

/// Changes that can be made again in a later run of a game.
struct EditSet {
    /// The `Caller::key` and the name of who saved it.
    std::string owner;
    std::string client;
    bool isAutomatic = false;
    /// Each is `{tool, arguments, summary}`.
    Json edits = Json::array();
};

/// What an edit sets, without the value: two edits with the same subject replace each other.
std::string subjectOfEdit(const Json& edit);

/// Every game's edit sets, by its identity and their names.
class EditSets {
public:
    using OfGame = std::map<std::string, EditSet>;

    static constexpr std::size_t kMaxSetsPerGame = 256;
    static constexpr std::size_t kMaxEditsPerSet = 1000;

    static Result<EditSets> load(const Home& home);

    const OfGame& of(const std::string& identity) const;
    bool hasAutomatic() const;
    /// No set deletes the name. Nothing changes unless it was stored.
    Result<void> put(const std::string& identity, const std::string& name, std::optional<EditSet> set);

private:
    explicit EditSets(const Home& home);

    StoredFile m_file;
    std::map<std::string, OfGame> m_games;
};

} // namespace playscope::gateway
