#include "app/shell/panels.h"

#include "app/access/access_panel.h"

namespace playscope::app {

QList<PanelKind> accessPanels()
{
    return {{.id = "access",
             .title = Panel::tr("Access"),
             .key = "Ctrl+J, A",
             .make = makePanel<AccessPanel>,
             .job = Job::Administering,
             .place = Place::Middle,
             .seats = {{Job::Administering, Place::Middle}}}};
}

} // namespace playscope::app
