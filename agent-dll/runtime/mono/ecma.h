#pragma once

// Numbers from ECMA-335, partition II.

#include <cstdint>

namespace playscope::agent::mono::ecma {

// Attributes of fields and methods.
inline constexpr std::uint32_t kAccessMask = 0x7;
inline constexpr std::uint32_t kPublic = 0x6;
inline constexpr std::uint32_t kStatic = 0x10;
inline constexpr std::uint32_t kInitOnly = 0x20;
inline constexpr std::uint32_t kLiteral = 0x40;
inline constexpr std::uint32_t kHasImageData = 0x100;
inline constexpr std::uint32_t kAbstractMethod = 0x400;
inline constexpr std::uint32_t kImported = 0x2000;

// Attributes of types.
inline constexpr std::uint32_t kPublicType = 0x1;
inline constexpr std::uint32_t kNestedPublicType = 0x2;
inline constexpr std::uint32_t kInterface = 0x20;
inline constexpr std::uint32_t kAbstractType = 0x80;
inline constexpr std::uint32_t kSealed = 0x100;

// Element types.
inline constexpr int kClassElement = 0x12;
inline constexpr int kGenericInstance = 0x15;

/// In the first byte of a signature.
inline constexpr char kHasThis = 0x20;

// Tables, and the columns that are read.
struct TypeTable {
    static constexpr int kId = 0x02;
    static constexpr unsigned kFlags = 0, kName = 1, kNamespace = 2, kExtends = 3, kFields = 4, kMethods = 5;
};
struct TypeReferenceTable {
    static constexpr int kId = 0x01;
    static constexpr unsigned kName = 1, kNamespace = 2;
};
struct TypeSpecificationTable {
    static constexpr int kId = 0x1B;
    static constexpr unsigned kSignature = 0;
};
struct FieldTable {
    static constexpr int kId = 0x04;
    static constexpr unsigned kFlags = 0, kName = 1;
};
struct MethodTable {
    static constexpr int kId = 0x06;
    static constexpr unsigned kFlags = 2, kName = 3, kParameters = 5;
};
struct ParameterTable {
    static constexpr int kId = 0x08;
    static constexpr unsigned kSequence = 1, kName = 2;
};
struct ConstantTable {
    static constexpr int kId = 0x0B;
    static constexpr unsigned kType = 0, kValue = 3;
};
struct PropertyTable {
    static constexpr int kId = 0x17;
    static constexpr unsigned kName = 1, kSignature = 2;
};

/// A token has its table in the top byte, and counts rows from one.
constexpr std::uint32_t tokenOf(int table, std::uint32_t row)
{
    return (static_cast<std::uint32_t>(table) << 24) | (row + 1);
}

constexpr std::uint32_t rowOf(std::uint32_t token)
{
    return (token & 0xFF'FFFF) - 1;
}

} // namespace playscope::agent::mono::ecma
