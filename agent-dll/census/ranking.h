#pragma once

#include "agent-dll/census/snapshot.h"

namespace playscope::agent {

struct RankingQuery {
    std::string_view text;
    std::string_view scene;
    bool wantsPlayer = false;
    bool activeOnly = false;
    std::vector<std::string> components;
    std::vector<std::string> scripts;
};

struct RankedObject {
    Snapshot::Index index = 0;
    int score = 0;
    /// A bit for each entry of the table of reasons.
    std::uint32_t reasons = 0;
    /// A part of the player earns what the player does, and comes after it.
    bool isOnlyUnderPlayer = false;
};

struct Ranking {
    /// The best first. Only the first `keep` are in order.
    std::vector<RankedObject> objects;
    /// How many passed the filters.
    std::size_t eligible = 0;
    std::size_t withMissingScript = 0;
};

/// Scores the objects by the points in docs/inspection.md.
Ranking rank(const Snapshot& snapshot, const RankingQuery& query, std::size_t keep);
std::vector<std::string_view> reasonsOf(const RankedObject& object);
bool hasMissingScript(const std::vector<CensusComponent>& signature);

} // namespace playscope::agent
