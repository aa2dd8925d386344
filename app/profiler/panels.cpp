#include "app/shell/panels.h"

#include "app/profiler/profiler_panel.h"

namespace playscope::app {

QList<PanelKind> profilerPanels()
{
    return {{.id = "profiler",
             .title = Panel::tr("Profiler"),
             .key = "Ctrl+J, P",
             .make = makePanel<ProfilerPanel>,
             .job = Job::Testing,
             .place = Place::Bottom,
             .seats = {{Job::Testing, Place::Bottom, 3}}}};
}

} // namespace playscope::app
