#include "agent-dll/probe/patch.h"

#include "agent-dll/probe/code_space.h"
#include "agent-dll/probe/probe.h"
#include "agent-dll/probe/system.h"

#include <atomic>
#include <cstring>

namespace playscope::agent::probe {
namespace {

#ifdef __aarch64__
/// Returns whether the instruction differs. One that another tool has replaced meanwhile is left to it.
bool change(std::byte* address, const Patch::Bytes& from, const Patch::Bytes& to)
{
    std::uint32_t instruction = 0;
    std::memcpy(&instruction, to.data(), sizeof(instruction));
    return from != to && std::memcmp(address, from.data(), sizeof(instruction)) == 0 &&
           writeCode(address, {&instruction, 1});
}
#else
/// Writes only the bytes that differ. Returns whether there were any.
bool change(std::byte* address, const Patch::Bytes& from, const Patch::Bytes& to)
{
    std::size_t first = 0;
    std::size_t end = to.size();
    while (first < end && from[first] == to[first])
        ++first;
    while (first < end && from[end - 1] == to[end - 1])
        --end;
    const std::size_t size = end - first;
    if (size == 0)
        return false;

    std::byte* start = address + first;
    if (fitsOneWord(start, size)) {
        // The runtime may be patching a call in the same word.
        const std::size_t shift = reinterpret_cast<std::uintptr_t>(start) % sizeof(std::uint64_t);
        std::uint64_t flips = 0;
        for (std::size_t index = 0; index < size; ++index)
            flips |= static_cast<std::uint64_t>(from[first + index] ^ to[first + index]) << (8 * (shift + index));
        std::atomic_ref(*reinterpret_cast<std::uint64_t*>(start - shift)).fetch_xor(flips);
    } else if (size == sizeof(std::uint16_t)) {
        // A constant size makes it one store.
        std::memcpy(start, &to[first], sizeof(std::uint16_t));
    } else {
        std::memcpy(start, &to[first], size);
    }
    return true;
}
#endif

void step(std::span<const Patch* const> patches, std::size_t from, std::size_t to)
{
    bool changed = false;
    for (const Patch* patch : patches)
        changed |= change(patch->address, patch->states[from], patch->states[to]);
    if (changed)
        synchroniseCores();
}

} // namespace

Result<void> checkPatching()
{
    static const bool hasCodeMemory = [] {
        // Around the agent itself, since a program may have reserved any fixed range.
        static const std::byte owner{};
        constexpr std::int64_t kReach = std::int64_t{1} << 37;
        const bool isClaimed = claimCode({addressOf(&owner) - kReach, 1, 2 * kReach}, 1, &owner) != nullptr;
        releaseCode(&owner);
        return isClaimed;
    }();
    if (!hasCodeMemory)
        return cannotProbe("the system does not let it make or change executable memory");
    if (!prepareToSynchronise())
        return cannotProbe("the system has no membarrier call, without which running code cannot be changed safely");
    return {};
}

void applyPatches(std::span<const Patch* const> patches)
{
    for (std::size_t state = 1; state < Patch::kStates; ++state)
        step(patches, state - 1, state);
}

void revertPatches(std::span<const Patch* const> patches)
{
    for (std::size_t state = Patch::kStates - 1; state > 0; --state)
        step(patches, state, state - 1);
}

} // namespace playscope::agent::probe
