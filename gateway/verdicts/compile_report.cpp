#include "gateway/verdicts/compile_report.h"

#include "gateway/system/text.h"
#include "protocol/tools/catalog.h"

#include <fmt/core.h>

namespace playscope::gateway {
namespace {

constexpr std::size_t kMaxDiagnostics = 5;

} // namespace

Json firstThatFit(const Json& items, std::size_t bytes)
{
    Json kept = Json::array();
    for (const Json& item : items) {
        const std::size_t size = replyBytes(toText(item) + ",");
        if (size > bytes)
            break;
        bytes -= size;
        kept.push_back(item);
    }
    return kept;
}

CompileReport CompileReport::from(const Json& seen)
{
    CompileReport report{.errorCount = seen.value("error_count", std::size_t{0}),
                         .warningCount = seen.value("warning_count", std::size_t{0}),
                         .messages = seen.value("messages", Json::array())};
    report.evidence = {.isBusy = seen.value("is_busy", true),
                       .isPlaying = seen.value("is_playing", false),
                       .hasErrors = report.errorCount > 0 || seen.value("script_compilation_failed", false)};
    return report;
}

std::string CompileReport::explanation() const
{
    const CompileJudgement judged = judgeCompile(evidence);
    if (judged.trust == CompileTrustClass::DeferredDuringPlaymode)
        return "The Editor does not finish compiling while it plays, so there is no verdict. Stop Play Mode with "
               "unity_play_control, and ask again.";
    if (judged.trust == CompileTrustClass::EditorStillBusy)
        return "The Editor was still compiling, importing or held by other work at the deadline, so there is no "
               "verdict. See editor_status, and ask again with a longer timeout_ms.";
    if (hasPassed())
        return fmt::format("The scripts compile, with {}.", counted(warningCount, "warning"));
    if (errorCount == 0)
        return "Unity says that the scripts do not compile, and its compiler named no error. Look for a broken "
               "assembly definition or package in the console.";
    std::string text = fmt::format("The scripts do not compile, with {}.", counted(errorCount, "error"));
    for (std::size_t index = 0; index < std::min({errorCount, messages.size(), kMaxDiagnostics}); ++index)
        text += "\n" + shortened(messages[index].value("message", ""), 400);
    return text;
}

Json CompileReport::verdict() const
{
    const CompileJudgement judged = judgeCompile(evidence);
    Json result{{"success", hasPassed()},
                {"post_settle_compile", kCompileVerdictNames.name(judged.verdict)},
                {"post_settle_compile_trust_class", kCompileTrustClassNames.name(judged.trust)}};
    if (!evidence.isBusy)
        result.update({{"error_count", errorCount}, {"warning_count", warningCount}});
    const std::string text = explanation();
    result["summary"] = text.substr(0, text.find('\n'));
    if (!hasPassed())
        result["errorMessage"] = text;
    return result;
}

Json CompileReport::logs() const
{
    Json entries = evidence.isBusy ? Json::array() : messages;
    for (Json& entry : entries)
        entry["stackTrace"] = "";
    return firstThatFit(entries, kMaxReplyBytes / 2);
}

Json CompileReport::brief() const
{
    Json result = verdict();
    Json& diagnostics = result["post_settle_diagnostics"] = logs();
    diagnostics.erase(diagnostics.begin() + std::min(diagnostics.size(), kMaxDiagnostics), diagnostics.end());
    return result;
}

} // namespace playscope::gateway
