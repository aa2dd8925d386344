#include "gateway/system/text.h"

#include <fmt/core.h>

#include <bit>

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
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text.front());
        const auto ones = static_cast<std::size_t>(std::countl_one(lead));
        char32_t character = lead & (0x7FU >> ones);
        std::size_t length = 1;
        for (; length < ones && length < text.size() && isContinuation(text[length]); ++length)
            character = character << 6 | (text[length] & 0x3F);

        if (ones == 1 || ones > 4 || length < ones)
            safe += "\uFFFD";
        else if (steersTerminal(character))
            safe += fmt::format("\\u{:04x}", static_cast<unsigned>(character));
        else
            safe += text.substr(0, length);
        text.remove_prefix(length);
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
