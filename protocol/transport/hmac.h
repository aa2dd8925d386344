#pragma once

#include <string>
#include <string_view>

namespace playscope {

/// The 32 raw bytes of the digest.
std::string sha256(std::string_view bytes);
std::string hmacSha256(std::string_view key, std::string_view message);

} // namespace playscope
