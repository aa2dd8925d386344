#include "agent-dll/census/snapshot.h"

#include "agent-dll/text/text.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace playscope::agent {
namespace {

using Index = Snapshot::Index;
using Record = CensusRecords::Record;
constexpr Index kNone = Snapshot::kNoParent;

/// The hash of a text that goes on from one whose hash is `hash`, so that a child's path needs only its own name.
std::uint32_t continueHash(std::uint32_t hash, std::string_view text)
{
    for (const unsigned char byte : text)
        hash = (hash ^ byte) * 16777619U;
    return hash;
}

std::vector<std::u16string_view> namesOf(const CensusRecords& census)
{
    std::vector<std::u16string_view> names;
    names.reserve(census.records.size());
    auto block = census.names.begin();
    std::u16string_view rest;
    for (const Record& record : census.records) {
        while (rest.size() < record.nameLength)
            rest = *block++;
        names.push_back(rest.substr(0, record.nameLength));
        rest.remove_prefix(record.nameLength);
    }
    return names;
}

/// The records in an order that is the same from one census to the next: by scene, then much as they were created.
std::vector<Index> stableOrder(const std::vector<Record>& records)
{
    std::vector<std::tuple<std::uint16_t, std::uint64_t, Index>> keys;
    keys.reserve(records.size());
    for (Index index = 0; index < records.size(); ++index) {
        const auto id = static_cast<std::uint64_t>(records[index].id);
        keys.emplace_back(records[index].scene, records[index].id < 0 ? 0 - id : id, index);
    }
    std::sort(keys.begin(), keys.end());
    std::vector<Index> order(records.size());
    std::ranges::transform(keys, order.begin(), [](const auto& key) { return std::get<Index>(key); });
    return order;
}

/// Each record's children, as lists that run from the last child to the first.
struct Family {
    std::vector<Index> lastChild;
    std::vector<Index> previousSibling;
    std::vector<bool> hasKnownParent;
};

Family familyOf(const std::vector<Record>& records, const std::vector<Index>& order)
{
    std::vector<std::pair<std::uintptr_t, Index>> byTransform;
    byTransform.reserve(records.size());
    for (Index index = 0; index < records.size(); ++index)
        byTransform.emplace_back(records[index].transform, index);
    std::sort(byTransform.begin(), byTransform.end());

    Family family{std::vector(records.size(), kNone), std::vector(records.size(), kNone),
                  std::vector(records.size(), false)};
    for (const Index index : order) {
        const std::uintptr_t wanted = records[index].parent;
        const auto parent = std::lower_bound(byTransform.begin(), byTransform.end(), std::pair(wanted, Index{0}));
        if (wanted == 0 || parent == byTransform.end() || parent->first != wanted)
            continue;
        family.previousSibling[index] = std::exchange(family.lastChild[parent->second], index);
        family.hasKnownParent[index] = true;
    }
    return family;
}

} // namespace

Snapshot::Snapshot(CensusRecords census) : m_facts(std::move(census.facts))
{
    const std::vector<Record>& records = census.records;
    const std::vector<std::u16string_view> names = namesOf(census);
    const std::vector<Index> order = stableOrder(records);
    const Family family = familyOf(records, order);

    m_nodes.reserve(records.size());
    m_pathHashes.reserve(records.size());
    std::vector<bool> placed(records.size());
    std::vector<std::pair<Index, Index>> pending;
    const auto placeTree = [&](Index root) {
        pending.emplace_back(root, kNoParent);
        while (!pending.empty()) {
            const auto [index, parent] = pending.back();
            pending.pop_back();
            if (placed[index])
                continue;
            placed[index] = true;
            for (Index child = family.lastChild[index]; child != kNone; child = family.previousSibling[child])
                pending.emplace_back(child, static_cast<Index>(m_nodes.size()));
            append(records[index], names[index], parent);
        }
    };
    for (const Index index : order) {
        if (!family.hasKnownParent[index])
            placeTree(index);
    }
    // A census takes many frames, so two objects that changed places can each be noted as the other's parent.
    for (const Index index : order)
        placeTree(index);

    m_positions.reserve(records.size());
    for (const Record& record : records)
        m_positions.emplace_back(record.id, record.position);
    std::sort(m_positions.begin(), m_positions.end());
}

void Snapshot::append(const Record& record, std::u16string_view name, Index parent)
{
    const std::size_t nameStart = m_names.size();
    appendUtf8(m_names, name);
    appendFolded(m_foldedNames, std::string_view(m_names).substr(nameStart));
    m_pathHashes.push_back(continueHash(parent == kNoParent ? 0 : continueHash(m_pathHashes[parent], "/"),
                                        std::string_view(m_names).substr(nameStart)));

    Node node{.id = record.id,
              .parent = parent,
              .signature = record.signature,
              .nameEnd = static_cast<std::uint32_t>(m_names.size()),
              .foldedNameEnd = static_cast<std::uint32_t>(m_foldedNames.size()),
              .tag = record.tag,
              .scene = record.scene,
              .location = record.location,
              .active = record.activeSelf && record.location != Location::Asset,
              .hasUnknownParent = parent == kNoParent && record.parent != 0};
    if (parent != kNoParent) {
        node.scene = m_nodes[parent].scene;
        node.location = m_nodes[parent].location;
        node.active = node.active && m_nodes[parent].active;
    } else if (node.location != Location::Scene) {
        m_rootsOutsideScenes.push_back(static_cast<Index>(m_nodes.size()));
    }
    m_nodes.push_back(node);
}

std::string Snapshot::pathOf(Index index) const
{
    std::string path(nameOf(index));
    for (; m_nodes[index].parent != kNoParent && path.size() <= kMaxPathBytes; index = m_nodes[index].parent)
        path.insert(0, concat(nameOf(m_nodes[index].parent), "/"));
    return m_nodes[index].parent != kNoParent || m_nodes[index].hasUnknownParent ? "…/" + path : path;
}

bool Snapshot::hasPath(Index index, std::string_view path) const
{
    while (path.ends_with(nameOf(index))) {
        path.remove_suffix(nameOf(index).size());
        if (m_nodes[index].parent == kNoParent)
            return (path.empty() || path == "/") && !m_nodes[index].hasUnknownParent;
        if (!path.ends_with('/'))
            break;
        path.remove_suffix(1);
        index = m_nodes[index].parent;
    }
    return false;
}

std::vector<Index> Snapshot::findByPath(std::string_view path) const
{
    std::vector<Index> instances;
    std::vector<Index> assets;
    const std::uint32_t hash = continueHash(0, path);
    const std::uint32_t hashWithoutSlash = continueHash(0, path.substr(path.starts_with('/') ? 1 : 0));
    for (Index index = 0; index < m_pathHashes.size(); ++index) {
        if ((m_pathHashes[index] == hash || m_pathHashes[index] == hashWithoutSlash) && hasPath(index, path))
            (m_nodes[index].location == Location::Asset ? assets : instances).push_back(index);
    }
    return instances.empty() ? assets : instances;
}

std::optional<std::uint32_t> Snapshot::positionOf(InstanceId id) const
{
    const auto found = std::lower_bound(m_positions.begin(), m_positions.end(), std::pair(id, std::uint32_t{0}));
    if (found == m_positions.end() || found->first != id)
        return std::nullopt;
    return found->second;
}

} // namespace playscope::agent
