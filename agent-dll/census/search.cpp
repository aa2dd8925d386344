#include "agent-dll/census/search.h"

#include "agent-dll/text/text.h"

#include <algorithm>
#include <array>

namespace playscope::agent {
namespace {

enum Rank : std::uint8_t { Exact, NameStart, Name, TagOrComponent, Path, NoMatch };

/// A Knuth-Morris-Pratt automaton. A child goes on from its parent's state, so each name is read once, however deep
/// the hierarchy, and no path is ever built.
class PathMatcher {
public:
    using State = std::uint16_t;

    explicit PathMatcher(std::string_view pattern)
        : m_next(pattern.size() + 1), m_found(static_cast<State>(pattern.size()))
    {
        State fallback = 0;
        for (State state = 0; state < m_found; ++state) {
            const auto byte = static_cast<unsigned char>(pattern[state]);
            m_next[state] = m_next[fallback];
            fallback = m_next[fallback][byte];
            m_next[state][byte] = static_cast<State>(state + 1);
        }
        m_next[m_found].fill(m_found);
    }

    State advance(State state, std::string_view text) const
    {
        for (const unsigned char byte : text)
            state = m_next[state][byte];
        return state;
    }

    bool isFound(State state) const { return state == m_found; }

private:
    std::vector<std::array<State, 256>> m_next;
    State m_found;
};

bool holds(std::string_view text, std::string_view foldedQuery)
{
    return folded(text).find(foldedQuery) != std::string::npos;
}

/// A type matches by its own name. Its namespace counts only in a query with a dot, or "engine" would find everything.
bool typeMatches(std::string_view fullName, std::string_view foldedQuery)
{
    const bool isQualified = foldedQuery.find('.') != std::string_view::npos;
    return holds(isQualified ? fullName : fullName.substr(fullName.rfind('.', fullName.find('<')) + 1), foldedQuery);
}

Rank rankOfName(std::string_view name, std::string_view query)
{
    const std::size_t position = name.find(query);
    if (position == std::string_view::npos)
        return NoMatch;
    return position > 0 ? Name : (name.size() == query.size() ? Exact : NameStart);
}

} // namespace

std::vector<Snapshot::Index> search(const Snapshot& snapshot, std::string_view query, bool activeOnly)
{
    const std::string wanted = folded(query);
    const std::optional<InstanceId> id = parseNumber<InstanceId>(query);
    const CensusFacts& facts = snapshot.facts();

    // Nearly everything is Untagged, which is always the first tag, so only that whole word finds it.
    std::vector<char> tagMatches{static_cast<char>(wanted == "untagged")};
    for (std::size_t tag = 1; tag < facts.tags.size(); ++tag)
        tagMatches.push_back(static_cast<char>(holds(facts.tags[tag], wanted)));
    std::vector<char> signatureMatches;
    signatureMatches.reserve(facts.signatures.size());
    for (const std::vector<std::string>& types : facts.signatures) {
        signatureMatches.push_back(static_cast<char>(
            std::ranges::any_of(types, [&wanted](const std::string& type) { return typeMatches(type, wanted); })));
    }

    const PathMatcher matcher(wanted);
    const bool isPathQuery = wanted.find('/') != std::string::npos;
    const auto nodes = snapshot.nodes();
    std::vector<PathMatcher::State> states(nodes.size());
    std::array<std::vector<Snapshot::Index>, NoMatch> ranked;
    for (Snapshot::Index index = 0; index < nodes.size(); ++index) {
        const Snapshot::Node& node = nodes[index];
        const std::string_view name = snapshot.foldedNameOf(index);
        const PathMatcher::State above = node.parent == Snapshot::kNoParent ? 0 : states[node.parent];
        states[index] = matcher.isFound(above) ? above : matcher.advance(matcher.advance(above, "/"), name);

        Rank rank = NoMatch;
        if (matcher.isFound(states[index])) {
            rank = wanted.empty() ? Name : std::min(rankOfName(name, wanted), Path);
            // The object at which a typed path ends matters more than what is below it.
            if (isPathQuery && !matcher.isFound(above))
                rank = std::min(rank, Name);
        }
        if (tagMatches[node.tag] != 0 || signatureMatches[node.signature] != 0)
            rank = std::min(rank, TagOrComponent);
        if (node.id == id)
            rank = Exact;
        if (rank != NoMatch && (node.active || !activeOnly))
            ranked[rank].push_back(index);
    }

    std::vector<Snapshot::Index> matches;
    for (const std::vector<Snapshot::Index>& group : ranked)
        matches.insert(matches.end(), group.begin(), group.end());
    return matches;
}

} // namespace playscope::agent
