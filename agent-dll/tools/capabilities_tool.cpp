#include "agent-dll/engine/survey.h"
#include "agent-dll/text/text.h"
#include "agent-dll/tools/handlers.h"
#include "agent-dll/world.h"
#include "protocol/tools/catalog.h"

#include <ranges>
#include <set>

namespace playscope::agent {
namespace {

/// Each is listed, also when nothing is wrong with it. A backend may add others.
constexpr const char* kCapabilities[] = {"core",    "core_library",  "hierarchy", "inspection",
                                         "editing", "scene_loading", "logs",      "game_details",
                                         "tracing", "ui_read",       "ui_render", "ui_interaction"};

/// A build can lack dozens of members for one capability.
constexpr std::size_t kMaxReasons = 4;

void addOnce(std::vector<std::string>& items, const std::string& item)
{
    if (!item.empty() && std::ranges::find(items, item) == items.end())
        items.push_back(item);
}

std::string joined(std::span<const std::string> items, std::string_view separator)
{
    std::string text;
    for (const std::string& item : items)
        text += concat(text.empty() ? "" : separator, item);
    return text;
}

Json describeCapability(const std::string& id, const std::vector<Gap>& gaps)
{
    std::vector<std::string> reasons;
    std::vector<std::string> dependencies;
    std::vector<std::string> remedies;
    bool isOff = false;
    for (const Gap& gap : gaps) {
        if (gap.capability != id)
            continue;
        addOnce(reasons, gap.reason);
        addOnce(dependencies, gap.dependency);
        addOnce(remedies, gap.remedy);
        isOff |= !gap.tools.empty();
    }
    if (reasons.size() > kMaxReasons) {
        reasons.resize(kMaxReasons);
        reasons.emplace_back("'dependency' names the rest.");
    }
    return {{"capability_id", id},
            {"status", isOff ? "unsupported" : (reasons.empty() ? "supported" : "degraded")},
            {"reason", joined(reasons, " ")},
            {"dependency", joined(dependencies, ", ")},
            {"recommended_action", joined(remedies, " ")}};
}

/// The agent's survey, and what has turned out since.
std::vector<Gap> gapsOf(Services& services, const Vitals& vitals)
{
    std::vector<Gap> gaps = vitals.survey->gaps;
    const auto isOff = [&gaps](std::string_view capability) {
        return std::ranges::any_of(gaps,
                                   [&](const Gap& gap) { return gap.capability == capability && !gap.tools.empty(); });
    };
    if (!vitals.whyNoLog.empty() && !isOff("logs"))
        gaps.push_back({"logs", vitals.whyNoLog, {}, {}, "get_logs"});
    if (const Result<void> traces = services.tracer.checkAvailable(); !traces && !isOff("tracing"))
        gaps.push_back({"tracing", traces.error().message, {}, {}, kTracingTools});
    return gaps;
}

/// The tools that stand and fall with each capability of an Editor's package.
constexpr std::pair<std::string_view, std::string_view> kToolsOfPackage[] = {
    {"build_target_control", "get_build_target switch_build_target"},
    {"compile_player_scripts", "compile_player_scripts compile_matrix"},
    {"build_player", "build_player"},
    {"editmode_tests", "run_unity_tests list_tests cancel_test_run"},
    {"playmode_control", "unity_play_control"},
    {"game_view_reflection", "configure_game_view"},
};

void addEachTool(std::set<std::string, std::less<>>& names, std::string_view tools)
{
    for (const auto tool : std::views::split(tools, ' '))
        names.emplace(tool.begin(), tool.end());
}

/// Where both have an id, the package knows only whether its dependency is there.
void addThoseOfPackage(Json& capabilities, std::set<std::string, std::less<>>& disabled, const Json& ofPackage)
{
    for (const Json& entry : ofPackage) {
        const auto& id = entry.at("capability_id").get_ref<const std::string&>();
        const bool works = entry.at("status") == "supported";
        const auto own = std::find_if(capabilities.begin(), capabilities.end(),
                                      [&id](const Json& each) { return each["capability_id"] == id; });
        if (own == capabilities.end())
            capabilities.push_back(entry);
        else if (!works)
            *own = entry;
        for (const auto& [capability, tools] : kToolsOfPackage) {
            if (capability == id && !works)
                addEachTool(disabled, tools);
        }
    }
}

Result<Progress> probePackage(World& world, Call& call)
{
    PLAYSCOPE_CHECK(world.editor.operate(call, "capabilities.probe", Json::object(), {}));
    call.afterSteps = [](Call& probed) {
        probed.arguments["reprobe"] = false;
        probed.startAgain();
    };
    return Progress::Done;
}

void startGetCapabilities(Services& services, const CallPointer& call)
{
    if (call->flag("reprobe") && services.board.isEditor())
        return runOnMainThread(services, call, probePackage);
    const TargetStatus status = services.board.status();
    const Vitals vitals = services.board.vitals();
    if (!vitals.survey || !vitals.unsupported.empty())
        return call->answer(fail(unavailable(status)));

    const std::vector<Gap> gaps = gapsOf(services, vitals);
    std::vector<std::string> ids(std::begin(kCapabilities), std::end(kCapabilities));
    std::set<std::string, std::less<>> disabled;
    for (const Gap& gap : gaps) {
        addOnce(ids, gap.capability);
        addEachTool(disabled, gap.tools);
    }

    Json& result = call->result;
    result["backend"] = status.backend;
    result["unity_version"] = status.unityVersion;
    for (const std::string& id : ids)
        result["capabilities"].push_back(describeCapability(id, gaps));
    addThoseOfPackage(result["capabilities"], disabled, services.editor.capabilities());
    result["disabled_operations"] = disabled;
    for (const ToolDeclaration& tool : toolCatalog()) {
        if (tool.audience == ToolDeclaration::Audience::Everyone && !disabled.contains(tool.name) &&
            (status.isEditor() || !tool.needsEditor))
            result["supported_operations"].push_back(tool.name);
    }
    result["engine_members"] = {{"managed", vitals.survey->managed},
                                {"internal_calls", vitals.survey->internal},
                                {"missing", vitals.survey->missing}};
    call->answer({});
}

constexpr Handler kCapabilitiesHandlers[] = {{"get_capabilities", startGetCapabilities}};

} // namespace

std::span<const Handler> capabilitiesHandlers()
{
    return kCapabilitiesHandlers;
}

} // namespace playscope::agent
