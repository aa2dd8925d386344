#pragma once

// A scenario as XUUnity writes it, read and checked.

#include "protocol/json.h"
#include "protocol/scenario.h"

#include <nlohmann/json.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace playscope::gateway::scenarios {

class StepRun;
class StepReader;

struct Issue {
    std::string code;
    std::string message;
    std::string stepId;
    /// Counted through the steps and then the cleanup steps; -1 for the scenario itself.
    std::int64_t stepIndex = -1;
    bool isWarning = false;
};

/// What one `kind` of step does.
struct StepKind {
    std::string_view name;
    /// Checks the step's own fields, and fills in its `tool` and `arguments`.
    void (*read)(StepReader& reader);
    void (*run)(StepRun& run);
};

struct Step {
    std::string id;
    std::string kind;
    const StepKind* behaviour = nullptr;
    /// Indices of earlier steps.
    std::vector<std::size_t> dependencies;
    bool jumpsToCleanup = false;
    std::optional<double> timeoutSeconds;
    std::optional<FailureClass> declaredClass;
    /// An earlier or the same step's `assert_log` counts from its start.
    bool marksLog = false;

    /// The tool that it calls, if it is mainly that, by the tool's own name and in its own spelling.
    std::string tool;
    Json arguments = Json::object();
    /// Whatever else its kind needs.
    Json settings = Json::object();
};

struct Scenario {
    static constexpr std::size_t kMaxSteps = 1000;

    std::string name;
    bool stopsOnFirstFailure = true;
    /// The cleanup steps follow the others.
    std::vector<Step> steps;
    std::size_t cleanupStart = 0;
    std::vector<Issue> issues;

    bool isValid() const;
    void reportAt(std::size_t step, std::string code, std::string message);
    /// Such as `steps[2] (enter_play)`.
    std::string placeOf(std::size_t step) const;
};

/// Some steps do their job with another tool in a game than in an Editor, and some cannot.
enum class Venue : std::uint8_t { Unknown, Editor, Player };

/// Never fails: what is wrong is in the `issues`, and then the scenario must not be run.
Scenario readScenario(const Json& json, Venue venue);

Json toJson(const Issue& issue);

/// What a kind's `read` works with. Each field that it asks for is thereby known, and the others are reported.
class StepReader {
public:
    StepReader(Scenario& scenario, Json fields, Venue venue)
        : m_scenario(scenario), m_fields(std::move(fields)), m_venue(venue)
    {
    }

    Step& step() { return m_scenario.steps.back(); }
    Venue venue() const { return m_venue; }

    /// Null if it is absent. As Unity writes every field, an empty string or array counts as absent.
    Json take(std::string_view field);
    /// The same, but empty values are kept. Nothing if it is absent.
    std::optional<Json> takeExactly(std::string_view field);
    /// These report `invalid_<field>` for a value of another type, and `missing_<field>` where they say so.
    std::string text(std::string_view field);
    std::string requiredText(std::string_view field, std::string_view code = {});
    bool flag(std::string_view field, bool fallback);
    std::optional<double> number(std::string_view field);
    std::vector<std::string> texts(std::string_view field);
    /// From `field` as an object, or `fieldJson` as text. Empty if there is neither.
    std::string payload(std::string_view field);
    /// Those of these fields that are present.
    Json pick(std::initializer_list<std::string_view> fields);
    /// All that nobody has asked for.
    Json takeRest() { return std::exchange(m_fields, Json::object()); }
    /// The index of an earlier step; reports `code` if there is none.
    std::optional<std::size_t> earlierStep(const std::string& id, std::string_view code = "unknown_dependency");
    Step& stepAt(std::size_t index) { return m_scenario.steps[index]; }

    /// Makes the step call a tool, by any of its names, and checks the arguments against it.
    void call(std::string_view tool, Json arguments);
    void report(std::string code, std::string message);

private:
    void reportType(std::string_view field, std::string_view wanted);
    /// False if it has none.
    bool checkPlaceholders(const Json& value);

    Scenario& m_scenario;
    Json m_fields;
    Venue m_venue;
    bool m_hasReported = false;
};

/// `{"fromStep": id, "field": path}` stands for a part of an earlier step's result.
bool isPlaceholder(const Json& value);
/// Follows a path such as `nodes[0].text`. Null if it leads nowhere.
const Json* partOf(const Json& value, std::string_view path);

/// The kinds of tool_steps.cpp, hook_steps.cpp and assertions.cpp.
std::span<const StepKind> toolStepKinds();
std::span<const StepKind> hookStepKinds();
std::span<const StepKind> assertionKinds();
/// For a `kind` that is a tool's name.
const StepKind& anyToolKind();

} // namespace playscope::gateway::scenarios
