#include "gateway/bytes/byte_formats.h"

#include "gateway/bytes/message_pack.h"
#include "protocol/json.h"

#include <boost/locale/utf.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#define ZLIB_CONST
#include <zlib.h>

namespace playscope::gateway {
namespace {

constexpr std::string_view kNotAllRead = "Only the first bytes were read. Raise max_bytes for more.";

std::string_view compressionOf(std::string_view bytes)
{
    if (bytes.starts_with("\x1f\x8b"))
        return "GZip";
    // RFC 1950: the method is deflate, and the two header bytes are a multiple of 31.
    const unsigned header =
        bytes.size() < 2 ? 0 : (static_cast<unsigned char>(bytes[0]) << 8U) | static_cast<unsigned char>(bytes[1]);
    return (header & 0x8F20U) == 0x0800 && header % 31 == 0 ? "Zlib" : "";
}

struct Inflated {
    std::string bytes;
    /// zlib's status: Z_STREAM_END if all went well.
    int status = Z_OK;
    std::string problem;
};

Inflated inflateUpToLimit(std::string_view compressed)
{
    constexpr int kEitherHeader = 32;
    Inflated inflated;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(compressed.data());
    stream.avail_in = static_cast<uInt>(compressed.size());
    inflated.status = inflateInit2(&stream, MAX_WBITS + kEitherHeader);
    while (inflated.status == Z_OK && inflated.bytes.size() < kMaxInflatedBytes) {
        inflated.bytes.resize(std::min(kMaxInflatedBytes, std::max<std::size_t>(4 * inflated.bytes.size(), 16 << 10)));
        stream.next_out = reinterpret_cast<Bytef*>(inflated.bytes.data()) + stream.total_out;
        stream.avail_out = static_cast<uInt>(inflated.bytes.size() - stream.total_out);
        inflated.status = inflate(&stream, Z_NO_FLUSH);
        if (inflated.status == Z_OK && stream.avail_out != 0)
            inflated.status = Z_BUF_ERROR;
    }
    inflated.bytes.resize(stream.total_out);
    if (inflated.status == Z_OK)
        inflated.problem =
            fmt::format("It inflates to more than {} MiB, and only those were read.", kMaxInflatedBytes >> 20);
    else if (inflated.status == Z_BUF_ERROR)
        inflated.problem = "The compressed data ends early.";
    else if (inflated.status != Z_STREAM_END)
        inflated.problem =
            fmt::format("The compressed data is damaged: {}.", stream.msg ? stream.msg : "unknown cause");
    inflateEnd(&stream);
    return inflated;
}

/// The bytes as text, if they are UTF-8 without control characters. A character that the cut split is left off.
std::optional<std::string_view> asText(std::string_view bytes, bool isCut)
{
    namespace utf = boost::locale::utf;
    if (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    for (auto position = bytes.begin(); position != bytes.end();) {
        const auto start = position;
        const utf::code_point character = utf::utf_traits<char>::decode(position, bytes.end());
        if (character == utf::incomplete && isCut)
            return std::string_view(bytes.begin(), start);
        const bool isControl = character < 0x20 && character != '\t' && character != '\n' && character != '\r';
        if (character == utf::illegal || character == utf::incomplete || isControl)
            return std::nullopt;
    }
    return bytes;
}

bool isJson(std::string_view text, bool isCut)
{
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    // The check keeps no tree and does not recurse, so any depth is safe.
    return first != std::string_view::npos && (text[first] == '{' || text[first] == '[') &&
           (isCut || Json::accept(text));
}

DecodedBytes decodePlain(std::string_view bytes, bool isCut)
{
    const std::string note(isCut ? kNotAllRead : "");
    if (bytes.empty())
        return {.format = "Empty", .note = note};
    if (const std::optional<std::string_view> text = asText(bytes, isCut))
        return {.format = isJson(*text, isCut) ? "JSON text" : "Text", .document = std::string(*text), .note = note};
    if (std::optional<PackedDocument> packed = decodeMessagePack(bytes))
        return {.format = "MessagePack", .document = std::move(packed->json), .note = isCut ? note : packed->problem};
    return {.format = "Unknown binary", .note = "It is not text, JSON, MessagePack, GZip or Zlib."};
}

} // namespace

DecodedBytes decodeBytes(std::string_view bytes, bool isCut)
{
    const std::string_view compression = compressionOf(bytes);
    if (compression.empty())
        return decodePlain(bytes, isCut);

    const Inflated inflated = inflateUpToLimit(bytes);
    // Zlib's header is two bytes that other data, even a word such as "x^", can start with.
    if (compression == "Zlib" && inflated.status != Z_STREAM_END && (inflated.bytes.empty() || asText(bytes, isCut)))
        return decodePlain(bytes, isCut);

    DecodedBytes decoded = decodePlain(inflated.bytes, inflated.status != Z_STREAM_END);
    decoded.innerFormat = std::exchange(decoded.format, compression);
    decoded.inflatedLength = inflated.bytes.size();
    if (decoded.innerFormat == "Unknown binary")
        decoded.document = hexDump(std::string_view(inflated.bytes).substr(0, 4096));
    if (!inflated.problem.empty())
        decoded.note = isCut && inflated.status == Z_BUF_ERROR ? kNotAllRead : inflated.problem;
    return decoded;
}

std::string hexDump(std::string_view bytes)
{
    constexpr std::size_t kBytesPerLine = 16;
    std::string dump;
    for (std::size_t offset = 0; offset < bytes.size(); offset += kBytesPerLine) {
        std::string hex;
        std::string characters;
        for (const unsigned char byte : bytes.substr(offset, kBytesPerLine)) {
            hex += fmt::format("{:02x} ", byte);
            characters += byte >= 0x20 && byte < 0x7F ? static_cast<char>(byte) : '.';
        }
        dump += fmt::format("{:08x}  {:48} {}\n", offset, hex, characters);
    }
    return dump;
}

} // namespace playscope::gateway
