#pragma once

#include "protocol/json.h"
#include "protocol/schema.h"

#include <string>
#include <vector>

namespace playscope::gateway {

/// For the reader of a StoredFile: throws, naming the member, unless `json` is an object with these. If any may be left
/// out there must be no other, since a misspelt one would pass for that. `place` leads to `json`, and is empty for the
/// whole file.
void requireMembers(const Json& json, std::vector<Property> members, const std::string& place = {});
/// Unix milliseconds, or a count.
Schema storedNumber();

} // namespace playscope::gateway
