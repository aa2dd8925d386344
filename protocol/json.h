#pragma once

#include "protocol/error.h"

#include <nlohmann/json_fwd.hpp>

namespace playscope {

using Json = nlohmann::json;

/// How deeply the JSON that a client sends may nest.
inline constexpr int kMaxJsonDepth = 64;

/// Parses text from outside. Fails with InvalidRequest, saying where, on bad syntax or deeper nesting.
Result<Json> parseJson(std::string_view text, int maxDepth = kMaxJsonDepth);

/// Compact JSON on one line. It is always well-formed UTF-8: a broken sequence becomes U+FFFD.
std::string toText(const Json& value);

/// `{"code", "message"}`, with `capabilities` and `summary` where the error has them.
Json toJson(const Error& error);
Error errorFromJson(const Json& json);

/// An array of capability names.
Json toJson(CapabilitySet capabilities);

} // namespace playscope
