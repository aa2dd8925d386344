#include "agent-dll/values/assign_value.h"

#include "agent-dll/text/text.h"
#include "agent-dll/values/scalar.h"
#include "agent-dll/values/walk.h"

#include <nlohmann/json.hpp>

namespace playscope::agent {
namespace {

/// Some clients send every argument as a string. Where a string cannot be meant, it is read as JSON, once.
std::optional<Json> decodedFromString(const Type& type, const Json& value)
{
    const bool mayBeText = type.storage == Storage::String || type.storage == Storage::Char ||
                           type.storage == Storage::Enum || type.is("System", "Object");
    const bool isNumber = (type.storage >= Storage::Signed && type.storage <= Storage::Float) || type.isDecimal();
    if (!value.is_string() || mayBeText || isNumber)
        return std::nullopt;
    Result<Json> decoded = parseJson(value.get_ref<const std::string&>());
    // A number in a string stays as it is: as JSON it could lose digits.
    if (!decoded || decoded->is_string() || decoded->is_number())
        return std::nullopt;
    return std::move(*decoded);
}

bool isReferenceForm(const Json& value)
{
    return value.is_object() && value.size() == 1 && value.contains("reference") && value["reference"].is_string();
}

/// A string, or `{"code_units": […]}` for one that is not well-formed Unicode.
std::optional<std::u16string> charactersIn(const Json& value)
{
    if (value.is_string())
        return toUtf16(value.get_ref<const std::string&>());
    if (!value.is_object() || value.size() != 1 || !value.contains("code_units") || !value["code_units"].is_array())
        return std::nullopt;
    std::u16string units;
    for (const Json& unit : value["code_units"]) {
        if (!unit.is_number_unsigned() || unit.get<std::uint64_t>() > 0xFFFF)
            return std::nullopt;
        units += unit.get<char16_t>();
    }
    return units;
}

std::string_view trimmed(std::string_view text)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

std::optional<std::uint64_t> bitsOfNames(const EnumDescription& description, std::string_view names)
{
    std::uint64_t bits = 0;
    while (true) {
        const std::size_t separator = description.isFlags ? names.find_first_of(",|") : std::string_view::npos;
        const auto option =
            std::ranges::find(description.options, trimmed(names.substr(0, separator)), &EnumOption::name);
        if (option == description.options.end())
            return std::nullopt;
        bits |= option->bits;
        if (separator == std::string_view::npos)
            return bits;
        names.remove_prefix(separator + 1);
    }
}

class Assigner {
public:
    Assigner(World& world, const Accessors& accessors) : m_world(world), m_accessors(accessors) {}

    Result<void> assign(const Slot& cell, const Json& value) const
    {
        const Type& type = *cell.type;
        if (type.isNullable())
            return nullable(cell, value);
        if (const std::optional<Json> decoded = decodedFromString(type, value))
            return assign(cell, *decoded);

        switch (type.storage) {
        case Storage::Boolean:
            if (!value.is_boolean())
                return invalidValue(type, value, "true or false");
            *cell.address = static_cast<std::byte>(value.get<bool>());
            return {};
        case Storage::Char:
            return character(cell, value);
        case Storage::Signed:
        case Storage::Unsigned:
        case Storage::Float:
            return storeNumber(type, cell.address, value);
        case Storage::Enum:
            return enumeration(cell, value);
        case Storage::Struct:
            return type.isDecimal() ? storeNumber(type, cell.address, value) : structure(cell, value);
        case Storage::String:
        case Storage::Array:
        case Storage::Object: {
            PLAYSCOPE_TRY(object, objectFor(cell, value));
            m_world.runtime.storeReference(cell.owner, cell.address, object);
            return {};
        }
        default:
            return fail(ErrorCode::MemberUnsafe, "An address is never set.");
        }
    }

private:
    Result<void> nullable(const Slot& cell, const Json& value) const
    {
        if (value.is_null() || value == "null") {
            copyValue(m_world, cell, newCell(m_world, *cell.type));
            return {};
        }
        const NullableParts parts = partsOfNullable(m_world, cell);
        *parts.hasValue.address = std::byte{1};
        return assign(parts.value, value);
    }

    static Result<void> character(const Slot& cell, const Json& value)
    {
        const std::optional<std::u16string> units = charactersIn(value);
        if (!units || units->size() != 1)
            return invalidValue(*cell.type, value, "a string of one UTF-16 unit");
        std::memcpy(cell.address, units->data(), sizeof(char16_t));
        return {};
    }

    Result<void> enumeration(const Slot& cell, const Json& value) const
    {
        const EnumDescription& description = m_world.types.enumOf(*cell.type);
        std::optional<std::uint64_t> bits;
        if (value.is_string())
            bits = bitsOfNames(description, value.get_ref<const std::string&>());
        if (!bits) {
            if (const auto number = integerFromJson(m_world.types.of(cell.type->element), value))
                bits = *number;
        }
        if (!bits) {
            std::string names;
            for (const EnumOption& option : description.options)
                names += concat(names.empty() ? "" : ", ", option.name);
            return invalidValue(*cell.type, value,
                                concat("a number that fits it, or ", description.isFlags ? "some" : "one", " of ",
                                       abbreviated(names, 400)));
        }
        std::memcpy(cell.address, &*bits, cell.type->size);
        return {};
    }

    Result<void> structure(const Slot& cell, const Json& value) const
    {
        if (isReferenceForm(value) && !findField(*cell.type, "reference"))
            return copyStruct(cell, value);
        if (value.is_object() && !value.empty()) {
            for (const auto& [name, fieldValue] : value.items())
                PLAYSCOPE_CHECK(field(cell, findField(*cell.type, name), name, fieldValue));
            return {};
        }
        const std::vector<const Member*> components = componentsOf(m_world.types, *cell.type);
        if (components.empty())
            return invalidValue(*cell.type, value, R"(an object of its fields, or {"reference": …} to copy another)");
        if (!value.is_array() || value.size() != components.size())
            return invalidValue(*cell.type, value, concat("an array of ", components.size(), " numbers"));
        for (std::size_t index = 0; index < components.size(); ++index)
            PLAYSCOPE_CHECK(field(cell, components[index], components[index]->name, value[index]));
        return {};
    }

    /// The engine's structs keep `x` in `m_X`, and a client cannot be expected to know.
    const Member* findField(const Type& type, std::string_view name) const
    {
        const Members& members = m_world.types.membersOf(type);
        if (const Member* exact = members.findField({name}))
            return exact;
        const std::string wanted = concat("m_", folded(name));
        const auto found = std::ranges::find_if(
            members.instanceFields, [&](const Member* each) { return each->type && folded(each->name) == wanted; });
        return found == members.instanceFields.end() ? nullptr : *found;
    }

    /// A readonly field may be set here: this makes a new value, as a constructor would.
    Result<void> field(const Slot& cell, const Member* member, std::string_view name, const Json& value) const
    {
        if (!member) {
            return fail(ErrorCode::InvalidValue, concat(cell.type->shortName, " has no field '", abbreviated(name, 100),
                                                        "'. Read the value to see its fields."));
        }
        if (isUnsafeToWrite(m_world.types, *member))
            return checkWritable({.subject = {.path = member->name}, .protection = Protection::Internal});
        return assign(cell.field(*member), value);
    }

    Result<void> copyStruct(const Slot& cell, const Json& value) const
    {
        PLAYSCOPE_TRY(subject, m_world.references.resolve(value["reference"].get_ref<const std::string&>()));
        Walk walk(m_world, m_accessors);
        PLAYSCOPE_CHECK(walk.follow(subject));
        PLAYSCOPE_TRY(source, walk.instance());
        if (source.contents.type != cell.type || source.hasOnlyStatics())
            return mismatch(*cell.type, *source.contents.type);
        copyValue(m_world, cell, source.contents);
        return {};
    }

    Result<Object*> objectFor(const Slot& cell, const Json& value) const
    {
        if (value.is_null())
            return nullptr;
        if (isReferenceForm(value))
            return referredObject(*cell.type, value);

        if (value.is_array() && cell.type->storage == Storage::Array && cell.type->rank == 1)
            return newArray(*cell.type, value);
        if (value.is_array() && cell.type->is("System.Collections.Generic", "List`1"))
            return newList(*cell.type, value);

        const Type* type = typeOfNewObject(cell, value);
        if (!type || !m_world.runtime.isAssignable(type->handle, cell.type->handle)) {
            if (cell.type->storage == Storage::String)
                return invalidValue(*cell.type, value, "a string or null");
            return invalidValue(
                *cell.type, value,
                R"({"reference": …} or null. To change what is in it, write a path such as member[0] or member.field)");
        }
        if (type->storage == Storage::String)
            return m_world.runtime.newString(*charactersIn(value));

        // A new box, since other holders may share the old one.
        Object* old = cell.object();
        const bool isSameType = old && m_world.runtime.classOf(old) == type->handle;
        const Slot boxed = isSameType ? copyOf(m_world, contentsOf(m_world, old)) : newCell(m_world, *type);
        PLAYSCOPE_CHECK(assign(boxed, value));
        return m_world.runtime.box(type->handle, boxed.address);
    }

    Result<Object*> newArray(const Type& type, const Json& items) const
    {
        const Type& element = m_world.types.of(type.element);
        Object* array = m_world.runtime.newArray(element.handle, items.size());
        for (std::size_t index = 0; index < items.size(); ++index)
            PLAYSCOPE_CHECK(
                assign({&element, array, m_world.runtime.elementsOf(array) + index * element.size}, items[index]));
        return array;
    }

    Result<Object*> newList(const Type& type, const Json& items) const
    {
        const Members& members = m_world.types.membersOf(type);
        const Member* backing = members.findField({"_items"});
        const Member* size = members.findField({"_size"});
        if (!backing || !size)
            return invalidValue(type, items, R"({"reference": …} or null)");
        PLAYSCOPE_TRY(array, newArray(*backing->type, items));
        const Slot list = contentsOf(m_world, m_world.runtime.allocate(type.handle));
        m_world.runtime.storeReference(list.owner, list.field(*backing).address, array);
        PLAYSCOPE_CHECK(storeNumber(*size->type, list.field(*size).address, items.size()));
        return list.owner;
    }

    /// A member declared as `object` keeps the type of the value that it holds, since the game will cast it to that.
    const Type* typeOfNewObject(const Slot& cell, const Json& value) const
    {
        if (Object* old = cell.object(); old && !m_world.types.of(old).isReference())
            return &m_world.types.of(old);
        if (charactersIn(value))
            return &m_world.types.system("String");
        if (value.is_boolean())
            return &m_world.types.system("Boolean");
        if (value.is_number_float())
            return &m_world.types.system("Double");
        if (!value.is_number())
            return nullptr;
        const Type& int32 = m_world.types.system("Int32");
        return integerFromJson(int32, value) ? &int32 : &m_world.types.system("Int64");
    }

    Result<Object*> referredObject(const Type& wanted, const Json& value) const
    {
        PLAYSCOPE_TRY(subject, m_world.references.resolve(value["reference"].get_ref<const std::string&>()));
        // A type's reference stands for its System.Type, as GetComponent takes.
        if (subject.statics && subject.path.empty())
            subject = {m_world.runtime.reflect(subject.statics->handle)};
        Walk walk(m_world, m_accessors);
        PLAYSCOPE_CHECK(walk.follow(subject));
        PLAYSCOPE_TRY(source, walk.instance());
        const Slot& contents = source.contents;
        if (!m_world.runtime.isAssignable(contents.type->handle, wanted.handle))
            return mismatch(wanted, *contents.type);
        return source.isInline ? m_world.runtime.box(contents.type->handle, contents.address) : contents.owner;
    }

    static tl::unexpected<Error> mismatch(const Type& wanted, const Type& given)
    {
        return fail(ErrorCode::InvalidValue,
                    concat("The reference is a ", given.fullName, ", and the member needs a ", wanted.fullName, "."));
    }

    World& m_world;
    Accessors m_accessors;
};

} // namespace

Result<void> assignValue(World& world, const Slot& cell, const Json& value, const Accessors& accessors)
{
    return Assigner(world, accessors).assign(cell, value);
}

} // namespace playscope::agent
