#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace playscope {

/// System.Decimal as it lies in memory: a 96-bit integer, a sign, and a power of ten to divide by.
struct Decimal {
    std::uint32_t flags = 0;
    std::uint32_t high = 0;
    std::uint32_t low = 0;
    std::uint32_t middle = 0;
};

/// Keeps trailing zeros, as .NET does.
std::string toText(const Decimal& decimal);
/// Plain digits with an optional sign and point. Nothing if they do not fit exactly.
std::optional<Decimal> parseDecimal(std::string_view text);

} // namespace playscope
