#pragma once

#include <string_view>

namespace playscope {

/// The product's version, such as "0.1.0".
std::string_view version();

} // namespace playscope
