#include "protocol/trace/layout.h"

#include <nlohmann/json.hpp>

namespace playscope::trace {
namespace {

constexpr auto kKindNames =
    enumNames<Shape::Kind::Nullable>("unavailable", "boolean", "char", "signed", "unsigned", "float", "decimal",
                                     "object", "array", "enum", "vector", "struct", "nullable");
constexpr auto kRoleNames = enumNames<Value::Role::Result>("this", "argument", "result");

Json toJson(const Shape& shape)
{
    Json json{{"kind", kKindNames.name(shape.kind)}, {"name", shape.name}, {"type", shape.type}, {"size", shape.size}};
    for (const Shape& field : shape.fields)
        json["fields"].push_back(toJson(field));
    for (const EnumOption& option : shape.options.options)
        json["options"].push_back(Json::array({option.name, option.bits}));
    if (shape.options.isFlags)
        json["flags"] = true;
    if (!shape.reason.empty())
        json["reason"] = shape.reason;
    return json;
}

bool isWellFormed(const Shape& shape)
{
    switch (shape.kind) {
    case Shape::Kind::Signed:
    case Shape::Kind::Unsigned:
        return shape.size >= 1 && shape.size <= sizeof(std::uint64_t);
    case Shape::Kind::Enum:
        return shape.fields.size() == 1 &&
               (shape.fields[0].kind == Shape::Kind::Signed || shape.fields[0].kind == Shape::Kind::Unsigned);
    case Shape::Kind::Nullable:
        return shape.fields.size() == 2 && shape.fields[0].kind == Shape::Kind::Boolean;
    default:
        return true;
    }
}

Shape shapeFromJson(const Json& json)
{
    Shape shape{.kind = kKindNames.parse(json.at("kind").get<std::string>()).value_or(Shape::Kind::Unavailable),
                .name = json.at("name"),
                .type = json.at("type"),
                .size = json.at("size"),
                .options = {.isFlags = json.value("flags", false)},
                .reason = json.value("reason", "")};
    for (const Json& field : json.value("fields", Json::array()))
        shape.fields.push_back(shapeFromJson(field));
    for (const Json& option : json.value("options", Json::array()))
        shape.options.options.push_back({option.at(0), option.at(1)});
    if (!isWellFormed(shape))
        shape.kind = Shape::Kind::Unavailable;
    return shape;
}

} // namespace

Json toJson(const Layout& layout)
{
    Json json = Json::array();
    for (const Value& value : layout) {
        json.push_back({{"role", kRoleNames.name(value.role)},
                        {"shape", toJson(value.shape)},
                        {"entry", value.isAtEntry},
                        {"exit", value.isAtExit},
                        {"indirect", value.isIndirect}});
    }
    return json;
}

Layout layoutFromJson(const Json& json)
{
    Layout layout;
    for (const Json& value : json) {
        layout.push_back({kRoleNames.parse(value.at("role").get<std::string>()).value_or(Value::Role::Argument),
                          shapeFromJson(value.at("shape")), value.at("entry"), value.at("exit"), value.at("indirect")});
    }
    return layout;
}

} // namespace playscope::trace
