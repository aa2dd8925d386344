#include "app/scenarios/scenarios_panel.h"

#include "app/shell/navigator.h"
#include "app/targets/target_model.h"
#include "app/tree/sorting.h"
#include "app/widgets/controls.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/file_dialogs.h"
#include "app/widgets/row_filter.h"
#include "app/widgets/text_box.h"
#include "app/widgets/tree_view.h"

#include <QAction>
#include <QDesktopServices>
#include <QFileDialog>
#include <QJsonDocument>
#include <QSaveFile>
#include <QScrollBar>
#include <QSplitter>
#include <QToolButton>
#include <QUrl>

#include <utility>

namespace playscope::app {
namespace {

constexpr int kRunIntervalMs = 250;
constexpr int kRunsListed = 200;
constexpr qint64 kMaxScenarioBytes = 1 << 20;

/// Rows for a scenario that has not been run.
QJsonArray stepsOfScenario(const QJsonObject& scenario)
{
    QJsonArray rows;
    for (const QString& part : {QStringLiteral("steps"), QStringLiteral("cleanupSteps")}) {
        for (const QJsonValue step : scenario[part].toArray()) {
            rows.append(QJsonObject{{"stepId", step["stepId"].toString(QStringLiteral("step_%1").arg(rows.size() + 1))},
                                    {"kind", step["kind"].toString(step["operation"].toString())},
                                    {"cleanup", part != "steps"},
                                    {"definition", step}});
        }
    }
    return rows;
}

} // namespace

ScenariosPanel::ScenariosPanel(const Workbench& workbench)
    : m_workbench(workbench),
      m_runs(workbench.gateway),
      m_run(workbench.gateway),
      m_runView(new TreeView(tr("Scenario runs"))),
      m_stepView(new TreeView(tr("Steps"))),
      m_banner(new Banner),
      m_title(new ElidedLabel(Tone::Muted)),
      m_verdict(new ElidedLabel),
      m_details(new TextBox(tr("Details of the step"))),
      m_open(addAction(iconOf("capture_open"), tr("&Open Scenario…"), this, &ScenariosPanel::chooseFile)),
      m_save(addAction(iconOf("export"), tr("&Save Scenario As…"), this, &ScenariosPanel::save)),
      m_start(addAction(iconOf("play", Tone::Good), tr("&Run Scenario"), this, &ScenariosPanel::run)),
      m_cancel(addAction(iconOf("stop"), tr("&Cancel Run"))),
      m_record(addAction(iconOf("record", Tone::Bad), tr("R&ecord"))),
      m_showScreenshot(addAction(iconOf("capture"), tr("Show the Failure's Screens&hot")))
{
    m_open->setIconText(tr("Open"));
    m_start->setIconText(tr("Run"));
    m_showScreenshot->setIconText(tr("Screenshot"));
    m_record->setCheckable(true);
    m_runView->setModel(&m_runModel);
    m_runView->setColumnShares({40, 37});
    m_stepView->setModel(&m_stepModel);
    m_stepView->setColumnShares({36, 15, 12});
    for (TreeView* view : {m_runView, m_stepView})
        view->setRootIsDecorated(false);
    makeSortable(*m_runView);
    m_stepView->setSelectionMode(QAbstractItemView::ExtendedSelection);

    QBoxLayout* bar = addBar(column());
    for (QAction* action : {m_open, m_start, m_record})
        bar->addWidget(textButton(action));
    bar->addWidget(toolButton(m_save));
    bar->addWidget(m_title, 1);
    column()->addWidget(m_banner);
    QBoxLayout* steps = newPane();
    QBoxLayout* verdictBar = addBar(steps);
    verdictBar->addWidget(m_verdict, 2);
    verdictBar->addWidget(new RowFilter(*m_stepView, tr("Filter steps")), 1);
    verdictBar->addWidget(textButton(m_showScreenshot));
    verdictBar->addWidget(toolButton(m_cancel));
    steps->addWidget(sideBySide({{m_stepView, 66}, {m_details, 34}}), 1);
    QBoxLayout* runs = newPane();
    addBar(runs)->addWidget(new RowFilter(*m_runView, tr("Filter runs")));
    runs->addWidget(m_runView, 1);
    column()->addWidget(sideBySide({{runs->parentWidget(), 29}, {steps->parentWidget(), 71}}), 1);

    connect(m_banner, &Banner::buttonClicked, m_banner, &QWidget::hide);
    connect(m_record, &QAction::triggered, this, [this](bool starts) {
        // It is checked by the gateway's word, and never by a click alone.
        m_record->setChecked(!starts);
        // Only a panel on screen hears how the recording goes.
        emit m_workbench.navigator.panelRequested("scenarios");
        if (starts)
            guardRecording(tr("Record"), [this] { record(true); });
        else
            record(false);
    });
    connect(m_cancel, &QAction::triggered, this, [this] {
        m_workbench.gateway.call("cancel_scenario", {{"run_id", m_shownRun}, {"timeout_ms", 0}}, this,
                                 [this](const Reply& reply) { complain(reply.message); });
    });
    connect(m_showScreenshot, &QAction::triggered, this, [this] {
        QDesktopServices::openUrl(
            QUrl::fromLocalFile(m_run.fact("first_failure")["evidence"]["screenshot_path"].toString()));
    });
    connect(&m_runs, &Listing::changed, this, &ScenariosPanel::showRuns);
    connect(&m_run, &Listing::changed, this, &ScenariosPanel::showSteps);
    connect(m_runView->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ScenariosPanel::followSelection);
    connect(m_stepView->selectionModel(), &QItemSelectionModel::currentChanged, this, &ScenariosPanel::showStep);
    connect(m_runView, &TreeView::rowsShown, this, [this](const VisibleRows& rows) {
        m_runs.setActive(!rows.isEmpty());
        m_run.setActive(!rows.isEmpty());
    });
    connect(m_stepView->verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_followsRun = false; });
    connect(&workbench.targets, &TargetModel::availabilityChanged, this, &ScenariosPanel::updateActions);
    m_runs.setActive(false);
    m_runs.ask({"list_scenario_results", {{"limit", kRunsListed}}, kRunIntervalMs});
    showSteps();
}

void ScenariosPanel::chooseFile()
{
    QFileDialog* dialog = askWhatToOpen(this, tr("Open Scenario"), {{tr("Scenario"), "json"}},
                                        [this](const QString& path) { open(path); });
    dialog->setDirectory(QFileInfo(m_path).path());
}

void ScenariosPanel::guardRecording(const QString& verb, const std::function<void()>& proceed)
{
    if (m_scenario.isEmpty() || !m_path.isEmpty())
        proceed();
    else
        confirm(this, verb, tr("The last recording has not been saved, and will be lost."), verb, proceed);
}

bool ScenariosPanel::readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.size() > kMaxScenarioBytes) {
        complain(
            tr("%1 cannot be read: %2").arg(path, file.isOpen() ? tr("it is larger than 1 MiB") : file.errorString()));
        return false;
    }
    const QByteArray text = file.readAll();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (!document.isObject()) {
        complain(tr("%1 is not a JSON object in UTF-8. Line %2: %3")
                     .arg(path, countText(text.first(std::min<qsizetype>(error.offset, text.size())).count('\n') + 1),
                          document.isArray() ? tr("it is an array") : error.errorString()));
        return false;
    }
    m_scenario = document["scenario"].toObject(document.object());
    m_path = path;
    return true;
}

void ScenariosPanel::open(const QString& path)
{
    guardRecording(tr("Open"), [this, path] {
        if (readFile(path))
            showScenario();
    });
}

void ScenariosPanel::showScenario()
{
    m_banner->hide();
    m_runView->selectionModel()->clear();
    showSteps();
    m_validating =
        m_workbench.gateway.watch({"validate_scenario", {{"scenario", m_scenario}}}, [this](const Reply& reply) {
            if (reply.result["status"] == "invalid")
                complain(reply.result["issues"][0]["message"].toString());
        });
}

void ScenariosPanel::save()
{
    askWhereToSave(
        this, tr("Save Scenario"), tr("scenario.json"), {{tr("Scenario"), "json"}}, [this](const QString& path) {
            // An open file may have been edited since, and may be the very one that is written.
            if (m_path.isEmpty())
                m_scenario.insert("name", QFileInfo(path).completeBaseName());
            else if (QFile::exists(m_path) && !readFile(m_path))
                return;
            QSaveFile file(path);
            if (file.open(QIODevice::WriteOnly) && file.write(QJsonDocument(m_scenario).toJson()) > 0 && file.commit())
                m_path = path;
            else
                complain(tr("%1 cannot be written: %2").arg(path, file.errorString()));
            updateActions();
        });
}

void ScenariosPanel::run()
{
    // It may have been edited since it was opened.
    if (!m_path.isEmpty() && !readFile(m_path))
        return;
    m_banner->hide();
    m_isStarting = true;
    updateActions();
    emit m_workbench.navigator.panelRequested("scenarios");
    m_workbench.gateway.call("run_scenario",
                             {{"scenario", m_scenario}, {"wait", false}, {"target", m_workbench.targets.current()->id}},
                             this, [this](const Reply& reply) {
                                 m_isStarting = false;
                                 complain(reply.message);
                                 m_awaited = reply.result["run_id"].toString();
                                 showRuns();
                             });
}

void ScenariosPanel::record(bool starts)
{
    if (const Target* target = m_workbench.targets.current(); starts && target) {
        m_workbench.gateway.call("start_scenario_recording", {{"target", target->id}}, this,
                                 [this](const Reply& reply) { complain(reply.message); });
        return;
    }
    m_workbench.gateway.call("stop_scenario_recording", {}, this, [this](const Reply& reply) {
        const QStringList warnings = reply.result["warnings"].toVariant().toStringList();
        if (reply.result["scenario"]["steps"].toArray().isEmpty()) {
            return complain(
                !reply.ok() ? reply.message
                : warnings.isEmpty()
                    ? tr("Nothing was recorded. Only what is done through Playscope is: a change, a call or a tap.")
                    : warnings.join(u' '));
        }
        m_scenario = reply.result["scenario"].toObject();
        m_path.clear();
        showScenario();
        if (!warnings.isEmpty())
            m_banner->present(Tone::Warning, warnings.join(u' '), tr("Dismiss"));
    });
}

void ScenariosPanel::showRuns()
{
    const QJsonArray runs = m_runs.items("results");
    m_runModel.setRecords(runs, "run_id");
    if (!m_runs.failure().ok())
        m_runView->setEmptyText(tr("The runs cannot be read"), m_runs.failure().message);
    else if (m_runs.isLoading())
        m_runView->setEmptyText(tr("Loading…"));
    else
        m_runView->setEmptyText(tr("No runs yet"), tr("Those of clients and of the command line show here too."));
    if (const QModelIndex awaited = m_runModel.rowWithKey(m_awaited); awaited.isValid()) {
        m_awaited.clear();
        m_runView->setCurrentIndex(awaited);
    }
    followSelection();
}

void ScenariosPanel::followSelection()
{
    const QJsonObject run = m_runModel.record(m_runView->selectionModel()->selectedRows().value(0));
    const QString id = run["run_id"].toString();
    if (std::exchange(m_shownRun, id) != id) {
        m_stepView->selectionModel()->clear();
        m_stepModel.setRecords({});
        m_followsRun = true;
    }
    const Query query = id.isEmpty() ? Query()
                                     : Query{"get_scenario_result",
                                             {{"run_id", id}, {"include_step_payloads", true}},
                                             run["terminal"].toBool() ? 0 : kRunIntervalMs};
    if (query != m_run.query())
        m_run.ask(query, Listing::kEveryPage);
    updateActions();
}

void ScenariosPanel::showSteps()
{
    QJsonArray steps = m_run.isAsked() ? m_run.items("steps") : stepsOfScenario(m_scenario);
    for (qsizetype row = m_run.fact("cleanup_start_index").toInteger(-1); row >= 0 && row < steps.size(); ++row) {
        QJsonObject step = steps[row].toObject();
        step.insert("cleanup", true);
        steps[row] = step;
    }
    // A run that ends is read again, and its steps stay meanwhile.
    if (!m_run.isLoading() || !steps.isEmpty())
        m_stepModel.setRecords(steps);
    if (!m_run.failure().ok())
        m_stepView->setEmptyText(tr("The run cannot be read"), m_run.failure().message);
    else if (m_run.isAsked())
        m_stepView->setEmptyText(tr("Loading…"));
    else
        m_stepView->setEmptyText(tr("No scenario"), tr("Open one, or Record what you do to the game."));

    for (int row = 0; row < steps.size(); ++row) {
        if (m_stepView->isRowHidden(row, {}))
            continue;
        if (m_followsRun && steps.at(row)["status"] == "running")
            m_stepView->scrollTo(m_stepModel.index(row, 0));
        if (steps.at(row)["status"] == "failed" && !m_stepView->currentIndex().isValid())
            m_stepView->setCurrentIndex(m_stepModel.index(row, 0));
    }
    showStep();
    updateActions();
}

void ScenariosPanel::showStep()
{
    const QJsonObject step = m_stepModel.record(m_stepView->currentIndex());
    QStringList parts;
    if (step["status"] == "failed")
        parts << step["error_code"].toString() + u'\n' + step["error_message"].toString();
    if (const QStringList logs = step["evidence"]["logs"].toVariant().toStringList(); !logs.isEmpty())
        parts << tr("The log before it:") + u'\n' + logs.join(u'\n');
    const QString payload = step["payload_json"].toString();
    const QJsonObject object = step["definition"].toObject(QJsonDocument::fromJson(payload.toUtf8()).object());
    parts << (object.isEmpty() ? payload : readableJson(object));
    m_details->showText(parts.join(QStringLiteral("\n\n")));
}

void ScenariosPanel::updateActions()
{
    const QJsonObject run = m_runModel.record(m_runView->selectionModel()->selectedRows().value(0));
    const QJsonValue recording = m_runs.fact("recording");
    const bool hasTarget = m_workbench.targets.current() && !m_workbench.targets.obstacle();
    m_start->setEnabled(hasTarget && !m_scenario.isEmpty() && !recording.isObject() && !m_isStarting);
    m_save->setEnabled(!m_scenario.isEmpty());
    m_record->setEnabled(hasTarget || recording.isObject());
    m_record->setChecked(recording.isObject());
    m_record->setIconText(recording.isObject() ? tr("Stop Recording") : tr("Record"));
    m_cancel->setEnabled(!run.isEmpty() && !run["terminal"].toBool());
    m_showScreenshot->setEnabled(m_run.fact("first_failure")["evidence"]["screenshot_path"].isString());
    m_verdict->setLine(run.isEmpty() ? m_scenario.value("description").toString().simplified()
                                     : ScenarioRunModel::verdictOf(run).explanation);
    if (recording.isObject())
        m_title->setLine(tr("Recording. Calls so far: %1").arg(countText(recording["calls"].toInteger())));
    else
        m_title->setLine(m_path.isEmpty() && !m_scenario.isEmpty() ? tr("A recording that is not saved")
                                                                   : QDir::toNativeSeparators(m_path));
}

void ScenariosPanel::complain(const QString& message)
{
    if (!message.isEmpty())
        m_banner->present(Tone::Bad, message, tr("Dismiss"));
}

} // namespace playscope::app
