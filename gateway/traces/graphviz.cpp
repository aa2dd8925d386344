#include "gateway/traces/graphviz.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

#include <mutex>

namespace playscope::gateway {
namespace {

#ifdef _WIN32
constexpr const char* kHowToInstall = "Install it with its bin folder in PATH";

void* findFunction(const char* name)
{
    for (const wchar_t* file : {L"gvc.dll", L"cgraph.dll"}) {
        const HMODULE library = ::LoadLibraryW(file);
        if (const FARPROC address = library ? ::GetProcAddress(library, name) : nullptr)
            return reinterpret_cast<void*>(address);
    }
    return nullptr;
}
#else
#ifdef __APPLE__
constexpr const char* kHowToInstall = "Install it (brew install graphviz)";
constexpr const char* kGraphvizFiles[] = {"/opt/homebrew/lib/libgvc.dylib", "/usr/local/lib/libgvc.dylib"};
#else
constexpr const char* kHowToInstall = "Install it (libgvc6 on Debian)";
// The portable archive has the first, and its libraries must not be mixed with those of a system's later release.
constexpr const char* kGraphvizFiles[] = {"libgvc.so.6", "libgvc.so.7"};
#endif

void* findFunction(const char* name)
{
    static void* const first = ::dlopen(kGraphvizFiles[0], RTLD_NOW);
    static void* const library = first ? first : ::dlopen(kGraphvizFiles[1], RTLD_NOW);
    return library ? ::dlsym(library, name) : nullptr;
}
#endif

struct Graphviz {
    template <typename Function>
    Function* find(const char* name)
    {
        void* address = findFunction(name);
        isWhole &= address != nullptr;
        return reinterpret_cast<Function*>(address);
    }

    bool isWhole = true;
    void* (*read)(const char*) = find<void*(const char*)>("agmemread");
    int (*close)(void*) = find<int(void*)>("agclose");
    void* (*newContext)() = find<void*()>("gvContext");
    int (*layOut)(void*, void*, const char*) = find<int(void*, void*, const char*)>("gvLayout");
    int (*freeLayout)(void*, void*) = find<int(void*, void*)>("gvFreeLayout");
    // Older releases write only the low half of the size.
    int (*render)(void*, void*, const char*, char**,
                  std::size_t*) = find<int(void*, void*, const char*, char**, std::size_t*)>("gvRenderData");
    void (*freeRendering)(char*) = find<void(char*)>("gvFreeRenderData");
    void* context = isWhole ? newContext() : nullptr;
};

} // namespace

Result<std::string> renderGraph(const std::string& dot, const char* format)
{
    // Graphviz keeps its state in globals.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    static const Graphviz graphviz;
    if (!graphviz.context) {
        return fail(ErrorCode::ExportFailed, std::string("Graphviz's library is not installed. ") + kHowToInstall +
                                                 " and restart the gateway, or export as DOT.");
    }

    Result<std::string> rendered =
        fail(ErrorCode::ExportFailed, "Graphviz could not lay out the graph. Ask for fewer edges.");
    void* graph = graphviz.read(dot.c_str());
    if (!graph)
        return rendered;
    if (graphviz.layOut(graphviz.context, graph, "dot") == 0) {
        char* bytes = nullptr;
        std::size_t size = 0;
        if (graphviz.render(graphviz.context, graph, format, &bytes, &size) == 0)
            rendered = std::string(bytes, size);
        graphviz.freeRendering(bytes);
        graphviz.freeLayout(graphviz.context, graph);
    }
    graphviz.close(graph);
    return rendered;
}

} // namespace playscope::gateway
