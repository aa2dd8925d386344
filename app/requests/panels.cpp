#include "app/shell/panels.h"

#include "app/requests/requests_panel.h"

namespace playscope::app {

QList<PanelKind> requestsPanels()
{
    return {{.id = "requests",
             .title = Panel::tr("Requests"),
             .key = "Ctrl+J, R",
             .make = makePanel<RequestsPanel>,
             .job = Job::Administering,
             .place = Place::Bottom,
             .seats = {{Job::Testing, Place::Bottom, 4}, {Job::Administering, Place::Bottom, 3}}}};
}

} // namespace playscope::app
