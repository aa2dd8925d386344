#include "app/shell/panels.h"

#include "app/targets/targets_panel.h"

namespace playscope::app {

QList<PanelKind> targetsPanels()
{
    return {{.id = "targets",
             .title = Panel::tr("Targets"),
             .key = "Ctrl+1",
             .make = makePanel<TargetsPanel>,
             .job = Job::Inspecting,
             .place = Place::LeftTop,
             .seats = {{Job::Inspecting, Place::LeftTop},
                       {Job::Tracing, Place::LeftTop},
                       {Job::Testing, Place::LeftTop},
                       {Job::Administering, Place::LeftTop}}}};
}

} // namespace playscope::app
