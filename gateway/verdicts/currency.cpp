#include "gateway/verdicts/currency.h"

#include "gateway/calls/hooks.h"
#include "gateway/editor/project_work.h"
#include "gateway/verdicts/compile_report.h"
#include "gateway/verdicts/project_files.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace playscope::gateway {
namespace {

void scanSources(const ToolCall& call, Channel::OnReply then)
{
    offLoop(
        call,
        [project = projectOf(call)] {
            return findNewestSource(project).map([](const NewestSource& newest) {
                return Json{{"path", newest.path}, {"written_at", newest.writtenAt ? Json(*newest.writtenAt) : Json()}};
            });
        },
        std::move(then));
}

std::string reasonFor(const CurrencyJudgement& judged, const EditorState& state, const Result<Json>& newest)
{
    if (judged.currency == Currency::Unknown)
        return newest ? "The Editor has not loaded its scripts yet." : newest.error().message;
    if (judged.currency == Currency::Stale) {
        return fmt::format("{} is newer than the code that the Editor has loaded. Call get_unity_compilation_result.",
                           newest->value("path", ""));
    }
    if (state.compilationFailed)
        return "The scripts do not compile, so the Editor has older code. See get_compiler_messages.";
    if (state.busyReason() != BusyReason::Idle)
        return fmt::format("The Editor is busy: {}.", kBusyReasonNames.name(state.busyReason()));
    return judged.basis == CurrencyBasis::DomainLoad
               ? "No source file is newer than the loaded code."
               : "A refresh has settled since the newest source file was written.";
}

} // namespace

std::optional<double> timeIn(const Json& object, const char* name)
{
    const auto found = object.find(name);
    return found != object.end() && found->is_number() ? std::optional(found->get<double>()) : std::nullopt;
}

bool hooks::reportsCurrency(const ToolDeclaration& tool)
{
    return std::ranges::count(tool.output.properties, "code_warning", &Property::name) != 0;
}

void hooks::addCurrency(const ToolCall& call, Result<Json> outcome)
{
    const bool wasLookedFor = outcome || outcome.error().code == ErrorCode::TypeUnavailable ||
                              outcome.error().code == ErrorCode::MemberNotFound ||
                              outcome.error().code == ErrorCode::NotFound;
    if (!wasLookedFor)
        return call.done(std::move(outcome));
    ToolCall asking = call;
    asking.done = [done = call.done, outcome](const Result<Json>&) { done(outcome); };
    editor::readState(asking, [call, outcome](const EditorState& state) {
        findCurrency(call, state, [call, outcome, isBroken = state.compilationFailed](const Json& currency) {
            Result<Json> noted = outcome;
            if (noted)
                (*noted)["editor_domain_currency"] = currency["editor_domain_currency"];
            if (isBroken || currency["editor_domain_currency"] == kCurrencyNames.name(Currency::Stale)) {
                if (noted)
                    (*noted)["code_warning"] = currency["reason"];
                else
                    noted.error().message += " " + currency["reason"].get<std::string>();
            }
            call.done(std::move(noted));
        });
    });
}

void findCurrency(const ToolCall& call, const EditorState& state, std::function<void(Json)> then)
{
    scanSources(call, [state, then = std::move(then)](const Result<Json>& newest) {
        const CurrencyJudgement judged = judgeCurrency(
            {.scanFailed = !newest,
             .newestInput = newest ? timeIn(*newest, "written_at") : std::nullopt,
             .domainLoaded = state.domainLoadedAt > 0 ? std::optional(state.domainLoadedAt) : std::nullopt,
             .settledRefresh = timeIn(state.facts, "settled_refresh_at"),
             .compilationFailed = state.compilationFailed});
        then({{"editor_domain_currency", kCurrencyNames.name(judged.currency)},
              {"currency_basis", kCurrencyBasisNames.name(judged.basis)},
              {"newest_editor_input_path", newest ? newest->value("path", "") : ""},
              {"safe_to_invoke", judged.currency == Currency::Current && !state.compilationFailed &&
                                     state.busyReason() == BusyReason::Idle},
              {"reason", reasonFor(judged, state, newest)},
              {"background_execution_mode", kBackgroundExecutionNames.name(state.backgroundExecution())}});
    });
}

} // namespace playscope::gateway
