#pragma once

#include "app/shell/theme.h"
#include "protocol/error.h"

#include <QByteArray>

#include <filesystem>

namespace playscope::app {

/// What the workbench keeps between runs.
struct Settings {
    /// Nothing until the person chooses one.
    std::optional<Theme> theme;
    QByteArray geometry;
    QByteArray layout;

    /// A file that is missing, damaged or of another version gives the defaults.
    static Settings load(const std::filesystem::path& file);
    Result<void> save(const std::filesystem::path& file) const;
};

} // namespace playscope::app
