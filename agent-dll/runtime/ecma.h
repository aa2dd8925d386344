#pragma once

// Numbers from ECMA-335, partition II, which every runtime uses.

#include "agent-dll/runtime/runtime.h"

namespace playscope::agent::ecma {

// Attributes of fields and methods.
inline constexpr std::uint32_t kAccessMask = 0x7;
inline constexpr std::uint32_t kPublic = 0x6;
inline constexpr std::uint32_t kStatic = 0x10;
inline constexpr std::uint32_t kInitOnly = 0x20;
inline constexpr std::uint32_t kLiteral = 0x40;
inline constexpr std::uint32_t kHasImageData = 0x100;
inline constexpr std::uint32_t kAbstractMethod = 0x400;
inline constexpr std::uint32_t kImported = 0x2000;

// Attributes of parameters.
inline constexpr std::uint32_t kOut = 0x2;
inline constexpr std::uint32_t kHasDefault = 0x1000;

// Attributes of types.
inline constexpr std::uint32_t kPublicType = 0x1;
inline constexpr std::uint32_t kNestedPublicType = 0x2;
inline constexpr std::uint32_t kInterface = 0x20;
inline constexpr std::uint32_t kAbstractType = 0x80;
inline constexpr std::uint32_t kSealed = 0x100;

// Element types.
inline constexpr int kClassElement = 0x12;
inline constexpr int kGenericInstance = 0x15;

/// A field with all that its attributes tell.
inline FieldDescription fieldWithFlags(Field* field, const char* name, std::uint32_t flags)
{
    return {.field = field,
            .name = name,
            .isStatic = (flags & kStatic) != 0,
            .isConstant = (flags & kLiteral) != 0,
            .isReadOnly = (flags & kInitOnly) != 0,
            .isPublic = (flags & kAccessMask) == kPublic};
}

/// A token has its table in the top byte, and counts rows from one.
constexpr std::uint32_t tokenOf(int table, std::uint32_t row)
{
    return (static_cast<std::uint32_t>(table) << 24) | (row + 1);
}

constexpr std::uint32_t rowOf(std::uint32_t token)
{
    return (token & 0xFF'FFFF) - 1;
}

/// From an element type of ECMA-335 II.23.1.16. The rest are classes and value types.
constexpr std::optional<Storage> storageOfElementType(int code)
{
    switch (code) {
    case 0x01:
        return Storage::Void;
    case 0x02:
        return Storage::Boolean;
    case 0x03:
        return Storage::Char;
    case 0x04:
    case 0x06:
    case 0x08:
    case 0x0a:
        return Storage::Signed;
    case 0x05:
    case 0x07:
    case 0x09:
    case 0x0b:
        return Storage::Unsigned;
    case 0x0c:
    case 0x0d:
        return Storage::Float;
    case 0x0e:
        return Storage::String;
    case 0x0f:
    case 0x13:
    case 0x16:
    case 0x18:
    case 0x19:
    case 0x1b:
    case 0x1e:
        return Storage::Pointer;
    case 0x14:
    case 0x1d:
        return Storage::Array;
    default:
        return std::nullopt;
    }
}

} // namespace playscope::agent::ecma
