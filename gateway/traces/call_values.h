#pragma once

// Decodes a call's payload. It may come from a damaged file, so nothing here trusts it.

#include "gateway/traces/recording.h"

namespace playscope::gateway {

/// Where one value is in a payload. Nothing where it was not recorded.
struct ValueBytes {
    std::optional<std::string_view> atEntry;
    std::optional<std::string_view> atExit;
};

ValueBytes locateValue(const trace::Layout& layout, std::size_t index, const StoredCall& call);
void skipValue(const trace::Shape& shape, trace::ByteReader& reader);
/// For an integer, sign-extended if it is signed; also for a boolean or a character.
std::uint64_t takeInteger(const trace::Shape& shape, trace::ByteReader& reader);
/// The value object of docs/values.md.
Json describeValue(const Symbols& symbols, const trace::Shape& shape, trace::ByteReader& reader);

/// Adds `target_instance`, `arguments`, `result` and `exception`.
void addValues(Json& row, const Symbols& symbols, const StoredCall& call);

/// Only the `display` of each, for exports of millions. One object serves for many calls.
struct CallDisplays {
    std::optional<std::string> self;
    std::vector<std::pair<std::string_view, std::string>> arguments;
    std::optional<std::string> result;
    std::optional<std::string> exception;

    void read(const Symbols& symbols, const StoredCall& call);
};

} // namespace playscope::gateway
