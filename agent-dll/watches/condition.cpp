#include "agent-dll/watches/condition.h"

#include "agent-dll/text/text.h"
#include "agent-dll/values/assign_value.h"
#include "agent-dll/values/describe_value.h"
#include "agent-dll/values/scalar.h"

#include <compare>

namespace playscope::agent {
namespace {

/// Wide enough for any 64-bit integer where the hardware has such a type.
std::optional<long double> asNumber(const Json& value)
{
    if (!value.is_number() && !value.is_string())
        return std::nullopt;
    const std::string text = displayOf(value);
    if (const auto whole = parseNumber<std::int64_t>(text))
        return *whole;
    if (const auto whole = parseNumber<std::uint64_t>(text))
        return *whole;
    return parseNumber<double>(text);
}

bool isNumeric(const Json& value)
{
    const Json& kind = value["kind"];
    return kind == "signed_integer" || kind == "unsigned_integer" || kind == "floating_point" || kind == "enum";
}

/// What is compared: a scalar or a vector itself, a collection's count, or else the object.
Json comparableOf(const Json& value, const Json& operand)
{
    if (std::optional<Json> plain = plainPartOf(value))
        return std::move(*plain);
    for (const char* count : {"count", "array_length"}) {
        if (value.contains(count) && asNumber(operand))
            return value[count];
    }
    // As in Unity, a destroyed object equals null.
    return value.contains("destroyed") ? Json() : Json{{"reference", value.value("reference", "")}};
}

} // namespace

Result<Condition> Condition::make(std::string_view comparison, const Json* operand)
{
    if (!operand && comparison != "changed")
        return fail(ErrorCode::InvalidArguments,
                    concat("The comparison ", comparison, " needs a value to compare with."));
    return Condition(comparison, operand ? *operand : Json());
}

std::string Condition::text() const
{
    return isOnChange() ? m_comparison : concat(m_comparison, " ", abbreviated(toText(m_operand), 80));
}

Result<Json> Condition::operandFor(World& world, const Type& type) const
{
    // An integer may be compared with 10.5.
    if (type.storage == Storage::Signed || type.storage == Storage::Unsigned)
        return asNumber(m_operand) ? Result<Json>(m_operand) : invalidValue(type, m_operand, "a number");
    if (type.storage == Storage::Object || type.storage == Storage::Array)
        return m_operand;
    // Anything else is read as it would be written, so that an enum's name, or 0.1 for a float, equals the value.
    const Slot cell = newCell(world, type);
    PLAYSCOPE_CHECK(assignValue(world, cell, m_operand, Accessors()));
    std::optional<Json> plain = plainPartOf(describeValue(world, {.slot = cell}));
    if (!plain)
        return fail(
            ErrorCode::InvalidArguments,
            concat("A ", type.shortName, " cannot be compared as a whole. Name one of its fields, or use 'changed'."));
    return std::move(*plain);
}

Result<bool> Condition::holds(World& world, const MemberProbe& probe, bool hasChanged)
{
    if (isOnChange())
        return hasChanged;
    const Json value = probe.reading().describe(world);
    if (value["readable"] == false)
        return false;
    if (m_preparedFor != probe.declaredType()) {
        PLAYSCOPE_TRY(prepared, operandFor(world, *probe.declaredType()));
        m_prepared = std::move(prepared);
        m_preparedFor = probe.declaredType();
    }

    const Json actual = comparableOf(value, m_prepared);
    const bool isEquality = m_comparison == "==" || m_comparison == "!=";
    const auto left = asNumber(isNumeric(value) || actual.is_number() ? actual : Json());
    const auto right = asNumber(m_prepared);
    if (!left || !right) {
        if (isEquality)
            return (actual == m_prepared) == (m_comparison == "==");
        if (actual.is_null())
            return false;
        return fail(ErrorCode::InvalidArguments,
                    concat("Only numbers compare with ", m_comparison, ". Use ==, != or changed."));
    }

    const std::partial_ordering order = *left <=> *right;
    // Waiting for NaN is a way to catch a bug, so here it equals itself.
    const bool isEqual = std::is_eq(order) || (std::isnan(*left) && std::isnan(*right));
    if (isEquality)
        return isEqual == (m_comparison == "==");
    return (m_comparison.starts_with('>') ? std::is_gt(order) : std::is_lt(order)) ||
           (isEqual && m_comparison.ends_with('='));
}

} // namespace playscope::agent
