#include "app/shell/panels.h"

#include "app/snapshots/snapshots_panel.h"

namespace playscope::app {

QList<PanelKind> snapshotsPanels()
{
    return {{.id = "snapshots",
             .title = Panel::tr("Snapshots"),
             .key = "Ctrl+J, N",
             .make = makePanel<SnapshotsPanel>,
             .job = Job::Inspecting,
             .place = Place::Right}};
}

} // namespace playscope::app
