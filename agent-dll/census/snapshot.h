#pragma once

#include "agent-dll/census/census_records.h"

#include <optional>
#include <span>

namespace playscope::agent {

/// One finished census, ordered for searching. It never changes, so any thread may read it.
class Snapshot {
public:
    using Index = std::uint32_t;
    static constexpr Index kNoParent = ~Index{0};

    struct Node {
        InstanceId id = 0;
        Index parent = kNoParent;
        std::uint32_t signature = 0;
        std::uint32_t nameEnd = 0;
        std::uint32_t foldedNameEnd = 0;
        std::uint16_t tag = 0;
        std::uint16_t scene = CensusRecords::kNoScene;
        Location location = Location::Scene;
        /// In the hierarchy.
        bool active = false;
        /// It moved, while the census ran, under a parent that the census does not have.
        bool hasUnknownParent = false;
    };

    explicit Snapshot(CensusRecords census);

    const CensusFacts& facts() const { return m_facts; }
    /// Depth first, so a parent comes before its children. Objects in scenes come first.
    std::span<const Node> nodes() const { return m_nodes; }

    std::string_view nameOf(Index index) const { return slice(m_names, index, &Node::nameEnd); }
    std::string_view foldedNameOf(Index index) const { return slice(m_foldedNames, index, &Node::foldedNameEnd); }
    std::string pathOf(Index index) const;

    /// The objects whose whole path is exactly this. Assets count only where nothing else does.
    std::vector<Index> findByPath(std::string_view path) const;
    /// Where the object is in the engine's array of all GameObjects.
    std::optional<std::uint32_t> positionOf(InstanceId id) const;
    /// The roots that are assets or hidden.
    std::span<const Index> rootsOutsideScenes() const { return m_rootsOutsideScenes; }

private:
    std::string_view slice(const std::string& text, Index index, std::uint32_t Node::* end) const
    {
        const std::uint32_t start = index == 0 ? 0 : m_nodes[index - 1].*end;
        return {text.data() + start, m_nodes[index].*end - start};
    }
    void append(const CensusRecords::Record& record, std::u16string_view name, Index parent);
    bool hasPath(Index index, std::string_view path) const;

    CensusFacts m_facts;
    std::vector<Node> m_nodes;
    /// Of each node's path.
    std::vector<std::uint32_t> m_pathHashes;
    std::string m_names;
    std::string m_foldedNames;
    std::vector<std::pair<InstanceId, std::uint32_t>> m_positions;
    std::vector<Index> m_rootsOutsideScenes;
};

} // namespace playscope::agent
