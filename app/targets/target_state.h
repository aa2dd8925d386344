#pragma once

#include <cstdint>

// This has a file of its own because lupdate takes it for the start of a class, and loses the namespace after it.
namespace playscope {
enum class TargetState : std::uint8_t;
}
