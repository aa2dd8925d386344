#pragma once

namespace playscope::app {

enum class Theme { Light, Dark };

/// The theme that is closest to the application's palette: at first the desktop's, and then the one applied.
Theme currentTheme();
/// Gives the whole application its style and the theme's palette.
void applyTheme(Theme theme);

} // namespace playscope::app
