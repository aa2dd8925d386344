#include "app/shell/panels.h"

#include "app/inspector/inspector_panel.h"

namespace playscope::app {

QList<PanelKind> inspectorPanels()
{
    return {{.id = "inspector",
             .title = Panel::tr("Inspector"),
             .key = "Ctrl+3",
             .make = makePanel<InspectorPanel>,
             .job = Job::Inspecting,
             .place = Place::Middle,
             .seats = {
                 {Job::Inspecting, Place::Middle}, {Job::Tracing, Place::Right, 1}, {Job::Testing, Place::Middle, 1}}}};
}

} // namespace playscope::app
