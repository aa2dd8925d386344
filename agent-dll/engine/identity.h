#pragma once

// Plain values that name things in the engine. Unlike objects, they may be kept and passed between threads.

#include <cstdint>
#include <string_view>

namespace playscope::agent {

/// An instance id or, from Unity 6000.5, a 64-bit EntityId.
using InstanceId = std::int64_t;

/// The bytes of a Scene struct.
enum class SceneHandle : std::uint64_t {};

enum class Location : std::uint8_t { Scene, Asset, Hidden };

constexpr std::string_view nameOf(Location location)
{
    return location == Location::Scene ? "scene" : (location == Location::Asset ? "asset" : "hidden");
}

/// Stands for the type of a component whose script is gone.
inline constexpr std::string_view kMissingScript = "missing script";

/// A path is cut, from its start, to about this many bytes.
inline constexpr std::size_t kMaxPathBytes = 2048;

} // namespace playscope::agent
