#pragma once

#include <string>
#include <string_view>

namespace playscope::gateway {

/// At most `maxBytes` of UTF-8 text, cut between characters and ending in "..." if anything was left out.
std::string shortened(std::string_view text, std::size_t maxBytes);

/// `text` with each character that could steer a terminal written as `\uXXXX`, and each broken sequence as U+FFFD.
/// Compact JSON keeps its meaning.
std::string printable(std::string_view text);

/// The game chooses these texts, and a spreadsheet would run one that starts like a formula.
std::string csvCell(std::string_view text);

/// As in `1 step` and `2 steps`.
std::string counted(std::size_t count, std::string_view noun);

/// Appends `item` to a list that is separated by commas.
void addToList(std::string& list, std::string_view item);

} // namespace playscope::gateway
