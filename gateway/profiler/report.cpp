#include "gateway/profiler/report.h"

#include "gateway/system/text.h"
#include "protocol/tools/catalog.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <numeric>

namespace playscope::gateway::profiler {
namespace {

constexpr std::size_t kMarkdownRows = 15;
constexpr std::size_t kMinThreadRows = 20;

constexpr const char* kCsvColumns[] = {"name",         "totalMs",           "selfTotalMs", "medianFrameMs",
                                       "maxFrameMs",   "maxFrame",          "count",       "presentOnFrameCount",
                                       "gcBytesTotal", "gcAllocationCount", "minDepth",    "maxDepth",
                                       "threads"};

/// A heading, and the member of a row that is under it.
using Column = std::pair<const char*, const char*>;

constexpr Column kMarkerColumns[] = {{"Marker", "name"},
                                     {"Total ms", "totalMs"},
                                     {"Self ms", "selfTotalMs"},
                                     {"Median frame ms", "medianFrameMs"},
                                     {"Max frame ms", "maxFrameMs"},
                                     {"Count", "count"},
                                     {"GC bytes", "gcBytesTotal"}};
constexpr Column kPathColumns[] = {{"Path", "path"},
                                   {"GC bytes", "gcBytesTotal"},
                                   {"Alloc count", "gcAllocationCount"},
                                   {"Frames", "presentOnFrameCount"},
                                   {"Max frame bytes", "maxFrameBytes"},
                                   {"Threads", "threads"}};

Json topMarkersBy(const Analysis& analysis, std::uint64_t MarkerTotals::* measure, std::size_t maxRows)
{
    std::vector<const MarkerTotals*> order;
    for (const MarkerTotals& marker : analysis.markers) {
        if (measure != &MarkerTotals::gcBytes || marker.gcBytes != 0)
            order.push_back(&marker);
    }
    std::sort(order.begin(), order.end(), [measure](const MarkerTotals* one, const MarkerTotals* other) {
        return one->*measure != other->*measure ? one->*measure > other->*measure : one->name < other->name;
    });
    Json rows = Json::array();
    for (std::size_t index = 0; index < std::min(order.size(), maxRows); ++index)
        rows.push_back(describeMarker(*order[index]));
    return rows;
}

Json summaryOfFrames(const std::vector<FrameTotals>& frames, double hitchThresholdMs)
{
    std::vector<std::uint64_t> times(frames.size());
    std::ranges::transform(frames, times.begin(), &FrameTotals::nanoseconds);
    const std::uint64_t sum = std::accumulate(times.begin(), times.end(), std::uint64_t{0});
    const auto at = [&times](unsigned percent) { return millisecondsIn(percentile(times, percent)); };
    const auto isHitch = [=](std::uint64_t time) { return static_cast<double>(time) / 1e6 >= hitchThresholdMs; };
    return {{"count", times.size()},
            {"avgMs", millisecondsIn(times.empty() ? 0 : sum / times.size())},
            {"medianMs", at(50)},
            {"p95Ms", at(95)},
            {"p99Ms", at(99)},
            {"minMs", at(0)},
            {"maxMs", at(100)},
            {"hitchThresholdMs", hitchThresholdMs},
            {"hitchCount", std::ranges::count_if(times, isHitch)}};
}

/// The game names its markers, so a name must not become a link, a tag, an emphasis or another cell.
std::string markdownText(std::string_view text)
{
    std::string escaped;
    for (const char character : printable(text)) {
        if (std::string_view("\\`*_[]<|&~!$@:").find(character) != std::string_view::npos)
            escaped += '\\';
        escaped += character;
    }
    return escaped;
}

std::string markdownOf(const Json& value)
{
    return value.is_string() ? markdownText(value.get_ref<const std::string&>()) : figureText(value);
}

void addTable(std::string& text, std::string_view title, std::span<const Column> columns, const Json& rows)
{
    text += fmt::format("## {}\n\n|", title);
    for (const Column& column : columns)
        text += fmt::format(" {} |", column.first);
    text += "\n|";
    for (const Column& column : columns)
        text += &column == columns.data() || column.first == std::string_view("Threads") ? " --- |" : " ---: |";
    for (std::size_t row = 0; row < std::min(rows.size(), kMarkdownRows); ++row) {
        text += "\n|";
        for (const Column& column : columns)
            text += fmt::format(" {} |", markdownOf(rows[row].at(column.second)));
    }
    text += "\n\n";
}

void addNotes(std::string& text, std::string_view title, const Json& notes)
{
    if (notes.empty())
        return;
    text += fmt::format("## {}\n", title);
    for (const Json& note : notes)
        text += fmt::format("- {}\n", markdownOf(note));
    text += '\n';
}

} // namespace

double millisecondsIn(std::uint64_t nanoseconds)
{
    const std::uint64_t microseconds = (nanoseconds + 500) / 1000;
    return static_cast<double>(microseconds) / 1000;
}

std::string figureText(double value)
{
    std::string text = fmt::format("{:.3f}", value);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.'))
        text.pop_back();
    return text;
}

Json describeMarker(const MarkerTotals& marker)
{
    return {{"name", marker.name},
            {"totalMs", millisecondsIn(marker.total)},
            {"selfTotalMs", millisecondsIn(marker.self)},
            {"medianFrameMs", millisecondsIn(marker.medianFrame)},
            {"maxFrameMs", millisecondsIn(marker.maxFrame)},
            {"maxFrame", marker.maxFrameNumber},
            {"count", marker.count},
            {"presentOnFrameCount", marker.frames},
            {"gcBytesTotal", marker.gcBytes},
            {"gcAllocationCount", marker.gcAllocations},
            {"minDepth", marker.minDepth},
            {"maxDepth", marker.maxDepth},
            {"threads", marker.threads}};
}

Json describeAnalysis(const Analysis& analysis, std::size_t maxRows, double hitchThresholdMs)
{
    Json threads = Json::array();
    for (const ThreadTotals& thread : analysis.threads) {
        if (threads.size() == std::max(maxRows, kMinThreadRows))
            break;
        threads.push_back({{"name", thread.name},
                           {"totalActiveMs", millisecondsIn(thread.active)},
                           {"totalIdleMs", millisecondsIn(thread.idle)},
                           {"avgActiveMs", millisecondsIn(thread.active / thread.frames)},
                           {"maxActiveMs", millisecondsIn(thread.maxActive)},
                           {"maxFrame", thread.maxFrameNumber},
                           {"frameCount", thread.frames}});
    }
    Json paths = Json::array();
    for (const GcPathTotals& path : analysis.gcPaths) {
        if (paths.size() == maxRows)
            break;
        paths.push_back({{"path", path.path},
                         {"gcBytesTotal", path.bytes},
                         {"gcAllocationCount", path.allocations},
                         {"presentOnFrameCount", path.frames},
                         {"maxFrameBytes", path.maxFrameBytes},
                         {"maxFrame", path.maxFrameNumber},
                         {"threads", path.threads}});
    }
    std::uint64_t allocated = 0;
    for (const FrameTotals& frame : analysis.frames)
        allocated += frame.gcBytes;

    const bool hasFrames = !analysis.frames.empty();
    return {{"success", hasFrames},
            {"analyzedFirstFrame", hasFrames ? analysis.frames.front().number : 0},
            {"analyzedLastFrame", hasFrames ? analysis.frames.back().number : 0},
            {"frameCount", analysis.frames.size()},
            {"skippedFrameCount", analysis.skippedFrames},
            {"markerCount", analysis.markers.size()},
            {"gcAllocatedBytes", allocated},
            {"frameSummary", summaryOfFrames(analysis.frames, hitchThresholdMs)},
            {"threadSummary", std::move(threads)},
            {"topMarkers", topMarkersBy(analysis, &MarkerTotals::total, maxRows)},
            {"topSelfTimeMarkers", topMarkersBy(analysis, &MarkerTotals::self, maxRows)},
            {"topGcMarkers", topMarkersBy(analysis, &MarkerTotals::gcBytes, maxRows)},
            {"topGcPaths", std::move(paths)}};
}

std::string markersAsCsv(const Json& markers)
{
    std::string text = fmt::format("{}\n", fmt::join(kCsvColumns, ","));
    for (const Json& marker : markers) {
        for (const char* column : kCsvColumns) {
            const Json& value = marker.at(column);
            text += value.is_string() ? csvCell(printable(value.get_ref<const std::string&>())) : figureText(value);
            text += ',';
        }
        text.back() = '\n';
    }
    return text;
}

std::string reportAsMarkdown(const Json& report)
{
    const Json& analysis = report.at("profiler");
    const Json& request = report.at("request");
    const Json& frames = analysis.at("frameSummary");
    std::string text = fmt::format(
        "# Unity Profiler Hotspot Report\n\n- Scenario: {}\n- Backend: {}\n- Target: {}\n- Record: {} ({} ms)\n"
        "- Frames: {}-{} ({})\n- Success: {}\n\n## Frame Summary\n\n| Metric | Value |\n| --- | ---: |\n",
        markdownOf(report.at("scenario")), markdownOf(report.at("backend")), markdownOf(request.at("target")),
        request.at("record").get<bool>() ? "True" : "False", markdownOf(request.at("durationMs")),
        markdownOf(analysis.at("analyzedFirstFrame")), markdownOf(analysis.at("analyzedLastFrame")),
        markdownOf(analysis.at("frameCount")), report.at("success").get<bool>() ? "True" : "False");
    for (const Column& metric : {Column{"Avg ms", "avgMs"}, Column{"Median ms", "medianMs"}, Column{"P95 ms", "p95Ms"},
                                 Column{"P99 ms", "p99Ms"}, Column{"Max ms", "maxMs"}})
        text += fmt::format("| {} | {} |\n", metric.first, markdownOf(frames.at(metric.second)));
    text += fmt::format("| Hitches | {} over {} ms |\n\n", markdownOf(frames.at("hitchCount")),
                        markdownOf(frames.at("hitchThresholdMs")));
    addTable(text, "Top Markers By Total Time", kMarkerColumns, analysis.at("topMarkers"));
    addTable(text, "Top Markers By Self Time", kMarkerColumns, analysis.at("topSelfTimeMarkers"));
    addTable(text, "Top GC Allocation Markers", kMarkerColumns, analysis.at("topGcMarkers"));
    addTable(text, "Top GC Allocation Paths", kPathColumns, analysis.at("topGcPaths"));
    addNotes(text, "Warnings", report.at("warnings"));
    addNotes(text, "Errors", report.at("errors"));
    return text;
}

void fitReportIntoReply(Json& report)
{
    constexpr std::size_t kEnvelopeBytes = 256;
    report["truncated"] = false;
    Json& analysis = report.at("profiler");
    Json* const tables[] = {&analysis.at("topGcPaths"), &analysis.at("topGcMarkers"), &analysis.at("threadSummary"),
                            &analysis.at("topSelfTimeMarkers"), &analysis.at("topMarkers")};
    for (std::size_t bytes = replyBytes(toText(report)) + kEnvelopeBytes; bytes > kMaxReplyBytes;) {
        Json& longest = **std::ranges::max_element(tables, {}, [](const Json* table) { return table->size(); });
        if (longest.empty())
            return;
        bytes -= replyBytes(toText(longest.back()));
        longest.erase(longest.size() - 1);
        report["truncated"] = true;
    }
}

} // namespace playscope::gateway::profiler
