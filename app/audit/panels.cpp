#include "app/shell/panels.h"

#include "app/audit/audit_panel.h"

namespace playscope::app {

QList<PanelKind> auditPanels()
{
    return {{.id = "audit",
             .title = Panel::tr("Audit"),
             .key = "Ctrl+5",
             .make = makePanel<AuditPanel>,
             .job = Job::Administering,
             .place = Place::Bottom,
             .seats = {{Job::Inspecting, Place::Bottom}, {Job::Administering, Place::Bottom, 1}}}};
}

} // namespace playscope::app
