#include "agent-dll/trace/mono/system_v_convention.h"

#include "agent-dll/probe/x86_64/registers.h"

#include <algorithm>

namespace playscope::agent::mono {
namespace {

using probe::Registers;

constexpr std::size_t kWord = 8;

/// Gives out registers in order, and the stack once they have run out.
class Allocator {
public:
    std::int32_t integers(std::size_t words)
    {
        if (m_integers + words > std::extent_v<decltype(Registers::integers)>)
            return stack(words);
        return static_cast<std::int32_t>(offsetof(Registers, integers) +
                                         kWord * std::exchange(m_integers, m_integers + words));
    }

    std::int32_t vector()
    {
        if (m_vectors == std::extent_v<decltype(Registers::vectors)>)
            return stack(1);
        return static_cast<std::int32_t>(offsetof(Registers, vectors) + 2 * kWord * m_vectors++);
    }

    std::int32_t stack(std::size_t words)
    {
        return static_cast<std::int32_t>(sizeof(Registers) + kWord * std::exchange(m_stack, m_stack + words));
    }

private:
    std::size_t m_integers = 0;
    std::size_t m_vectors = 0;
    std::size_t m_stack = 0;
};

/// Whether a packed struct has a field in both of its words. For a struct in a struct in a struct, Mono counts from
/// the start of the middle one, and so must we.
bool hasSplitField(Types& types, const Type& type, std::size_t start = 0)
{
    return std::ranges::any_of(types.membersOf(type).instanceFields, [&](const Member* field) {
        if (field->type && field->type->storage == Storage::Struct)
            return hasSplitField(types, *field->type, field->field.offset);
        const std::size_t offset = start + field->field.offset;
        return field->type && offset < kWord && offset + field->type->size > kWord;
    });
}

std::int32_t placeOf(Types& types, const ParameterDescription& parameter, Allocator& allocator)
{
    const Type& type = types.of(parameter.type);
    if (!parameter.isByRef && type.storage == Storage::Float)
        return allocator.vector();
    if (parameter.isByRef || type.storage != Storage::Struct)
        return allocator.integers(1);
    const std::size_t words = (type.size + kWord - 1) / kWord;
    return words > 2 || hasSplitField(types, type) ? allocator.stack(words) : allocator.integers(words);
}

} // namespace

std::optional<CallPlaces> placesUnderSystemV(Types& types, const MethodDescription& method,
                                             const std::vector<ParameterDescription>& parameters)
{
    if (!method.result || std::ranges::count(parameters, nullptr, &ParameterDescription::type) != 0)
        return std::nullopt;
    const Type& result = types.of(method.result);
    const Storage storage = method.returnsByRef ? Storage::Pointer : result.storage;
    CallPlaces places{.result = static_cast<std::int32_t>(storage == Storage::Float ? offsetof(Registers, vectors)
                                                                                    : offsetof(Registers, rax)),
                      .isResultInMemory = storage == Storage::Struct && result.size > kWord};

    // The pointer to a result comes after `this`, and after a first argument that a delegate could make `this`.
    Allocator allocator;
    if (!method.isStatic)
        places.self = allocator.integers(1);
    else if (!parameters.empty() && !parameters[0].isByRef && types.of(parameters[0].type).isReference())
        places.arguments.push_back(allocator.integers(1));
    if (places.isResultInMemory)
        places.result = allocator.integers(1);
    while (places.arguments.size() < parameters.size())
        places.arguments.push_back(placeOf(types, parameters[places.arguments.size()], allocator));
    return places;
}

} // namespace playscope::agent::mono
