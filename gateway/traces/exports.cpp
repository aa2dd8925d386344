#include "gateway/traces/exports.h"

#include "gateway/system/text.h"
#include "gateway/traces/call_graph.h"
#include "gateway/traces/call_values.h"
#include "gateway/traces/graphviz.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

namespace playscope::gateway {
namespace {

/// A picture of more edges cannot be read, and takes Graphviz too long.
constexpr std::size_t kMaxSvgEdges = 500;
constexpr std::size_t kUnlimited = ~std::size_t{0};

/// The names of methods or threads, each quoted once for a file in which they come millions of times.
class QuotedNames {
public:
    explicit QuotedNames(std::function<std::string(std::uint64_t)> quote) : m_quote(std::move(quote)) {}

    const std::string& operator[](std::uint64_t id)
    {
        const auto [entry, isNew] = m_names.try_emplace(id);
        return isNew ? entry->second = m_quote(id) : entry->second;
    }

private:
    std::function<std::string(std::uint64_t)> m_quote;
    std::unordered_map<std::uint64_t, std::string> m_names;
};

void appendJsonString(std::string& json, std::string_view text)
{
    const auto isPlain = [](char each) { return each >= ' ' && each <= '~' && each != '"' && each != '\\'; };
    if (std::ranges::all_of(text, isPlain))
        json.append(1, '"').append(text).append(1, '"');
    else
        json += toText(text);
}

/// Nanoseconds as a decimal number of the unit that has `Digits` zeros.
template <int Digits>
void appendTime(std::string& text, Nanoseconds time)
{
    const std::string digits =
        fmt::to_string(time < 0 ? 0 - static_cast<std::uint64_t>(time) : static_cast<std::uint64_t>(time));
    text.append(time < 0 ? "-" : "").append(Digits + 1 - std::min<std::size_t>(digits.size(), Digits + 1), '0') +=
        digits;
    text.insert(text.size() - Digits, 1, '.');
}

Result<void> writeChrome(const View& view, OutputFile& file)
{
    constexpr std::uint32_t kFrameLane = 0;
    const auto name = [&file](std::string_view what, std::uint32_t thread, std::string_view text) {
        file.write(toText({{"ph", "M"}, {"name", what}, {"pid", 1}, {"tid", thread}, {"args", {{"name", text}}}}));
    };
    std::string line;
    const auto beginSlice = [&line, started = view.started()](std::string_view label, std::uint32_t thread,
                                                              Nanoseconds start, Nanoseconds duration) {
        line.assign(",\n{\"ph\":\"X\",\"name\":").append(label).append(R"(,"pid":1,"tid":)") += fmt::to_string(thread);
        appendTime<3>(line += R"(,"ts":)", start - started);
        appendTime<3>(line += R"(,"dur":)", duration);
    };
    const auto addArgument = [&line](std::string_view key, std::optional<std::string_view> display) {
        if (!display)
            return;
        appendJsonString(line += ',', key);
        appendJsonString(line += ':', *display);
    };

    file.write("{\"displayTimeUnit\":\"ns\",\"traceEvents\":[\n");
    name("process_name", kFrameLane, view.recording.name);
    const auto& frames = view.recording.frames;
    for (std::size_t index = 1; index < frames.size(); ++index) {
        if (const trace::FrameMark& frame = frames[index - 1]; frames[index].number - frame.number == 1) {
            beginSlice(R"("Frame")", kFrameLane, frame.start, frames[index].start - frame.start);
            file.write(line + fmt::format(R"(,"args":{{"number":{}}}}})", frame.number));
        }
    }
    std::set<std::uint32_t> threads{kFrameLane};
    QuotedNames methods([&view](MethodId id) { return toText(view.symbols.method(id).name); });
    CallDisplays displays;
    view.forEachCall([&](const Trace&, std::uint64_t, const StoredCall& call) {
        const Node& node = view.symbols.nodes[call.record.node];
        beginSlice(methods[node.method], call.record.thread, call.record.start, call.record.duration);
        line.append(R"-(,"args":{"(caller)":)-") += methods[node.caller];
        displays.read(view.symbols, call);
        addArgument("this", displays.self);
        for (const auto& [key, display] : displays.arguments)
            addArgument(key, display);
        addArgument("(result)", displays.result);
        addArgument("(exception)", displays.exception);
        file.write(line += "}}");
        threads.insert(call.record.thread);
    });
    for (const std::uint32_t thread : threads) {
        file.write(",\n");
        name("thread_name", thread, thread == kFrameLane ? "Frames" : view.symbols.thread(thread));
    }
    file.write("\n]}\n");
    return {};
}

struct Interval {
    Nanoseconds start;
    Nanoseconds end;
    std::uint32_t depth;
    std::uint32_t frame;
};

/// speedscope takes only events that are in order and nest exactly. Returns the time of the last.
Nanoseconds writeEvents(std::vector<Interval>& calls, OutputFile& file)
{
    std::ranges::sort(calls, {}, [](const Interval& each) { return std::tuple(each.start, -each.end, each.depth); });
    Nanoseconds latest = 0;
    const char* separator = "";
    const auto event = [&](char type, std::uint32_t frame, Nanoseconds time) {
        file.write(fmt::format("{}\n{{\"type\":\"{}\",\"frame\":{},\"at\":{}}}", std::exchange(separator, ","), type,
                               frame, latest = time));
    };
    std::vector<Interval> open;
    const auto closeUntil = [&](Nanoseconds time) {
        for (; !open.empty() && open.back().end <= time; open.pop_back())
            event('C', open.back().frame, open.back().end);
    };
    for (Interval call : calls) {
        closeUntil(call.start);
        call.end = open.empty() ? call.end : std::min(call.end, open.back().end);
        event('O', call.frame, call.start);
        open.push_back(call);
    }
    closeUntil(std::numeric_limits<Nanoseconds>::max());
    return latest;
}

Result<void> writeSpeedscope(const View& view, OutputFile& file)
{
    Json frames = Json::array();
    std::unordered_map<MethodId, std::uint32_t> frameOf;
    std::map<std::uint32_t, std::vector<Interval>> threads;
    view.forEachCall([&, started = view.started()](const Trace&, std::uint64_t, const StoredCall& call) {
        const Node& node = view.symbols.nodes[call.record.node];
        const auto [frame, isNew] = frameOf.try_emplace(node.method, frames.size());
        if (isNew)
            frames.push_back({{"name", view.symbols.method(node.method).name}});
        threads[call.record.thread].push_back(
            {call.record.start - started, call.record.end() - started, node.depth, frame->second});
    });
    if (threads.empty())
        return fail(ErrorCode::ExportFailed,
                    "There are no retained calls, and speedscope opens no empty file. Trace some first.");

    file.write(fmt::format(R"({{"$schema":"https://www.speedscope.app/file-format-schema.json","exporter":"Playscope",)"
                           R"("name":{},"shared":{{"frames":{}}},"profiles":[)",
                           toText(view.recording.name), toText(frames)));
    const char* separator = "";
    for (auto& [thread, calls] : threads) {
        file.write(fmt::format(R"({}{{"type":"evented","name":{},"unit":"nanoseconds","startValue":0,"events":[)",
                               std::exchange(separator, ","), toText(view.symbols.thread(thread))));
        file.write(fmt::format("],\"endValue\":{}}}", writeEvents(calls, file)));
    }
    file.write("]}\n");
    return {};
}

Result<void> writeCalls(const View& view, OutputFile& file)
{
    file.write(
        "trace,sequence,time_ms,duration_ms,self_ms,thread_id,thread,depth,method,caller,outcome,this,arguments,result,"
        "exception\r\n");
    QuotedNames methods([&view](MethodId id) { return csvCell(view.symbols.method(id).name); });
    QuotedNames threads(
        [&view](std::uint32_t id) { return fmt::format("{},{}", id, csvCell(view.symbols.thread(id))); });
    QuotedNames labels([&view](TraceId id) { return csvCell(view.recording.traces.at(id).label); });
    CallDisplays displays;
    std::string arguments;
    std::string line;
    view.forEachCall([&](const Trace& trace, std::uint64_t sequence, const StoredCall& call) {
        displays.read(view.symbols, call);
        arguments.clear();
        for (const auto& [name, display] : displays.arguments)
            arguments.append(arguments.empty() ? "" : "; ").append(name).append(": ") += display;
        const trace::CallRecord& record = call.record;
        const Node& node = view.symbols.nodes[record.node];
        line.assign(labels[trace.id]).append(1, ',') += fmt::to_string(sequence);
        for (const Nanoseconds time : {record.start, record.duration, Nanoseconds{std::llround(record.self)}})
            appendTime<6>(line += ',', time);
        fmt::format_to(std::back_inserter(line), ",{},{},{},{},{},{},{},{},{}\r\n", threads[record.thread], node.depth,
                       methods[node.method], methods[node.caller], trace::kOutcomeNames.name(record.outcome),
                       csvCell(displays.self.value_or("")), csvCell(arguments), csvCell(displays.result.value_or("")),
                       csvCell(displays.exception.value_or("")));
        file.write(line);
    });
    return {};
}

Result<void> writeStatistics(const View& view, OutputFile& file)
{
    static constexpr const char* kColumns[] = {"method",   "signature", "calls",   "threw",  "lost_calls",
                                               "total_ms", "self_ms",   "mean_ms", "min_ms", "p50_ms",
                                               "p90_ms",   "p99_ms",    "max_ms"};
    const auto writeRow = [&file](const auto& cellOf) {
        for (const char* column : kColumns)
            file.write((column == kColumns[0] ? "" : ",") + cellOf(column));
        file.write("\r\n");
    };
    writeRow([](const char* column) { return std::string(column); });
    std::multimap<Nanoseconds, MethodId, std::greater<>> byTime;
    for (const auto& [id, method] : view.methods())
        byTime.emplace(method.totals->total, id);
    for (const auto& [total, id] : byTime) {
        writeRow([row = view.statisticsOf(id)](const char* column) {
            const Json cell = row.value(column, Json());
            return cell.is_string() ? csvCell(cell.get<std::string>()) : (cell.is_null() ? "" : toText(cell));
        });
    }
    return {};
}

std::string dotOf(const View& view, std::size_t maxEdges)
{
    return toDot(describeGraph(view, edgesOf(view), maxEdges, ReplyRoom(kUnlimited), false), true);
}

Result<void> writeDot(const View& view, OutputFile& file)
{
    file.write(dotOf(view, kUnlimited));
    return {};
}

Result<void> writeSvg(const View& view, OutputFile& file)
{
    PLAYSCOPE_TRY(svg, renderGraph(dotOf(view, kMaxSvgEdges), "svg"));
    file.write(svg);
    return {};
}

constexpr FileFormat kFormats[] = {
    {"chrome", ".trace.json", writeChrome},
    {"speedscope", ".speedscope.json", writeSpeedscope},
    {"csv", ".csv", writeCalls},
    {"statistics_csv", ".statistics.csv", writeStatistics},
    {"dot", ".dot", writeDot},
    {"svg", ".svg", writeSvg},
};

} // namespace

const FileFormat& exportFormat(std::string_view name)
{
    return *std::ranges::find(kFormats, name, &FileFormat::name);
}

} // namespace playscope::gateway
