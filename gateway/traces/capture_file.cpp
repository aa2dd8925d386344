#include "gateway/traces/capture_file.h"

#include "gateway/system/text.h"
#include "gateway/traces/time_sums.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <fstream>

namespace playscope::gateway {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Durations, count, sum, shortest, longest, buckets)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MethodTotals, calls, threw, lost, total, self, durations)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(NodeTotals, calls, total, first, last, threads)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Refusal, method, reason)
// These names are part of the format.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Trace, id, label, filter, filteredValue, client, started, since, until, endReason,
                                   selectedMethods, waitingMethods, refusedMethods, refused, totalCalls,
                                   overwrittenCalls, filteredCalls, lostCalls, faults, methods, nodes)

namespace {

constexpr std::string_view kMagic = "PLAYSCOPE TRACE\n";
constexpr std::uint32_t kVersion = 1;
constexpr std::uintmax_t kMaxFileBytes = std::uintmax_t{1} << 30;
constexpr std::size_t kFramesInChunk = 16'384;

enum class Chunk : std::uint32_t { None, About, Trace, Frames, Calls, End };

struct ChunkHeader {
    Chunk kind;
    std::uint32_t size;
    std::uint32_t checksum;
};

std::uint32_t checksumOf(Chunk kind, std::string_view bytes)
{
    return static_cast<std::uint32_t>(
        ::crc32_z(static_cast<uLong>(kind), reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

void writeChunk(OutputFile& file, Chunk kind, std::string_view bytes)
{
    std::string header;
    trace::appendBytes(header, ChunkHeader{kind, static_cast<std::uint32_t>(bytes.size()), checksumOf(kind, bytes)});
    file.write(header);
    file.write(bytes);
}

Json about(const View& view)
{
    std::vector<bool> isNodeUsed(view.symbols.nodes.size());
    std::vector<MethodId> methods;
    for (const Trace* trace : view.traces) {
        for (const auto& [node, totals] : trace->nodes)
            isNodeUsed[node] = true;
        for (const auto& [method, totals] : trace->methods)
            methods.push_back(method);
    }
    const std::chrono::nanoseconds now = std::chrono::system_clock::now().time_since_epoch();
    return {{"name", view.recording.name},
            {"saved_ms", toMilliseconds(now.count())},
            {"symbols", view.symbols.toJson(isNodeUsed, methods)}};
}

void require(bool condition)
{
    if (!condition)
        throw std::runtime_error("it makes no sense");
}

Json jsonIn(std::string_view bytes)
{
    Result<Json> json = parseJson(bytes);
    require(json.has_value());
    return std::move(*json);
}

/// The JSON library would cast any other number to an integer, unchecked.
bool hasOnlyIntegers(const Json& json)
{
    return json.is_structured() ? std::all_of(json.begin(), json.end(), hasOnlyIntegers) : !json.is_number_float();
}

void readTrace(Recording& recording, const Json& json)
{
    require(hasOnlyIntegers(json));
    auto trace = json.get<Trace>();
    trace.mode = trace::kModeNames.parse(json.at("mode").get<std::string>()).value();
    trace.log = CallLog(json.at("firstSequence"));
    if (trace.isActive())
        trace.endReason = "It was still running when it was saved.";
    require(trace.started >= 0 && trace.started <= trace.since && trace.since <= trace.until && trace.until < kMaxTime);
    require(trace.log.firstSequence() > 0 && trace.log.firstSequence() < std::uint64_t{kMaxTime});
    for (const auto& [node, totals] : trace.nodes)
        require(node != 0 && node < recording.symbols.nodes.size() &&
                std::ranges::all_of(std::array{totals.total, totals.first, totals.last}, isTime));
    for (const auto& [method, totals] : trace.methods) {
        const Durations& durations = totals.durations;
        require(
            durations.buckets.size() <= Durations::kMaxBuckets &&
            std::ranges::all_of(
                std::array{totals.total, totals.self, durations.sum, durations.shortest, durations.longest}, isTime));
    }
    recording.traces.emplace(trace.id, std::move(trace));
}

void readCalls(Recording& recording, std::string_view bytes)
{
    trace::ByteReader reader(bytes);
    CallLog& log = recording.traces.at(reader.take<TraceId>()).log;
    while (!reader.rest().empty()) {
        const auto call = reader.take<trace::CallRecord>();
        const std::string_view payload = reader.take(call.payloadSize);
        require(!reader.hasFailed() && recording.symbols.isSound(call));
        log.append(call, payload);
    }
}

/// Throws over one that makes no sense. A kind from a later release is skipped.
void readChunk(Capture& capture, Chunk kind, std::string_view bytes)
{
    if (kind == Chunk::About) {
        const Json json = jsonIn(bytes);
        capture.recording.name = shortened(json.at("name").get<std::string>(), 256);
        capture.savedMs = json.at("saved_ms");
        require(hasOnlyIntegers(json.at("symbols")));
        capture.recording.symbols.learn(json.at("symbols"));
    } else if (kind == Chunk::Trace) {
        readTrace(capture.recording, jsonIn(bytes));
    } else if (kind == Chunk::Frames) {
        capture.recording.addFrames(bytes);
    } else if (kind == Chunk::Calls) {
        readCalls(capture.recording, bytes);
    }
}

/// Returns what is wrong with the file, or nothing.
std::string readChunks(Capture& capture, std::istream& file, std::uintmax_t size)
{
    std::string bytes;
    while (true) {
        const auto offset = static_cast<std::uintmax_t>(file.tellg());
        ChunkHeader header{};
        if (!file.read(reinterpret_cast<char*>(&header), sizeof(header)) ||
            offset + sizeof(header) + header.size > size)
            return fmt::format("is cut short after byte {}", offset);
        bytes.resize(header.size);
        try {
            require(file.read(bytes.data(), header.size) && checksumOf(header.kind, bytes) == header.checksum);
            readChunk(capture, header.kind, bytes);
        } catch (const std::exception&) {
            return fmt::format("is damaged after byte {}", offset);
        }
        if (header.kind == Chunk::End)
            return {};
    }
}

} // namespace

Result<void> writeCapture(const View& view, OutputFile& file)
{
    std::string bytes(kMagic);
    trace::appendBytes(bytes, kVersion);
    file.write(bytes);
    writeChunk(file, Chunk::About, toText(about(view)));
    for (const Trace* trace : view.traces) {
        Json json = *trace;
        json["mode"] = trace::kModeNames.name(trace->mode);
        json["firstSequence"] = trace->log.firstSequence();
        writeChunk(file, Chunk::Trace, toText(json));
    }

    const auto& frames = view.recording.frames;
    for (std::size_t index = 0; index < frames.size();) {
        bytes.clear();
        for (const std::size_t end = std::min(index + kFramesInChunk, frames.size()); index < end; ++index)
            trace::appendBytes(bytes, frames[index]);
        writeChunk(file, Chunk::Frames, bytes);
    }
    for (const Trace* trace : view.traces) {
        for (const auto& block : trace->log.blocks()) {
            bytes.clear();
            trace::appendBytes(bytes, trace->id);
            for (std::size_t index = 0; index < block->records.size(); ++index) {
                trace::appendBytes(bytes, block->records[index]);
                bytes += block->at(index).payload;
            }
            writeChunk(file, Chunk::Calls, bytes);
        }
    }
    writeChunk(file, Chunk::End, "end");
    return {};
}

Result<Capture> readCapture(const std::filesystem::path& path)
{
    const auto refuse = [name = printable(path.filename().string())](ErrorCode code, std::string_view problem) {
        return fail(code, fmt::format("{} {}", name, problem));
    };
    // This fails for anything but a regular file, so a pipe is never waited for.
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    std::ifstream file;
    if (!error)
        file.open(path, std::ios::binary);
    if (!file.is_open())
        return refuse(ErrorCode::NotFound, "is not a file that can be read. list_captures shows the saved captures.");

    std::string start(kMagic.size() + sizeof(kVersion), '\0');
    if (!file.read(start.data(), static_cast<std::streamsize>(start.size())) || !start.starts_with(kMagic))
        return refuse(ErrorCode::CaptureUnreadable, "is not a Playscope capture. Open a file that save_capture wrote.");
    if (const auto version = trace::ByteReader(std::string_view(start).substr(kMagic.size())).take<std::uint32_t>();
        version != kVersion) {
        return refuse(
            ErrorCode::CaptureUnreadable,
            fmt::format("has format version {}, and this Playscope reads version {}. Open it with the release "
                        "that saved it.",
                        version, kVersion));
    }
    if (size > kMaxFileBytes)
        return refuse(ErrorCode::CaptureUnreadable,
                      "is larger than any capture that Playscope saves. Record it again.");

    Capture capture{.recording = {.isCapture = true}};
    const std::string problem = readChunks(capture, file, size);
    if (capture.recording.traces.empty()) {
        return refuse(ErrorCode::CaptureUnreadable, fmt::format("{}, before its first trace. Copy or record it again.",
                                                                problem.empty() ? "ends" : problem));
    }
    if (!problem.empty())
        capture.warning =
            fmt::format("The file {}. What comes before that was read, so some calls may be missing.", problem);
    return capture;
}

} // namespace playscope::gateway
