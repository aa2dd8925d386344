#pragma once

#include "agent-dll/references/reference_codec.h"
#include "agent-dll/runtime/metadata.h"
#include "agent-dll/runtime/types.h"

namespace playscope::agent {

/// References to types and methods, which never expire. One that an assembly declares is named by its position there,
/// so a search can give a reference without loading anything. Main thread only, but for `tokenAt`.
class MetadataTable {
public:
    MetadataTable(Runtime& runtime, Types& types, const ReferenceCodec& codec)
        : m_runtime(runtime), m_types(types), m_codec(codec)
    {
    }

    /// `assembly` is a number from `ordinalOf`.
    static Token tokenAt(Token::Kind kind, std::uint32_t assembly, std::uint32_t index);
    std::uint32_t ordinalOf(Assembly* assembly);

    Token tokenOf(const Type& type);
    std::string referType(const Type& type) { return m_codec.encode(tokenOf(type)); }
    std::string referMethod(Method* method);

    Result<const Type*> resolveType(Token token);
    Result<const Type*> resolveType(std::string_view reference);
    Result<Method*> resolveMethod(std::string_view reference);

private:
    Token tokenFor(Token::Kind kind, void* item, std::optional<MetadataPosition> position);
    /// The item itself, or else where to load it from.
    Result<std::pair<void*, MetadataPosition>> locate(Token token, Token::Kind wanted);

    Runtime& m_runtime;
    Types& m_types;
    const ReferenceCodec& m_codec;
    std::vector<Assembly*> m_assemblies;
    /// What no assembly declares, such as List<Item>.
    std::vector<std::pair<Token::Kind, void*>> m_made;
    std::unordered_map<void*, std::uint32_t> m_madeIndex;
    /// Loading a class by its position goes through its name, which is too slow for each read of a static.
    std::unordered_map<std::uint64_t, const Type*> m_resolvedTypes;
};

} // namespace playscope::agent
