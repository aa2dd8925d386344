#include "app/shell/panels.h"

#include "app/graph/graph_panel.h"
#include "app/graph/retention_panel.h"

namespace playscope::app {

QList<PanelKind> graphPanels()
{
    return {{.id = "graph",
             .title = Panel::tr("Graph"),
             .key = "Ctrl+J, G",
             .make = makePanel<GraphPanel>,
             .job = Job::Inspecting,
             .place = Place::Right},
            {.id = "retention",
             .title = Panel::tr("Why Alive"),
             .key = "Ctrl+J, W",
             .make = makePanel<RetentionPanel>,
             .job = Job::Inspecting,
             .place = Place::Right}};
}

} // namespace playscope::app
