// What a C++ compiler and IL2CPP's generics leave for a tracer to trip over. Nothing here runs until it is invoked.

#include "tests/double/generated/engine_module.h"

#include <bit>
#include <chrono>

namespace il2cpp_double {
namespace {

using Int = std::int32_t;
using Long = std::int64_t;

struct Oddities : Object {
    Long hits;
    float pushed;
};

struct Counter {
    Int count;
};

/// It takes an integer register and a vector register.
struct Tagged {
    String* label;
    float x, y;
};

template <typename T>
struct Pool : Object {};

/// Makes Clang pass a pointer that the function does not use, as GCC does. It leaves no instruction.
[[gnu::always_inline]] inline void demand(const void* argument)
{
    asm volatile("" : : "r"(argument));
}

METHOD Int Oddities_Ignore(Oddities* self, String* text, Array<Int>* numbers, Int* number, Int used, Info)
{
    demand(self);
    demand(text);
    demand(numbers);
    demand(number);
    const volatile Int result = used * 1000 + 1;
    return result;
}

/// Both Oddities.Scramble(Int64), which is static, and Oddities.GetKey(), which scrambles the object's address.
METHOD Long foldedScramble(Long value, Info)
{
    const volatile Long result = value * 1103 + 12345;
    return result;
}

METHOD Int Counter_Bump(Counter* self, Int step, Info)
{
    const volatile Int count = self->count += step * 1000;
    return count;
}

METHOD Tagged Oddities_Flip(Tagged tagged, Info)
{
    const volatile float x = tagged.y;
    return {tagged.label, x, tagged.x};
}

METHOD Long Pool_Take(Pool<Long>* self, Long value, Info)
{
    demand(self);
    const volatile Long result = value * 1001 + 3;
    return result;
}

METHOD Long Oddities_Run(Info)
{
    auto* self = create<Oddities>();
    String* label = newString(u"label");
    Int number = 4;
    Long sum = Oddities_Ignore(self, label, createArray<Int>(2), &number, 1, nullptr);
    // Where it sees that a function does not use an argument, clang passes whatever is in the register.
    constexpr std::uintptr_t kNoAddress = 0x3F80'0000'3F80'0000;
    sum += Oddities_Ignore(std::bit_cast<Oddities*>(std::uintptr_t{42}), std::bit_cast<String*>(kNoAddress),
                           reinterpret_cast<Array<Int>*>(&sum), std::bit_cast<Int*>(kNoAddress), 2, nullptr);
    sum += foldedScramble(1, nullptr);
    foldedScramble(std::bit_cast<Long>(self), nullptr);
    Counter counter{5};
    sum += Counter_Bump(&counter, 2, nullptr);
    sum += static_cast<Long>(Oddities_Flip({label, 1, 2}, nullptr).x);
    return sum + Pool_Take(create<Pool<Long>>(), 1, nullptr);
}

METHOD Int Oddities_Sum(Int first, Int second, Info)
{
    const volatile Int sum = first + second;
    return sum;
}

METHOD void Oddities_Hit(Oddities* self, String* source, Vector3 push, Info)
{
    self->hits += source->length;
    self->pushed += push.x;
}

/// The nanoseconds of one call of Hit or of Sum.
METHOD double Oddities_Time(bool hits, Int calls, Info)
{
    auto* self = create<Oddities>();
    String* source = newString(u"an arrow");
    const auto start = std::chrono::steady_clock::now();
    for (Int call = 0; call < calls; ++call) {
        if (hits)
            Oddities_Hit(self, source, {1, 2, 3}, nullptr);
        else
            Oddities_Sum(call, 1, nullptr);
    }
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count() / calls;
}

} // namespace

void defineOddities(Image* image)
{
    constexpr const char* kLab = "Lab";
    Define<Counter>(image, kLab, "Counter")
        .field("count", &Counter::count)
        .valueMethod<&Counter_Bump>("Bump", {"step"});
    Define<Tagged>(image, kLab, "Tagged").field("label", &Tagged::label).field("x", &Tagged::x).field("y", &Tagged::y);

    const auto defineHolder = [&](const char* name) {
        const Definition open = defineOpen(image, kLab, name, {"T"}, classOf<Object>());
        const Type parameter = useOf(open.type->arguments[0]);
        open.addMethod("Take", parameter, {parameter}, {}, kPublic);
        return open.type;
    };
    defineHolder("Unused`1");
    Class* openPool = defineHolder("Pool`1");
    Define<Pool<Long>> pool(image, kLab, "Pool`1");
    pool.method("Take", &Pool_Take).instantiate(openPool, {typeOf<Long>()});
    pool.type->methods.back()->isFullyShared = options().release >= Release::Unity2022_3;

    Define<Oddities>(image, kLab, "Oddities")
        .field("hits", &Oddities::hits)
        .field("pushed", &Oddities::pushed)
        .staticMethod("Run", &Oddities_Run)
        .method("Ignore", &Oddities_Ignore, {"text", "numbers", "number", "used"})
        .staticMethod("Scramble", &foldedScramble)
        .method("GetKey", sharing<Long(Oddities*, Info)>(&foldedScramble))
        .staticMethod("Flip", &Oddities_Flip, {"tagged"})
        .staticMethod("Sum", &Oddities_Sum, {"first", "second"})
        .method("Hit", &Oddities_Hit, {"source", "push"})
        .staticMethod("Time", &Oddities_Time, {"hits", "calls"});
}

} // namespace il2cpp_double
