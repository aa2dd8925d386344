#pragma once

#include "app/link/listing.h"
#include "app/scenarios/scenario_models.h"
#include "app/shell/panel.h"

#include <functional>
#include <memory>

namespace playscope::app {

class Banner;
class ElidedLabel;
class TextBox;
class TreeView;

/// Opens, records and runs a scenario, and shows everyone's runs step by step.
class ScenariosPanel : public Panel {
    Q_OBJECT

public:
    explicit ScenariosPanel(const Workbench& workbench);

    /// Makes this file the scenario that Run runs. It asks first if that would drop a recording.
    void open(const QString& path);

private:
    void chooseFile();
    /// Calls `proceed` at once, or when the person agrees to lose a recording that is not saved.
    void guardRecording(const QString& verb, const std::function<void()>& proceed);
    /// False, with a banner, if the file is not a JSON object.
    bool readFile(const QString& path);
    void showScenario();
    void save();
    void run();
    void record(bool starts);
    void showRuns();
    void followSelection();
    void showSteps();
    void showStep();
    void updateActions();
    void complain(const QString& message);

    Workbench m_workbench;
    /// The scenario that is open. A recording has no file until it is saved.
    QJsonObject m_scenario;
    QString m_path;
    Listing m_runs;
    Listing m_run;
    ScenarioRunModel m_runModel;
    ScenarioStepModel m_stepModel;
    /// A run that was just started, until it has been listed and selected.
    QString m_awaited;
    /// With no run selected, the steps are those of the open scenario.
    QString m_shownRun;
    std::unique_ptr<Gateway::Watch> m_validating;
    /// Run has been pressed, and not answered yet.
    bool m_isStarting = false;
    /// The steps scroll with the run until the person scrolls them.
    bool m_followsRun = true;

    TreeView* m_runView;
    TreeView* m_stepView;
    Banner* m_banner;
    ElidedLabel* m_title;
    ElidedLabel* m_verdict;
    TextBox* m_details;
    QAction* m_open;
    QAction* m_save;
    QAction* m_start;
    QAction* m_cancel;
    QAction* m_record;
    QAction* m_showScreenshot;
};

} // namespace playscope::app
