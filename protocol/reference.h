#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace playscope {

/// A reference is opaque to clients. The gateway reads only the target from it, to route a call; the token means
/// something only to that target's agent.
struct ReferenceParts {
    std::string_view target;
    std::string_view token;
};

std::string makeReference(std::string_view target, std::string_view token);
std::optional<ReferenceParts> splitReference(std::string_view reference);

} // namespace playscope
