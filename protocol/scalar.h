#pragma once

// Plain values as results give them. The agent reads them from a game, and the gateway from recorded calls.

#include "protocol/json.h"

namespace playscope {

/// Up to here, a client whose only number is a double reads every integer exactly.
inline constexpr std::uint64_t kLargestExact = std::uint64_t{1} << 53;

struct EnumOption {
    std::string name;
    /// Sign-extended where the enum's integer is signed.
    std::uint64_t bits = 0;
};

struct EnumDescription {
    std::vector<EnumOption> options;
    bool isFlags = false;
};

/// An integer of one to eight bytes, sign-extended if it is signed.
std::uint64_t widenInteger(const void* bytes, std::size_t size, bool isSigned);
/// A number up to 2^53, and a decimal string beyond.
Json integerToJson(std::uint64_t bits, bool isSigned);
/// A string for what is not finite.
Json floatToJson(double number);
/// The double that prints like the float, so that 0.1f is 0.1 and not 0.10000000149011612.
Json floatToJson(float number);

/// How a person reads a JSON scalar: strings without quotes.
std::string displayOf(const Json& scalar);
/// The names of an enum's value as .NET prints them, or else its number.
std::string displayOfEnum(const EnumDescription& description, std::uint64_t bits, const Json& number);

/// The members that every value object has.
Json valueObject(std::string_view type, std::string_view kind, std::string display, bool readable = true);

} // namespace playscope
