#pragma once

// What the probe needs from the operating system.

#include "protocol/error.h"

#include <span>

namespace playscope::agent::probe {

/// The addresses `first + n * stride`, for n below `count`.
struct Addresses {
    std::int64_t first = 0;
    std::int64_t stride = 1;
    std::int64_t count = 1;
};

/// Writable, executable memory that starts at one of these addresses and is never freed. Null if all are taken.
/// One thread at a time.
std::byte* claimCode(Addresses addresses, std::size_t size);
bool makeWritable(std::span<std::byte> code);
/// Call before the first patch; it can take some milliseconds. False if the system cannot do `synchroniseCores`.
bool prepareToSynchronise();
/// When this returns, no core of the process runs instructions that it fetched before the call.
void synchroniseCores();

/// Makes a breakpoint at `address` continue at `destination`, from now on. Fails with the reason, as a clause.
/// One thread at a time.
Result<void> routeTrap(const std::byte* address, const std::byte* destination);

/// Zeroed memory that takes up room only where it is written. Null if there is none.
std::byte* reserveMemory(std::size_t size);
/// Gives back the room. The memory reads as zeros afterwards.
void discardMemory(std::span<std::byte> memory);

/// Of the calling thread. The stack is empty if it is not known.
std::span<std::byte> currentStack();
std::uint32_t currentThreadId();
/// Empty once the thread has ended.
std::string nameOfThread(std::uint32_t id);

/// Calls a function as a thread ends, with the value that the thread set.
class ThreadEndHook {
public:
    explicit ThreadEndHook(void (*onEnd)(void* value));
    /// Takes no lock.
    void set(void* value) const;

private:
    unsigned m_key = 0;
};

} // namespace playscope::agent::probe
