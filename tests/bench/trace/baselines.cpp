// What a trace's cost is read against. Mono loads this as a profiler, and the benchmark calls it for the floor.

#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <cstring>

namespace {

struct Entry {
    std::uint64_t ticks;
    const void* method;
};

std::array<Entry, 1 << 16> ring;
std::size_t written = 0;
const char* (*nameOf)(void* method) = nullptr;

void store(const void* method)
{
    ring[written++ % ring.size()] = {__builtin_ia32_rdtsc(), method};
    asm volatile("" : : "r"(ring.data()) : "memory");
}

template <typename Function>
Function* find(const char* name)
{
    return reinterpret_cast<Function*>(::dlsym(RTLD_DEFAULT, name));
}

} // namespace

/// Nanoseconds for two clock reads and two ring stores.
extern "C" [[gnu::visibility("default")]] double playscope_trace_floor()
{
    constexpr int kCalls = 50'000;
    double best = 1e9;
    for (int round = 0; round < 40; ++round) {
        const auto start = std::chrono::steady_clock::now();
        for (int call = 0; call < kCalls; ++call) {
            store(&best);
            store(&best);
        }
        const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
        best = std::min(best, taken.count() / kCalls);
    }
    return best;
}

/// Has Mono's own instrumentation do the same two stores around each call of a method named Add, with no arguments.
extern "C" [[gnu::visibility("default")]] void mono_profiler_init_baselines(const char* /*options*/)
{
    constexpr int kEnterAndLeave = (1 << 1) | (1 << 3);
    nameOf = find<const char*(void*)>("mono_method_get_name");
    void* profiler = find<void*(void*)>("mono_profiler_create")(nullptr);
    find<void(void*, int (*)(void*, void*))>("mono_profiler_set_call_instrumentation_filter_callback")(
        profiler, [](void*, void* method) { return std::strcmp(nameOf(method), "Add") == 0 ? kEnterAndLeave : 0; });
    for (const char* setter : {"mono_profiler_set_method_enter_callback", "mono_profiler_set_method_leave_callback"})
        find<void(void*, void (*)(void*, void*, void*))>(setter)(profiler,
                                                                 [](void*, void* method, void*) { store(method); });
}
