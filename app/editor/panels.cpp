#include "app/shell/panels.h"

#include "app/editor/editor_panel.h"

namespace playscope::app {

QList<PanelKind> editorPanels()
{
    return {{.id = "editor",
             .title = Panel::tr("Editor"),
             .key = "Ctrl+J, E",
             .make = makePanel<EditorPanel>,
             .job = Job::Testing,
             .place = Place::Bottom,
             .seats = {{Job::Testing, Place::Bottom, 1}}}};
}

} // namespace playscope::app
