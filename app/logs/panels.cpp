#include "app/shell/panels.h"

#include "app/logs/logs_panel.h"

namespace playscope::app {

QList<PanelKind> logsPanels()
{
    return {{.id = "logs",
             .title = Panel::tr("Logs"),
             .key = "Ctrl+9",
             .make = makePanel<LogsPanel>,
             .job = Job::Inspecting,
             .place = Place::Bottom,
             .seats = {{Job::Inspecting, Place::Bottom, 4},
                       {Job::Tracing, Place::Bottom, 3},
                       {Job::Testing, Place::Bottom, 2}}}};
}

} // namespace playscope::app
