// Debian's class library reaches the operating system through libmono-native, which expects to find four
// functions of the runtime in the global scope. A player opens its runtime locally, so they are not there.
// This library depends on libmono-native and defines those four: opening it, also locally, binds
// libmono-native to them, and they forward to whichever runtime the player chose.

#include <dlfcn.h>

namespace {

void (*addInternalCall)(const char*, const void*, int) = nullptr;
void (*setLastError)() = nullptr;
void* (*enterSafeRegion)(void*) = nullptr;
void (*exitSafeRegion)(void*, void*) = nullptr;

template <typename Function>
void find(void* runtime, const char* name, Function& function)
{
    function = reinterpret_cast<Function>(dlsym(runtime, name));
}

} // namespace

#pragma GCC visibility push(default)
extern "C" {

void bindNativeBridge(void* runtime)
{
    find(runtime, "mono_add_internal_call_with_flags", addInternalCall);
    find(runtime, "mono_marshal_set_last_error", setLastError);
    find(runtime, "mono_threads_enter_gc_safe_region_internal", enterSafeRegion);
    find(runtime, "mono_threads_exit_gc_safe_region_internal", exitSafeRegion);
}

void mono_add_internal_call_with_flags(const char* name, const void* method, int cooperative)
{
    addInternalCall(name, method, cooperative);
}

void mono_marshal_set_last_error()
{
    setLastError();
}

void* mono_threads_enter_gc_safe_region_internal(void* stack)
{
    return enterSafeRegion(stack);
}

void mono_threads_exit_gc_safe_region_internal(void* cookie, void* stack)
{
    exitSafeRegion(cookie, stack);
}

} // extern "C"
#pragma GCC visibility pop
