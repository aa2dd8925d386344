#include "app/shell/panels.h"

#include "app/setup/client_setup_panel.h"

namespace playscope::app {

QList<PanelKind> setupPanels()
{
    return {{.id = "client_setup",
             .title = Panel::tr("Client Setup"),
             .key = "Ctrl+J, U",
             .make = makePanel<ClientSetupPanel>,
             .job = Job::Administering,
             .place = Place::Middle,
             .seats = {{Job::Administering, Place::Middle, 1}}}};
}

} // namespace playscope::app
