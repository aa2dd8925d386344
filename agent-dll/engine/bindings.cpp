#include "agent-dll/engine/bindings.h"

#include "agent-dll/text/text.h"

#include <algorithm>

namespace playscope::agent {
namespace {

using Kind = BindingRow::Kind;

/// A type's name as the binding table spells it.
std::string_view spelling(const Type& type)
{
    constexpr std::pair<std::string_view, std::string_view> kKeywords[] = {
        {"Void", "void"}, {"Boolean", "bool"}, {"Int32", "int"}, {"String", "string"}, {"Object", "object"}};
    for (const auto& [name, keyword] : kKeywords) {
        if (type.is("System", name))
            return keyword;
    }
    return type.shortName;
}

constexpr std::string_view kNoEngine =
    "This program has no Unity engine, so it has types, statics and objects, but no scenes or log.";

const BindingRow& firstRowOf(Binding binding)
{
    return *std::ranges::find(bindingTable(), binding, &BindingRow::binding);
}

std::string absenceOf(Binding binding)
{
    const BindingRow& row = firstRowOf(binding);
    return concat("This build of the game lacks ", row.kind == Kind::Setter ? "the setter of " : "", row.type, ".",
                  row.member, ", which turns off ", row.feature, ".");
}

} // namespace

Bindings::Bindings(Runtime& runtime, Types& types) : m_runtime(runtime), m_types(types)
{
    for (const BindingRow& row : bindingTable()) {
        if (!has(row.binding))
            m_resolved[static_cast<std::size_t>(row.binding)] = resolve(row);
    }
}

Bindings::Resolved Bindings::resolve(const BindingRow& row)
{
    const std::size_t dot = row.type.rfind('.');
    Class* owner = m_runtime.findClass(row.assembly, std::string(row.type.substr(0, dot)).c_str(),
                                       std::string(row.type.substr(dot + 1)).c_str());
    if (!owner)
        return {};

    if (row.kind == Kind::Field) {
        const Member* member = m_types.membersOf(m_types.of(owner)).findField({row.member});
        if (!member || spelling(*member->type) != row.result)
            return {};
        return {.row = &row, .owner = owner, .result = member->type, .fieldOffset = member->field.offset};
    }

    // The whole signature must match, or a call would read or pass the wrong bytes.
    const bool isSetter = row.kind == Kind::Setter;
    const std::string name = concat(row.kind == Kind::Method ? "" : (isSetter ? "set_" : "get_"), row.member);
    for (Method* method : m_runtime.methodsOf(owner, name)) {
        const MethodDescription description = m_runtime.describe(method);
        if (!description.result || description.usesByRef ||
            description.isStatic != (row.owner == BindingRow::Owner::Static))
            continue;
        std::string parameters;
        for (Class* parameter : description.parameters)
            parameters += concat(parameters.empty() ? "" : ",", spelling(m_types.of(parameter)));
        const Type& result = m_types.of(description.result);
        if (spelling(result) == (isSetter ? "void" : row.result) &&
            parameters == (isSetter ? row.result : row.parameters))
            return {.row = &row, .owner = owner, .result = &result, .method = method};
    }
    return {};
}

bool Bindings::hasEngine() const
{
    return std::ranges::any_of(m_resolved, [](const Resolved& each) { return each.row != nullptr; });
}

const Bindings::Resolved& Bindings::operator[](Binding binding) const
{
    if (!has(binding))
        throw EngineFailure({ErrorCode::RuntimeUnavailable, hasEngine() ? absenceOf(binding) : std::string(kNoEngine)});
    return m_resolved[static_cast<std::size_t>(binding)];
}

std::vector<std::string> Bindings::unavailable() const
{
    if (!hasEngine())
        return {std::string(kNoEngine)};
    std::vector<std::string> sentences;
    for (std::size_t index = 0; index < kBindingCount; ++index) {
        if (const auto binding = static_cast<Binding>(index);
            !has(binding) && firstRowOf(binding).assembly == std::string_view(kCoreModule))
            sentences.push_back(absenceOf(binding));
    }
    return sentences;
}

Object* Bindings::invokeWith(Binding binding, void* self, std::span<const std::byte* const> arguments)
{
    const Invocation invocation = m_runtime.invoke((*this)[binding].method, self, arguments);
    if (invocation.exception)
        throwRefusal(binding, invocation.exception);
    return invocation.result;
}

std::uintptr_t Bindings::callQuickly(Binding binding, Object* self, std::span<Object* const> arguments)
{
    QuickMethod& quick = m_resolved[static_cast<std::size_t>(binding)].quick;
    if (!quick.method)
        quick = m_runtime.prepare((*this)[binding].method);
    const QuickResult result = m_runtime.callQuickly(quick, self, arguments);
    if (result.exception)
        throwRefusal(binding, result.exception);
    return result.word;
}

void Bindings::throwRefusal(Binding binding, Object* exception)
{
    const BindingRow& row = *(*this)[binding].row;
    const bool changes = row.kind == Kind::Setter || row.result == "void";
    throw EngineFailure(
        {changes ? ErrorCode::WriteFailed : ErrorCode::ObjectReadFailed,
         concat("Unity refused ", row.type, ".", row.member, " with ", m_types.describeException(exception))});
}

} // namespace playscope::agent
