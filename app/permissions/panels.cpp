#include "app/shell/panels.h"

#include "app/permissions/matrix_panel.h"
#include "app/permissions/permissions_panel.h"

namespace playscope::app {

QList<PanelKind> permissionsPanels()
{
    return {{.id = "permissions",
             .title = Panel::tr("Permissions"),
             .key = "Ctrl+4",
             .make = makePanel<PermissionsPanel>,
             .job = Job::Administering,
             .place = Place::Right,
             .seats = {{Job::Inspecting, Place::Right}, {Job::Administering, Place::Right}}},
            {.id = "matrix",
             .title = Panel::tr("Permission Matrix"),
             .key = "Ctrl+J, M",
             .make = makePanel<MatrixPanel>,
             .job = Job::Administering,
             .place = Place::Bottom,
             .seats = {{Job::Administering, Place::Bottom, 2}}}};
}

} // namespace playscope::app
