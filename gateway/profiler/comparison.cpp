#include "gateway/profiler/comparison.h"

#include "gateway/profiler/report.h"
#include "gateway/system/text.h"
#include "protocol/profiler.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace playscope::gateway::profiler {
namespace {

/// Finer than a report's figures, since a total is divided by the frames.
double rounded(double value)
{
    return std::round(value * 1e6) / 1e6;
}

/// Runs differ in length, so totals are compared for each frame.
double perFrame(const StoredProfile& profile, const Json& total)
{
    const double frames = profile.summary["frameCount"];
    return frames > 0 ? rounded(total.get<double>() / frames) : 0;
}

double frameFigure(const StoredProfile& profile, std::string_view metric)
{
    return metric == "gcBytesPerFrame" ? perFrame(profile, profile.summary["gcAllocatedBytes"])
                                       : profile.summary["frameSummary"][metric].get<double>();
}

/// Zero for a marker that the run does not have.
double markerFigure(const StoredProfile& profile, const Json* marker, std::string_view metric)
{
    static const std::map<std::string_view, const char*> totals{{"msPerFrame", "totalMs"},
                                                                {"selfMsPerFrame", "selfTotalMs"},
                                                                {"callsPerFrame", "count"},
                                                                {"gcBytesPerFrame", "gcBytesTotal"}};
    if (!marker)
        return 0;
    const auto total = totals.find(metric);
    return total != totals.end() ? perFrame(profile, marker->at(total->second)) : marker->at(metric).get<double>();
}

struct MarkerPair {
    const Json* now = nullptr;
    const Json* before = nullptr;
};

class Comparison {
public:
    Comparison(const StoredProfile& run, const StoredProfile* baseline) : m_run(run), m_baseline(baseline)
    {
        for (const Json& marker : run.markers)
            m_markers[marker["name"].get<std::string>()].now = &marker;
        if (baseline) {
            for (const Json& marker : baseline->markers)
                m_markers[marker["name"].get<std::string>()].before = &marker;
        }
    }

    /// Of the whole frame if `marker` is null.
    Json figures(const MarkerPair* marker, std::string_view metric) const
    {
        const double value = marker ? markerFigure(m_run, marker->now, metric) : frameFigure(m_run, metric);
        Json row{{"value", value}};
        if (m_baseline) {
            const double before =
                marker ? markerFigure(*m_baseline, marker->before, metric) : frameFigure(*m_baseline, metric);
            row["baseline"] = before;
            row["change"] = rounded(value - before);
            if (before > 0)
                row["change_percent"] = std::round((value - before) / before * 1000) / 10;
        }
        return row;
    }

    /// Those whose own time has changed most come first.
    Json markerRows() const
    {
        std::multimap<double, Json, std::greater<>> byChange;
        for (const auto& [name, marker] : m_markers) {
            Json row{{"name", name}, {"in_run", marker.now != nullptr}, {"in_baseline", marker.before != nullptr}};
            for (const char* metric : {"msPerFrame", "selfMsPerFrame", "gcBytesPerFrame"})
                row[metric] = figures(&marker, metric);
            const double weight = std::abs(row["selfMsPerFrame"][m_baseline ? "change" : "value"].get<double>());
            byChange.emplace(weight, std::move(row));
        }
        Json rows = Json::array();
        for (auto& [weight, row] : byChange)
            rows.push_back(std::move(row));
        return rows;
    }

    Result<void> check(const Json& budget) const
    {
        const std::string metric = budget["metric"];
        const std::span<const std::string_view> allowed =
            budget.contains("marker") ? std::span<const std::string_view>(kMarkerMetrics) : kFrameMetrics;
        if (std::ranges::count(allowed, metric) == 0) {
            return fail(ErrorCode::InvalidArguments,
                        fmt::format("has the metric {}. {} a marker, use one of {}.", metric,
                                    budget.contains("marker") ? "With" : "Without", fmt::join(allowed, ", ")));
        }
        const bool isRelative = budget.contains("max_increase") || budget.contains("max_increase_percent");
        if (!isRelative && !budget.contains("max"))
            return fail(ErrorCode::InvalidArguments,
                        "has no limit. Give it max, max_increase or max_increase_percent.");
        if (isRelative && !m_baseline)
            return fail(ErrorCode::InvalidArguments, "limits an increase, so it needs a baseline. Name that run too.");
        return {};
    }

    Json judge(const Json& budget) const
    {
        static constexpr MarkerPair kAbsent;
        const std::string metric = budget["metric"];
        const MarkerPair* marker = nullptr;
        if (budget.contains("marker")) {
            const auto found = m_markers.find(budget["marker"].get<std::string>());
            marker = found == m_markers.end() ? &kAbsent : &found->second;
        }
        Json row = figures(marker, metric);
        row["metric"] = metric;
        if (marker)
            row["marker"] = budget["marker"];

        double limit = budget.value("max", std::numeric_limits<double>::infinity());
        const bool isRelative = budget.contains("max_increase") || budget.contains("max_increase_percent");
        if (isRelative) {
            const double before = row["baseline"];
            const double lowest = std::numeric_limits<double>::lowest();
            const double byShare = budget.contains("max_increase_percent")
                                       ? before * budget["max_increase_percent"].get<double>() / 100
                                       : lowest;
            limit = std::min(limit, rounded(before + std::max(budget.value("max_increase", lowest), byShare)));
        }
        row["limit"] = limit;

        const std::string doubt = doubtAbout(metric, marker, isRelative);
        const bool isOver = row["value"].get<double>() > limit;
        // A maximum that was seen stays seen, whatever else is missing.
        const bool isCertain = doubt.empty() || (isOver && !isRelative && metric.starts_with("max"));
        row["verdict"] = kBudgetVerdictNames.name(!isCertain ? BudgetVerdict::Inconclusive
                                                  : isOver   ? BudgetVerdict::Failed
                                                             : BudgetVerdict::Passed);
        if (!isCertain)
            row["reason"] = doubt;
        return row;
    }

private:
    std::string doubtAbout(std::string_view metric, const MarkerPair* marker, bool isRelative) const
    {
        for (const StoredProfile* profile : {&m_run, isRelative ? m_baseline : nullptr}) {
            if (profile && (profile->summary["frameCount"] == 0 || profile->summary["complete"] != true)) {
                return fmt::format("{} {}. Capture it again.", profile->summary["runId"].get<std::string>(),
                                   profile->summary["frameCount"] == 0 ? "has no frames" : "lacks some of its frames");
            }
        }
        if (marker && !marker->now)
            return "The run has no marker of this name. Check its spelling, and that its code ran.";
        if (isRelative && metric == "hitchCount" &&
            frameFigure(m_run, "hitchThresholdMs") != frameFigure(*m_baseline, "hitchThresholdMs"))
            return "The two runs count hitches from different thresholds. Capture them with the same one.";
        return {};
    }

    const StoredProfile& m_run;
    const StoredProfile* m_baseline;
    std::map<std::string, MarkerPair> m_markers;
};

} // namespace

Result<Json> compareProfiles(const StoredProfile& run, const StoredProfile* baseline, const Json& budgets)
{
    const Comparison comparison(run, baseline);
    Json result{{"run", run.summary["runId"]}, {"budgets", Json::array()}, {"markers", comparison.markerRows()}};
    if (baseline)
        result["baseline"] = baseline->summary["runId"];
    for (const std::string_view metric : kFrameMetrics)
        result["frames"].emplace_back(comparison.figures(nullptr, metric))["metric"] = metric;

    BudgetVerdict verdict = BudgetVerdict::NoBudgets;
    for (const Json& budget : budgets) {
        if (const Result<void> sound = comparison.check(budget); !sound)
            return fail(sound.error().code,
                        fmt::format("Budget {} {}", result["budgets"].size() + 1, sound.error().message));
        const Json& judged = result["budgets"].emplace_back(comparison.judge(budget));
        verdict = std::max(verdict, *kBudgetVerdictNames.parse(judged["verdict"].get<std::string>()));
    }
    result["verdict"] = kBudgetVerdictNames.name(verdict);
    return result;
}

} // namespace playscope::gateway::profiler
