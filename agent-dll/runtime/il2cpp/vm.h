#pragma once

#include "agent-dll/runtime/il2cpp/il2cpp_api.h"

#include <array>
#include <atomic>

namespace playscope::agent::il2cpp {

inline constexpr std::size_t kWord = sizeof(void*);

/// IL2CPP's functions, with what none of them tells: where a method's code is, and whether a static constructor has
/// run. That is read from IL2CPP's own structures, whose layout `start` checks against what the functions do tell.
class Vm {
public:
    explicit Vm(const Exports& functions) : api(functions) {}

    const Exports api;

    /// Call once IL2CPP has started, on a thread that it knows.
    void start();
    /// These two from any thread.
    bool hasStarted() const { return m_hasStarted.load(std::memory_order_acquire); }
    std::vector<Limitation> limitations() const;

    std::vector<Image*> images() const;
    std::string nameOf(Image* image) const;
    Class* findClass(const char* assembly, const char* nameSpace, const char* name) const;
    /// Null if IL2CPP refuses to make it, as it does with generics that are nested too deeply.
    Class* classOf(TypeReference* type);
    /// The first that the class itself declares.
    Method* findMethod(Class* type, std::string_view name) const;
    Field* findField(Class* type, std::string_view name) const;
    /// Makes IL2CPP read the class's members, after which listing them raises nothing. False if that fails.
    bool loadMembers(Class* type);
    /// Those that IL2CPP has made ready, and all instances of generic classes that it has met.
    std::vector<Class*> loadedClasses() const;

    /// Whether the layout of a method is known. Without it nothing is caught, and no method has code.
    bool knowsMethods() const { return m_nameWord != 0; }
    /// See Runtime::catchManaged.
    Object* catchManaged(void (*work)(void*), void* context);
    template <typename Work>
    Object* catching(Work work)
    {
        return catchManaged([](void* context) { (*static_cast<Work*>(context))(); }, &work);
    }

    enum class Code : std::uint8_t {
        Own,
        None,
        /// One function serves all type arguments, with a signature of its own, and the method points to a stub.
        FullyShared,
        /// The method points to a wrapper that unboxes `this`, which direct calls go around.
        BehindUnboxing,
    };
    Code kindOfCode(Method* method) const;
    std::byte* codeOf(Method* method) const;

    /// Nothing if the layout of a class is not known.
    std::optional<bool> hasBegunStaticConstructor(Class* type) const;
    /// Where every class has a pointer to itself. Zero if that is not known.
    std::size_t classSelfPointer() const { return m_classSelfPointer; }

private:
    /// From the name to the end of a MethodInfo.
    static constexpr std::size_t kWordsFromName = 8;

    void checkMethods();
    bool hasNameAt(Method* method, std::size_t word) const;
    void findConstructorFlags();
    void findSelfPointer();

    std::atomic<bool> m_hasStarted = false;
    /// Which word of a MethodInfo is its name. The invoker is before that, and the code is first.
    std::size_t m_nameWord = 0;
    /// What stands in for the invoker of a method that has no code, where there is such a thing.
    const void* m_missingInvoker = nullptr;
    /// A copy of a harmless method, with an invoker of the agent's.
    std::array<const void*, 3 + kWordsFromName> m_catcher{};
    std::size_t m_constructorStartedOffset = 0;
    std::size_t m_classSelfPointer = 0;
};

/// Calls `visit` with each member that one of IL2CPP's iterators gives.
template <typename Member, typename Visit>
void forEach(Member* (*next)(Class*, void**), Class* type, Visit visit)
{
    void* cursor = nullptr;
    while (Member* member = next(type, &cursor))
        visit(member);
}

/// Of a runtime that `openRuntime` gave.
Vm& vmOf(Runtime& runtime);

} // namespace playscope::agent::il2cpp
