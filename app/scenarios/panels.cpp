#include "app/shell/panels.h"

#include "app/scenarios/scenarios_panel.h"

namespace playscope::app {

QList<PanelKind> scenariosPanels()
{
    return {{.id = "scenarios",
             .title = Panel::tr("Scenarios"),
             .key = "Ctrl+J, O",
             .make = makePanel<ScenariosPanel>,
             .job = Job::Testing,
             .place = Place::Bottom,
             .seats = {{Job::Testing, Place::Bottom}}}};
}

} // namespace playscope::app
