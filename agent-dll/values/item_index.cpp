#include "agent-dll/values/item_index.h"

#include "agent-dll/text/text.h"
#include "agent-dll/values/assign_value.h"
#include "agent-dll/values/describe_value.h"

#include <nlohmann/json.hpp>

namespace playscope::agent {
namespace {

std::vector<std::size_t> dimensionsOf(World& world, const Instance& instance, const Collection& collection)
{
    if (collection.kind() == Collection::Kind::Array)
        return world.runtime.dimensionsOf(instance.contents.owner);
    return {collection.count()};
}

Result<std::size_t> positionOfKey(World& world, const Collection& collection, const Json& indices)
{
    if (indices.size() != 1)
        return fail(ErrorCode::InvalidArguments, R"(A dictionary's item has one key, as in ["sword"] or [7].)");
    const Slot key = newCell(world, collection.keyType());
    PLAYSCOPE_CHECK(assignValue(world, key, indices.front(), Accessors()));
    for (std::size_t position = collection.positionOfIndex(0); position != collection.end();
         position = collection.positionAfter(position)) {
        if (isSameValue(world, collection.keyAt(position), key))
            return position;
    }
    return fail(ErrorCode::MemberNotFound,
                concat("The dictionary has no key ", abbreviated(toText(indices.front()), 100),
                       ". List its keys with read_array."));
}

Result<std::size_t> positionOfIndices(const Collection& collection, const std::vector<std::size_t>& dimensions,
                                      const Json& indices)
{
    bool isValid = indices.size() == dimensions.size();
    std::size_t ordinal = 0;
    for (std::size_t axis = 0; isValid && axis < dimensions.size(); ++axis) {
        isValid = indices[axis].is_number_unsigned() && indices[axis].get<std::size_t>() < dimensions[axis];
        if (isValid)
            ordinal = ordinal * dimensions[axis] + indices[axis].get<std::size_t>();
    }
    if (const std::size_t position = collection.positionOfIndex(ordinal); isValid && position != collection.end())
        return position;
    return fail(ErrorCode::MemberNotFound,
                concat("There is no item ", abbreviated(toText(indices), 100), ": the ", collection.kindName(),
                       " has the size ", toText(dimensions), ", and indices start at 0."));
}

/// The key as `assignValue` takes it.
std::optional<Json> spellKey(World& world, const Slot& key)
{
    Json described = describeValue(world, {.slot = key});
    // Where the declared type is wider than the key's own, the text would be read as another type.
    const bool isBoxed = key.type->storage == Storage::Object && !described.contains("reference") &&
                         described["type"] != "System.String";
    if (isBoxed || described.contains("truncated") || described.contains("lossy"))
        return std::nullopt;
    if (std::optional<Json> plain = plainPartOf(described))
        return plain;
    if (described.contains("reference"))
        return Json{{"reference", described["reference"]}};
    return std::nullopt;
}

} // namespace

std::optional<Collection> collectionOf(World& world, const Instance& instance)
{
    return instance.isInline || instance.hasOnlyStatics() ? std::nullopt
                                                          : Collection::of(world, instance.contents.owner);
}

Result<Place> findItem(World& world, const Instance& instance, std::string_view index)
{
    const auto collection = collectionOf(world, instance);
    if (!collection) {
        return fail(ErrorCode::MemberNotFound,
                    concat(instance.contents.type->shortName, " is not a collection that Playscope knows, so it has ",
                           "no item ", abbreviated(index, 100), ". List its fields with inspect_managed_object."));
    }
    const Result<Json> indices = parseJson(index);
    if (!indices) {
        return fail(ErrorCode::InvalidArguments,
                    concat("The index ", abbreviated(index, 100), R"( is malformed. Write [3], [1,2] or ["key"].)"));
    }
    PLAYSCOPE_TRY(position, collection->kind() == Collection::Kind::Dictionary
                                ? positionOfKey(world, *collection, *indices)
                                : positionOfIndices(*collection, dimensionsOf(world, instance, *collection), *indices));
    return placeOfItem(instance, *collection, position, index);
}

std::string indexOfItem(World& world, const Instance& instance, const Collection& collection, std::size_t ordinal,
                        std::size_t position)
{
    if (collection.kind() == Collection::Kind::Dictionary) {
        const std::optional<Json> key = spellKey(world, collection.keyAt(position));
        return key ? concat("[", toText(*key), "]") : std::string();
    }
    std::vector<std::size_t> indices = dimensionsOf(world, instance, collection);
    std::for_each(indices.rbegin(), indices.rend(), [&ordinal](std::size_t& axis) {
        const std::size_t length = std::max<std::size_t>(axis, 1);
        axis = ordinal % length;
        ordinal /= length;
    });
    return toText(indices);
}

} // namespace playscope::agent
