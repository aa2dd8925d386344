#pragma once

#include <optional>
#include <string>
#include <variant>

namespace playscope::demo {

struct Options {
    bool headless = false;
    bool release = false;
    /// When given, it overrides the game's `Application.targetFrameRate`.
    std::optional<int> fps;
    int objects = 0;
    /// 0 runs until the game quits.
    long long frames = 0;
    int startDelayMs = 0;
    std::string assembly;
    std::string runtime = "boehm";
    std::string unity = "2021.3";
};

/// Returns the options, or the exit status once the help or a usage error has been printed.
std::variant<Options, int> parseOptions(int argc, char** argv);

} // namespace playscope::demo
