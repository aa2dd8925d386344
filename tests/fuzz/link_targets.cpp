// What agents and Editors send to the gateway, but for traces.

#include "gateway/games/files.h"
#include "gateway/profiler/analysis.h"
#include "gateway/profiler/report.h"
#include "gateway/targets/target.h"
#include "gateway/verdicts/compile_report.h"
#include "gateway/verdicts/test_report.h"
#include "protocol/editor.h"
#include "protocol/handshake.h"
#include "protocol/screen/pixels.h"
#include "protocol/tools/catalog.h"
#include "protocol/trace/batch.h"
#include "protocol/transport/hmac.h"
#include "tests/fuzz/played_link.h"
#include "tests/fuzz/target.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace playscope::fuzz {
namespace {

/// A message on each line.
bool fuzzHandshake(std::string_view input)
{
    bool isAnswered = false;
    for (const auto role : {Handshake::Role::Client, Handshake::Role::Server}) {
        Handshake handshake(role, {.port = 1234, .secret = "secret"}, hmacSha256);
        for (const std::string_view message : gateway::splitAt(input, '\n')) {
            if (!handshake.receive(message))
                break;
            isAnswered = true;
        }
        expect(!handshake.done(), "nobody passes without the secret");
    }
    return isAnswered;
}

/// An array of an agent's messages, while two calls wait. A string stands for that line.
bool fuzzLink(std::string_view input)
{
    const auto link = std::make_shared<PlayedLink>();
    gateway::Target target("0a1b2c3d", {}, link, [] {});
    std::array<int, 2> replies{};
    const Json params{{"timeout_ms", 1000}};
    const auto first = target.call(params, true, [&replies](const Result<Json>&) { ++replies[0]; });
    target.follow(first,
                  [](const gateway::CallProgress& progress) { expect(progress.done >= 0, "progress counts up"); });
    target.whenStarted(first, [] {});
    target.takeResultAsText(target.call(params, false, [&replies](const Result<Json>& result) {
        ++replies[1];
        expect(!result || !result->is_binary() || std::ranges::count(result->get_binary(), '\n') == 0,
               "a result that is passed on is one line");
    }));

    for (const Json& message : ownTreeOf(input)) {
        const std::string line = message.is_string() ? message.get<std::string>() : toText(message);
        if (!link->isClosed && (!Json::accept(line) || !ownTreeOf(line).is_null()))
            link->onLine(line);
    }
    const bool isTaken = !link->isClosed && target.isKnown();
    link->onClosed();
    expect(replies[0] == 1 && replies[1] == 1, "each call is answered once");
    return isTaken;
}

bool fuzzBinaryFrame(std::string_view input)
{
    const std::optional<PixelFrame> pixels = decodePixelFrame(input);
    const std::optional<trace::Batch> batch = trace::decodeBatch(input);
    expect(!pixels || !batch, "a frame is of one kind");
    expect((!pixels || encode(*pixels) == input) && (!batch || encode(*batch) == input), "a frame reads back the same");
    return pixels || batch;
}

/// An Editor's state, or a job with its compiler messages and test results.
bool fuzzEditorJob(std::string_view input)
{
    const Json json = ownTreeOf(input);
    try {
        if (json.contains("playmode"))
            return editorStateFromJson(json).scenes.size() == json["scenes"].size();
        const EditorJob job = editorJobFromJson(json);
        gateway::CompileReport::from(job.result.value("compile", Json::object())).brief();
        const gateway::TestRun run = gateway::TestRun::from(job, 0);
        const Json report = gateway::reportRun(run);
        expect(replyBytes(toText(report)) <= kMaxReplyBytes, "a report fits in a reply");
        const bool hasFailure = std::ranges::count(run.results, TestStatus::Failed, &gateway::TestResult::status) != 0;
        expect(!hasFailure || report.at("success") == false, "a run with a failure is no success");
        expect(isUtf8(gateway::runAsJUnit(run)), "a JUnit report is text");
        return true;
    } catch (const Json::exception&) {
        return false;
    } catch (const std::bad_optional_access&) {
        return false;
    }
}

bool fuzzProfilerFrames(std::string_view input)
{
    namespace profiler = gateway::profiler;
    const Result<profiler::Analysis> analysis = profiler::analyse(input);
    if (!analysis)
        return false;
    std::uint64_t allocated = 0;
    for (const profiler::FrameTotals& frame : analysis->frames)
        allocated += frame.gcBytes;
    for (const profiler::GcPathTotals& path : analysis->gcPaths)
        allocated -= path.bytes;
    expect(allocated == 0 || analysis->gcPaths.size() == profiler::Analysis::kMaxGcPaths, "each byte has its path");
    for (const profiler::MarkerTotals& marker : analysis->markers) {
        expect(marker.self <= marker.total && marker.medianFrame <= marker.maxFrame &&
                   marker.maxFrame <= marker.total && marker.frames <= analysis->frames.size() &&
                   marker.minDepth <= marker.maxDepth,
               "a marker's figures agree");
    }

    Json report{{"profiler", profiler::describeAnalysis(*analysis, 500, 33)}};
    const Json& markers = report["profiler"]["topMarkers"];
    const std::string table = profiler::markersAsCsv(markers);
    expect(isUtf8(table) && std::ranges::count(table, '\n') == std::ssize(markers) + 1, "a marker is one line of text");
    profiler::fitReportIntoReply(report);
    expect(replyBytes(toText(report)) <= kMaxReplyBytes, "a report fits in a reply");
    return !analysis->markers.empty();
}

constexpr FuzzTarget kLinkTargets[] = {
    {"handshake", fuzzHandshake},
    {"link", fuzzLink, FuzzTarget::Form::Tree},
    {"binary_frame", fuzzBinaryFrame},
    {"editor_job", fuzzEditorJob, FuzzTarget::Form::Tree},
    {"profiler_frames", fuzzProfilerFrames},
};

} // namespace

std::span<const FuzzTarget> linkTargets()
{
    return kLinkTargets;
}

} // namespace playscope::fuzz
