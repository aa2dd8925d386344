#include "gateway/bytes/byte_formats.h"
#include "gateway/bytes/decoded_documents.h"
#include "gateway/calls/gateway_tools.h"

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

DecodedDocuments::Document decode(std::string key, const Json& copied, bool asHex)
{
    const std::string bytes = boost::algorithm::unhex(copied.at("hex").get_ref<const std::string&>());
    const bool isCut = bytes.size() < copied.at("total_length");
    DecodedBytes decoded = decodeBytes(bytes, isCut);
    if (asHex) {
        decoded.document = hexDump(bytes);
        decoded.note = isCut ? "More bytes follow, which were not read. Raise max_bytes." : "";
    }

    Json facts{{"format", decoded.format},
               {"hex_preview", hexDump(std::string_view(bytes).substr(0, kPreviewBytes))},
               {"total_length", copied["total_length"]},
               {"truncated", isCut},
               {"complete", decoded.note.empty()}};
    if (decoded.inflatedLength) {
        facts["inner_format"] = decoded.innerFormat;
        facts["inflated_length"] = *decoded.inflatedLength;
    }
    if (!decoded.note.empty())
        facts["note"] = decoded.note;
    return {std::move(key), std::move(facts), std::move(decoded.document)};
}

Json resultFrom(const DecodedDocuments::Document& document, std::size_t offset)
{
    constexpr std::size_t kKeysBytes = 128;
    Json result = document.facts;
    const std::string_view page =
        pageOf(document.text, offset, kMaxReplyBytes - replyBytes(toText(result)) - kKeysBytes);
    result["document"] = page;
    if (offset + page.size() < document.text.size())
        result["next_offset"] = offset + page.size();
    return result;
}

/// The game only copies the bytes. They are parsed here, where bad data cannot harm it.
void decodeByteArray(const ToolCall& call)
{
    const Json bytes{{"reference", call.arguments.at("reference")}, {"max_bytes", call.arguments.at("max_bytes")}};
    const bool asHex = call.arguments.at("as_hex");
    std::string key = toText(Json{call.request.caller.key(), bytes, asHex});
    if (const std::size_t offset = call.arguments.at("offset"); offset != 0) {
        if (const DecodedDocuments::Document* document = call.services.documents.find(key))
            return call.done(resultFrom(*document, offset));
        return call.done(fail(ErrorCode::NotFound, "A later page comes from the copy that the first one made, and "
                                                   "there is none. Start again without 'offset'."));
    }
    call.askAgent("copy_bytes", bytes, [call, key = std::move(key), asHex](const Result<Json>& copied) {
        call.done(copied.map([&](const Json& json) {
            DecodedDocuments::Document document = decode(key, json, asHex);
            Json result = resultFrom(document, 0);
            call.services.documents.forget(key);
            if (result.contains("next_offset"))
                call.services.documents.keep(std::move(document));
            return result;
        }));
    });
}

constexpr ToolHandler kByteHandlers[] = {{"decode_byte_array", decodeByteArray}};

} // namespace

std::span<const ToolHandler> byteHandlers()
{
    return kByteHandlers;
}

} // namespace playscope::gateway
