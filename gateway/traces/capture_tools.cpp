#include "gateway/system/local_time.h"
#include "gateway/traces/exports.h"
#include "gateway/traces/trace_store.h"
#include "gateway/traces/trace_tools.h"
#include "protocol/state/system.h"

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

namespace fs = std::filesystem;

constexpr FileFormat kCaptureFormat{"capture", kCaptureExtension, writeCapture};

/// A name with no extension gets the format's.
Result<fs::path> pathFor(const ToolCall& call, const FileFormat& format)
{
    PLAYSCOPE_TRY(folder, call.outputFolder());
    std::string name =
        call.arguments.value("path", fmt::format("trace-{:%Y%m%d-%H%M%S}-{}", localTime(), randomHex(2)));
    if (!fs::path(name).has_extension())
        name += format.extension;
    return pathInside(folder, name);
}

Result<void> startWriting(const ToolCall& call, const FileFormat& format)
{
    PLAYSCOPE_TRY(view, call.services.traces.view(call.request, call.arguments));
    if (view.traces.empty())
        return fail(ErrorCode::TraceNotFound, "There is no trace to write. Start one with start_method_trace.");
    PLAYSCOPE_TRY(path, pathFor(call, format));

    const auto bytes = std::make_shared<std::size_t>();
    call.services.traces.files.run(
        [recording = view.snapshot(), path, &format, bytes]() -> Result<void> {
            PLAYSCOPE_TRY(file, OutputFile::create(path));
            PLAYSCOPE_CHECK(format.write(View::ofAll(*recording), *file));
            return file->finish().map([&bytes](std::size_t size) { *bytes = size; });
        },
        [call, path, bytes](const Result<void>& outcome) {
            call.done(outcome.map([&] {
                return Json{
                    {"path", path.string()}, {"bytes", *bytes}, {"summary", fmt::format("Wrote {}.", path.string())}};
            }));
        });
    return {};
}

void write(const ToolCall& call, const FileFormat& format)
{
    if (const Result<void> started = startWriting(call, format); !started)
        call.done(fail(started.error()));
}

Result<fs::path> pathToOpen(const ToolCall& call)
{
    PLAYSCOPE_TRY(folder, call.outputFolder());
    std::string name = call.arguments["path"];
    if (std::error_code ignored; !fs::path(name).has_extension() && !fs::exists(folder / name, ignored))
        name += kCaptureExtension;
    // The person chose it in a file dialog, or on the workbench's command line.
    if (call.request.caller.origin == Origin::Workbench && fs::path(name).is_absolute())
        return fs::path(name);
    return pathInside(folder, name);
}

Json describeCapture(const ToolCall& call, const TraceStore::OpenCapture& capture)
{
    const Recording& recording = capture.recording;
    Json result{{"capture", recording.id},
                {"name", recording.name},
                {"path", capture.path.string()},
                {"saved_ms", capture.savedMs},
                {"complete", capture.warning.empty()}};
    if (!capture.warning.empty())
        result["warning"] = capture.warning;
    const View view = View::ofAll(recording);
    addPage(call, result, "traces", view.traces.size(),
            [&](std::size_t index) { return describeTrace(recording, *view.traces[index]); });
    return result;
}

} // namespace

void saveCapture(const ToolCall& call)
{
    write(call, kCaptureFormat);
}

void exportCapture(const ToolCall& call)
{
    write(call, exportFormat(call.arguments["format"].get<std::string>()));
}

void openCapture(const ToolCall& call)
{
    const Result<fs::path> path = pathToOpen(call);
    if (!path)
        return call.done(fail(path.error()));
    const auto capture = std::make_shared<Capture>();
    call.services.traces.files.run(
        [path = *path, capture] {
            return readCapture(path).map([&capture](Capture&& read) { *capture = std::move(read); });
        },
        [call, path = *path, capture](const Result<void>& outcome) {
            call.done(
                outcome
                    .and_then(
                        [&] { return call.services.traces.adopt(std::move(*capture), path, call.request.caller); })
                    .map([&call](const TraceStore::OpenCapture* opened) { return describeCapture(call, *opened); }));
        });
}

Result<Json> listCaptures(const ToolCall& call)
{
    PLAYSCOPE_TRY(folder, call.outputFolder());
    std::vector<Json> captures;
    std::error_code error;
    for (fs::recursive_directory_iterator file(folder, error); !error && file != fs::recursive_directory_iterator();
         file.increment(error)) {
        std::error_code ignored;
        if (file->path().extension() != kCaptureExtension || !fs::is_regular_file(file->symlink_status(ignored)))
            continue;
        const auto saved = std::chrono::file_clock::to_sys(file->last_write_time(ignored)).time_since_epoch();
        Json& row = captures.emplace_back(Json{{"path", file->path().string()},
                                               {"bytes", file->file_size(ignored)},
                                               {"saved_ms", toMilliseconds(std::chrono::nanoseconds(saved).count())}});
        for (const TraceStore::OpenCapture& open : call.services.traces.captures()) {
            if (open.path == file->path() && call.request.caller.maySee(open.owner))
                row["capture"] = open.recording.id;
        }
    }
    std::ranges::sort(captures, std::greater(), [](const Json& row) { return row["saved_ms"].get<double>(); });
    Json result{{"folder", folder.string()}};
    addPage(call, result, "captures", captures.size(), [&captures](std::size_t index) { return captures[index]; });
    return result;
}

Result<Json> closeCapture(const ToolCall& call)
{
    return Json{
        {"closed", call.services.traces.close(call.request.caller, call.arguments["capture"].get<std::string>())}};
}

} // namespace playscope::gateway
