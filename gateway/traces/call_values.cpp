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

Json scalar(std::string_view type, std::string_view kind, Json value)
{
    Json json = valueObject(type, kind, shortened(displayOf(value), kMaxDisplayBytes));
    json["value"] = std::move(value);
    return json;
}

Json unavailable(const Shape& shape, std::string reason)
{
    return valueObject(shape.type, "unavailable", std::move(reason), false);
}

/// One UTF-16 unit as UTF-8.
std::string character(std::uint64_t unit)
{
    const Result<Json> text = parseJson(fmt::format(R"("\u{:04x}")", unit & 0xFFFF));
    return text ? text->get<std::string>() : "\uFFFD";
}

Json object(const Symbols& symbols, const Shape& shape, ByteReader& reader)
{
    const auto packed = reader.take<PackedObject>();
    if (packed.type == PackedObject::kNull)
        return scalar(shape.type, "null", nullptr);
    if (packed.type == PackedObject::kString) {
        const std::string_view text = reader.take(packed.instance);
        Json json = scalar("System.String", "string", text);
        if (packed.length > PackedObject::kMaxTextUnits) {
            json["truncated"] = true;
            json["length"] = packed.length;
        }
        return json;
    }

    const ClassInfo& type = symbols.type(packed.type);
    const bool isArray = shape.kind == Shape::Kind::Array;
    const std::string instance = fmt::format("{:08x}", packed.instance);
    Json json = valueObject(type.name, isArray ? "array_reference" : "object_reference",
                            isArray ? fmt::format("{} ({})", type.shortName, packed.length)
                                    : fmt::format("{} #{}", type.shortName, instance));
    json["instance"] = instance;
    if (isArray)
        json["array_length"] = packed.length;
    return json;
}

Json structure(const Symbols& symbols, const Shape& shape, ByteReader& reader)
{
    const bool isVector = shape.kind == Shape::Kind::Vector;
    Json json = valueObject(shape.type, isVector ? "structured" : "value_type", {});
    std::string display;
    for (const Shape& field : shape.fields) {
        Json value = describeValue(symbols, field, reader);
        addToList(display, (isVector ? "" : field.name + ": ") + value["display"].get<std::string>());
        if (isVector) {
            json["components"].push_back(std::move(value["value"]));
            json["component_names"].push_back(field.name);
        } else {
            value["name"] = field.name;
            json["fields"].push_back(std::move(value));
        }
    }
    json["display"] = isVector ? "(" + display + ")" : "{" + shortened(display, kMaxDisplayBytes) + "}";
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

Json describeBytes(const Symbols& symbols, const Shape& shape, std::optional<std::string_view> bytes)
{
    if (!bytes)
        return unavailable(shape, "It was not recorded, or could not be read safely.");
    ByteReader reader(*bytes);
    return describeValue(symbols, shape, reader);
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
    switch (shape.kind) {
    case Shape::Kind::Boolean:
        return scalar(shape.type, "boolean", takeInteger(shape, reader) != 0);
    case Shape::Kind::Char:
        return scalar(shape.type, "string", character(takeInteger(shape, reader)));
    case Shape::Kind::Signed:
        return scalar(shape.type, "signed_integer", integerToJson(takeInteger(shape, reader), true));
    case Shape::Kind::Unsigned:
        return scalar(shape.type, "unsigned_integer", integerToJson(takeInteger(shape, reader), false));
    case Shape::Kind::Float:
        return scalar(shape.type, "floating_point",
                      shape.size == sizeof(float) ? floatToJson(reader.take<float>())
                                                  : floatToJson(reader.take<double>()));
    case Shape::Kind::Decimal:
        return scalar(shape.type, "floating_point", toText(reader.take<Decimal>()));
    case Shape::Kind::Object:
    case Shape::Kind::Array:
        return object(symbols, shape, reader);
    case Shape::Kind::Enum: {
        const std::uint64_t bits = takeInteger(shape.fields[0], reader);
        Json json = scalar(shape.type, "enum", integerToJson(bits, shape.fields[0].kind == Shape::Kind::Signed));
        json["display"] = displayOfEnum(shape.options, bits, json["value"]);
        return json;
    }
    case Shape::Kind::Vector:
    case Shape::Kind::Struct:
        return structure(symbols, shape, reader);
    case Shape::Kind::Nullable: {
        const bool hasValue = takeInteger(shape.fields[0], reader) != 0;
        Json value = describeValue(symbols, shape.fields[1], reader);
        return hasValue ? value : scalar(shape.type, "null", nullptr);
    }
    case Shape::Kind::Unavailable:
        break;
    }
    return unavailable(shape, shape.reason);
}

void addValues(Json& row, const Symbols& symbols, const StoredCall& call)
{
    row["target_instance"] = nullptr;
    row["arguments"] = Json::array();
    row["result"] = nullptr;
    if (call.record.outcome == trace::Outcome::Threw)
        row["exception"] = symbols.type(ByteReader(call.payload).take<trace::ClassId>()).name;
    if ((call.record.flags & CallRecord::kEntryValues) == 0)
        return;

    const trace::Layout& layout = symbols.methodOf(call.record).layout;
    const bool hasExit = (call.record.flags & CallRecord::kExitValues) != 0;
    for (std::size_t index = 0; index < layout.size(); ++index) {
        const Value& value = layout[index];
        const ValueBytes bytes = locateValue(layout, index, call);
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
    }
}

} // namespace playscope::gateway
