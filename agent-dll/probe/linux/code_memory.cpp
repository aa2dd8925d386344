#include "agent-dll/probe/system.h"

#include <linux/membarrier.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <map>

namespace playscope::agent::probe {
namespace {

constexpr std::int64_t kPage = 4096;
constexpr std::int64_t kLowestAddress = 1 << 20;
constexpr std::int64_t kAlignment = 16;
constexpr std::int64_t kMaxAttempts = 32;
constexpr int kAllAccess = PROT_READ | PROT_WRITE | PROT_EXEC;

std::byte* pointerTo(std::int64_t address)
{
    return reinterpret_cast<std::byte*>(address); // NOLINT(performance-no-int-to-ptr)
}

std::int64_t roundedUp(std::int64_t value, std::int64_t unit)
{
    return (value + unit - 1) / unit * unit;
}

bool mapExactly(std::int64_t start, std::int64_t size)
{
    void* mapped = ::mmap(pointerTo(start), size, kAllAccess, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0);
    // An old kernel takes the address as a hint.
    if (mapped != MAP_FAILED && mapped != pointerTo(start))
        ::munmap(mapped, size);
    return mapped == pointerTo(start);
}

bool membarrier(int command)
{
    return ::syscall(SYS_membarrier, command, 0, 0) == 0;
}

} // namespace

std::byte* claimCode(Addresses addresses, std::size_t size)
{
    // What is left of each mapping, from its first free byte to its end.
    static auto& unused = *new std::map<std::int64_t, std::int64_t>;
    const auto take = [size](std::int64_t start, std::int64_t end) {
        if (const std::int64_t rest = roundedUp(start + static_cast<std::int64_t>(size), kAlignment); rest < end)
            unused.emplace(rest, end);
        return pointerTo(start);
    };

    if (addresses.stride == 1) {
        auto room = unused.lower_bound(addresses.first);
        while (room != unused.end() && room->first < addresses.first + addresses.count) {
            const auto [start, end] = *room;
            room = unused.erase(room);
            if (end - start >= static_cast<std::int64_t>(size))
                return take(start, end);
        }
    }

    // From the middle, which the most neighbours can reach as well, and then evenly over the rest.
    const std::int64_t attempts = std::min(addresses.count, kMaxAttempts);
    const bool isWide = addresses.stride == 1 && addresses.count > 4 * kPage;
    for (std::int64_t attempt = 0; attempt < attempts; ++attempt) {
        const std::int64_t index = (addresses.count / 2 + attempt * (addresses.count / attempts)) % addresses.count;
        std::int64_t start = addresses.first + index * addresses.stride;
        if (start < kLowestAddress)
            continue;
        if (isWide)
            start = roundedUp(start, kPage);
        const std::int64_t page = start / kPage * kPage;
        const std::int64_t end = roundedUp(start + static_cast<std::int64_t>(size), kPage) +
                                 (isWide && addresses.count > 1024 * kPage ? 15 * kPage : 0);
        if (start < addresses.first + addresses.count * addresses.stride && mapExactly(page, end - page))
            return take(start, end);
    }
    return nullptr;
}

bool makeWritable(std::span<std::byte> code)
{
    const std::size_t offset = reinterpret_cast<std::uintptr_t>(code.data()) % kPage;
    return ::mprotect(code.data() - offset, code.size() + offset, kAllAccess) == 0;
}

bool prepareToSynchronise()
{
    static const bool isRegistered = membarrier(MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED_SYNC_CORE);
    return isRegistered;
}

void synchroniseCores()
{
    membarrier(MEMBARRIER_CMD_PRIVATE_EXPEDITED_SYNC_CORE);
}

std::byte* reserveMemory(std::size_t size)
{
    void* memory = ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return memory == MAP_FAILED ? nullptr : static_cast<std::byte*>(memory);
}

void discardMemory(std::span<std::byte> memory)
{
    ::madvise(memory.data(), memory.size(), MADV_DONTNEED);
}

} // namespace playscope::agent::probe
