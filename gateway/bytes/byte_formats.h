#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace playscope::gateway {

/// The limits that keep hostile or broken data from taking more than a moment.
inline constexpr std::size_t kMaxInflatedBytes = 8 << 20;
inline constexpr std::size_t kMaxDocumentDepth = 64;
inline constexpr std::size_t kMaxDocumentNodes = 100'000;

/// What some bytes hold, as text for a person.
struct DecodedBytes {
    std::string_view format;
    /// For GZip and Zlib.
    std::string_view innerFormat;
    std::optional<std::size_t> inflatedLength;
    std::string document;
    /// Why the document is not the whole of the data. Empty if it is.
    std::string note;
};

/// `isCut` says that more bytes follow, which were not read.
DecodedBytes decodeBytes(std::string_view bytes, bool isCut);

/// Lines of an offset, sixteen bytes in hex, and the same as characters.
std::string hexDump(std::string_view bytes);

} // namespace playscope::gateway
