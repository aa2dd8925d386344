#include "protocol/decimal.h"

namespace playscope {
namespace {

constexpr std::uint32_t kSignBit = 0x8000'0000;
constexpr unsigned kScaleShift = 16;
constexpr std::uint32_t kMaxScale = 28;

} // namespace

std::string toText(const Decimal& decimal)
{
    const std::size_t scale = (decimal.flags >> kScaleShift) & 0xFF;
    Decimal rest = decimal;
    std::string reversed;
    for (std::size_t digits = 0; digits <= scale || (rest.high | rest.middle | rest.low) != 0; ++digits) {
        if (digits == scale && scale != 0)
            reversed += '.';
        std::uint64_t remainder = 0;
        for (std::uint32_t* limb : {&rest.high, &rest.middle, &rest.low}) {
            const std::uint64_t dividend = (remainder << 32) | *limb;
            *limb = static_cast<std::uint32_t>(dividend / 10);
            remainder = dividend % 10;
        }
        reversed += static_cast<char>('0' + remainder);
    }
    if ((decimal.flags & kSignBit) != 0)
        reversed += '-';
    return {reversed.rbegin(), reversed.rend()};
}

std::optional<Decimal> parseDecimal(std::string_view text)
{
    Decimal decimal;
    if (text.starts_with('-')) {
        decimal.flags = kSignBit;
        text.remove_prefix(1);
    }
    const std::size_t point = text.find('.');
    const std::size_t scale = point == std::string_view::npos ? 0 : text.size() - point - 1;
    if (text.empty() || text == "." || scale > kMaxScale)
        return std::nullopt;
    decimal.flags |= static_cast<std::uint32_t>(scale) << kScaleShift;

    for (std::size_t index = 0; index < text.size(); ++index) {
        if (index == point)
            continue;
        if (text[index] < '0' || text[index] > '9')
            return std::nullopt;
        auto carry = static_cast<std::uint64_t>(text[index] - '0');
        for (std::uint32_t* limb : {&decimal.low, &decimal.middle, &decimal.high}) {
            carry += std::uint64_t{*limb} * 10;
            *limb = static_cast<std::uint32_t>(carry);
            carry >>= 32;
        }
        if (carry != 0)
            return std::nullopt;
    }
    return decimal;
}

} // namespace playscope
