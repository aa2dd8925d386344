#include "app/shell/panels.h"

#include "app/audit/audit_panel.h"
#include "app/hierarchy/hierarchy_panel.h"
#include "app/inspector/inspector_panel.h"
#include "app/permissions/permissions_panel.h"
#include "app/targets/targets_panel.h"

namespace playscope::app {
namespace {

template <typename Kind>
Panel* make(const Workbench& workbench)
{
    return new Kind(workbench);
}

} // namespace

QList<PanelKind> panelKinds()
{
    return {
        {"targets", Panel::tr("Targets"), Place::LeftTop, make<TargetsPanel>},
        {"hierarchy", Panel::tr("Hierarchy"), Place::LeftBottom, make<HierarchyPanel>},
        {"inspector", Panel::tr("Inspector"), Place::Middle, make<InspectorPanel>},
        {"permissions", Panel::tr("Permissions"), Place::Right, make<PermissionsPanel>},
        {"audit", Panel::tr("Audit"), Place::Bottom, make<AuditPanel>},
    };
}

} // namespace playscope::app
