#include "app/scenarios/scenario_models.h"

#include "app/tracing/source/trace_facts.h"
#include "protocol/scenario.h"

namespace playscope::app {

ScenarioRunModel::Verdict ScenarioRunModel::verdictOf(const QJsonObject& run)
{
    if (!run["terminal"].toBool()) {
        return {tr("Running"),
                tr("Step %1 of %2").arg(run["current_step_index"].toInt() + 1).arg(run["total_steps"].toInt()), "play",
                Tone::Accent};
    }
    const auto trust = kScenarioTrustNames.parse(run["trust_class"].toString().toStdString());
    QString doubt;
    if (trust == ScenarioTrust::StaleRisk)
        doubt = tr("The game was playing already, so it did not start afresh.");
    else if (trust == ScenarioTrust::PlaymodeThrottled)
        doubt = tr("The Editor hardly ran the game. Focus it, or let it run in the background.");
    else if (trust == ScenarioTrust::PlaymodeLivenessUnproven)
        doubt = tr("Nothing showed that the game was running.");

    switch (
        kScenarioVerdictNames.parse(run["verdict"].toString().toStdString()).value_or(ScenarioVerdict::Inconclusive)) {
    case ScenarioVerdict::Passed:
        if (doubt.isEmpty())
            return {tr("Passed"), tr("Passed on %1.").arg(run["target_name"].toString()), "check", Tone::Good};
        return {tr("Passed, in doubt"), doubt, "warning", Tone::Warning};
    case ScenarioVerdict::Failed:
        return {tr("Failed"), QStringList{failureText(run), doubt}.join(u' ').trimmed(), "refused", Tone::Bad};
    case ScenarioVerdict::Inconclusive:
        break;
    }
    return {tr("Inconclusive"), run["error"]["message"].toString(failureText(run)), "warning", Tone::Warning};
}

QString ScenarioRunModel::failureText(const QJsonObject& run)
{
    switch (kFailureClassNames.parse(run["failure_class"].toString().toStdString()).value_or(FailureClass::None)) {
    case FailureClass::ProductAssertion:
        return tr("The game did not do what a step expects.");
    case FailureClass::StartupLobby:
        return tr("The game did not get past its start or its lobby.");
    case FailureClass::Precondition:
        return tr("Something that a step needs was not there.");
    case FailureClass::BlockingPopup:
        return tr("A popup was in the way.");
    case FailureClass::Cleanup:
        return tr("A cleanup step failed.");
    case FailureClass::InfrastructureTimeout:
        return tr("A refresh, a compile or a call timed out, which proves nothing about the game.");
    case FailureClass::AppliedMutationSettleTimeout:
        return tr("A change was made, but the Editor did not settle after it.");
    case FailureClass::None:
    case FailureClass::UnityUnproven:
        break;
    }
    return tr("The run could not look at the game to its end, so it proves nothing.");
}

QVariant ScenarioRunModel::cell(const QJsonObject& record, int column, int role) const
{
    if (column == 2 && role == kSortRole)
        return record["time_ms"].toDouble();
    if (column == 0 && role == Qt::DisplayRole)
        return record["scenario_name"].toString().simplified();
    if (column == 0 && role == Qt::ToolTipRole)
        return tr("Run on %1 by %2").arg(record["target_name"].toString(), record["client"].toString());
    if (column == 2)
        return role == Qt::DisplayRole ? clockText(record)
                                       : (role == Qt::ForegroundRole ? colorOf(Tone::Muted) : QVariant());
    if (column != 1 || (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::DecorationRole))
        return {};
    const Verdict verdict = verdictOf(record);
    if (role == Qt::DecorationRole)
        return iconOf(verdict.icon, verdict.tone);
    return role == Qt::DisplayRole ? verdict.word : verdict.explanation;
}

QVariant ScenarioStepModel::cell(const QJsonObject& record, int column, int role) const
{
    const StepStatus status =
        kStepStatusNames.parse(record["status"].toString().toStdString()).value_or(StepStatus::Pending);
    const bool hasRun = status == StepStatus::Passed || status == StepStatus::Failed;
    if (role == Qt::ForegroundRole)
        return hasRun || status == StepStatus::Running ? QVariant() : colorOf(Tone::Muted);
    if (role == kNoteRole && column == 0)
        return record["cleanup"].toBool() ? tr("cleanup: %1").arg(record["kind"].toString())
                                          : record["kind"].toString();
    if (role == Qt::DecorationRole && column == 1) {
        if (hasRun)
            return status == StepStatus::Passed ? iconOf("check", Tone::Good) : iconOf("refused", Tone::Bad);
        return status == StepStatus::Running ? iconOf("play", Tone::Accent)
                                             : iconOf(status == StepStatus::Skipped ? "forward" : "clock");
    }
    if (role != Qt::DisplayRole)
        return {};
    switch (column) {
    case 0:
        return record["stepId"].toString().simplified();
    case 1:
        return QStringList{tr("Not run"), tr("Running"), tr("Passed"), tr("Failed"), tr("Skipped")}.at(
            static_cast<int>(status));
    case 2:
        return hasRun ? durationText(record["duration_seconds"].toDouble() * 1000) : QString();
    default:
        return record[status == StepStatus::Failed ? "error_message" : "outcome"].toString().simplified();
    }
}

} // namespace playscope::app
