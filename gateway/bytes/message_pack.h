#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace playscope::gateway {

struct PackedDocument {
    /// Always well-formed: what could not be read is null or left off.
    std::string json;
    /// Why it stopped early, if it did.
    std::string problem;
};

/// Shows MessagePack as JSON. Nearly any bytes start with some valid value, so only a map or an array counts, and not
/// one that is followed by other bytes or breaks a rule of the format.
std::optional<PackedDocument> decodeMessagePack(std::string_view bytes);

} // namespace playscope::gateway
