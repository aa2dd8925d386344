#include "gateway/traces/filter.h"

#include "gateway/system/text.h"
#include "gateway/traces/call_values.h"
#include "protocol/real_number.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace playscope::gateway {
namespace {

using trace::ByteReader;
using trace::PackedObject;
using trace::Shape;
using Operator = Condition::Operator;

/// An operator comes before any that it starts with.
constexpr auto kOperators = enumNames<Operator::Contains>("==", "!=", "<=", ">=", "<", ">", "contains");

std::string_view trimmed(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

std::optional<long double> numberIn(std::string_view text)
{
    const auto parse = [first = std::to_address(text.begin()),
                        last = std::to_address(text.end())](auto number) -> std::optional<long double> {
        const auto [end, error] = std::from_chars(first, last, number);
        return error == std::errc() && end == last ? std::optional<long double>(number) : std::nullopt;
    };
    for (const auto number : {parse(std::int64_t{}), parse(std::uint64_t{})}) {
        if (number)
            return number;
    }
    return parseDouble(text);
}

bool satisfies(Operator comparison, std::partial_ordering order)
{
    switch (comparison) {
    case Operator::Equal:
        return std::is_eq(order);
    case Operator::Unequal:
        return !std::is_eq(order);
    case Operator::LessOrEqual:
        return std::is_lteq(order);
    case Operator::GreaterOrEqual:
        return std::is_gteq(order);
    case Operator::Less:
        return std::is_lt(order);
    case Operator::Greater:
        return std::is_gt(order);
    case Operator::Contains:
        break;
    }
    return false;
}

/// Nothing for a value that is not a plain number. Most filters are on these, so they build no JSON.
std::optional<std::partial_ordering> compareNumber(const Shape& shape, ByteReader reader, long double number)
{
    switch (shape.kind) {
    case Shape::Kind::Signed:
        return static_cast<long double>(static_cast<std::int64_t>(takeInteger(shape, reader))) <=> number;
    case Shape::Kind::Boolean:
    case Shape::Kind::Unsigned:
        return static_cast<long double>(takeInteger(shape, reader)) <=> number;
    case Shape::Kind::Float:
        return shape.size == sizeof(float) ? reader.take<float>() <=> static_cast<float>(number)
                                           : reader.take<double>() <=> static_cast<double>(number);
    case Shape::Kind::Enum:
        return compareNumber(shape.fields[0], reader, number);
    case Shape::Kind::Nullable:
        return takeInteger(shape.fields[0], reader) != 0 ? compareNumber(shape.fields[1], reader, number)
                                                         : std::nullopt;
    default:
        return std::nullopt;
    }
}

/// Moves `reader` to the field. Null if there is none.
const Shape* enterField(const Shape& shape, std::string_view name, ByteReader& reader)
{
    if (shape.kind == Shape::Kind::Nullable)
        return takeInteger(shape.fields[0], reader) != 0 ? enterField(shape.fields[1], name, reader) : nullptr;
    for (const Shape& field : shape.fields) {
        if (field.name == name)
            return &field;
        skipValue(field, reader);
    }
    return nullptr;
}

} // namespace

Result<Condition> Condition::parse(std::string_view where)
{
    where = trimmed(where);
    const std::string_view name = where.substr(0, where.find_first_of(" =!<>"));
    const std::string_view rest = trimmed(where.substr(name.size()));
    const auto spelling = std::ranges::find_if(kOperators.names, [rest](auto each) { return rest.starts_with(each); });
    const std::string_view constant = spelling == kOperators.names.end() ? "" : trimmed(rest.substr(spelling->size()));
    const Result<Json> quoted = constant.starts_with('"') ? parseJson(constant) : Json();
    if (name.empty() || constant.empty() || !quoted ||
        (quoted->is_null() && constant.find_first_of(" =&|") != std::string_view::npos)) {
        return fail(ErrorCode::InvalidArguments,
                    "'where' must be one comparison, such as: amount >= 10, or: name contains \"big boss\". Its "
                    "operators are ==, !=, <, <=, >, >= and contains.");
    }

    Condition condition{.comparison = *kOperators.parse(*spelling), .text = std::string(constant)};
    for (std::string_view path = name; !path.empty();) {
        condition.path.emplace_back(path.substr(0, path.find('.')));
        path.remove_prefix(std::min(path.size(), condition.path.back().size() + 1));
    }
    if (quoted->is_string())
        condition.text = *quoted;
    else if (constant == "true" || constant == "false")
        condition.number = constant == "true" ? 1 : 0;
    else if (constant == "null")
        condition.isNull = true;
    else
        condition.number = numberIn(constant);
    return condition;
}

bool Condition::holds(const Symbols& symbols, const StoredCall& call) const
{
    const trace::Layout& layout = symbols.methodOf(call.record).layout;
    const auto value = std::ranges::find_if(layout, [this](const auto& each) { return each.shape.name == path[0]; });
    if (value == layout.end())
        return false;
    const ValueBytes bytes = locateValue(layout, static_cast<std::size_t>(value - layout.begin()), call);
    const std::optional<std::string_view> start = value->isAtEntry ? bytes.atEntry : bytes.atExit;
    ByteReader reader(start.value_or(""));
    const Shape* shape = start ? &value->shape : nullptr;
    for (std::size_t step = 1; shape && step < path.size(); ++step)
        shape = enterField(*shape, path[step], reader);
    if (!shape || shape->kind == Shape::Kind::Unavailable)
        return false;

    if (const auto order =
            number && comparison != Operator::Contains ? compareNumber(*shape, reader, *number) : std::nullopt)
        return satisfies(comparison, *order);
    const Json described = describeValue(symbols, *shape, reader);
    if (const bool valueIsNull = described["kind"] == "null"; isNull || valueIsNull)
        return satisfies(comparison,
                         isNull == valueIsNull ? std::partial_ordering::equivalent : std::partial_ordering::unordered);
    const auto& shown = described[described["kind"] == "string" ? "value" : "display"].get_ref<const std::string&>();
    if (comparison == Operator::Contains)
        return shown.find(text) != std::string::npos;
    if (number && shape->kind == Shape::Kind::Decimal)
        return satisfies(comparison, numberIn(shown).value_or(0) <=> *number);
    return satisfies(comparison, shown <=> text);
}

Result<Filter> Filter::from(const Json& arguments)
{
    const auto microseconds = arguments.value("min_duration_us", std::int64_t{0});
    Filter filter{.shortest = 1000 * microseconds, .wantsInstance = arguments.contains("instance_reference")};
    if (filter.wantsInstance)
        filter.words = "on one object";
    if (const std::string where = arguments.value("where", ""); !where.empty()) {
        PLAYSCOPE_TRY(condition, Condition::parse(where));
        filter.condition = std::move(condition);
        addToList(filter.words, where);
    }
    if (!filter.words.empty() && arguments["mode"] != "values")
        return fail(ErrorCode::InvalidArguments, "A filter on an object or a value needs the mode 'values'.");
    if (microseconds != 0 && arguments["mode"] == "count")
        return fail(ErrorCode::InvalidArguments, "'min_duration_us' needs the mode 'timing' or 'values'.");
    if (microseconds != 0)
        addToList(filter.words, fmt::format("at least {} us", microseconds));
    return filter;
}

bool Filter::keeps(const Symbols& symbols, const StoredCall& call) const
{
    if (call.record.duration < shortest)
        return false;
    if (wantsInstance) {
        const trace::Layout& layout = symbols.methodOf(call.record).layout;
        if (layout.empty() || layout[0].role != trace::Value::Role::This || layout[0].shape.kind != Shape::Kind::Object)
            return false;
        const auto self = ByteReader(locateValue(layout, 0, call).atEntry.value_or("")).take<PackedObject>();
        if (self.type == PackedObject::kNull || self.instance != instance)
            return false;
    }
    return !condition || condition->holds(symbols, call);
}

} // namespace playscope::gateway
