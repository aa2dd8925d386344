#include "resources/demo/player/scripting.h"

#include "resources/demo/player/profiler.h"

#include <dlfcn.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace playscope::demo {
namespace {

/// Converts to the type of the function pointer that it initialises.
struct Symbol {
    void* address;

    template <typename Function>
    operator Function*() const
    {
        return reinterpret_cast<Function*>(address);
    }
};

void* openRuntime(const std::string& runtime)
{
    const bool packaged = runtime == "boehm" || runtime == "sgen";
    const std::string file = packaged ? "libmono" + runtime + "-2.0.so.1" : runtime;
    void* library = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (!library)
        throw std::runtime_error(std::string("cannot open the Mono runtime: ") + dlerror());
    return library;
}

void bridgeNativeLibrary(const std::filesystem::path& playerFolder, void* runtime)
{
    // It fails to open only where libmono-native is absent, and then no class library asks for that.
    if (void* bridge = dlopen((playerFolder / "libNativeBridge.so").c_str(), RTLD_NOW | RTLD_LOCAL))
        reinterpret_cast<void (*)(void*)>(dlsym(bridge, "bindNativeBridge"))(runtime);
}

/// The folder of a Mono that has been copied whole, with lib/, etc/ and bin/ in it. Empty for the system's.
std::filesystem::path copiedRuntimeFolder(const void* function)
{
    Dl_info library{};
    dladdr(function, &library);
    const std::filesystem::path folder = std::filesystem::canonical(library.dli_fname).parent_path().parent_path();
    const bool isCopy =
        std::filesystem::exists(folder / "etc/mono/config") && std::filesystem::exists(folder / "lib/mono/4.5");
    return isCopy ? folder : std::filesystem::path();
}

std::string contentsOf(const std::string& path)
{
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

} // namespace

struct Scripting::Api {
    void* library;

    /// A process has one runtime, and a player keeps its functions in global variables.
    static const Api& load(const std::string& runtime)
    {
        static const Api api{openRuntime(runtime)};
        return api;
    }

    Symbol find(const char* name) const
    {
        void* address = dlsym(library, name);
        if (!address)
            throw std::runtime_error(std::string("the runtime is not a Mono library: it lacks ") + name);
        return {address};
    }

    void* (*jitInitVersion)(const char*, const char*) = find("mono_jit_init_version");
    void (*jitCleanup)(void*) = find("mono_jit_cleanup");
    int (*maxGeneration)() = find("mono_gc_max_generation");
    void (*configParse)(const char*) = find("mono_config_parse");
    void (*configParseMemory)(const char*) = find("mono_config_parse_memory");
    void (*setDirs)(const char*, const char*) = find("mono_set_dirs");
    void (*setAssembliesPath)(const char*) = find("mono_set_assemblies_path");
    void (*addInternalCall)(const char*, const void*) = find("mono_add_internal_call");
    void* (*threadCurrent)() = find("mono_thread_current");
    void (*threadSetMain)(void*) = find("mono_thread_set_main");
    void* (*domainCreate)(const char*, const char*) = find("mono_domain_create_appdomain");
    void (*domainSetConfig)(void*, const char*, const char*) = find("mono_domain_set_config");
    int (*domainSet)(void*, int) = find("mono_domain_set");
    void (*domainUnload)(void*) = find("mono_domain_unload");
    void* (*assemblyOpen)(void*, const char*) = find("mono_domain_assembly_open");
    void* (*assemblyImage)(void*) = find("mono_assembly_get_image");
    void* (*classFromName)(void*, const char*, const char*) = find("mono_class_from_name");
    MonoMethod* (*methodFromName)(void*, const char*, int) = find("mono_class_get_method_from_name");
    void* (*runtimeInvoke)(MonoMethod*, void*, void* const*, void**) = find("mono_runtime_invoke");
    MonoString* (*objectToString)(void*, void**) = find("mono_object_to_string");
    MonoString* (*stringNew)(void*, const char*) = find("mono_string_new");
    char* (*stringToUtf8)(MonoString*) = find("mono_string_to_utf8");
    void (*free)(void*) = find("mono_free");
    MonoString* (*stringNewUtf16)(void*, const char16_t*, std::int32_t) = find("mono_string_new_utf16");
    const char16_t* (*stringChars)(MonoString*) = find("mono_string_chars");
    int (*stringLength)(MonoString*) = find("mono_string_length");
    void* (*imageFromData)(char*, std::uint32_t, int, int*, int,
                           const char*) = find("mono_image_open_from_data_with_name");
    void (*imageClose)(void*) = find("mono_image_close");
    void* (*assemblyFromImage)(void*, const char*, int*, int) = find("mono_assembly_load_from_full");
    void (*debugInit)(int) = find("mono_debug_init");
    void (*debugOpenImage)(void*, const char*, int) = find("mono_debug_open_image_from_memory");
    void (*dllMapInsert)(void*, const char*, const char*, const char*, const char*) = find("mono_dllmap_insert");
    int (*setMainArguments)(int, char**) = find("mono_runtime_set_main_args");
};

Scripting::Scripting(const std::string& runtime, const std::filesystem::path& playerFolder,
                     const std::filesystem::path& managedFolder, bool isEditor)
    : m_api(&Api::load(runtime)), m_managedFolder(managedFolder)
{
    // Unity's Mono stops threads with signals. Debian's default is partly cooperative, and aborts in
    // embedding calls such as mono_domain_unload.
    setenv("MONO_THREADS_SUSPEND", "preemptive", 1);
    // After a crash Mono would otherwise attach a debugger to itself, which takes seconds.
    setenv("MONO_DEBUG", "no-gdb-backtrace", 0);
    bridgeNativeLibrary(playerFolder, m_api->library);

    // Mono would look in /usr. The Editor runs that Mono's compiler too.
    if (const auto copy = copiedRuntimeFolder(reinterpret_cast<const void*>(m_api->setDirs)); !copy.empty()) {
        m_api->setDirs((copy / "lib").c_str(), (copy / "etc").c_str());
        const char* path = std::getenv("PATH");
        setenv("PATH", ((copy / "bin").string() + ':' + (path ? path : "/usr/bin:/bin")).c_str(), 1);
    }
    m_api->setAssembliesPath(m_managedFolder.c_str());
    m_api->configParse(nullptr);
    // As in Unity, an exception that ends a worker thread does not end the player.
    m_api->configParseMemory(R"(<configuration><legacyUnhandledExceptionPolicy enabled="1"/></configuration>)");
    constexpr int kMonoDebugFormat = 1;
    if (isEditor) {
        m_api->debugInit(kMonoDebugFormat);
        prepareAllocationSamples(m_api->library);
    }
    m_rootDomain = m_api->jitInitVersion("Unity Root Domain", "v4.0.30319");
    if (!m_rootDomain)
        throw std::runtime_error("the Mono runtime did not start");
    m_api->threadSetMain(m_api->threadCurrent());
}

Scripting::~Scripting()
{
    unloadEngine();
    // Debian's Boehm build, which has one generation, spends two seconds in the clean-up waiting for threads
    // that have already ended.
    if (m_api->maxGeneration() > 0)
        m_api->jitCleanup(m_rootDomain);
}

void Scripting::addInternalCall(const char* name, const void* function) const
{
    m_api->addInternalCall(name, function);
}

void Scripting::loadEngine()
{
    m_scriptDomain = m_api->domainCreate("Unity Child Domain", nullptr);
    if (!m_scriptDomain)
        throw std::runtime_error("cannot create the scripts' domain");
    m_api->domainSet(m_scriptDomain, 1);
    // The file need not exist, but System.Configuration fails without a name for it.
    m_api->domainSetConfig(m_scriptDomain, m_managedFolder.c_str(), "playscope-demo.config");

    m_coreImage = openModule("UnityEngine.CoreModule.dll");
}

void Scripting::loadEditor()
{
    m_editorImage = openModule("UnityEditor.CoreModule.dll");
}

void* Scripting::openModule(const char* file) const
{
    const auto path = m_managedFolder / file;
    void* assembly = m_api->assemblyOpen(m_scriptDomain, path.c_str());
    if (!assembly)
        throw std::runtime_error("cannot load " + path.string());
    return m_api->assemblyImage(assembly);
}

void Scripting::unloadEngine()
{
    if (!m_scriptDomain)
        return;
    m_api->domainSet(m_rootDomain, 1);
    m_api->domainUnload(m_scriptDomain);
    m_scriptDomain = m_coreImage = m_editorImage = nullptr;
}

bool Scripting::loadFromMemory(const std::string& path) const
{
    std::string bytes = contentsOf(path);
    int status = 0;
    void* image =
        m_api->imageFromData(bytes.data(), static_cast<std::uint32_t>(bytes.size()), 1, &status, 0, path.c_str());
    if (!image)
        return false;
    if (const std::string symbols = contentsOf(path + ".mdb"); !symbols.empty())
        m_api->debugOpenImage(image, symbols.data(), static_cast<int>(symbols.size()));
    const bool loaded = m_api->assemblyFromImage(image, path.c_str(), &status, 0) != nullptr;
    // The assembly holds it now. Were it kept, the next domain would get this image again for the same path.
    m_api->imageClose(image);
    return loaded;
}

void Scripting::mapLibrary(const std::string& name, const std::string& path) const
{
    m_api->dllMapInsert(nullptr, name.c_str(), nullptr, path.c_str(), nullptr);
}

void Scripting::setCommandLine(std::vector<std::string> arguments) const
{
    std::vector<char*> pointers;
    pointers.reserve(arguments.size());
    for (std::string& argument : arguments)
        pointers.push_back(argument.data());
    m_api->setMainArguments(static_cast<int>(pointers.size()), pointers.data());
}

MonoMethod* Scripting::method(const char* nameSpace, const char* type, const char* name) const
{
    void* image = std::string_view(nameSpace).starts_with("UnityEditor") ? m_editorImage : m_coreImage;
    void* owner = m_api->classFromName(image, nameSpace, type);
    MonoMethod* found = owner ? m_api->methodFromName(owner, name, -1) : nullptr;
    if (!found)
        throw std::runtime_error(std::string("the core module lacks ") + type + "." + name);
    return found;
}

void* Scripting::invoke(MonoMethod* method, std::initializer_list<void*> arguments) const
{
    void* exception = nullptr;
    void* result = m_api->runtimeInvoke(method, nullptr, arguments.begin(), &exception);
    if (!exception)
        return result;
    void* nested = nullptr;
    MonoString* text = m_api->objectToString(exception, &nested);
    std::fprintf(stderr, "%s\n", nested ? "An exception that cannot be printed" : toUtf8(text).c_str());
    return nullptr;
}

MonoString* Scripting::newString(const std::string& text) const
{
    MonoString* result = m_api->stringNew(m_scriptDomain, text.c_str());
    if (!result)
        throw std::runtime_error("not valid UTF-8: " + text);
    return result;
}

MonoString* Scripting::newString(std::u16string_view text) const
{
    return m_api->stringNewUtf16(m_scriptDomain, text.data(), static_cast<std::int32_t>(text.size()));
}

std::u16string_view Scripting::toUtf16(MonoString* text) const
{
    return {m_api->stringChars(text), static_cast<std::size_t>(m_api->stringLength(text))};
}

std::string Scripting::toUtf8(MonoString* text) const
{
    char* bytes = text ? m_api->stringToUtf8(text) : nullptr;
    std::string result = bytes ? bytes : "";
    m_api->free(bytes);
    return result;
}

} // namespace playscope::demo
