#include "agent-dll/references/metadata_table.h"

#include "agent-dll/text/text.h"

#include <algorithm>

namespace playscope::agent {
namespace {

/// A row's number has 24 bits. Above them is the assembly's ordinal, which is zero for what no assembly declares.
constexpr unsigned kIndexBits = 24;

constexpr std::string_view kNotLoadable =
    "cannot be loaded, most likely because an assembly that it needs is missing from the game.";

} // namespace

Token MetadataTable::tokenAt(Token::Kind kind, std::uint32_t assembly, std::uint32_t index)
{
    return {kind, (std::uint64_t{assembly} << kIndexBits) | index};
}

std::uint32_t MetadataTable::ordinalOf(Assembly* assembly)
{
    auto known = std::ranges::find(m_assemblies, assembly);
    if (known == m_assemblies.end())
        known = m_assemblies.insert(known, assembly);
    return static_cast<std::uint32_t>(known - m_assemblies.begin()) + 1;
}

Token MetadataTable::tokenFor(Token::Kind kind, void* item, std::optional<MetadataPosition> position)
{
    if (position)
        return tokenAt(kind, ordinalOf(position->assembly), position->index);
    const auto [entry, isNew] = m_madeIndex.try_emplace(item, static_cast<std::uint32_t>(m_made.size()));
    if (isNew)
        m_made.emplace_back(kind, item);
    return tokenAt(kind, 0, entry->second);
}

Token MetadataTable::tokenOf(const Type& type)
{
    return tokenFor(Token::Kind::Type, type.handle, m_runtime.metadata().positionOf(type.handle));
}

std::string MetadataTable::referMethod(Method* method)
{
    return m_codec.encode(tokenFor(Token::Kind::Method, method, m_runtime.metadata().positionOf(method)));
}

Result<std::pair<void*, MetadataPosition>> MetadataTable::locate(Token token, Token::Kind wanted)
{
    if (token.kind != wanted) {
        return fail(ErrorCode::ReferenceKindMismatch,
                    wanted == Token::Kind::Type
                        ? "That reference is not a type. search_types gives one."
                        : "That reference is not a method. inspect_type and search_members give one.");
    }
    const std::uint64_t ordinal = token.number >> kIndexBits;
    const auto index = static_cast<std::uint32_t>(token.number & ((1U << kIndexBits) - 1));
    if (ordinal == 0 && index < m_made.size() && m_made[index].first == wanted)
        return std::pair(m_made[index].second, MetadataPosition());
    if (ordinal != 0 && ordinal <= m_assemblies.size())
        return std::pair<void*, MetadataPosition>(nullptr, {m_assemblies[ordinal - 1], index});
    return fail(ErrorCode::InvalidReference, "This target gave out no such reference. Search for it again.");
}

Result<const Type*> MetadataTable::resolveType(Token token)
{
    PLAYSCOPE_TRY(place, locate(token, Token::Kind::Type));
    if (const auto known = m_resolvedTypes.find(token.number); known != m_resolvedTypes.end())
        return known->second;
    Class* type = place.first ? static_cast<Class*>(place.first) : m_runtime.metadata().classAt(place.second);
    if (!type)
        return fail(ErrorCode::TypeUnavailable, concat("The type ", kNotLoadable));
    return m_resolvedTypes[token.number] = &m_types.of(type);
}

Result<const Type*> MetadataTable::resolveType(std::string_view reference)
{
    PLAYSCOPE_TRY(token, m_codec.decode(reference));
    return resolveType(token);
}

Result<Method*> MetadataTable::resolveMethod(std::string_view reference)
{
    PLAYSCOPE_TRY(token, m_codec.decode(reference));
    PLAYSCOPE_TRY(place, locate(token, Token::Kind::Method));
    Method* method = place.first ? static_cast<Method*>(place.first) : m_runtime.metadata().methodAt(place.second);
    if (!method || !m_runtime.describe(method).result)
        return fail(ErrorCode::MethodUnavailable, concat("The method ", kNotLoadable));
    return method;
}

} // namespace playscope::agent
