#include "app/shell/panels.h"

#include "app/watches/watches_panel.h"

namespace playscope::app {

QList<PanelKind> watchesPanels()
{
    return {{.id = "watches",
             .title = Panel::tr("Watches"),
             .key = "Ctrl+7",
             .make = makePanel<WatchesPanel>,
             .job = Job::Inspecting,
             .place = Place::Bottom,
             .seats = {{Job::Inspecting, Place::Bottom, 2}, {Job::Tracing, Place::Bottom, 2}}}};
}

} // namespace playscope::app
