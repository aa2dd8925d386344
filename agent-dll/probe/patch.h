#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace playscope::agent::probe {

/// The replacement of one instruction, as a series of states. A thread may run the code in any of them, and while it
/// goes from one to the next. The first is the original.
struct Patch {
    static constexpr std::size_t kStates = 4;
    using Bytes = std::array<std::uint8_t, 8>;

    std::byte* address = nullptr;
    std::array<Bytes, kStates> states{};
};

/// Takes all patches through their states together, forwards or back. Other threads may be running the code.
void applyPatches(std::span<const Patch* const> patches);
void revertPatches(std::span<const Patch* const> patches);

/// Whether `size` bytes at `address` can be changed by one store to an aligned word.
inline bool fitsOneWord(const std::byte* address, std::size_t size)
{
    return reinterpret_cast<std::uintptr_t>(address) % sizeof(std::uint64_t) + size <= sizeof(std::uint64_t);
}

} // namespace playscope::agent::probe
