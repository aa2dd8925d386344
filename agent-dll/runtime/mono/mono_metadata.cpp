#include "agent-dll/runtime/mono/mono_metadata.h"

#include "agent-dll/runtime/mono/ecma.h"

#include <algorithm>

namespace playscope::agent::mono {

using namespace ecma;

std::uint32_t MonoMetadata::rowCount(Image* image, int table) const
{
    return static_cast<std::uint32_t>(m_api.image_get_table_rows(image, table));
}

std::uint32_t MonoMetadata::cell(Image* image, int table, std::uint32_t row, unsigned column) const
{
    return m_api.metadata_decode_table_row_col(image, table, static_cast<int>(row), column);
}

std::string_view MonoMetadata::text(Image* image, int table, std::uint32_t row, unsigned column) const
{
    return m_api.metadata_string_heap(image, cell(image, table, row, column));
}

std::string_view MonoMetadata::blob(Image* image, int table, std::uint32_t row, unsigned column) const
{
    const char* bytes = m_api.metadata_blob_heap(image, cell(image, table, row, column));
    const std::uint32_t size = m_api.metadata_decode_blob_size(bytes, &bytes);
    return {bytes, size};
}

MonoMetadata::Rows MonoMetadata::ownedRows(Image* image, int table, std::uint32_t row, unsigned column,
                                           int ownedTable) const
{
    // Mono aborts on a row that does not exist, and an obfuscator may have left such a number here.
    const std::uint32_t count = rowCount(image, ownedTable);
    const std::uint32_t end =
        row + 1 < rowCount(image, table) ? std::min(count, cell(image, table, row + 1, column) - 1) : count;
    return {std::min(end, cell(image, table, row, column) - 1), end};
}

std::vector<AssemblyDescription> MonoMetadata::assemblies()
{
    std::vector<LoadedAssembly*> loaded;
    m_api.assembly_foreach(
        [](LoadedAssembly* assembly, void* list) { static_cast<decltype(loaded)*>(list)->push_back(assembly); },
        &loaded);

    std::vector<AssemblyDescription> descriptions;
    std::ranges::reverse(loaded);
    for (LoadedAssembly* assembly : loaded) {
        Image* image = m_api.assembly_get_image(assembly);
        // One that Reflection.Emit made has no tables.
        if (!image || m_api.image_is_dynamic(image) != 0)
            continue;
        descriptions.push_back({image, m_api.image_get_name(image), rowCount(image, TypeTable::kId),
                                rowCount(image, FieldTable::kId) + rowCount(image, MethodTable::kId) +
                                    rowCount(image, PropertyTable::kId)});
    }
    return descriptions;
}

void MonoMetadata::nameType(MetadataPosition position, TypeListing& listing) const
{
    constexpr int kMaxNesting = 32;
    Image* image = position.assembly;
    std::uint32_t row = position.index;
    listing.name = text(image, TypeTable::kId, row, TypeTable::kName);
    for (int depth = 0; depth < kMaxNesting; ++depth) {
        const std::uint32_t enclosing = m_api.metadata_nested_in_typedef(image, row + 1);
        if (enclosing == 0 || rowOf(enclosing) >= rowCount(image, TypeTable::kId))
            break;
        row = rowOf(enclosing);
        listing.name.insert(0, 1, '/').insert(0, text(image, TypeTable::kId, row, TypeTable::kName));
    }
    listing.nameSpace = text(image, TypeTable::kId, row, TypeTable::kNamespace);
}

void MonoMetadata::listType(MetadataPosition position, TypeListing& listing)
{
    Image* image = position.assembly;
    const std::uint32_t row = position.index;
    nameType(position, listing);
    const std::uint32_t flags = cell(image, TypeTable::kId, row, TypeTable::kFlags);
    listing.isPublic = (flags & kAccessMask) == kPublicType || (flags & kAccessMask) == kNestedPublicType;
    listing.isInterface = (flags & kInterface) != 0;
    listing.isAbstract = (flags & kAbstractType) != 0;
    listing.isSealed = (flags & kSealed) != 0;
    listing.parentKey = cell(image, TypeTable::kId, row, TypeTable::kExtends);

    listing.members.clear();
    const Rows fields = ownedRows(image, TypeTable::kId, row, TypeTable::kFields, FieldTable::kId);
    for (std::uint32_t field = fields.first; field < fields.end; ++field) {
        listing.members.push_back({text(image, FieldTable::kId, field, FieldTable::kName), MemberSort::Field,
                                   (cell(image, FieldTable::kId, field, FieldTable::kFlags) & kStatic) != 0});
    }
    unsigned end = 0;
    for (std::uint32_t property = m_api.metadata_properties_from_typedef(image, row, &end);
         property < std::min(end, rowCount(image, PropertyTable::kId)); ++property) {
        const std::string_view signature = blob(image, PropertyTable::kId, property, PropertyTable::kSignature);
        listing.members.push_back({text(image, PropertyTable::kId, property, PropertyTable::kName),
                                   MemberSort::Property, !signature.empty() && (signature.front() & kHasThis) == 0});
    }
    const Rows methods = ownedRows(image, TypeTable::kId, row, TypeTable::kMethods, MethodTable::kId);
    for (std::uint32_t method = methods.first; method < methods.end; ++method) {
        listing.members.push_back({text(image, MethodTable::kId, method, MethodTable::kName), MemberSort::Method,
                                   (cell(image, MethodTable::kId, method, MethodTable::kFlags) & kStatic) != 0,
                                   m_api.metadata_translate_token_index(image, MethodTable::kId, method + 1) - 1});
    }
}

std::string MonoMetadata::parentNameAt(MetadataPosition position)
{
    // A coded index has its table in the low two bits.
    constexpr int kTables[] = {TypeTable::kId, TypeReferenceTable::kId, TypeSpecificationTable::kId, TypeTable::kId};
    Image* image = position.assembly;
    std::uint32_t coded = cell(image, TypeTable::kId, position.index, TypeTable::kExtends);
    const auto table = [&] { return kTables[coded & 3]; };
    const auto row = [&] { return (coded >> 2) - 1; };

    // An instance of a generic class: two bytes of element types, then the class, packed as a blob's size is.
    if (table() == TypeSpecificationTable::kId && row() < rowCount(image, table())) {
        const std::string_view signature = blob(image, table(), row(), TypeSpecificationTable::kSignature);
        const char* rest = nullptr;
        coded = signature.size() > 2 ? m_api.metadata_decode_blob_size(signature.data() + 2, &rest) : 0;
    }
    if (table() == TypeSpecificationTable::kId || row() >= rowCount(image, table()))
        return {};
    // Both tables have the name and the namespace in the same columns.
    const std::string_view nameSpace = text(image, table(), row(), TypeReferenceTable::kNamespace);
    return std::string(nameSpace)
        .append(nameSpace.empty() ? "" : ".")
        .append(text(image, table(), row(), TypeReferenceTable::kName));
}

Class* MonoMetadata::classAt(MetadataPosition position)
{
    if (position.index >= rowCount(position.assembly, TypeTable::kId))
        return nullptr;
    // By name, because mono_class_get aborts the process over a class that does not load.
    TypeListing listing;
    nameType(position, listing);
    Class* type =
        m_api.class_from_name(position.assembly, std::string(listing.nameSpace).c_str(), listing.name.c_str());
    return type && m_api.class_init(type) != 0 ? type : nullptr;
}

Method* MonoMetadata::methodAt(MetadataPosition position)
{
    if (position.index >= rowCount(position.assembly, MethodTable::kId))
        return nullptr;
    Method* method = m_api.get_method(position.assembly, tokenOf(MethodTable::kId, position.index), nullptr);
    return method && m_api.class_init(m_api.method_get_class(method)) != 0 ? method : nullptr;
}

std::optional<MetadataPosition> MonoMetadata::positionOf(Class* type)
{
    Image* image = m_api.class_get_image(type);
    const std::uint32_t token = m_api.class_get_type_token(type);
    if (token >> 24 != TypeTable::kId || m_api.image_is_dynamic(image) != 0 || m_api.class_get_rank(type) != 0 ||
        m_api.type_get_type(m_api.class_get_type(type)) == kGenericInstance)
        return std::nullopt;
    return MetadataPosition{image, rowOf(token)};
}

std::optional<MetadataPosition> MonoMetadata::positionOf(Method* method)
{
    const std::uint32_t token = m_api.method_get_token(method);
    const std::optional<MetadataPosition> owner = positionOf(m_api.method_get_class(method));
    if (!owner || token >> 24 != MethodTable::kId || m_api.method_get_context(method))
        return std::nullopt;
    return MetadataPosition{owner->assembly, rowOf(token)};
}

void MonoMetadata::completeParameters(Method* method, std::vector<ParameterDescription>& parameters) const
{
    Image* image = m_api.class_get_image(m_api.method_get_class(method));
    const std::uint32_t token = m_api.method_get_token(method);
    if (token >> 24 != MethodTable::kId || m_api.image_is_dynamic(image) != 0)
        return;

    const Rows rows = ownedRows(image, MethodTable::kId, rowOf(token), MethodTable::kParameters, ParameterTable::kId);
    for (std::uint32_t row = rows.first; row < rows.end; ++row) {
        // The result is number zero.
        const std::uint32_t index = cell(image, ParameterTable::kId, row, ParameterTable::kSequence) - 1;
        if (index >= parameters.size())
            continue;
        ParameterDescription& parameter = parameters[index];
        parameter.name = text(image, ParameterTable::kId, row, ParameterTable::kName);
        const std::uint32_t constant = m_api.metadata_get_constant_index(image, tokenOf(ParameterTable::kId, row), 0);
        parameter.hasDefault = constant != 0;
        if (constant != 0 && cell(image, ConstantTable::kId, constant - 1, ConstantTable::kType) != kClassElement)
            parameter.constant = blob(image, ConstantTable::kId, constant - 1, ConstantTable::kValue);
    }
}

} // namespace playscope::agent::mono
