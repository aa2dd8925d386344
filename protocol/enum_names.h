#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace playscope {

/// The wire names of an enum whose values count up from zero, in the same order.
template <typename Enum, std::size_t Count>
struct EnumNames {
    std::array<std::string_view, Count> names;

    constexpr std::string_view name(Enum value) const { return names.at(static_cast<std::size_t>(value)); }

    constexpr std::optional<Enum> parse(std::string_view text) const
    {
        const auto found = std::find(names.begin(), names.end(), text);
        if (found == names.end())
            return std::nullopt;
        return static_cast<Enum>(found - names.begin());
    }
};

/// Takes the enum's last value, so that a missing or extra name does not compile.
template <auto Last, typename... Names>
constexpr auto enumNames(Names... names)
{
    static_assert(sizeof...(Names) == static_cast<std::size_t>(Last) + 1, "Each value needs exactly one name.");
    return EnumNames<decltype(Last), sizeof...(Names)>{{names...}};
}

} // namespace playscope
