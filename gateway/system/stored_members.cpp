#include "gateway/system/stored_members.h"

#include "gateway/system/edited_json.h"
#include "gateway/system/text.h"
#include "protocol/scalar.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <functional>
#include <stdexcept>

namespace playscope::gateway {

void requireMembers(const Json& json, std::vector<Property> members, const std::string& place)
{
    const bool isWholeFile = place.empty();
    if (isWholeFile)
        members.push_back(schema::optional("version", storedNumber()));
    const Schema shape = schema::object(members);
    const Result<void> sound = isWholeFile
                                   ? checkResult(shape, json)
                                   : checkResult(schema::object({schema::required(place, shape)}), {{place, json}});
    if (!sound)
        throw std::runtime_error(sound.error().message);

    if (std::all_of(members.begin(), members.end() - (isWholeFile ? 1 : 0), std::mem_fn(&Property::required)))
        return;
    for (const auto& [name, value] : json.get_ref<const Json::object_t&>()) {
        if (isCommentName(name) || std::ranges::count(members, name, &Property::name) != 0)
            continue;
        std::string known;
        for (const Property& member : members)
            addToList(known, member.name);
        throw std::runtime_error(
            fmt::format("'{}{}{}' is none of {}.", place, isWholeFile ? "" : ".", shortened(name, 64), known));
    }
}

Schema storedNumber()
{
    return schema::integer(0, static_cast<std::int64_t>(kLargestExact));
}

} // namespace playscope::gateway
