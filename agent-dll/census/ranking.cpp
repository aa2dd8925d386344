#include "agent-dll/census/ranking.h"

#include "agent-dll/census/path_matcher.h"
#include "agent-dll/text/text.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace playscope::agent {
namespace {

enum Reason : std::uint8_t {
    ExactName,
    PartialName,
    Script,
    Component,
    Path,
    Tag,
    RequiredComponents,
    RequiredScripts,
    Active,
    PlayerName,
    PlayerAnimation,
    PlayerCharacter,
    PlayerAvatar,
    PlayerAnimator,
};

struct Points {
    std::string_view reason;
    int points;
};

constexpr Points kPoints[] = {
    {"exact name", 70},
    {"partial name", 55},
    {"dynamic behaviour", 45},
    {"component", 40},
    {"path", 35},
    {"tag", 15},
    {"required components", 12},
    {"required dynamic behaviours", 15},
    {"active", 3},
    {"player in name or path", 25},
    {"PlayerAnimationController", 35},
    {"CharacterController", 25},
    {"avatar tag", 25},
    {"Animator", 8},
};

constexpr int kMaxScore = 100;

constexpr std::uint32_t bit(Reason reason, bool applies = true)
{
    return applies ? 1U << reason : 0;
}

/// Appends folded text with each run of punctuation as one space, and none at its ends.
void appendWords(std::string& words, std::string_view foldedText)
{
    const std::size_t start = words.size();
    bool isBreak = false;
    for (const char byte : foldedText) {
        const bool isWord = (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || (byte & 0x80) != 0;
        if (isWord && isBreak && words.size() > start)
            words += ' ';
        if (isWord)
            words += byte;
        isBreak = !isWord;
    }
}

std::string wordsOf(std::string_view text)
{
    std::string words;
    appendWords(words, folded(text));
    return words;
}

/// By its whole name, or by its last words.
bool isType(const CensusComponent& component, std::string_view name)
{
    return concat(" ", wordsOf(component.fullName)).ends_with(concat(" ", wordsOf(name)));
}

/// What a combination of components earns. Nothing if it lacks one that is required.
std::optional<std::uint32_t> reasonsOfSignature(const std::vector<CensusComponent>& signature,
                                                const RankingQuery& query, std::string_view wanted)
{
    const auto has = [&](std::string_view name, bool mustBeScript = false) {
        return std::ranges::any_of(
            signature, [&](const auto& each) { return isType(each, name) && (each.isScript || !mustBeScript); });
    };
    if (!std::ranges::all_of(query.components, has) ||
        !std::ranges::all_of(query.scripts, [&](const auto& name) { return has(name, true); }))
        return std::nullopt;

    std::uint32_t reasons =
        bit(RequiredComponents, !query.components.empty()) | bit(RequiredScripts, !query.scripts.empty());
    for (const CensusComponent& component : signature) {
        const std::string words = wordsOf(component.fullName);
        if (!wanted.empty() && words.find(wanted) != std::string::npos)
            reasons |= bit(component.isScript ? Script : Component);
        reasons |=
            bit(PlayerAvatar, query.wantsPlayer && component.isScript && words.find("avatartag") != std::string::npos);
    }
    if (query.wantsPlayer) {
        reasons |= bit(PlayerAnimation, has("PlayerAnimationController")) |
                   bit(PlayerCharacter, has("CharacterController")) | bit(PlayerAnimator, has("Animator"));
    }
    return reasons;
}

int scoreOf(std::uint32_t reasons, const RankingQuery& query)
{
    int score = 0;
    for (std::size_t reason = 0; reason < std::size(kPoints); ++reason) {
        const std::size_t times = reason == RequiredComponents ? query.components.size()
                                                               : (reason == RequiredScripts ? query.scripts.size() : 1);
        if (((reasons >> reason) & 1U) != 0)
            score += kPoints[reason].points * static_cast<int>(times);
    }
    return std::min(score, kMaxScore);
}

/// Whether each object's path has some words in it.
class PathSearch {
public:
    PathSearch(std::string_view words, std::size_t objects) : m_matcher(words), m_states(words.empty() ? 0 : objects) {}

    bool visit(Snapshot::Index index, Snapshot::Index parent, std::string_view nameWords)
    {
        if (m_states.empty())
            return false;
        m_states[index] =
            m_matcher.advance(m_matcher.advance(parent == Snapshot::kNoParent ? 0 : m_states[parent], " "), nameWords);
        return m_matcher.isFound(m_states[index]);
    }

private:
    PathMatcher m_matcher;
    std::vector<PathMatcher::State> m_states;
};

} // namespace

bool hasMissingScript(const std::vector<CensusComponent>& signature)
{
    return std::ranges::count(signature, kMissingScript, &CensusComponent::fullName) != 0;
}

Ranking rank(const Snapshot& snapshot, const RankingQuery& query, std::size_t keep)
{
    const CensusFacts& facts = snapshot.facts();
    const auto nodes = snapshot.nodes();
    const std::string wanted = wordsOf(query.text);
    const std::string wantedScene = wordsOf(query.scene);

    std::vector<std::optional<std::uint32_t>> bySignature;
    std::vector<bool> isIncomplete;
    for (const auto& signature : facts.signatures) {
        bySignature.push_back(reasonsOfSignature(signature, query, wanted));
        isIncomplete.push_back(hasMissingScript(signature));
    }
    std::vector<std::uint32_t> byTag(facts.tags.size());
    for (std::size_t tag = 1; tag < facts.tags.size(); ++tag)
        byTag[tag] = bit(Tag, !wanted.empty() && wordsOf(facts.tags[tag]).find(wanted) != std::string::npos);
    std::vector<bool> isSceneWanted(facts.scenes.size());
    for (std::size_t scene = 0; scene < facts.scenes.size(); ++scene)
        isSceneWanted[scene] = wordsOf(facts.scenes[scene].name).find(wantedScene) != std::string::npos;

    // With something to look for, being active or having the required components is not enough to be listed.
    const std::uint32_t fitting =
        !wanted.empty() ? bit(RequiredComponents) - 1 : (query.wantsPlayer ? ~(bit(PlayerName) - 1) : ~0U);
    Ranking ranking;
    PathSearch byPath(wanted, nodes.size());
    PathSearch byRole(query.wantsPlayer ? "player" : "", nodes.size());
    std::string name;
    for (Snapshot::Index index = 0; index < nodes.size(); ++index) {
        const Snapshot::Node& node = nodes[index];
        name.clear();
        appendWords(name, snapshot.foldedNameOf(index));
        const bool isInPath = byPath.visit(index, node.parent, name);
        const bool isPlayer = byRole.visit(index, node.parent, name);
        ranking.withMissingScript += static_cast<std::size_t>(isIncomplete[node.signature]);

        const bool isInScene = node.scene == CensusRecords::kNoScene ? wantedScene.empty() : isSceneWanted[node.scene];
        if (!isInScene || !bySignature[node.signature] || (query.activeOnly && !node.active))
            continue;
        ++ranking.eligible;
        const bool isInName = isInPath && name.find(wanted) != std::string::npos;
        const std::uint32_t reasons = *bySignature[node.signature] | byTag[node.tag] | bit(Active, node.active) |
                                      bit(Path, isInPath) | bit(name == wanted ? ExactName : PartialName, isInName) |
                                      bit(PlayerName, isPlayer);
        if ((reasons & fitting) != 0 || fitting == ~0U)
            ranking.objects.push_back(
                {index, scoreOf(reasons, query), reasons, isPlayer && name.find("player") == std::string::npos});
    }

    const auto key = [&](const RankedObject& each) {
        return std::tuple(-each.score, !nodes[each.index].active, each.isOnlyUnderPlayer, nodes[each.index].id);
    };
    std::ranges::partial_sort(
        ranking.objects, ranking.objects.begin() + static_cast<std::ptrdiff_t>(std::min(keep, ranking.objects.size())),
        {}, key);
    return ranking;
}

std::vector<std::string_view> reasonsOf(const RankedObject& object)
{
    std::vector<std::string_view> reasons;
    for (std::size_t reason = 0; reason < std::size(kPoints); ++reason) {
        if (((object.reasons >> reason) & 1U) != 0)
            reasons.push_back(kPoints[reason].reason);
    }
    return reasons;
}

} // namespace playscope::agent
