#include "agent-dll/type_index/type_index_service.h"

#include "agent-dll/world.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace playscope::agent {
namespace {

/// Reserved up front, because growing a block would copy it inside a frame. Pages that stay unused cost nothing.
constexpr std::size_t kBytesPerTypeName = 128;
constexpr std::size_t kBytesPerMemberName = 48;
constexpr std::size_t kMaxNameBytes = 1024;

} // namespace

/// Lists one assembly. Main thread only.
class AssemblyReader {
public:
    AssemblyReader(World& world, const AssemblyDescription& assembly) : m_assembly(assembly)
    {
        m_index.name = assembly.name;
        m_index.ordinal = world.metadata.ordinalOf(assembly.assembly);
        if (isClassLibraryAssembly(assembly.name))
            m_index.origin = AssemblyIndex::Origin::Library;
        else if (isUnityAssembly(assembly.name))
            m_index.origin = AssemblyIndex::Origin::Unity;
        m_index.types.reserve(assembly.typeCount);
        m_index.typeNames.reserve(assembly.typeCount, assembly.typeCount * kBytesPerTypeName);
        m_index.members.reserve(assembly.memberCount);
        m_index.memberNames.reserve(assembly.memberCount, assembly.memberCount * kBytesPerMemberName);
    }

    /// Returns whether the assembly is done.
    bool advance(World& world, Clock::time_point deadline)
    {
        do {
            if (m_next >= m_assembly.typeCount)
                return true;
            addType(world, {m_assembly.assembly, m_next++});
        } while (Clock::now() < deadline);
        return false;
    }

    AssemblyIndex take() { return std::move(m_index); }

private:
    /// At most the first type with each base class is loaded. That keeps the runtime from growing by a class for each.
    std::optional<std::uint32_t> ancestryOf(World& world, MetadataPosition position)
    {
        if (const auto known = m_ancestryByKey.find(m_listing.parentKey); known != m_ancestryByKey.end())
            return known->second;
        Ancestry ancestry{world.runtime.metadata().parentNameAt(position)};
        ancestry.isEnum = ancestry.parent == "System.Enum";
        ancestry.isValueType = ancestry.isEnum || ancestry.parent == "System.ValueType";
        // Loading .NET's classes would bring in assemblies that the game has no use for, and none is a component.
        if (m_index.origin != AssemblyIndex::Origin::Library && !ancestry.isValueType &&
            ancestry.parent != "System.Object") {
            Class* loaded = world.runtime.metadata().classAt(position);
            if (!loaded)
                return std::nullopt;
            if (Class* parentClass = world.runtime.describe(loaded).parent) {
                const Type& parent = world.types.of(parentClass);
                ancestry = {parent.fullName, world.engine.isComponent(parent), world.engine.isEngineObject(parent)};
            }
        }
        m_index.ancestries.push_back(std::move(ancestry));
        return m_ancestryByKey[m_listing.parentKey] = static_cast<std::uint32_t>(m_index.ancestries.size() - 1);
    }

    void addType(World& world, MetadataPosition position)
    {
        world.runtime.metadata().listType(position, m_listing);
        const std::optional<std::uint32_t> ancestry = ancestryOf(world, position);
        if (!ancestry || m_listing.nameSpace.size() + m_listing.name.size() > kMaxNameBytes) {
            ++m_index.skippedTypes;
            return;
        }

        m_fullName = m_listing.nameSpace;
        m_fullName.append(m_fullName.empty() ? "" : ".");
        const std::size_t nameStart = m_fullName.size() + m_listing.name.rfind('/') + 1;
        std::ranges::replace_copy(m_listing.name, std::back_inserter(m_fullName), '/', '.');
        m_index.typeNames.add(m_fullName);

        for (const TypeListing::Member& member : m_listing.members) {
            m_index.memberNames.add(member.name.substr(0, kMaxNameBytes));
            m_index.members.push_back(
                {static_cast<std::uint32_t>(m_index.types.size()), member.methodIndex, member.sort, member.isStatic});
        }
        m_index.types.push_back({position.index, *ancestry, static_cast<std::uint16_t>(m_listing.nameSpace.size()),
                                 static_cast<std::uint16_t>(nameStart), m_listing.isPublic, m_listing.isInterface,
                                 m_listing.isAbstract, m_listing.isSealed});
    }

    AssemblyDescription m_assembly;
    AssemblyIndex m_index;
    /// The first is the module's own, which holds no code of the game's.
    std::uint32_t m_next = 1;
    std::unordered_map<std::uint32_t, std::uint32_t> m_ancestryByKey;
    TypeListing m_listing;
    std::string m_fullName;
};

class TypeIndexService::IndexJob final : public Job {
public:
    IndexJob(TypeIndexService& service, TypeIndex earlier) : m_service(service), m_index(std::move(earlier)) {}

    Progress step(World& world, Clock::time_point deadline) override
    {
        if (!std::exchange(m_hasBegun, true)) {
            m_index.assemblyLoads = world.runtime.metadata().assemblyLoads();
            m_pending = world.runtime.metadata().assemblies();
            std::erase_if(m_pending, [&](const AssemblyDescription& each) {
                return std::ranges::count(m_index.assemblies, world.metadata.ordinalOf(each.assembly),
                                          &AssemblyIndex::ordinal) != 0;
            });
        }
        while (m_added.size() < m_pending.size()) {
            if (!m_reader)
                m_reader.emplace(world, m_pending[m_added.size()]);
            if (!m_reader->advance(world, deadline))
                return Progress::NextFrame;
            m_added.push_back(m_reader->take());
            m_reader.reset();
        }
        return Progress::Done;
    }

    void finish(Result<void> outcome) override
    {
        if (!outcome)
            return m_service.finish(fail(outcome.error()));
        for (AssemblyIndex& assembly : m_added) {
            assembly.typeNames.finish();
            assembly.memberNames.finish();
            m_index.assemblies.push_back(std::make_shared<const AssemblyIndex>(std::move(assembly)));
        }
        m_service.finish(std::move(m_index));
    }

private:
    TypeIndexService& m_service;
    TypeIndex m_index;
    std::vector<AssemblyDescription> m_pending;
    std::optional<AssemblyReader> m_reader;
    std::vector<AssemblyIndex> m_added;
    bool m_hasBegun = false;
};

void TypeIndexService::obtain(OnIndex onIndex)
{
    if (m_index && m_index->assemblyLoads == m_metadata->assemblyLoads())
        return onIndex(m_index);
    m_waiters.push_back(std::move(onIndex));
    if (m_waiters.size() == 1)
        m_pump.submit(std::make_shared<IndexJob>(*this, m_index ? *m_index : TypeIndex()), Lane::Background);
}

void TypeIndexService::finish(Result<TypeIndex> index)
{
    if (index)
        m_index = std::make_shared<const TypeIndex>(std::move(*index));
    for (const OnIndex& waiter : std::exchange(m_waiters, {}))
        waiter(index ? Result<std::shared_ptr<const TypeIndex>>(m_index) : fail(index.error()));
}

Json describeIndexedType(const ReferenceCodec& codec, IndexHit type)
{
    const AssemblyIndex::TypeEntry& entry = type.assembly->types[type.entry];
    const Ancestry& ancestry = type.assembly->ancestries[entry.ancestry];
    const std::string_view fullName = type.assembly->typeNames[type.entry];
    const bool isEngineRoot = fullName == "UnityEngine.Object";
    return {{"type_reference", codec.encode(tokenOfType(type))},
            {"image", type.assembly->name},
            {"namespace", fullName.substr(0, entry.namespaceLength)},
            {"name", fullName.substr(entry.nameStart)},
            {"full_name", fullName},
            {"parent", ancestry.parent.empty() ? Json() : Json(ancestry.parent)},
            {"is_component", ancestry.isComponent || fullName == "UnityEngine.Component"},
            {"is_unity_object", ancestry.isEngineObject || isEngineRoot},
            {"is_enum", ancestry.isEnum},
            {"is_value_type", ancestry.isValueType && fullName != "System.Enum"},
            {"is_interface", entry.isInterface},
            {"is_abstract", entry.isAbstract},
            {"is_static", entry.isAbstract && entry.isSealed},
            {"is_generic", fullName.find('`') != std::string_view::npos}};
}

} // namespace playscope::agent
