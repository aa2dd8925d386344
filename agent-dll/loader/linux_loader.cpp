// `playscope launch` preloads this library into a program and all that it starts. In a Unity player it waits for the
// engine to start its scripting runtime, and loads the agent just before. In any other process it does nothing.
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

void* engineLookup = nullptr;
void* monoLibrary = nullptr;
MonoInit monoInit = nullptr;
/// Found at load time: the path that we were loaded by may be relative, and the game may change its folder.
char agentPath[PATH_MAX + 32];

void startAgent(const char* backend, void* library)
{
    static bool started = false;
    if (started)
        return;
    started = true;

    void* agent = ::dlopen(agentPath, RTLD_NOW | RTLD_LOCAL);
    void* start = agent ? ::dlsym(agent, "playscope_agent_start") : nullptr;
    if (start)
        reinterpret_cast<decltype(&playscope_agent_start)>(start)(backend, library);
    else
        std::fprintf(stderr, "playscope: the game runs without the agent, which did not load: %s\n", ::dlerror());
}

/// The engine has set Mono's allocator and options by now, which it had not when it looked this function up.
void* initialiseMono(const char* domainName, const char* runtimeVersion)
{
    startAgent("mono", monoLibrary);
    return monoInit(domainName, runtimeVersion);
}

[[gnu::noinline]] void* lookUpInit(void* library, const char* name)
{
    void* found = reinterpret_cast<Lookup>(engineLookup)(library, name);
    if (!found)
        return nullptr;
    if (std::strcmp(name, "il2cpp_init") == 0) {
        startAgent("il2cpp", library);
        return found;
    }
    monoLibrary = library;
    monoInit = reinterpret_cast<MonoInit>(found);
    return reinterpret_cast<void*>(&initialiseMono);
}

/// Stands in for the engine's dlsym. The last call must stay a tail call: dlsym finds the scope of RTLD_NEXT and
/// RTLD_DEFAULT from its return address.
void* lookUp(void* library, const char* name)
{
    if (std::strcmp(name, "mono_jit_init_version") == 0 || std::strcmp(name, "il2cpp_init") == 0)
        return lookUpInit(library, name);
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
    if (!redirectImport("UnityPlayer.so", "dlsym", hook, &engineLookup) &&
        !(isMonolithicPlayer() && redirectImport("", "dlsym", hook, &engineLookup)))
        return;

    Dl_info self{};
    if (::dladdr(hook, &self) != 0 && ::realpath(self.dli_fname, agentPath)) {
        char* name = std::strrchr(agentPath, '/') + 1;
        std::snprintf(name, sizeof(agentPath) - static_cast<std::size_t>(name - agentPath), "libplayscope-agent.so");
    }
}

} // namespace
} // namespace playscope::loader
