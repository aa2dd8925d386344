// JSON, text from games, and the bytes in their arrays.

#include "agent-dll/text/text.h"
#include "gateway/bundle/player_log.h"
#include "gateway/bundle/redaction.h"
#include "gateway/bytes/byte_formats.h"
#include "gateway/editor/log_search.h"
#include "gateway/system/text.h"
#include "gateway/verdicts/junit.h"
#include "protocol/tools/catalog.h"
#include "tests/fuzz/target.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace playscope::fuzz {
namespace {

int depthOf(const Json& json)
{
    if (!json.is_structured())
        return 0;
    int deepest = 0;
    for (const Json& part : json)
        deepest = std::max(deepest, depthOf(part));
    return deepest + 1;
}

bool isControl(char byte)
{
    return static_cast<unsigned char>(byte) < ' ';
}

bool fuzzJson(std::string_view input)
{
    constexpr int kDepth = 4;
    const Result<Json> json = parseJson(input, kDepth);
    if (!json)
        return false;
    expect(depthOf(*json) <= kDepth, "the limit of nesting holds");
    expect(input.find('\0') == std::string_view::npos, "nothing after a zero byte is passed over");
    expect(toText(parseJson(toText(*json)).value()) == toText(*json), "what is written reads back the same");
    return true;
}

bool fuzzText(std::string_view input)
{
    const std::string shown = gateway::printable(input);
    expect(isUtf8(shown) && std::ranges::none_of(shown, isControl), "printed text is UTF-8 without controls");
    expect(gateway::printable(shown) == shown, "printable text stays as it is");

    const std::string cell = gateway::csvCell(input);
    expect(std::string_view("=+@").find(cell[1]) == std::string_view::npos, "a cell is no formula");
    const gateway::JUnitSuite suite{.name = std::string(input)};
    const std::string xml = gateway::toJUnit("", {&suite, 1});
    expect(isUtf8(xml) && std::ranges::count(xml, '<') == 5 && std::ranges::count_if(xml, isControl) == 5,
           "text adds no markup to a report");

    const std::string mended = agent::toUtf8(agent::toUtf16(input));
    expect(isUtf8(mended) && isUtf8(agent::folded(input)), "the agent gives only UTF-8");
    if (!isUtf8(input))
        return false;
    expect(mended == input, "text comes back from UTF-16");
    const std::string cut = gateway::shortened(input, 8);
    expect(cut.size() <= 8 && isUtf8(cut) && isUtf8(agent::abbreviated(input, 8)), "a cut splits no character");
    return true;
}

bool fuzzByteFormats(std::string_view input)
{
    gateway::decodeBytes(input, true);
    const gateway::DecodedBytes decoded = gateway::decodeBytes(input, false);
    expect(isUtf8(decoded.document), "a document is text");
    expect(decoded.inflatedLength.value_or(0) <= gateway::kMaxInflatedBytes, "the limit of inflation holds");
    if (decoded.format == "MessagePack" || decoded.innerFormat == "MessagePack")
        expect(Json::accept(decoded.document), "MessagePack is shown as well-formed JSON");
    return decoded.format != "Unknown binary";
}

/// The secrets stand in the middle of the input.
bool fuzzRedaction(std::string_view input)
{
    static const gateway::Redaction redaction("/srv/ada/playscope", {"/srv/ada"});
    const std::string secret = "5e1f7c09b3d2a8645e1f7c09b3d2a8645e1f7c09b3d2a8645e1f7c09b3d2a864";
    const std::string before(input.substr(0, input.size() / 2));
    const std::string after(input.substr(input.size() / 2));
    expect(redaction.ofText(before + "pst_" + secret + after).find(secret.substr(0, 32)) == std::string::npos ||
               input.find(secret.substr(0, 8)) != std::string_view::npos,
           "a token is removed wherever it stands");
    const std::string clean = redaction.ofText(std::string(input));
    expect(clean.find("/srv/ada/") == std::string::npos || clean.find('~') != std::string::npos,
           "the user's folder is removed");
    redaction.ofJson(treeOf(input));
    return clean != input;
}

/// The first line is a client's pattern, too.
bool fuzzLogs(std::string_view input)
{
    const std::string text(input);
    expect(gateway::crashReportIn(text).size() <= text.size() + 1, "a crash report is a part of the log");
    expect(gateway::framesOf(text).size() <= text.size() + 1, "the frames are a part of the stack");

    const std::filesystem::path file = scratchFile("Editor.log", input);
    expect(input.ends_with(gateway::tailOf(file, 64)), "a tail is the end of the file");
    Json arguments{{"pattern", text.substr(0, std::min<std::size_t>(text.find('\n'), 24))}, {"regex", true}};
    expect(checkArguments(findTool("search_logs")->input, arguments).has_value(), "any short pattern is an argument");
    const Result<Json> found = gateway::searchLogLines(gateway::readEditorLog(file, Json::object()).value(), arguments);
    expect(!found || replyBytes(toText(*found)) <= kMaxReplyBytes, "the matches fit in a reply");
    return found && found->at("match_count") != 0;
}

constexpr FuzzTarget kTextTargets[] = {
    {"json", fuzzJson},           {"text", fuzzText}, {"byte_formats", fuzzByteFormats},
    {"redaction", fuzzRedaction}, {"logs", fuzzLogs},
};

} // namespace

std::span<const FuzzTarget> textTargets()
{
    return kTextTargets;
}

} // namespace playscope::fuzz
