#pragma once

#include "agent-dll/references/reference_codec.h"
#include "agent-dll/runtime/metadata.h"
#include "agent-dll/text/name_list.h"

#include <memory>

namespace playscope::agent {

/// What types with the same base class have in common.
struct Ancestry {
    /// Empty for none.
    std::string parent;
    bool isComponent = false;
    bool isEngineObject = false;
    bool isEnum = false;
    bool isValueType = false;
};

/// The names that one assembly declares. Once finished it never changes, so any thread may read it.
struct AssemblyIndex {
    /// In the order in which results are listed.
    enum class Origin : std::uint8_t { Game, Unity, Library };

    struct TypeEntry {
        /// Its position in the assembly.
        std::uint32_t index = 0;
        std::uint32_t ancestry = 0;
        /// In its full name: where the namespace ends, and where its own name starts.
        std::uint16_t namespaceLength = 0;
        std::uint16_t nameStart = 0;
        bool isPublic = false;
        bool isInterface = false;
        bool isAbstract = false;
        bool isSealed = false;
    };

    struct MemberEntry {
        /// Into `types`.
        std::uint32_t type = 0;
        std::uint32_t methodIndex = 0;
        MemberSort sort = MemberSort::Field;
        bool isStatic = false;
    };

    std::string name;
    /// From the MetadataTable.
    std::uint32_t ordinal = 0;
    Origin origin = Origin::Game;
    std::vector<Ancestry> ancestries;
    std::vector<TypeEntry> types;
    NameList typeNames;
    std::vector<MemberEntry> members;
    NameList memberNames;
    /// Those whose base class cannot be loaded.
    std::size_t skippedTypes = 0;
};

/// A type or a member of an index, which must outlive it.
struct IndexHit {
    const AssemblyIndex* assembly = nullptr;
    std::uint32_t entry = 0;
};

struct IndexHits {
    /// The best, as many as were asked for.
    std::vector<IndexHit> best;
    std::size_t total = 0;
    /// How many types were searched for members.
    std::size_t scannedTypes = 0;
};

struct TypeIndex {
    std::vector<std::shared_ptr<const AssemblyIndex>> assemblies;
    /// The runtime's count of loads when it was made.
    std::uint64_t assemblyLoads = 0;

    std::size_t typeCount() const;
    std::size_t skippedCount() const;

    /// Both searches ignore case. An exact name comes first; then the game's before Unity's and .NET's, a name that
    /// starts with the text before one that holds it, and what the compiler made last.
    IndexHits searchTypes(std::string_view text, std::string_view assemblyText, std::size_t keep) const;
    /// In the types that have `typeText` in their full name.
    IndexHits searchMembers(std::string_view text, std::string_view typeText, std::optional<MemberSort> sort,
                            std::size_t keep) const;

    /// The one type with this full name or, failing that, with this name. `assembly` may be empty.
    Result<IndexHit> findType(std::string_view name, std::string_view assembly = {}) const;
};

Token tokenOfType(IndexHit type);

} // namespace playscope::agent
