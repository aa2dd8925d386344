#pragma once

#include "gateway/scenarios/runner.h"

namespace playscope::gateway::scenarios {

/// Why a tool's result is no success although the call had no error, in that tool's own words. Empty for a success.
std::string shortfallOf(const Json& result);

/// The step's time limit by XUUnity's rule: 10 s unless it names one, and `generous` for 0 or less.
double secondsAllowed(const Step& step, double generous);

std::string wordIn(const Json& result, std::string_view path);
std::string firstWordIn(const Json& result, std::initializer_list<std::string_view> paths, std::string fallback = {});
/// Passes the step's time limit on, if its tool takes one.
void limitTime(Step& step, double seconds);
/// Runs the step's tool, keeps its result, and leaves the ending to `judge`.
void callStepTool(StepRun& run, void (*judge)(StepRun& run, const Json& result));
void judgeAnswered(StepRun& run, const Json& result);
/// `expected` has been met, and what it names is no shortfall.
void judgeInput(StepRun& run, const Json& result, const Json& expected);
void judgeAnyTool(StepRun& run, const Json& result);

template <void (*Judge)(StepRun&, const Json&)>
void judgedBy(StepRun& run)
{
    callStepTool(run, Judge);
}

} // namespace playscope::gateway::scenarios
