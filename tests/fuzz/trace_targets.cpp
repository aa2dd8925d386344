// Trace batches and capture files, and all that is then made of them.
//
// Lengths and checksums would stop nearly every mutation, so an input may describe the records in JSON: a frame is
// [start, number], and a call is [start, duration, self, node, thread, outcome, flags, payload...] with a number for
// each four bytes of its payload.

#include "gateway/access/policy.h"
#include "gateway/mcp/json_rpc.h"
#include "gateway/system/output_file.h"
#include "gateway/targets/target.h"
#include "gateway/traces/call_tree.h"
#include "gateway/traces/capture_file.h"
#include "gateway/traces/exports.h"
#include "gateway/traces/filter.h"
#include "gateway/traces/timeline.h"
#include "gateway/traces/trace_store.h"
#include "protocol/tools/catalog.h"
#include "tests/fuzz/played_link.h"
#include "tests/fuzz/target.h"

#include <nlohmann/json.hpp>
#include <zlib.h>

#include <tuple>
#include <utility>

namespace playscope::fuzz {
namespace {

std::int64_t numberAt(const Json& row, std::size_t index)
{
    return row.is_array() && index < row.size() && row[index].is_number_integer() ? row[index].get<std::int64_t>() : 0;
}

std::string packedFrames(const Json& rows)
{
    std::string bytes;
    for (const Json& row : rows)
        trace::appendBytes(bytes, trace::FrameMark{numberAt(row, 0), numberAt(row, 1)});
    return bytes;
}

std::string packedCalls(const Json& rows)
{
    std::string bytes;
    for (const Json& row : rows) {
        std::string payload;
        for (std::size_t index = 7; index < row.size(); ++index)
            trace::appendBytes(payload, static_cast<std::uint32_t>(numberAt(row, index)));
        trace::appendBytes(
            bytes, trace::CallRecord{
                       numberAt(row, 0), numberAt(row, 1), static_cast<float>(numberAt(row, 2)),
                       static_cast<trace::NodeId>(numberAt(row, 3)), static_cast<std::uint32_t>(numberAt(row, 4)),
                       static_cast<std::uint16_t>(payload.size()), static_cast<trace::Outcome>(numberAt(row, 5) & 0xFF),
                       static_cast<std::uint8_t>(numberAt(row, 6))});
        bytes += payload;
    }
    return bytes;
}

/// From `{about, traces, frames, calls}`. The calls are those of trace 1.
std::string packedCapture(const Json& parts)
{
    std::string bytes("PLAYSCOPE TRACE\n\1\0\0\0", 20);
    const auto add = [&bytes](std::uint32_t kind, const std::string& chunk) {
        const uLong checksum = ::crc32_z(kind, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size());
        for (const uLong word : {uLong{kind}, uLong{chunk.size()}, checksum})
            trace::appendBytes(bytes, static_cast<std::uint32_t>(word));
        bytes += chunk;
    };
    add(1, toText(gateway::memberOf(parts, "about")));
    for (const Json& each : gateway::memberOf(parts, "traces"))
        add(2, toText(each));
    add(3, packedFrames(gateway::memberOf(parts, "frames")));
    add(4, std::string("\1\0\0\0\0\0\0\0", 8) + packedCalls(gateway::memberOf(parts, "calls")));
    add(5, "end");
    return bytes;
}

Json checkedArguments(const char* tool, Json arguments)
{
    return checkArguments(findTool(tool)->input, arguments) ? arguments : Json();
}

/// Nothing if the format refuses.
std::optional<std::string> writtenAs(Result<void> (*write)(const gateway::View&, gateway::OutputFile&),
                                     const gateway::View& view)
{
    const std::filesystem::path path = scratchFile("export", "");
    std::filesystem::remove(path);
    const auto file = gateway::OutputFile::create(path).value();
    return write(view, *file) && file->finish() ? std::optional(contentOf(path)) : std::nullopt;
}

/// Does what the tools do with a recording. Returns how many calls it holds.
std::uint64_t checkRecording(const gateway::Recording& recording)
{
    const gateway::View view = gateway::View::ofAll(recording);
    const gateway::ReplyRoom room(kMaxReplyBytes);
    for (const bool inverts : {false, true}) {
        const Json arguments = checkedArguments("get_call_tree", {{"inverted", inverts}, {"fold_recursion", inverts}});
        for (const Json tree = describeTree(view, arguments, room); const Json& node : tree.at("nodes"))
            expect(node.at("self_ms") >= 0 && node.at("self_ms") <= node.at("total_ms"),
                   "own time is part of the total");
    }
    std::ignore = describeTimeline(view, checkedArguments("get_trace_timeline", Json::object()), room);
    for (const char* format : {"chrome", "speedscope"})
        expect(Json::accept(writtenAs(gateway::exportFormat(format).write, view).value_or("{}")), "an export is JSON");
    for (const char* format : {"csv", "statistics_csv", "dot"})
        writtenAs(gateway::exportFormat(format).write, view).value();

    const auto callsIn = [](const gateway::Recording& each) {
        std::uint64_t calls = 0;
        for (const auto& [id, kept] : each.traces)
            calls += kept.log.size();
        return calls;
    };
    const auto again = gateway::readCapture(scratchFile("again", writtenAs(gateway::writeCapture, view).value()));
    expect(again && again->warning.empty() && callsIn(again->recording) == callsIn(recording),
           "a capture that was saved opens whole");
    return callsIn(recording);
}

bool fuzzCapture(std::string_view input)
{
    const Json parts = treeOf(input);
    const auto capture = gateway::readCapture(scratchFile("capture", parts.is_object() ? packedCapture(parts) : input));
    return capture && checkRecording(capture->recording) != 0 && capture->warning.empty();
}

/// `{arguments, started, batches: [{news, frames, calls}]}`: a client's filter, and the agent's answers.
bool fuzzTraceBatches(std::string_view input)
{
    const Json script = ownTreeOf(input);
    const Json arguments = checkedArguments("start_method_trace", gateway::memberOf(script, "arguments"));
    if (arguments.is_null())
        return false;
    EventLoop loop;
    const gateway::Policy policy = gateway::Policy::load(scratchFolder() / "no-permissions.json").value();
    gateway::TraceStore store(loop, policy);
    const auto link = std::make_shared<PlayedLink>();
    const auto target = std::make_shared<gateway::Target>("0a1b2c3d", std::filesystem::path(), link, [] {});
    const gateway::Caller person{.origin = gateway::Origin::Workbench};
    std::vector<Result<std::string>> outcomes;
    store.start(person, target, arguments, {}, [&](Result<std::string> each) { outcomes.push_back(std::move(each)); });
    if (!outcomes.empty())
        return false;

    const Json id = treeOf(link->lastSent).at("params").at("arguments").at("trace");
    bool hasAnswered = false;
    for (const Json& batch : gateway::memberOf(script, "batches")) {
        Json news = gateway::memberOf(batch, "news");
        if (news.contains("traces") && news["traces"].is_array()) {
            for (Json& state : news["traces"]) {
                if (state.is_object())
                    state["trace"] = id;
            }
        }
        if (!link->isClosed) {
            link->onBinary(encode(trace::Batch{news.is_null() ? "" : toText(news),
                                               packedFrames(gateway::memberOf(batch, "frames")),
                                               packedCalls(gateway::memberOf(batch, "calls"))}));
        }
        if (!link->isClosed && !std::exchange(hasAnswered, true))
            link->onLine(toText({{"id", 1}, {"result", gateway::memberOf(script, "started")}}));
    }
    link->onClosed();
    expect(outcomes.size() == 1, "the client is answered once");
    if (!outcomes.front())
        return false;
    const auto found = store.find(person, *outcomes.front());
    return found && checkRecording(found->recording) != 0;
}

bool fuzzTraceFilter(std::string_view input)
{
    const Result<gateway::Condition> condition = gateway::Condition::parse(input);
    expect(!condition || !condition->path.empty(), "a condition names a value");
    return condition.has_value();
}

constexpr FuzzTarget kTraceTargets[] = {
    {"capture", fuzzCapture, FuzzTarget::Form::Tree},
    {"trace_batches", fuzzTraceBatches, FuzzTarget::Form::Tree},
    {"trace_filter", fuzzTraceFilter},
};

} // namespace

std::span<const FuzzTarget> traceTargets()
{
    return kTraceTargets;
}

} // namespace playscope::fuzz
