#include "app/shell/panels.h"

#include "app/clients/clients_panel.h"

namespace playscope::app {

QList<PanelKind> clientsPanels()
{
    return {{.id = "clients",
             .title = Panel::tr("Clients"),
             .key = "Ctrl+J, K",
             .make = makePanel<ClientsPanel>,
             .job = Job::Administering,
             .place = Place::Bottom,
             .seats = {{Job::Administering, Place::Bottom}}}};
}

} // namespace playscope::app
