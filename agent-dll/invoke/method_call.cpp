#include "agent-dll/invoke/method_call.h"

#include "agent-dll/text/text.h"
#include "agent-dll/values/assign_value.h"
#include "agent-dll/values/describe_value.h"
#include "agent-dll/values/guard.h"

#include <nlohmann/json.hpp>

#include <set>

namespace playscope::agent {
namespace {

/// Where several overloads accept a value, the one wins whose parameter it is without being read from a string or
/// turned into a fraction.
bool isNaturalFor(World& world, const Type& declared, const Json& value)
{
    const Type& type = declared.isNullable() ? *world.types.membersOf(declared).findField({"value"})->type : declared;
    if (value.is_string())
        return type.storage == Storage::String;
    if (value.is_number_float())
        return type.storage == Storage::Float || type.isDecimal();
    if (value.is_number())
        return type.is("System", "Int32");
    return !type.is("System", "Object");
}

bool fitsNaturally(World& world, Method* method, const Json& arguments)
{
    const std::vector<Class*> parameters = world.runtime.describe(method).parameters;
    for (std::size_t index = 0; index < std::min(parameters.size(), arguments.size()); ++index) {
        if (!isNaturalFor(world, world.types.of(parameters[index]), arguments[index]))
            return false;
    }
    return parameters.size() == arguments.size();
}

std::string listOf(World& world, const std::vector<Method*>& methods)
{
    constexpr std::size_t kMaxListed = 20;
    std::string list;
    for (Method* method : std::span(methods).first(std::min(methods.size(), kMaxListed)))
        list += concat("\n  ", world.types.signatureOf(method), "  ", world.metadata.referMethod(method));
    return methods.size() > kMaxListed ? list + "\n  …" : list;
}

} // namespace

std::vector<Method*> methodsWithInherited(World& world, const Type& type, std::string_view name)
{
    std::vector<Method*> methods;
    std::set<std::tuple<std::string_view, std::vector<Class*>, bool>> hiding;
    for (Class* each = type.handle; each; each = world.types.of(each).parent) {
        decltype(hiding) declared;
        for (Method* method : world.runtime.methodsOf(each, name)) {
            MethodDescription description = world.runtime.describe(method);
            const bool isConstructor = description.name.starts_with('.');
            auto key = std::tuple(description.name, std::move(description.parameters), description.isGeneric);
            if (!hiding.contains(key) && (!isConstructor || each == type.handle))
                methods.push_back(method);
            declared.insert(std::move(key));
        }
        hiding.merge(declared);
    }
    return methods;
}

Result<void> checkCallable(World& world, Method* method)
{
    const MethodDescription description = world.runtime.describe(method);
    const auto refuse = [&](ErrorCode code, std::string_view reason) {
        return fail(code, concat(world.types.signatureOf(method), " cannot be invoked: ", reason, "."));
    };
    if (!description.result)
        return refuse(ErrorCode::MethodUnavailable, "a type in its signature cannot be loaded");
    if (description.isGeneric || world.types.of(description.owner).isOpenGeneric)
        return refuse(ErrorCode::MethodUnavailable,
                      "it is generic. Look for an overload that takes a Type, or call it by name on an object");
    if (description.parameters.size() > kMaxParameters)
        return refuse(ErrorCode::MethodUnavailable, "it has too many parameters");

    const Type& result = world.types.of(description.result);
    bool touchesMemory =
        description.returnsByRef || (result.storage != Storage::Void && isUnsafeToHold(world.types, result));
    for (const ParameterDescription& parameter : world.runtime.parametersOf(method)) {
        const Type& type = world.types.of(parameter.type);
        touchesMemory |= isUnsafeToHold(world.types, type);
        // Runtimes disagree on how native code passes one.
        if (parameter.isByRef && type.isNullable())
            return refuse(ErrorCode::MethodUnavailable, "it takes a nullable by ref");
    }
    if (touchesMemory)
        return refuse(ErrorCode::MemberUnsafe, "it takes or returns an address");
    return {};
}

Result<void> checkConstructible(World& world, const Type& type)
{
    if (type.isAbstract || type.storage == Storage::Array)
        return fail(ErrorCode::MethodUnavailable,
                    concat(type.fullName, " is abstract or an array, so its constructor cannot be invoked."));
    if (world.engine.isComponent(type))
        return fail(ErrorCode::MethodUnavailable, "Unity makes components itself. Add one with manage_component.");
    return {};
}

void storeDefault(World& world, const Slot& cell, const ParameterDescription& parameter)
{
    if (!parameter.constant)
        return;
    const std::string& bytes = *parameter.constant;
    if (cell.type->isReference()) {
        std::u16string text(bytes.size() / sizeof(char16_t), u'\0');
        std::memcpy(text.data(), bytes.data(), text.size() * sizeof(char16_t));
        return world.runtime.storeReference(cell.owner, cell.address, world.runtime.newString(text));
    }
    Slot value = cell;
    if (cell.type->isNullable()) {
        const NullableParts parts = partsOfNullable(world, cell);
        *parts.hasValue.address = std::byte{1};
        value = parts.value;
    }
    if (value.type->storage != Storage::Struct)
        std::memcpy(value.address, bytes.data(), std::min(bytes.size(), value.type->size));
}

Result<ArgumentCells> bindArguments(World& world, Method* method, const Json& arguments, const Accessors& accessors)
{
    const std::vector<ParameterDescription> parameters = world.runtime.parametersOf(method);
    const auto inputs = static_cast<std::size_t>(std::ranges::count(parameters, false, &ParameterDescription::isOut));
    const auto wrongCount = [&] {
        return fail(ErrorCode::InvalidArguments,
                    concat(world.types.signatureOf(method), " cannot take ", arguments.size(), " arguments."));
    };
    if (arguments.size() > parameters.size())
        return wrongCount();

    ArgumentCells cells;
    auto next = arguments.begin();
    for (const ParameterDescription& parameter : parameters) {
        const Slot& cell = cells.emplace_back(newCell(world, world.types.of(parameter.type)));
        if (parameter.isOut) {
            // With more arguments than inputs, the client has given a placeholder for each `out`.
            next += static_cast<int>(arguments.size() > inputs && next != arguments.end());
        } else if (next != arguments.end()) {
            if (Result<void> assigned = assignValue(world, cell, *next++, accessors); !assigned) {
                assigned.error().message.insert(0, concat("For '", parameter.name, "': "));
                return fail(std::move(assigned.error()));
            }
        } else if (parameter.hasDefault) {
            storeDefault(world, cell, parameter);
        } else {
            return wrongCount();
        }
    }
    return cells;
}

Result<Method*> chooseOverload(World& world, const Type& type, std::string_view name, bool hasInstance,
                               const Json& arguments, const Accessors& accessors)
{
    const bool isSignature = name.ends_with(')');
    std::vector<Method*> named = methodsWithInherited(world, type, isSignature ? "" : name);
    std::erase_if(named, [&](Method* method) {
        const MethodDescription description = world.runtime.describe(method);
        return (!hasInstance && !description.isStatic && description.name != ".ctor") ||
               (isSignature && world.types.signatureOf(method) != name);
    });
    if (named.empty()) {
        return fail(ErrorCode::MemberNotFound,
                    concat(type.fullName, " has no ", hasInstance ? "" : "static ", "method '", abbreviated(name, 200),
                           "'. List its methods with inspect_type."));
    }
    if (named.size() == 1)
        return named.front();

    // A generic overload cannot be tried, and may be the one that is meant.
    const auto isGeneric = [&](Method* method) { return world.runtime.describe(method).isGeneric; };
    std::vector<Method*> fitting;
    std::ranges::copy_if(named, std::back_inserter(fitting), [&](Method* method) {
        if (isGeneric(method))
            return world.runtime.describe(method).parameters.size() == arguments.size();
        return checkCallable(world, method) && bindArguments(world, method, arguments, accessors);
    });
    // If none would be run, the refusal of any one says more than their list.
    const auto isAllowed = [&](Method* method) {
        return checkCall(world.runtime, world.types, method, accessors.rules).has_value();
    };
    if (fitting.empty() && std::ranges::none_of(named, isAllowed))
        return named.front();
    if (fitting.empty())
        return fail(ErrorCode::InvalidArguments,
                    concat("The arguments fit no overload of ", name, ":", listOf(world, named)));

    std::vector<Method*> natural;
    std::ranges::copy_if(fitting, std::back_inserter(natural),
                         [&](Method* method) { return fitsNaturally(world, method, arguments); });
    if (fitting.size() == 1 || natural.size() == 1)
        return fitting.size() == 1 ? fitting.front() : natural.front();
    return fail(ErrorCode::Ambiguous, concat("The arguments fit ", fitting.size(), " overloads of ", name,
                                             ". Pass the method_reference of one:", listOf(world, fitting)));
}

std::string reportOfException(World& world, Object* exception)
{
    constexpr std::size_t kMaxExceptions = 4;
    constexpr std::size_t kMaxStackUnits = 2000;
    const Type& base = world.types.system("Exception");
    const Members& members = world.types.membersOf(base);
    // Exception's own getter, and not an override, which would be the game's code.
    const Member* stack = members.find("StackTrace");
    const Member* inner = members.findField({"_innerException", "inner_exception"});

    std::string report;
    for (std::size_t depth = 0; exception && depth < kMaxExceptions; ++depth) {
        report += concat(depth == 0 ? "" : "\nCaused by ", world.types.describeException(exception));
        if (Object* trace =
                stack && stack->getter ? world.runtime.invoke(stack->getter, exception, {}).result : nullptr)
            report += concat("\n", toUtf8(prefixOf(world.runtime.charactersOf(trace), kMaxStackUnits)));
        exception = inner ? contentsOf(world, exception).field(*inner).object() : nullptr;
    }
    return report;
}

Json describeProduct(World& world, const Slot& cell, std::size_t maxText)
{
    Slot slot = cell;
    if (Object* box =
            cell.type->storage == Storage::Struct ? world.runtime.box(cell.type->handle, cell.address) : nullptr) {
        slot = newCell(world, world.types.system("Object"));
        storeResult(world, slot, box);
    }
    Json json = describeValue(world, {.slot = slot, .isFromGetter = true}, {.maxText = maxText});
    json.erase("nullable");
    return json;
}

Json describeReturned(World& world, const Type& type, Object* result)
{
    if (type.storage == Storage::Void)
        return {{"type", type.fullName}, {"kind", "null"}, {"display", "void"}, {"readable", true}};
    const Slot cell = newCell(world, type);
    storeResult(world, cell, result);
    return describeProduct(world, cell, DescribeOptions::kWholeText / 2);
}

} // namespace playscope::agent
