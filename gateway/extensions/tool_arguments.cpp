#include "gateway/extensions/tool_arguments.h"

#include "protocol/enum_names.h"
#include "protocol/schema.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace playscope::gateway {
namespace {

/// The largest integer that a script's number holds exactly.
constexpr std::int64_t kNoBound = (std::int64_t{1} << 53) - 1;

/// Null for one that is not there. A schema may be any JSON.
const Json& keywordOf(const Json& schema, const char* name)
{
    static const Json none;
    return schema.contains(name) ? schema[name] : none;
}

void takeRange(Schema& made, const Json& least, const Json& most, std::int64_t lowest)
{
    const auto isBound = [](const Json& each) {
        return each.is_number() && std::abs(each.get<double>()) <= static_cast<double>(kNoBound);
    };
    if (!isBound(least) && !isBound(most))
        return;
    made.minimum = isBound(least) ? std::llround(std::ceil(least.get<double>())) : lowest;
    made.maximum = isBound(most) ? std::llround(std::floor(most.get<double>())) : kNoBound;
}

Schema schemaOf(const Json& given);

Schema objectSchemaOf(const Json& given)
{
    Schema made = schema::object();
    made.isOpen = keywordOf(given, "additionalProperties") != Json(false) || given.contains("patternProperties");
    if (const Json& properties = keywordOf(given, "properties"); properties.is_object()) {
        for (const auto& [name, each] : properties.get_ref<const Json::object_t&>())
            made.properties.push_back(schema::optional(name, schemaOf(each)));
    }
    const Json& required = keywordOf(given, "required");
    for (std::size_t index = 0; required.is_array() && index < required.size(); ++index) {
        if (!required[index].is_string())
            continue;
        const std::string_view name = required[index].get_ref<const std::string&>();
        if (const auto found = std::ranges::find(made.properties, name, &Property::name);
            found != made.properties.end())
            found->required = true;
        else
            made.properties.push_back(schema::required(name, schema::any()));
    }
    return made;
}

/// It refers to the names and choices in `given`.
Schema schemaOf(const Json& given)
{
    constexpr auto kTypes =
        enumNames<Schema::Type::Object>("boolean", "integer", "number", "string", "array", "object");
    const Json& type = keywordOf(given, "type");
    Schema made;
    if (type.is_string())
        made.type = kTypes.parse(type.get_ref<const std::string&>()).value_or(Schema::Type::Any);

    switch (made.type) {
    case Schema::Type::Integer:
        takeRange(made, keywordOf(given, "minimum"), keywordOf(given, "maximum"), -kNoBound);
        break;
    case Schema::Type::String:
        takeRange(made, keywordOf(given, "minLength"), keywordOf(given, "maxLength"), 0);
        for (const Json& choice : keywordOf(given, "enum")) {
            if (choice.is_string())
                made.choices.emplace_back(choice.get_ref<const std::string&>());
        }
        break;
    case Schema::Type::Array:
        takeRange(made, keywordOf(given, "minItems"), keywordOf(given, "maxItems"), 0);
        // After `prefixItems`, `items` is only for the rest.
        made.items.push_back(given.contains("prefixItems") ? schema::any() : schemaOf(keywordOf(given, "items")));
        break;
    case Schema::Type::Object:
        return objectSchemaOf(given);
    default:
        break;
    }
    return made;
}

} // namespace

Result<void> checkProjectArguments(const Json& inputSchema, Json& arguments)
{
    return checkArguments(objectSchemaOf(inputSchema), arguments);
}

} // namespace playscope::gateway
