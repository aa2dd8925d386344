#pragma once

#include <QString>

#include <filesystem>
#include <string_view>

namespace playscope::app {

inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString pathText(const std::filesystem::path& path)
{
    return QString::fromStdU16String(path.u16string());
}

/// The name that a value of one of the protocol's enums has on the link.
template <typename Enum>
QString wireName(Enum value)
{
    return toQString(nameOf(value));
}

} // namespace playscope::app
