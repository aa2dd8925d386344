#include "app/shell/panels.h"

#include "app/invoke/invoke_panel.h"

namespace playscope::app {

QList<PanelKind> invokePanels()
{
    return {{.id = "invoke",
             .title = Panel::tr("Invoke"),
             .key = "Ctrl+J, I",
             .make = makePanel<InvokePanel>,
             .job = Job::Inspecting,
             .place = Place::Right}};
}

} // namespace playscope::app
