#pragma once

#include "agent-dll/runtime/mono/runtime_events.h"

namespace playscope::agent::mono {

/// Reads the tables of ECMA-335 II.22 from the images that Mono has mapped.
class MonoMetadata final : public Metadata {
public:
    MonoMetadata(const Api& api, RuntimeEvents& events) : m_api(api), m_events(events) {}

    std::uint64_t assemblyLoads() override { return m_events.assemblyLoads(); }
    std::vector<AssemblyDescription> assemblies() override;
    void listType(MetadataPosition position, TypeListing& listing) override;
    std::string parentNameAt(MetadataPosition position) override;
    Class* classAt(MetadataPosition position) override;
    Method* methodAt(MetadataPosition position) override;
    std::optional<MetadataPosition> positionOf(Class* type) override;
    std::optional<MetadataPosition> positionOf(Method* method) override;

    /// Fills in the names and defaults, which a signature does not have.
    void completeParameters(Method* method, std::vector<ParameterDescription>& parameters) const;

private:
    struct Rows {
        std::uint32_t first = 0;
        std::uint32_t end = 0;
    };

    std::uint32_t rowCount(Image* image, int table) const;
    std::uint32_t cell(Image* image, int table, std::uint32_t row, unsigned column) const;
    std::string_view text(Image* image, int table, std::uint32_t row, unsigned column) const;
    std::string_view blob(Image* image, int table, std::uint32_t row, unsigned column) const;
    /// The rows of `ownedTable` that one row of `table` owns: from its list column up to that of the next row.
    Rows ownedRows(Image* image, int table, std::uint32_t row, unsigned column, int ownedTable) const;
    void nameType(MetadataPosition position, TypeListing& listing) const;

    const Api& m_api;
    RuntimeEvents& m_events;
};

} // namespace playscope::agent::mono
