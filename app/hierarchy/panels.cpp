#include "app/shell/panels.h"

#include "app/hierarchy/hierarchy_panel.h"

namespace playscope::app {

QList<PanelKind> hierarchyPanels()
{
    return {{.id = "hierarchy",
             .title = Panel::tr("Hierarchy"),
             .key = "Ctrl+2",
             .make = makePanel<HierarchyPanel>,
             .job = Job::Inspecting,
             .place = Place::LeftBottom,
             .seats = {{Job::Inspecting, Place::LeftBottom},
                       {Job::Tracing, Place::LeftBottom},
                       {Job::Testing, Place::LeftBottom}}}};
}

} // namespace playscope::app
