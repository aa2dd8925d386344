#include "app/shell/panels.h"

#include "app/changes/changes_panel.h"

namespace playscope::app {

QList<PanelKind> changesPanels()
{
    return {{.id = "changes",
             .title = Panel::tr("Changes"),
             .key = "Ctrl+8",
             .make = makePanel<ChangesPanel>,
             .job = Job::Inspecting,
             .place = Place::Bottom,
             .seats = {{Job::Inspecting, Place::Bottom, 3}}}};
}

} // namespace playscope::app
