#include "gateway/scenarios/scenario.h"

#include "gateway/games/files.h"
#include "gateway/scenarios/verdict.h"
#include "gateway/system/letter_case.h"
#include "gateway/system/text.h"
#include "protocol/tools/aliases.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace playscope::gateway::scenarios {
namespace {

constexpr std::size_t kMaxIdBytes = 128;
constexpr double kMaxSeconds = 86'400;

/// The fields of all of XUUnity's steps. Unity writes each of them into every step, whatever its kind.
constexpr std::string_view kFieldsOfXuunity =
    " action durationSeconds expectedPlaymodeState scenePath allowDirtySceneDiscard expectedName expectedPath "
    "requiredRootNames allowDirty limit maxPayloadBytes pattern regex ignoreCase includeStackTraces includeTypes "
    "fileName includeImage maxResolution target optionFlags extraDefines testNames groupNames categoryNames "
    "assemblyNames name width height group label allowCreateCustomSize forceAssetRefresh resolvePackages "
    "rerunHealthProbe hookName hookPayloadJson startPayloadJson pollPayloadJson passWhen failWhen continueWhen "
    "intervalSeconds promotePayloadFields terminalScreenshot terminalConsoleTail actionId projectAction payloadJson "
    "allowMutating interactionId targetKind targetValue sceneName includeDontDestroyOnLoad expectStateChange approve "
    "selector ";

/// Letter case and underscores do not tell fields apart.
std::string foldedName(std::string_view name)
{
    std::string folded = lowerCase(name);
    std::erase(folded, '_');
    return folded;
}

std::string inQuotes(std::string_view text)
{
    return "'" + shortened(text, 80) + "'";
}

const StepKind* kindNamed(std::string_view name)
{
    for (const std::span<const StepKind> kinds : {toolStepKinds(), hookStepKinds(), assertionKinds()}) {
        if (const auto found = std::ranges::find(kinds, name, &StepKind::name); found != kinds.end())
            return &*found;
    }
    return nullptr;
}

void readCommonFields(StepReader& reader)
{
    Step& step = reader.step();
    for (const char* field : {"dependsOn", "runIfStepPassed"}) {
        for (const std::string& id : reader.texts(field)) {
            if (const auto earlier = reader.earlierStep(id))
                step.dependencies.push_back(*earlier);
        }
    }
    step.jumpsToCleanup = reader.flag("continueToCleanupOnFail", false);
    step.timeoutSeconds = reader.number("timeoutSeconds");
    if (const std::string declared = reader.text("failureClass"); !declared.empty()) {
        step.declaredClass = failureClassMeantBy(declared);
        if (!step.declaredClass)
            reader.report("invalid_failure_class", inQuotes(declared) + " is no failure class. Use one such as "
                                                                        "precondition or product_assertion.");
    }
    reader.take("description");
    reader.take("comment");
}

void readStep(Scenario& scenario, const Json& json, Venue venue)
{
    const std::size_t index = scenario.steps.size();
    scenario.steps.emplace_back().id = fmt::format("step_{}", index + 1);
    StepReader reader(scenario, json.is_object() ? json : Json::object(), venue);
    if (!json.is_object())
        return reader.report("invalid_step", "A step must be an object with a 'kind'.");

    Step& step = reader.step();
    if (const std::string id = reader.text("stepId"); id.size() > kMaxIdBytes)
        reader.report("invalid_step_id", "'stepId' is longer than 128 bytes.");
    else if (!id.empty())
        step.id = id;
    if (std::ranges::count(scenario.steps, step.id, &Step::id) > 1)
        reader.report("duplicate_step_id", "An earlier step has the same 'stepId'.");
    readCommonFields(reader);

    const std::string operation = reader.text("operation");
    std::string kind = reader.text("kind");
    kind = shortened(kind.empty() ? operation : kind, kMaxIdBytes);
    if (kind.empty())
        return reader.report("missing_kind", "The step has no 'kind'.");
    // A few tools' old names have capitals.
    step.kind = findToolOrAlias(kind) ? kind : lowerCase(kind);
    step.behaviour = kindNamed(step.kind);
    if (!step.behaviour)
        step.behaviour = &anyToolKind();
    step.behaviour->read(reader);

    // A misspelt field would otherwise turn an assertion into one that cannot fail.
    const Json rest = reader.takeRest();
    for (auto field = rest.begin(); field != rest.end(); ++field) {
        const std::string& name = field.key();
        if (name.starts_with('_') || kFieldsOfXuunity.find(" " + name + " ") != std::string_view::npos)
            continue;
        reader.report("unknown_field", fmt::format("A {} step has no field {}.", step.kind, inQuotes(name)));
        // XUUnity passes over what it does not know, so files that it runs may have notes of their own.
        const auto assertions = assertionKinds();
        scenario.issues.back().isWarning =
            !name.starts_with("expect") && std::ranges::count(assertions, step.kind, &StepKind::name) == 0;
    }
}

} // namespace

bool Scenario::isValid() const
{
    return std::ranges::all_of(issues, &Issue::isWarning);
}

void Scenario::reportAt(std::size_t step, std::string code, std::string message)
{
    issues.push_back(
        {std::move(code), placeOf(step) + ": " + std::move(message), steps[step].id, static_cast<std::int64_t>(step)});
}

std::string Scenario::placeOf(std::size_t step) const
{
    const bool isCleanup = step >= cleanupStart;
    return fmt::format("{}[{}] ({})", isCleanup ? "cleanupSteps" : "steps", isCleanup ? step - cleanupStart : step,
                       steps[step].id);
}

Scenario readScenario(const Json& json, Venue venue)
{
    Scenario scenario;
    const auto report = [&scenario](const char* code, std::string message) {
        scenario.issues.push_back({code, std::move(message)});
    };
    if (!json.is_object()) {
        report("invalid_scenario", "A scenario must be an object with a 'name' and 'steps'.");
        return scenario;
    }
    Json fields = Json::object();
    for (auto field = json.begin(); field != json.end(); ++field) {
        constexpr std::string_view kKnown[] = {"name",         "description", "steps",
                                               "cleanupsteps", "$schema",     "stoponfirstfailure"};
        if (!field->is_null() && !field.key().starts_with('_') &&
            !fields.emplace(foldedName(field.key()), *field).second)
            report("invalid_scenario", fmt::format("{} is given twice, in two spellings.", inQuotes(field.key())));
        if (std::ranges::count(kKnown, foldedName(field.key())) == 0 && !field.key().starts_with('_')) {
            report("unknown_field", fmt::format("A scenario has no field {}.", inQuotes(field.key())));
            scenario.issues.back().isWarning = true;
        }
    }

    if (const Json name = fields.value("name", Json("")); !name.is_string())
        report("invalid_name", "'name' must be a string.");
    else if (scenario.name = shortened(trimmed(name.get_ref<const std::string&>()), kMaxIdBytes); scenario.name.empty())
        report("missing_name", "The scenario has no 'name'.");
    if (const Json stops = fields.value("stoponfirstfailure", Json(true)); stops.is_boolean())
        scenario.stopsOnFirstFailure = stops;
    else
        report("invalid_stop_on_first_failure", "'stopOnFirstFailure' must be true or false.");

    const Json body = fields.value("steps", Json::array());
    const Json cleanup = fields.value("cleanupsteps", Json::array());
    if (!body.is_array() || !cleanup.is_array())
        report(body.is_array() ? "invalid_cleanup_steps" : "invalid_steps",
               "'steps' and 'cleanupSteps' must be arrays.");
    else if (body.size() + cleanup.size() > Scenario::kMaxSteps)
        report("invalid_steps", fmt::format("A scenario has at most {} steps. Split it.", Scenario::kMaxSteps));
    else if (body.empty())
        report("missing_steps", "The scenario has no 'steps'.");
    else {
        scenario.cleanupStart = body.size();
        for (const Json* steps : {&body, &cleanup}) {
            for (const Json& step : *steps)
                readStep(scenario, step, venue);
        }
    }
    return scenario;
}

Json toJson(const Issue& issue)
{
    return {{"severity", issue.isWarning ? "warning" : "error"},
            {"code", issue.code},
            {"message", issue.message},
            {"stepId", issue.stepId},
            {"stepIndex", issue.stepIndex}};
}

std::optional<Json> StepReader::takeExactly(std::string_view field)
{
    std::optional<Json> value;
    const std::string wanted = foldedName(field);
    for (auto member = m_fields.begin(); member != m_fields.end();) {
        if (foldedName(member.key()) != wanted) {
            ++member;
            continue;
        }
        if (value)
            report("invalid_" + snakeCase(field), fmt::format("'{}' is given twice, in two spellings.", field));
        value.emplace(std::move(*member));
        member = m_fields.erase(member);
    }
    return value;
}

Json StepReader::take(std::string_view field)
{
    Json value = takeExactly(field).value_or(Json());
    return value == Json("") || value == Json::array() ? Json() : value;
}

void StepReader::reportType(std::string_view field, std::string_view wanted)
{
    report("invalid_" + snakeCase(field), fmt::format("'{}' must be {}.", field, wanted));
}

std::string StepReader::text(std::string_view field)
{
    const Json value = take(field);
    if (!value.is_string() && !value.is_null())
        reportType(field, "a string");
    return value.is_string() ? std::string(trimmed(value.get_ref<const std::string&>())) : "";
}

std::string StepReader::requiredText(std::string_view field, std::string_view code)
{
    const std::size_t issues = m_scenario.issues.size();
    std::string value = text(field);
    if (value.empty() && issues == m_scenario.issues.size())
        report(code.empty() ? "missing_" + snakeCase(field) : std::string(code),
               fmt::format("A {} step needs '{}'.", step().kind, field));
    return value;
}

bool StepReader::flag(std::string_view field, bool fallback)
{
    const Json value = take(field);
    if (!value.is_boolean() && !value.is_null())
        reportType(field, "true or false");
    return value.is_boolean() ? value.get<bool>() : fallback;
}

std::optional<double> StepReader::number(std::string_view field)
{
    const Json value = take(field);
    const double limit = field.ends_with("Seconds") ? kMaxSeconds : 1e15;
    if (value.is_number() && std::abs(value.get<double>()) <= limit)
        return value.get<double>();
    if (!value.is_null())
        reportType(field, fmt::format("a number, at most {}", limit));
    return std::nullopt;
}

std::vector<std::string> StepReader::texts(std::string_view field)
{
    Json value = take(field);
    if (value.is_string())
        value = Json::array({value});
    std::vector<std::string> all;
    for (const Json& item : value) {
        if (!value.is_array() || !item.is_string()) {
            reportType(field, "an array of strings");
            return {};
        }
        if (const std::string_view text = trimmed(item.get_ref<const std::string&>()); !text.empty())
            all.emplace_back(text);
    }
    return all;
}

std::string StepReader::payload(std::string_view field)
{
    const Json object = take(field);
    std::string asText = text(std::string(field) + "Json");
    if (object.is_null())
        return asText;
    if (!object.is_object() || !asText.empty())
        reportType(field, fmt::format("an object, and without '{}Json' beside it", field));
    return toText(object);
}

Json StepReader::pick(std::initializer_list<std::string_view> fields)
{
    Json picked = Json::object();
    for (const std::string_view field : fields) {
        if (Json value = take(field); !value.is_null())
            picked[field] = std::move(value);
    }
    return picked;
}

std::optional<std::size_t> StepReader::earlierStep(const std::string& id, std::string_view code)
{
    const auto found = std::ranges::find(m_scenario.steps, id, &Step::id);
    if (found == m_scenario.steps.end())
        report(std::string(code), fmt::format("No earlier step has the id {}.", inQuotes(id)));
    else if (&*found == &step())
        report("self_dependency", "A step cannot depend on itself.");
    else
        return static_cast<std::size_t>(found - m_scenario.steps.begin());
    return std::nullopt;
}

bool StepReader::checkPlaceholders(const Json& value)
{
    if (isPlaceholder(value)) {
        if (const auto earlier = earlierStep(value["fromStep"]))
            step().dependencies.push_back(*earlier);
        return true;
    }
    bool hasAny = false;
    if (value.is_structured()) {
        for (const Json& part : value)
            hasAny |= checkPlaceholders(part);
    }
    return hasAny;
}

void StepReader::call(std::string_view name, Json arguments)
{
    const ToolDeclaration* tool = findToolOrAlias(name);
    if (!tool || tool->audience != ToolDeclaration::Audience::Everyone ||
        tool->name.find("scenario") != std::string::npos) {
        return report("unsupported_kind",
                      tool ? fmt::format("{} cannot be a step.", inQuotes(name))
                           : fmt::format("{} is neither a kind of step nor a tool. The assertions are assert_member, "
                                         "assert_call_count, assert_log, assert_image and, for the UI, ui_wait.",
                                         inQuotes(name)));
    }
    // What has been said of the step's fields would be said again in the tool's words.
    if (m_hasReported)
        return;
    const bool hasPlaceholders = checkPlaceholders(arguments);
    const ToolAlias plain{tool->name, tool->name};
    const ToolAlias* alias = findAlias(name);
    if (const Result<void> translated = translateArguments(alias ? *alias : plain, arguments); !translated)
        return report("invalid_arguments", translated.error().message);
    if (tool->name == "call_tool" && arguments.value("tool", Json()).is_string())
        return call(arguments["tool"].get<std::string>(), arguments.value("arguments", Json::object()));

    // An argument with a placeholder is checked when the step runs.
    Json checked = arguments;
    if (const Result<void> sound = checkArguments(tool->input, checked); !sound && !hasPlaceholders)
        return report("invalid_arguments", fmt::format("For {}: {}", tool->name, sound.error().message));
    if (tool->needsEditor && m_venue == Venue::Player && !arguments.contains("target"))
        return report("unsupported_on_target",
                      fmt::format("{} needs a Unity Editor, which this target is not.", step().kind));
    step().tool = tool->name;
    step().arguments = std::move(arguments);
}

void StepReader::report(std::string code, std::string message)
{
    m_hasReported = true;
    m_scenario.reportAt(m_scenario.steps.size() - 1, std::move(code), std::move(message));
}

bool isPlaceholder(const Json& value)
{
    return value.is_object() && value.size() == 2 && value.value("fromStep", Json()).is_string() &&
           value.value("field", Json()).is_string();
}

const Json* partOf(const Json& value, std::string_view path)
{
    const Json* part = &value;
    while (part && !path.empty()) {
        const std::string_view name = path.substr(0, path.find_first_of(".[]"));
        path.remove_prefix(std::min(path.size(), name.size() + 1));
        if (name.empty())
            continue;
        // A number that is too large leaves it as it is.
        std::size_t index = SIZE_MAX;
        if (part->is_array() &&
            std::from_chars(name.data(), name.data() + name.size(), index).ptr == name.data() + name.size())
            part = index < part->size() ? &(*part)[index] : nullptr;
        else
            part = part->is_object() && part->contains(name) ? &(*part)[name] : nullptr;
    }
    return part;
}

} // namespace playscope::gateway::scenarios
