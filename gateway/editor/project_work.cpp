#include "gateway/editor/project_work.h"

#include "gateway/games/files.h"
#include "gateway/system/output_file.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

/// After its deadline a job needs a few ticks to stop, and perhaps to leave Play Mode.
constexpr std::chrono::seconds kTimeToStopWork{5};

} // namespace

void runWork(const ToolCall& call, std::string_view operation, Json arguments, editor::OnWaited then)
{
    arguments["deadline"] = unixMilliseconds() + call.arguments.at("timeout_ms").get<std::int64_t>();
    editor::runJob(call, kWorkStep, operation, std::move(arguments), editor::deadlineOf(call) + kTimeToStopWork,
                   [call, then = std::move(then)](const editor::Waited& waited) {
                       if (waited.end != editor::WaitEnd::Cancelled)
                           return then(waited);
                       editor::change(call, "cancel", "work.cancel", {{"job", waited.job.id}},
                                      [call, error = waited.error()](const Result<Json>&) { call.done(fail(error)); });
                   });
}

std::filesystem::path projectOf(const ToolCall& call)
{
    return pathOfUtf8(call.target->status().identity);
}

Result<std::filesystem::path> writablePath(const ToolCall& call, std::string_view argument, const std::string& path)
{
    const std::filesystem::path project = projectOf(call);
    if (const auto inProject = pathInside(project, path))
        return *inProject;
    PLAYSCOPE_TRY(output, call.outputFolder());
    if (const auto inOutput = pathInside(output, path); inOutput && pathOfUtf8(path).is_absolute())
        return *inOutput;
    return fail(ErrorCode::InvalidArguments, fmt::format("'{}' must lead, after links, into the project {} or into {}.",
                                                         argument, utf8Of(project), utf8Of(output)));
}

} // namespace playscope::gateway
