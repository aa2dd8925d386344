// `playscope launch` preloads this library into a program and all that it starts. In a Unity player it waits for the
// engine to start its scripting runtime, and loads the agent just before. In a program that is linked to Mono, such as
// `mono` itself, it loads the agent at once. In any other process it does nothing.
// It uses the C library alone, and exports nothing.

#include "agent-dll/entry.h"
#include "agent-dll/loader/elf_imports.h"

#include <dlfcn.h>
#include <unistd.h>

#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace playscope::loader {
namespace {

using Lookup = void* (*)(void*, const char*);
using MonoInit = void* (*)(const char*, const char*);
using MonoInvoke = void* (*)(void*, void*, void**, void**);

constexpr const char* kMonoInit = "mono_jit_init_version";
constexpr const char* kMonoInvoke = "mono_runtime_invoke";
constexpr const char* kIl2cppInit = "il2cpp_init";

void* engineLookup = nullptr;
void* monoLibrary = nullptr;
MonoInit monoInit = nullptr;
MonoInvoke monoInvoke = nullptr;
decltype(&playscope_agent_observe) observe = nullptr;
/// Found at load time: the path that we were loaded by may be relative, and the game may change its folder.
char agentPath[PATH_MAX + 32];

void findAgent()
{
    Dl_info self{};
    if (::dladdr(reinterpret_cast<void*>(&findAgent), &self) != 0 && ::realpath(self.dli_fname, agentPath)) {
        char* name = std::strrchr(agentPath, '/') + 1;
        std::snprintf(name, sizeof(agentPath) - static_cast<std::size_t>(name - agentPath), "libplayscope-agent.so");
    }
}

void startAgent(const char* backend, void* library, bool hasEngine)
{
    static bool started = false;
    if (started)
        return;
    started = true;

    void* agent = ::dlopen(agentPath, RTLD_NOW | RTLD_LOCAL);
    void* start = agent ? ::dlsym(agent, "playscope_agent_start") : nullptr;
    if (!start) {
        std::fprintf(stderr, "playscope: the game runs without the agent, which did not load: %s\n", ::dlerror());
        return;
    }
    reinterpret_cast<decltype(&playscope_agent_start)>(start)(backend, library, hasEngine);
    observe = reinterpret_cast<decltype(observe)>(::dlsym(agent, "playscope_agent_observe"));
}

/// The engine has set Mono's allocator and options by now, which it had not when it looked this function up.
void* initialiseMono(const char* domainName, const char* runtimeVersion)
{
    startAgent("mono", monoLibrary, true);
    return monoInit(domainName, runtimeVersion);
}

/// Mono's own event for an invocation has no arguments, and the game's log is in those.
void* invokeInMono(void* method, void* self, void** arguments, void** exception)
{
    if (observe)
        observe(method, arguments);
    return monoInvoke(method, self, arguments, exception);
}

[[gnu::noinline]] void* lookUpAndWrap(void* library, const char* name)
{
    void* found = reinterpret_cast<Lookup>(engineLookup)(library, name);
    if (found && std::strcmp(name, kMonoInit) == 0) {
        monoLibrary = library;
        monoInit = reinterpret_cast<MonoInit>(found);
        return reinterpret_cast<void*>(&initialiseMono);
    }
    if (found && std::strcmp(name, kMonoInvoke) == 0) {
        monoInvoke = reinterpret_cast<MonoInvoke>(found);
        return reinterpret_cast<void*>(&invokeInMono);
    }
    if (found)
        startAgent("il2cpp", library, true);
    return found;
}

/// Stands in for the engine's dlsym. The last call must stay a tail call: dlsym finds the scope of RTLD_NEXT and
/// RTLD_DEFAULT from its return address.
void* lookUp(void* library, const char* name)
{
    if (std::strcmp(name, kMonoInit) == 0 || std::strcmp(name, kMonoInvoke) == 0 || std::strcmp(name, kIl2cppInit) == 0)
        return lookUpAndWrap(library, name);
    return reinterpret_cast<Lookup>(engineLookup)(library, name);
}

/// Before 2019.2 the engine is in the executable, known by the `<name>_Data` folder beside it.
bool isMonolithicPlayer()
{
    char path[PATH_MAX + 32] = {};
    if (::readlink("/proc/self/exe", path, PATH_MAX) <= 0)
        return false;
    char* extension = std::strrchr(std::strrchr(path, '/'), '.');
    char* end = extension ? extension : path + std::strlen(path);
    std::snprintf(end, sizeof(path) - static_cast<std::size_t>(end - path), "_Data/Managed");
    return ::access(path, F_OK) == 0;
}

[[gnu::constructor]] void install()
{
    engineLookup = reinterpret_cast<void*>(&::dlsym);
    void* hook = reinterpret_cast<void*>(&lookUp);
    if (redirectImport("UnityPlayer.so", "dlsym", hook, &engineLookup) ||
        (isMonolithicPlayer() && redirectImport("", "dlsym", hook, &engineLookup))) {
        findAgent();
    } else if (::dlsym(RTLD_DEFAULT, kMonoInit)) {
        findAgent();
        startAgent("mono", RTLD_DEFAULT, false);
    } else {
        // The program would find our failed look-up in its own next call of dlerror.
        ::dlerror();
    }
}

} // namespace
} // namespace playscope::loader
