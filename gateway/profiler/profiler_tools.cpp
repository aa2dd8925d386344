#include "gateway/calls/gateway_tools.h"
#include "gateway/calls/reply_room.h"
#include "gateway/editor/editor_link.h"
#include "gateway/games/files.h"
#include "gateway/profiler/comparison.h"
#include "gateway/profiler/report.h"
#include "gateway/system/letter_case.h"
#include "gateway/system/output_file.h"
#include "gateway/system/text.h"
#include "gateway/system/utc_text.h"
#include "protocol/profiler.h"
#include "protocol/tools/aliases.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace playscope::gateway {
namespace {

using profiler::ProfileShelf;
using profiler::StoredProfile;

constexpr std::int64_t kDefaultDurationMs = 15'000;
constexpr std::size_t kMaxChartPoints = 600;

/// Runs `work` off the loop, and hands its result to `then` on it. A failure ends the call.
void offTheLoop(const ToolCall& call, std::function<Result<Json>()> work, std::function<void(Json)> then)
{
    offLoop(call, std::move(work), editor::orFail(call, std::move(then)));
}

/// Zero for a call that does not record.
Result<std::int64_t> durationOf(const Json& arguments, bool recordsByDefault)
{
    const bool isGiven = arguments.contains("duration") || arguments.contains("duration_ms");
    if (!arguments.value("record", recordsByDefault || isGiven))
        return 0;
    if (!arguments.contains("duration"))
        return arguments.value("duration_ms", kDefaultDurationMs);
    if (arguments.contains("duration_ms"))
        return fail(ErrorCode::InvalidArguments, "'duration' and 'duration_ms' say the same. Pass one.");

    const Json& given = arguments["duration"];
    const std::string text = lowerCase(trimmed(given.is_string() ? given.get<std::string>() : toText(given)));
    const std::size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
    const double amount = parseJson(text.substr(0, digits)).value_or(Json(0));
    const std::string_view unit = trimmed(std::string_view(text).substr(digits));
    const double milliseconds = std::round(unit == "ms" ? amount : amount * 1000);
    if ((!unit.empty() && unit != "s" && unit != "ms") || milliseconds < 1 || milliseconds > kMaxProfileMs) {
        return fail(ErrorCode::InvalidArguments,
                    fmt::format("'duration' must be from 1 ms to 120 s, written like 15s, 500ms or 15, not '{}'.",
                                shortened(text, 40)));
    }
    return static_cast<std::int64_t>(milliseconds);
}

/// The arguments of the package's operations, where an id is text.
Json forPackage(Json arguments)
{
    if (const auto id = arguments.find("profiler_target_id"); id != arguments.end() && !id->is_string())
        *id = toText(*id);
    return arguments;
}

Json requestOf(const Json& arguments, std::int64_t durationMs)
{
    Json request{{"target", arguments["profiler_target"]}, {"record", durationMs > 0}, {"durationMs", durationMs}};
    for (const char* name : {"profilerTargetName", "profilerTargetId", "profilerTargetUrl", "scenario", "firstFrame",
                             "lastFrame", "maxMarkers", "hitchThresholdMs", "stopRecording", "openProfiler"}) {
        if (const auto given = arguments.find(snakeCase(name)); given != arguments.end())
            request[name] = *given;
    }
    return request;
}

/// `reading` is the result of the package's job.
Json reportOf(const profiler::Analysis& analysis, const Json& request, const Json& reading)
{
    Json figures = profiler::describeAnalysis(analysis, request["maxMarkers"], request["hitchThresholdMs"]);
    for (const char* member : {"availableFirstFrame", "availableLastFrame", "profilerEnabled", "profileEditor"})
        figures[member] = reading.at(member);

    // Counted from what came, so no way of losing a frame can go unnoticed.
    const std::int64_t wanted = reading.at("frames");
    const std::int64_t lost =
        std::max<std::int64_t>(0, wanted - static_cast<std::int64_t>(analysis.frames.size() + analysis.skippedFrames));
    figures["lostFrameCount"] = lost;
    Json warnings = reading.at("warnings");
    if (const std::int64_t overwritten = lost - reading.at("unread").get<std::int64_t>(); overwritten > 0) {
        warnings.push_back(fmt::format(
            "{} of {} frames had left the Profiler's history before they could be read. Raise Frame Count in "
            "Preferences > Analysis > Profiler, or lower the frame rate.",
            overwritten, wanted));
    }
    if (analysis.skippedFrames > 0)
        warnings.push_back(fmt::format("Unity had no time for {} frames, which are left out.", analysis.skippedFrames));
    Json errors = Json::array();
    if (analysis.frames.empty()) {
        errors.push_back(request["record"].get<bool>()
                             ? "The Profiler recorded no frames. Check that the game is playing and not paused, and "
                               "that an unfocused Editor runs it in the background."
                             : "The Profiler has no frames in that range. Record some with capture_profile.");
    }
    return {{"success", errors.empty()},
            {"complete", lost == 0 && !reading.at("isCutShort").get<bool>()},
            {"backend", "unity-editor-profiler-raw-frame-data"},
            {"scenario", request["scenario"]},
            {"request", request},
            {"profiler", std::move(figures)},
            {"warnings", std::move(warnings)},
            {"errors", std::move(errors)}};
}

void analyseJob(const ToolCall& call, const Json& request, const EditorJob& job, std::string stream)
{
    const auto output = call.outputFolder();
    if (!output)
        return call.done(fail(output.error()));
    call.request.report({"Analysing the frames"});
    offTheLoop(
        call,
        [stream = std::make_shared<std::string>(std::move(stream)), request, job, editor = call.target->status(),
         reports = *output / profiler::kReportsFolder]() -> Result<Json> {
            PLAYSCOPE_TRY(analysis, profiler::analyse(*stream));
            Json report = reportOf(analysis, request, job.result);
            const auto started = static_cast<std::int64_t>(job.startedAt);
            report["startedAtUtc"] = utcText(started);
            report["completedAtUtc"] = utcText(static_cast<std::int64_t>(job.endedAt));
            PLAYSCOPE_CHECK(profiler::saveProfile(reports, editor, started, analysis, report));
            report["summary"] =
                fmt::format("Analysed {} frames as {}", analysis.frames.size(), report["runId"].get<std::string>());
            profiler::fitReportIntoReply(report);
            return report;
        },
        call.done);
}

template <bool RecordsByDefault>
void makeProfile(const ToolCall& call)
{
    const Result<std::int64_t> duration = durationOf(call.arguments, RecordsByDefault);
    if (!duration)
        return call.done(fail(duration.error()));
    if (call.arguments["hitch_threshold_ms"] <= 0)
        return call.done(fail(ErrorCode::InvalidArguments, "'hitch_threshold_ms' must be more than 0."));
    Json arguments = forPackage(call.arguments);
    arguments["duration_ms"] = *duration;
    const auto onWaited = [call, request = requestOf(arguments, *duration)](const editor::Waited& waited) {
        if (const Result<Json> result = waited.jobResult(); !result) {
            return editor::change(call, "cancel", "profiler.cancel", {{"job", waited.job.id}},
                                  [call, result](const Result<Json>&) { call.done(result); });
        }
        editor::readJobData(call, waited.job.id, [call, request, job = waited.job](Result<std::string> stream) {
            stream ? analyseJob(call, request, job, std::move(*stream)) : call.done(fail(stream.error()));
        });
    };
    editor::runJob(call, "profile", "profiler.read", arguments,
                   editor::deadlineOf(call) + std::chrono::milliseconds(*duration), onWaited);
}

void listProfilerTargets(const ToolCall& call)
{
    editor::read(call, "profiler.targets", Json::object(), call.done);
}

void connectProfiler(const ToolCall& call)
{
    editor::change(call, "connect", "profiler.connect", forPackage(call.arguments), call.done);
}

/// Runs `work` on the caller's runs, and finishes with a page of its result's `list`.
void answerFromShelf(const ToolCall& call, const char* list,
                     Result<Json> (*work)(const ProfileShelf& shelf, const Json& arguments))
{
    const auto output = call.outputFolder();
    if (!output)
        return call.done(fail(output.error()));
    offTheLoop(
        call,
        [work, shelf = ProfileShelf{*output, call.services.policy.gamesOpenTo(call.request.caller)},
         arguments = call.arguments] { return work(shelf, arguments); },
        [call, list](Json result) {
            const Json rows = std::exchange(result[list], Json());
            addPage(call, result, list, rows.size(), [&rows](std::size_t index) { return rows[index]; });
            call.done(std::move(result));
        });
}

Result<Json> listProfiles(const ProfileShelf& shelf, const Json& /*arguments*/)
{
    Json runs = Json::array();
    for (StoredProfile& profile : shelf.list())
        runs.push_back(std::move(profile.summary));
    return Json{{"runs", std::move(runs)}};
}

Result<Json> getProfile(const ProfileShelf& shelf, const Json& arguments)
{
    PLAYSCOPE_TRY(profile, shelf.read(arguments["run"].get<std::string>()));
    Json result = std::move(profile.summary);
    if (arguments["include_frames"].get<bool>()) {
        // Of each stretch the slowest, so that no hitch is averaged away.
        const std::size_t count = profile.frames.size();
        const std::size_t stretch = (count + kMaxChartPoints - 1) / kMaxChartPoints;
        Json& points = result["frames"] = Json::array();
        for (std::size_t index = 0; index < count; ++index) {
            if (index % stretch == 0)
                points.push_back(profile.frames[index]);
            else if (profile.frames[index][1] > points.back()[1])
                points.back() = profile.frames[index];
        }
        result["frames_per_point"] = stretch;
    }
    const std::string query = lowerCase(arguments["query"].get<std::string>());
    auto& markers = profile.markers.get_ref<Json::array_t&>();
    std::erase_if(markers, [&query](const Json& marker) {
        return lowerCase(marker["name"].get<std::string>()).find(query) == std::string::npos;
    });
    std::sort(markers.begin(), markers.end(),
              [by = arguments["sort"].get<std::string>()](const Json& one, const Json& other) {
                  return one[by] != other[by] ? one[by] > other[by] : one["name"] < other["name"];
              });
    result["markers"] = std::move(profile.markers);
    return result;
}

Result<Json> compareStored(const ProfileShelf& shelf, const Json& arguments)
{
    PLAYSCOPE_TRY(run, shelf.read(arguments["run"].get<std::string>()));
    const Json budgets = arguments.value("budgets", Json::array());
    if (!arguments.contains("baseline"))
        return profiler::compareProfiles(run, nullptr, budgets);
    PLAYSCOPE_TRY(baseline, shelf.read(arguments["baseline"].get<std::string>()));
    return profiler::compareProfiles(run, &baseline, budgets);
}

constexpr ToolHandler kProfilerHandlers[] = {
    {"list_profiler_targets", listProfilerTargets},
    {"connect_profiler", connectProfiler},
    {"capture_profile", makeProfile<true>},
    {"analyze_profile", makeProfile<false>},
    {"list_profiles", [](const ToolCall& call) { answerFromShelf(call, "runs", listProfiles); }},
    {"get_profile", [](const ToolCall& call) { answerFromShelf(call, "markers", getProfile); }},
    {"compare_profiles", [](const ToolCall& call) { answerFromShelf(call, "markers", compareStored); }},
};

} // namespace

std::span<const ToolHandler> profilerHandlers()
{
    return kProfilerHandlers;
}

} // namespace playscope::gateway
