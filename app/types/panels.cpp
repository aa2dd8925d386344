#include "app/shell/panels.h"

#include "app/types/types_panel.h"

namespace playscope::app {

QList<PanelKind> typesPanels()
{
    return {{.id = "types",
             .title = Panel::tr("Types"),
             .key = "Ctrl+6",
             .make = makePanel<TypesPanel>,
             .job = Job::Inspecting,
             .place = Place::Bottom,
             .seats = {{Job::Inspecting, Place::Bottom, 1}, {Job::Tracing, Place::Bottom, 1}}}};
}

} // namespace playscope::app
