#include "app/shell/panels.h"

#include "app/console/console_panel.h"

namespace playscope::app {

QList<PanelKind> consolePanels()
{
    return {{.id = "console",
             .title = Panel::tr("Console"),
             .key = "Ctrl+J, J",
             .make = makePanel<ConsolePanel>,
             .job = Job::Inspecting,
             .place = Place::Bottom,
             .seats = {{Job::Testing, Place::Bottom, 5}}}};
}

} // namespace playscope::app
