#pragma once

// Numbers between their bytes and their JSON. What is read can be written back unchanged, also by a client whose
// only number is a double.

#include "agent-dll/runtime/types.h"
#include "protocol/json.h"

namespace playscope::agent {

/// For an integer, a float or a decimal.
Json numberToJson(const Type& type, const std::byte* address);

/// The bits of an integer of `type`, from a number or a string. Fails with InvalidValue.
Result<std::uint64_t> integerFromJson(const Type& type, const Json& value);
/// Stores an integer, a float or a decimal. Fails with InvalidValue, and then stores nothing.
Result<void> storeNumber(const Type& type, std::byte* address, const Json& value);

/// Says that `value` is not a `type`, and what would be.
tl::unexpected<Error> invalidValue(const Type& type, const Json& value, std::string_view expected);

} // namespace playscope::agent
