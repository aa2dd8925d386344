#include "gateway/system/text.h"

#include <boost/locale/utf.hpp>
#include <fmt/core.h>

#include <algorithm>

namespace playscope::gateway {
namespace {

bool isContinuation(char byte)
{
    return (byte & 0xC0) == 0x80;
}

bool steersTerminal(char32_t character)
{
    const bool isControl = character < 0x20 || (character >= 0x7F && character <= 0x9F);
    const bool reordersText =
        (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    return isControl || reordersText;
}

} // namespace

std::string shortened(std::string_view text, std::size_t maxBytes)
{
    constexpr std::string_view kMark = "...";
    if (text.size() <= maxBytes)
        return std::string(text);
    std::size_t end = maxBytes - kMark.size();
    while (end > 0 && isContinuation(text[end]))
        --end;
    return std::string(text.substr(0, end)).append(kMark);
}

std::string printable(std::string_view text)
{
    std::string safe;
    safe.reserve(text.size());
    namespace utf = boost::locale::utf;
    for (auto position = text.begin(); position != text.end();) {
        const auto start = position;
        const utf::code_point character = utf::utf_traits<char>::decode(position, text.end());
        if (character == utf::illegal || character == utf::incomplete) {
            safe += "\uFFFD";
            position = std::find_if_not(start + 1, text.end(), isContinuation);
        } else if (steersTerminal(character)) {
            safe += fmt::format("\\u{:04x}", character);
        } else {
            safe.append(start, position);
        }
    }
    return safe;
}

std::string csvCell(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const bool isNumber =
        text.size() > 1 && text.find_first_not_of("0123456789.", 1) == std::string_view::npos && text[0] == '-';
    const bool isRisky = first != std::string_view::npos && !isNumber &&
                         (first != 0 || std::string_view("=+-@").find(text[first]) != std::string_view::npos);
    std::string cell = isRisky ? "\"'" : "\"";
    for (const char character : text) {
        if (character == '"')
            cell += '"';
        cell += character;
    }
    cell += '"';
    return cell;
}

std::string counted(std::size_t count, std::string_view noun)
{
    return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

void addToList(std::string& list, std::string_view item)
{
    list.append(list.empty() ? "" : ", ").append(item);
}

} // namespace playscope::gateway
