#include "app/shell/panels.h"

#include "app/screen/screen_panel.h"

namespace playscope::app {

QList<PanelKind> screenPanels()
{
    return {{.id = "screen",
             .title = Panel::tr("Screen"),
             .key = "Ctrl+J, S",
             .make = makePanel<ScreenPanel>,
             .job = Job::Testing,
             .place = Place::Right,
             .seats = {{Job::Testing, Place::Right}}}};
}

} // namespace playscope::app
