#pragma once

#include "agent-dll/trace/code_runtime.h"

#include <memory>

namespace playscope::agent::mono {

// What tracing requires of Mono on top of mono_api.h, in the same form.
#define PLAYSCOPE_MONO_CODE_FUNCTIONS(FUNCTION)                                                                        \
    FUNCTION(method_full_name, char*(Method*, Bool))                                                                   \
    FUNCTION(profiler_set_call_instrumentation_filter_callback, void(Profiler*, int (*)(void*, Method*)))              \
    FUNCTION(profiler_set_exception_throw_callback, void(Profiler*, void (*)(void*, Object*)))                         \
    FUNCTION(profiler_set_jit_begin_callback, void(Profiler*, MethodCallback))                                         \
    FUNCTION(profiler_set_jit_done_callback, void(Profiler*, void (*)(void*, Method*, JitInfo*)))                      \
    FUNCTION(profiler_set_jit_failed_callback, void(Profiler*, MethodCallback))                                        \
    FUNCTION(profiler_set_method_exception_leave_callback, void(Profiler*, void (*)(void*, Method*, Object*)))         \
    FUNCTION(profiler_set_method_free_callback, void(Profiler*, MethodCallback))                                       \
    FUNCTION(profiler_set_thread_started_callback, void(Profiler*, void (*)(void*, std::uintptr_t)))                   \
    FUNCTION(signature_get_call_conv, std::uint32_t(Signature*))

/// Null if this Mono lacks one of them. It touches nothing in Mono yet.
std::unique_ptr<CodeRuntime> openCodeRuntime(Runtime& runtime, const FindExport& findExport);

} // namespace playscope::agent::mono
