#include "gateway/bytes/decode_tool.h"

#include "gateway/bytes/byte_formats.h"

#include <boost/algorithm/hex.hpp>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

constexpr std::size_t kPreviewBytes = 512;

/// The most of `document`, from `offset`, that fits in `room` bytes of a reply and splits no character.
std::string_view pageOf(std::string_view document, std::size_t offset, std::size_t room)
{
    std::string_view page = document.substr(std::min(offset, document.size()), room / 2);
    while (replyBytes(toText(page)) > room)
        page.remove_suffix(page.size() / 8 + 1);
    while (!page.empty() && page.end() != document.end() && (*page.end() & 0xC0) == 0x80)
        page.remove_suffix(1);
    return page;
}

Json describe(const Json& copied, std::size_t offset)
{
    const std::string bytes = boost::algorithm::unhex(copied.at("hex").get_ref<const std::string&>());
    const bool isCut = bytes.size() < copied.at("total_length");
    const DecodedBytes decoded = decodeBytes(bytes, isCut);

    Json result{{"format", decoded.format},
                {"hex_preview", hexDump(std::string_view(bytes).substr(0, kPreviewBytes))},
                {"total_length", copied["total_length"]},
                {"truncated", isCut},
                {"complete", decoded.note.empty()}};
    if (decoded.inflatedLength) {
        result["inner_format"] = decoded.innerFormat;
        result["inflated_length"] = *decoded.inflatedLength;
    }
    if (!decoded.note.empty())
        result["note"] = decoded.note;

    constexpr std::size_t kKeysBytes = 128;
    const std::string_view page =
        pageOf(decoded.document, offset, kMaxReplyBytes - replyBytes(toText(result)) - kKeysBytes);
    result["document"] = page;
    if (offset + page.size() < decoded.document.size())
        result["next_offset"] = offset + page.size();
    return result;
}

} // namespace

void decodeByteArray(const ToolCall& call)
{
    call.askAgent(
        "copy_bytes", {{"reference", call.arguments.at("reference")}, {"max_bytes", call.arguments.at("max_bytes")}},
        [call](const Result<Json>& copied) {
            call.done(copied.map([&call](const Json& json) { return describe(json, call.arguments.at("offset")); }));
        });
}

} // namespace playscope::gateway
