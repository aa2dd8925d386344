#include "gateway/traces/call_values.h"

#include "gateway/system/text.h"
#include "protocol/decimal.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

using trace::ByteReader;
using trace::CallRecord;
using trace::PackedObject;
using trace::Shape;
using trace::Value;

constexpr std::size_t kMaxDisplayBytes = 120;
constexpr const char* kNotRecorded = "It was not recorded, or could not be read safely.";

/// One UTF-16 unit as UTF-8.
std::string character(std::uint64_t unit)
{
    const Result<Json> text = parseJson(fmt::format(R"("\u{:04x}")", unit & 0xFFFF));
    return text ? text->get<std::string>() : "\uFFFD";
}

/// A value with no parts, and the word for its kind.
struct Plain {
    std::string_view kind;
    Json value;
};

std::optional<Plain> takePlain(const Shape& shape, ByteReader& reader)
{
    switch (shape.kind) {
    case Shape::Kind::Boolean:
        return Plain{"boolean", takeInteger(shape, reader) != 0};
    case Shape::Kind::Char:
        return Plain{"string", character(takeInteger(shape, reader))};
    case Shape::Kind::Signed:
        return Plain{"signed_integer", integerToJson(takeInteger(shape, reader), true)};
    case Shape::Kind::Unsigned:
        return Plain{"unsigned_integer", integerToJson(takeInteger(shape, reader), false)};
    case Shape::Kind::Float:
        return Plain{"floating_point", shape.size == sizeof(float) ? floatToJson(reader.take<float>())
                                                                   : floatToJson(reader.take<double>())};
    case Shape::Kind::Decimal:
        return Plain{"floating_point", toText(reader.take<Decimal>())};
    default:
        return std::nullopt;
    }
}

Plain takeEnum(const Shape& shape, ByteReader& reader, std::uint64_t& bits)
{
    bits = takeInteger(shape.fields[0], reader);
    return {"enum", integerToJson(bits, shape.fields[0].kind == Shape::Kind::Signed)};
}

std::string displayOfObject(const Symbols& symbols, const Shape& shape, ByteReader& reader)
{
    const auto packed = reader.take<PackedObject>();
    if (packed.type == PackedObject::kNull)
        return "null";
    if (packed.type == PackedObject::kString)
        return shortened(reader.take(packed.instance), kMaxDisplayBytes);
    const std::string& name = symbols.type(packed.type).shortName;
    return shape.kind == Shape::Kind::Array ? fmt::format("{} ({})", name, packed.length)
                                            : fmt::format("{} #{:08x}", name, packed.instance);
}

std::string takeDisplay(const Symbols& symbols, const Shape& shape, ByteReader& reader)
{
    if (const std::optional<Plain> plain = takePlain(shape, reader))
        return shortened(displayOf(plain->value), kMaxDisplayBytes);
    switch (shape.kind) {
    case Shape::Kind::Object:
    case Shape::Kind::Array:
        return displayOfObject(symbols, shape, reader);
    case Shape::Kind::Enum: {
        std::uint64_t bits = 0;
        const Plain number = takeEnum(shape, reader, bits);
        return displayOfEnum(shape.options, bits, number.value);
    }
    case Shape::Kind::Vector:
    case Shape::Kind::Struct: {
        const bool isVector = shape.kind == Shape::Kind::Vector;
        std::string fields;
        for (const Shape& field : shape.fields)
            addToList(fields, (isVector ? "" : field.name + ": ") + takeDisplay(symbols, field, reader));
        return isVector ? "(" + fields + ")" : "{" + shortened(fields, kMaxDisplayBytes) + "}";
    }
    case Shape::Kind::Nullable: {
        const bool hasValue = takeInteger(shape.fields[0], reader) != 0;
        std::string display = takeDisplay(symbols, shape.fields[1], reader);
        return hasValue ? display : "null";
    }
    default:
        return shape.reason;
    }
}

Json describePlain(std::string_view type, Plain plain, std::string display)
{
    Json json = valueObject(type, plain.kind, std::move(display));
    json["value"] = std::move(plain.value);
    return json;
}

Json describeObject(const Symbols& symbols, const Shape& shape, ByteReader& reader, std::string display)
{
    const auto packed = reader.take<PackedObject>();
    if (packed.type == PackedObject::kNull)
        return describePlain(shape.type, {"null", nullptr}, std::move(display));
    if (packed.type == PackedObject::kString) {
        Json json = describePlain("System.String", {"string", reader.take(packed.instance)}, std::move(display));
        if (packed.length > PackedObject::kMaxTextUnits) {
            json["truncated"] = true;
            json["length"] = packed.length;
        }
        return json;
    }

    const bool isArray = shape.kind == Shape::Kind::Array;
    Json json = valueObject(symbols.type(packed.type).name, isArray ? "array_reference" : "object_reference",
                            std::move(display));
    json["instance"] = fmt::format("{:08x}", packed.instance);
    if (isArray)
        json["array_length"] = packed.length;
    return json;
}

Json describeStruct(const Symbols& symbols, const Shape& shape, ByteReader& reader, std::string display)
{
    const bool isVector = shape.kind == Shape::Kind::Vector;
    Json json = valueObject(shape.type, isVector ? "structured" : "value_type", std::move(display));
    for (const Shape& field : shape.fields) {
        Json value = describeValue(symbols, field, reader);
        if (isVector) {
            json["components"].push_back(std::move(value["value"]));
            json["component_names"].push_back(field.name);
        } else {
            value["name"] = field.name;
            json["fields"].push_back(std::move(value));
        }
    }
    return json;
}

/// Takes one side's values up to and including `index`, or all of them if that is past the end.
std::optional<std::string_view> takeSide(const trace::Layout& layout, std::size_t index, bool Value::* isThere,
                                         ByteReader& reader)
{
    std::optional<std::string_view> found;
    for (std::size_t each = 0; each < layout.size(); ++each) {
        const Value& value = layout[each];
        if (!(value.*isThere) || (value.isIndirect && reader.take<std::uint8_t>() == 0))
            continue;
        const std::string_view start = reader.rest();
        skipValue(value.shape, reader);
        if (each == index && !reader.hasFailed())
            found = start;
    }
    return found;
}

Json unavailable(const Shape& shape, std::string reason)
{
    return valueObject(shape.type, "unavailable", std::move(reason), false);
}

Json describeBytes(const Symbols& symbols, const Shape& shape, std::optional<std::string_view> bytes)
{
    if (!bytes)
        return unavailable(shape, kNotRecorded);
    ByteReader reader(*bytes);
    return describeValue(symbols, shape, reader);
}

std::string displayOfBytes(const Symbols& symbols, const Shape& shape, std::optional<std::string_view> bytes)
{
    if (!bytes)
        return kNotRecorded;
    ByteReader reader(*bytes);
    return takeDisplay(symbols, shape, reader);
}

/// Calls `visit(const Value&, const ValueBytes&, bool hasExit)` for each value of a call that has any.
template <typename Visit>
void forEachValue(const Symbols& symbols, const StoredCall& call, Visit visit)
{
    if ((call.record.flags & CallRecord::kEntryValues) == 0)
        return;
    const trace::Layout& layout = symbols.methodOf(call.record).layout;
    for (std::size_t index = 0; index < layout.size(); ++index)
        visit(layout[index], locateValue(layout, index, call), (call.record.flags & CallRecord::kExitValues) != 0);
}

const std::string& exceptionOf(const Symbols& symbols, const StoredCall& call)
{
    return symbols.type(ByteReader(call.payload).take<trace::ClassId>()).name;
}

} // namespace

void skipValue(const Shape& shape, ByteReader& reader)
{
    if (shape.kind == Shape::Kind::Object || shape.kind == Shape::Kind::Array) {
        if (const auto packed = reader.take<PackedObject>(); packed.type == PackedObject::kString)
            reader.take(packed.instance);
        return;
    }
    reader.take(shape.size);
    for (const Shape& field : shape.fields)
        skipValue(field, reader);
}

ValueBytes locateValue(const trace::Layout& layout, std::size_t index, const StoredCall& call)
{
    ByteReader reader(call.payload);
    if (call.record.outcome == trace::Outcome::Threw)
        reader.take<trace::ClassId>();
    ValueBytes bytes;
    if ((call.record.flags & CallRecord::kEntryValues) != 0)
        bytes.atEntry = takeSide(layout, index, &Value::isAtEntry, reader);
    if ((call.record.flags & CallRecord::kExitValues) != 0 && layout[index].isAtExit)
        bytes.atExit = takeSide(layout, index, &Value::isAtExit, reader);
    return bytes;
}

std::uint64_t takeInteger(const Shape& shape, ByteReader& reader)
{
    const std::string_view bytes = reader.take(shape.size);
    if (bytes.empty() || bytes.size() > sizeof(std::uint64_t))
        return 0;
    return widenInteger(bytes.data(), bytes.size(), shape.kind == Shape::Kind::Signed);
}

Json describeValue(const Symbols& symbols, const Shape& shape, ByteReader& reader)
{
    ByteReader again = reader;
    std::string display = takeDisplay(symbols, shape, again);
    if (std::optional<Plain> plain = takePlain(shape, reader))
        return describePlain(shape.type, std::move(*plain), std::move(display));
    switch (shape.kind) {
    case Shape::Kind::Object:
    case Shape::Kind::Array:
        return describeObject(symbols, shape, reader, std::move(display));
    case Shape::Kind::Enum: {
        std::uint64_t bits = 0;
        return describePlain(shape.type, takeEnum(shape, reader, bits), std::move(display));
    }
    case Shape::Kind::Vector:
    case Shape::Kind::Struct:
        return describeStruct(symbols, shape, reader, std::move(display));
    case Shape::Kind::Nullable: {
        const bool hasValue = takeInteger(shape.fields[0], reader) != 0;
        Json value = describeValue(symbols, shape.fields[1], reader);
        return hasValue ? value : describePlain(shape.type, {"null", nullptr}, std::move(display));
    }
    default:
        return unavailable(shape, std::move(display));
    }
}

void addValues(Json& row, const Symbols& symbols, const StoredCall& call)
{
    row["target_instance"] = nullptr;
    row["arguments"] = Json::array();
    row["result"] = nullptr;
    if (call.record.outcome == trace::Outcome::Threw)
        row["exception"] = exceptionOf(symbols, call);
    forEachValue(symbols, call, [&](const Value& value, const ValueBytes& bytes, bool hasExit) {
        if (value.role == Value::Role::This) {
            row["target_instance"] = describeBytes(symbols, value.shape, bytes.atEntry);
        } else if (value.role == Value::Role::Result) {
            row["result"] = hasExit ? describeBytes(symbols, value.shape, bytes.atExit) : Json();
        } else {
            Json argument{{"name", value.shape.name}, {"type", value.shape.type}};
            argument["value"] =
                value.isAtEntry ? describeBytes(symbols, value.shape, bytes.atEntry) : unavailable(value.shape, "out");
            if (value.isAtExit && hasExit)
                argument["after"] = describeBytes(symbols, value.shape, bytes.atExit);
            row["arguments"].push_back(std::move(argument));
        }
    });
}

void CallDisplays::read(const Symbols& symbols, const StoredCall& call)
{
    self.reset();
    arguments.clear();
    result.reset();
    exception = call.record.outcome == trace::Outcome::Threw ? std::optional(exceptionOf(symbols, call)) : std::nullopt;
    forEachValue(symbols, call, [&](const Value& value, const ValueBytes& bytes, bool hasExit) {
        if (value.role == Value::Role::This) {
            self = displayOfBytes(symbols, value.shape, bytes.atEntry);
        } else if (value.role != Value::Role::Result) {
            std::string display = value.isAtEntry ? displayOfBytes(symbols, value.shape, bytes.atEntry) : "out";
            if (value.isAtExit && hasExit)
                display += " -> " + displayOfBytes(symbols, value.shape, bytes.atExit);
            arguments.emplace_back(value.shape.name, std::move(display));
        } else if (hasExit) {
            result = displayOfBytes(symbols, value.shape, bytes.atExit);
        }
    });
}

} // namespace playscope::gateway
