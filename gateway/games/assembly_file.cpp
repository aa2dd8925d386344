#include "gateway/games/assembly_file.h"

#include "gateway/games/files.h"

#include <algorithm>
#include <array>

namespace playscope::gateway {
namespace {

using Names = std::unordered_set<std::string>;

enum Table : std::uint8_t {
    Module = 0,
    TypeRef = 1,
    TypeDef = 2,
    FieldPointer = 3,
    Field = 4,
    MethodPointer = 5,
    MethodDef = 6,
    Parameter = 8,
    ModuleRef = 0x1A,
    TypeSpec = 0x1B,
    AssemblyRef = 0x23,
};

/// Like `littleEndian`, it gives nothing beyond the end, so a damaged file needs no check at each step.
std::string_view from(std::string_view bytes, std::size_t offset)
{
    return bytes.substr(std::min(offset, bytes.size()));
}

std::string_view textAt(std::string_view bytes, std::size_t offset)
{
    constexpr std::size_t kLongestName = 1024;
    const std::string_view rest = from(bytes, offset).substr(0, kLongestName);
    return rest.substr(0, rest.find('\0'));
}

std::string_view metadataOf(std::string_view file)
{
    const std::string_view pe = from(file, littleEndian(file, 0x3C));
    const std::string_view sections = from(pe, 24 + littleEndian(pe, 20, 2));
    const auto mapped = [&](std::uint32_t address) {
        for (std::size_t index = 0; index < littleEndian(pe, 6, 2); ++index) {
            const std::string_view section = from(sections, index * 40);
            if (const std::uint32_t inside = address - littleEndian(section, 12); inside < littleEndian(section, 16))
                return from(from(file, littleEndian(section, 20)), inside);
        }
        return std::string_view();
    };
    const bool is64Bit = littleEndian(pe, 24, 2) == 0x20B;
    const std::string_view cliHeader = mapped(littleEndian(pe, is64Bit ? 248 : 232));
    return mapped(littleEndian(cliHeader, 8));
}

std::string_view streamOf(std::string_view metadata, std::string_view wanted)
{
    const std::string_view afterVersion = from(from(metadata, 16), littleEndian(metadata, 12));
    std::string_view header = from(afterVersion, 4);
    for (std::uint32_t left = littleEndian(afterVersion, 2, 2); left > 0; --left) {
        const std::string_view name = textAt(header, 8);
        if (name == wanted)
            return from(metadata, littleEndian(header, 0)).substr(0, littleEndian(header, 4));
        header = from(header, 8 + (name.size() / 4 + 1) * 4);
    }
    return {};
}

std::optional<Names> readTables(std::string_view stream, std::string_view strings)
{
    std::array<std::size_t, 64> rows{};
    std::size_t at = 24;
    for (std::size_t table = 0; table < rows.size(); ++table) {
        if ((littleEndian(stream, 8 + table / 8, 1) >> (table % 8) & 1) != 0) {
            rows[table] = littleEndian(stream, at);
            at += 4;
        }
    }
    const auto heapIndex = [&](unsigned bit) -> std::size_t { return (littleEndian(stream, 6, 1) & bit) != 0 ? 4 : 2; };
    const auto rowIndex = [&](std::initializer_list<Table> tables, int tagBits = 0) -> std::size_t {
        return std::ranges::any_of(tables, [&](Table each) { return rows[each] >> (16 - tagBits) != 0; }) ? 4 : 2;
    };
    const std::size_t name = heapIndex(1);
    const std::size_t blob = heapIndex(4);
    const std::size_t fieldListAt = 4 + 2 * name + rowIndex({TypeDef, TypeRef, TypeSpec}, 2);
    const std::size_t methodListAt = fieldListAt + rowIndex({Field});

    std::array<std::size_t, MethodDef + 1> rowSize{};
    rowSize[Module] = 2 + name + 3 * heapIndex(2);
    rowSize[TypeRef] = rowIndex({Module, ModuleRef, AssemblyRef, TypeRef}, 2) + 2 * name;
    rowSize[TypeDef] = methodListAt + rowIndex({MethodDef});
    rowSize[Field] = 2 + name + blob;
    rowSize[MethodDef] = 8 + name + blob + rowIndex({Parameter});
    std::array<std::size_t, MethodDef + 1> start{};
    for (std::size_t table = 0; table < start.size(); ++table) {
        start[table] = at;
        at += rows[table] * rowSize[table];
    }
    if (at > stream.size() || rows[TypeDef] == 0 || rows[FieldPointer] != 0 || rows[MethodPointer] != 0)
        return std::nullopt;

    // Rows count from one.
    const auto cell = [&](Table table, std::size_t row, std::size_t offset, std::size_t size) -> std::size_t {
        return littleEndian(stream, start[table] + (row - 1) * rowSize[table] + offset, size);
    };
    Names names;
    // A row of six bytes can name three thousand, so a file that is made for it would fill the memory.
    const std::size_t room = std::min<std::size_t>(64 * (stream.size() + strings.size()), 256 << 20);
    std::size_t used = 0;
    const auto add = [&](std::string whole) {
        used += whole.size();
        names.insert(std::move(whole));
    };
    std::size_t nextField = 1;
    std::size_t nextMethod = 1;
    for (std::size_t row = 1; row <= rows[TypeDef] && used <= room; ++row) {
        std::string type(textAt(strings, cell(TypeDef, row, 4 + name, name)));
        type.append(type.empty() ? "" : ".").append(textAt(strings, cell(TypeDef, row, 4, name)));
        // A type's members end where the next type's begin.
        const auto addMembers = [&](Table table, std::size_t& next, std::size_t listAt, std::size_t nameAt) {
            const std::size_t end = row < rows[TypeDef] ? cell(TypeDef, row + 1, listAt, rowIndex({table})) : SIZE_MAX;
            for (; next < end && next <= rows[table] && used <= room; ++next)
                add((type + '.').append(textAt(strings, cell(table, next, nameAt, name))));
        };
        addMembers(Field, nextField, fieldListAt, 2);
        addMembers(MethodDef, nextMethod, methodListAt, 8);
        add(std::move(type));
    }
    if (used > room)
        return std::nullopt;
    return names;
}

} // namespace

Result<Names> namesDefinedIn(const std::filesystem::path& assembly)
{
    const std::string file = readBytes(assembly, 64 << 20);
    if (const std::string_view metadata = metadataOf(file); metadata.starts_with("BSJB")) {
        if (std::optional<Names> names = readTables(streamOf(metadata, "#~"), streamOf(metadata, "#Strings")))
            return std::move(*names);
    }
    return fail(ErrorCode::InvalidValue, utf8Of(assembly.filename()) + " is damaged, encrypted or no .NET assembly.");
}

} // namespace playscope::gateway
