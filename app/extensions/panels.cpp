#include "app/shell/panels.h"

#include "app/extensions/extensions_panel.h"

namespace playscope::app {

QList<PanelKind> extensionsPanels()
{
    return {{.id = "extensions",
             .title = Panel::tr("Extensions"),
             .key = "Ctrl+J, X",
             .make = makePanel<ExtensionsPanel>,
             .job = Job::Administering,
             .place = Place::Bottom,
             .seats = {{Job::Administering, Place::Bottom, 4}}}};
}

} // namespace playscope::app
