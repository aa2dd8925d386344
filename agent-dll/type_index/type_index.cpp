#include "agent-dll/type_index/type_index.h"

#include "agent-dll/references/metadata_table.h"
#include "agent-dll/text/text.h"

#include <algorithm>

namespace playscope::agent {
namespace {

/// Hits, kept in groups from the best to the worst.
class Ranked {
public:
    Ranked(std::string_view wanted, std::size_t keep) : m_wantedLength(wanted.size()), m_keep(keep) {}

    /// `position` is where the text is in `name`, if it is.
    void add(IndexHit hit, std::string_view name, std::size_t position, bool isGenerated)
    {
        const auto origin = static_cast<std::size_t>(hit.assembly->origin);
        const std::size_t fit = position == 0 ? 0 : (position == std::string_view::npos ? 2 : 1);
        const bool isExact = position == 0 && (name.size() == m_wantedLength || name[m_wantedLength] == '`');
        auto& group =
            m_groups[isGenerated ? m_groups.size() - 1 : (isExact ? origin : kOrigins + kFits * origin + fit)];
        if (group.size() < m_keep)
            group.push_back(hit);
        ++m_total;
    }

    IndexHits take(std::size_t scannedTypes = 0) const
    {
        IndexHits hits{.total = m_total, .scannedTypes = scannedTypes};
        for (const std::vector<IndexHit>& group : m_groups)
            hits.best.insert(hits.best.end(), group.begin(), group.end());
        hits.best.resize(std::min(hits.best.size(), m_keep));
        return hits;
    }

private:
    static constexpr std::size_t kOrigins = 3;
    static constexpr std::size_t kFits = 3;
    std::array<std::vector<IndexHit>, kOrigins + kOrigins * kFits + 1> m_groups;
    std::size_t m_wantedLength;
    std::size_t m_keep;
    std::size_t m_total = 0;
};

bool isGenerated(std::string_view name)
{
    return name.find('<') != std::string_view::npos;
}

/// A nested type may be spelled as reflection or as IL does. No name has a zero in it.
std::string normalised(std::string_view typeName)
{
    std::string name(typeName);
    std::ranges::replace_if(name, [](char each) { return each == '+' || each == '/'; }, '.');
    std::ranges::replace(name, '\0', '\1');
    return name;
}

/// If any hit is `preferred`, drops the others.
template <typename Predicate>
void prefer(std::vector<IndexHit>& hits, Predicate preferred)
{
    if (std::ranges::any_of(hits, preferred))
        std::erase_if(hits, std::not_fn(preferred));
}

} // namespace

Token tokenOfType(IndexHit type)
{
    return MetadataTable::tokenAt(Token::Kind::Type, type.assembly->ordinal, type.assembly->types[type.entry].index);
}

std::size_t TypeIndex::typeCount() const
{
    std::size_t count = 0;
    for (const auto& assembly : assemblies)
        count += assembly->types.size();
    return count;
}

std::size_t TypeIndex::skippedCount() const
{
    std::size_t count = 0;
    for (const auto& assembly : assemblies)
        count += assembly->skippedTypes;
    return count;
}

IndexHits TypeIndex::searchTypes(std::string_view text, std::string_view assemblyText, std::size_t keep) const
{
    const std::string wanted = folded(normalised(text));
    const std::string wantedAssembly = folded(assemblyText);
    Ranked ranked(wanted, keep);
    for (const auto& assembly : assemblies) {
        if (!holdsFolded(assembly->name + ".dll", wantedAssembly))
            continue;
        assembly->typeNames.forEachWith(wanted, [&](std::size_t entry, std::size_t) {
            const std::string_view fullName = assembly->typeNames.folded(entry);
            const std::string_view name =
                wanted.find('.') == std::string::npos ? fullName.substr(fullName.rfind('.') + 1) : fullName;
            ranked.add({assembly.get(), static_cast<std::uint32_t>(entry)}, name, name.find(wanted),
                       isGenerated(fullName));
        });
    }
    return ranked.take();
}

IndexHits TypeIndex::searchMembers(std::string_view text, std::string_view typeText, std::optional<MemberSort> sort,
                                   std::size_t keep) const
{
    std::string wanted = folded(text);
    std::ranges::replace(wanted, '\0', '\1');
    const std::string wantedType = folded(normalised(typeText));
    Ranked ranked(wanted, keep);
    std::size_t scannedTypes = 0;
    for (const auto& assembly : assemblies) {
        enum Standing : char { Unwanted, Written, Generated };
        std::vector<Standing> standings(assembly->types.size(), Unwanted);
        const std::size_t before = scannedTypes;
        assembly->typeNames.forEachWith(wantedType, [&](std::size_t entry, std::size_t) {
            standings[entry] = isGenerated(assembly->typeNames[entry]) ? Generated : Written;
            ++scannedTypes;
        });
        if (scannedTypes == before)
            continue;
        assembly->memberNames.forEachWith(wanted, [&](std::size_t entry, std::size_t position) {
            const AssemblyIndex::MemberEntry& member = assembly->members[entry];
            if (standings[member.type] == Unwanted || (sort && member.sort != *sort))
                return;
            const std::string_view name = assembly->memberNames.folded(entry);
            ranked.add({assembly.get(), static_cast<std::uint32_t>(entry)}, name, position,
                       standings[member.type] == Generated || name.starts_with('<'));
        });
    }
    return ranked.take(scannedTypes);
}

Result<IndexHit> TypeIndex::findType(std::string_view name, std::string_view assembly) const
{
    const std::string wanted = normalised(name);
    const std::string asLastPart = "." + wanted;
    const auto fullNameOf = [](IndexHit hit) { return hit.assembly->typeNames[hit.entry]; };

    std::vector<IndexHit> hits = searchTypes(wanted, assembly, typeCount()).best;
    std::erase_if(hits,
                  [&](IndexHit hit) { return fullNameOf(hit) != wanted && !fullNameOf(hit).ends_with(asLastPart); });
    prefer(hits, [&](IndexHit hit) { return fullNameOf(hit) == wanted; });
    // Nobody means one of the many internal classes of .NET or Unity where there is another.
    prefer(hits, [](IndexHit hit) {
        return hit.assembly->origin == AssemblyIndex::Origin::Game || hit.assembly->types[hit.entry].isPublic;
    });

    if (hits.size() == 1)
        return hits.front();
    if (hits.empty()) {
        return fail(ErrorCode::TypeUnavailable, concat("No loaded type is named '", abbreviated(name, 200),
                                                       "'. Names keep their case; find it with search_types."));
    }
    std::string candidates;
    for (const IndexHit hit : hits)
        candidates += concat(candidates.empty() ? "" : ", ", fullNameOf(hit), " in ", hit.assembly->name);
    return fail(ErrorCode::Ambiguous,
                concat(hits.size(), " types are named '", abbreviated(name, 200), "': ", abbreviated(candidates, 1000),
                       ". Give the full name, or a reference from search_types."));
}

} // namespace playscope::agent
