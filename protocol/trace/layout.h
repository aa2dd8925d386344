#pragma once

// How the values of a method's calls are packed. The agent says so once, and the gateway decodes a call only when
// someone looks at it.

#include "protocol/scalar.h"
#include "protocol/trace/batch.h"

#include <vector>

namespace playscope::trace {

struct Shape {
    enum class Kind : std::uint8_t {
        /// Takes no bytes.
        Unavailable,
        /// These take `size` bytes.
        Boolean,
        Char,
        Signed,
        Unsigned,
        Float,
        Decimal,
        /// A PackedObject, then a string's UTF-8.
        Object,
        Array,
        /// These are their `fields`, one after the other. An enum has its integer, and a nullable its flag and value.
        Enum,
        Vector,
        Struct,
        Nullable,
    };

    Kind kind = Kind::Unavailable;
    /// Of the parameter or the field.
    std::string name;
    std::string type;
    std::size_t size = 0;
    std::vector<Shape> fields;
    EnumDescription options;
    /// Why it is unavailable.
    std::string reason;
};

struct PackedObject {
    static constexpr ClassId kNull = 0;
    static constexpr ClassId kString = ~ClassId{0};
    /// A longer string is cut.
    static constexpr std::size_t kMaxTextUnits = 128;

    ClassId type = kNull;
    /// Stands for the object's address and does not reveal it. For a string, the bytes that follow.
    std::uint32_t instance = 0;
    /// Of an array, or of the whole string.
    std::uint32_t length = 0;
};

struct Value {
    enum class Role : std::uint8_t { This, Argument, Result };

    Role role = Role::Argument;
    Shape shape;
    bool isAtEntry = false;
    bool isAtExit = false;
    /// It is reached through a pointer. A byte comes first, and the value only if that is not zero.
    bool isIndirect = false;
};

/// `this`, the arguments and the result, where the method has them.
using Layout = std::vector<Value>;

Json toJson(const Layout& layout);
/// Throws a JSON exception over anything else.
Layout layoutFromJson(const Json& json);

} // namespace playscope::trace
