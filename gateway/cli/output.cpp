#include "gateway/cli/output.h"

#include "gateway/system/local_time.h"
#include "gateway/system/process.h"
#include "gateway/system/text.h"

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace playscope::gateway {
namespace {

std::size_t widthOf(std::string_view text)
{
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

} // namespace

void printLine(std::string_view text)
{
    fmt::print("{}\n", printable(text));
}

void printNote(std::string_view text)
{
    fmt::print(stderr, "{}\n", printable(text));
}

void printJson(const Json& value)
{
    std::istringstream text(value.dump(outputIsTerminal() ? 2 : -1, ' ', false, Json::error_handler_t::replace));
    for (std::string line; std::getline(text, line);)
        printLine(line);
}

void printErrorAsJson(const Error& error)
{
    printJson({{"error", {{"code", nameOf(error.code)}, {"message", error.message}}}});
}

std::string timeText(std::int64_t unixMilliseconds)
{
    return fmt::format("{:%Y-%m-%d %H:%M:%S}", localTime(static_cast<std::time_t>(unixMilliseconds / 1000)));
}

void Table::add(std::vector<std::string> cells)
{
    m_widths.resize(std::max(m_widths.size(), cells.size()));
    for (std::size_t column = 0; column < cells.size(); ++column) {
        cells[column] = printable(cells[column]);
        m_widths[column] = std::max(m_widths[column], widthOf(cells[column]));
    }
    m_rows.push_back(std::move(cells));
}

void Table::print()
{
    constexpr std::size_t kGap = 2;
    for (const std::vector<std::string>& cells : std::exchange(m_rows, {})) {
        std::string line;
        for (std::size_t column = 0; column < cells.size(); ++column)
            line.append(cells[column]).append(m_widths[column] - widthOf(cells[column]) + kGap, ' ');
        printLine(line.erase(line.find_last_not_of(' ') + 1));
    }
}

} // namespace playscope::gateway
