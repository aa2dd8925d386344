// Linked into each program of a sanitized build. The options are here, and not in the environment, since MCP clients
// and launchers start programs with an environment of their own.

#include <sched.h>

#include <cstdarg>
#include <cstdio>
#include <cstdlib>

// A report goes to a file, where run.sh finds it whatever became of the process's output and status.
#define PLAYSCOPE_REPORTING "log_path='" PLAYSCOPE_REPORTS "/report':log_exe_name=1:print_suppressions=0:"

#ifdef PLAYSCOPE_HOSTS_RUNTIME
// Mono gives each thread a signal stack of its own, which the sanitizer would unmap. A collector finds references on
// the real stack only, so locals must not move to a fake one.
#define PLAYSCOPE_SIGNALS "use_sigaltstack=0:"
#define PLAYSCOPE_STACK "detect_stack_use_after_return=0:"
#else
#define PLAYSCOPE_SIGNALS "handle_abort=1:handle_sigill=1:"
#define PLAYSCOPE_STACK "detect_stack_use_after_return=1:"
#endif

#pragma GCC visibility push(default)

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {

void __sanitizer_print_stack_trace();
void __sanitizer_report_error_summary(const char* summary);

const char* __asan_default_options()
{
    return PLAYSCOPE_REPORTING PLAYSCOPE_SIGNALS PLAYSCOPE_STACK "suppressions='" PLAYSCOPE_SUPPRESSIONS
                                                                 "/accesses.txt':check_initialization_order=1";
}

const char* __ubsan_default_options()
{
    return PLAYSCOPE_REPORTING "print_stacktrace=1";
}

const char* __lsan_default_options()
{
    return "suppressions='" PLAYSCOPE_SUPPRESSIONS "/leaks.txt'";
}

const char* __tsan_default_options()
{
    // Which races are ours is decided afterwards, by run.sh. A child of fork would report its parent's threads as
    // leaked.
    return PLAYSCOPE_REPORTING PLAYSCOPE_SIGNALS
        "suppressions='" PLAYSCOPE_SUPPRESSIONS "/races.txt':"
        "exitcode=0:report_thread_leaks=0:second_deadlock_stack=1:atexit_sleep_ms=0";
}

#ifdef PLAYSCOPE_UNDER_THREAD_SANITIZER
int __interceptor_clone(int (*run)(void*), void* stack, int flags, void* argument, ...);

/// QProcess starts a child in its own memory, where the sanitizer takes it for a copy and undoes its own state.
int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept
{
    std::va_list rest;
    va_start(rest, argument);
    int* const descriptor = va_arg(rest, int*);
    va_end(rest);
    return __interceptor_clone(run, stack, flags & ~CLONE_VM, argument, descriptor, nullptr, nullptr);
}
#endif

} // extern "C"

#ifdef _GLIBCXX_ASSERTIONS
/// In place of libstdc++'s, which only prints and aborts. In a game the runtime takes that signal, and leaves no
/// report.
void std::__glibcxx_assert_fail(const char* file, int line, const char* /*function*/, const char* condition) noexcept
{
    char summary[1024];
    std::snprintf(summary, sizeof(summary), "SUMMARY: %s:%d: assertion failed: %s", file, line, condition);
    __sanitizer_print_stack_trace();
    __sanitizer_report_error_summary(summary);
    std::_Exit(EXIT_FAILURE);
}
#endif
// NOLINTEND(bugprone-reserved-identifier)

#pragma GCC visibility pop
