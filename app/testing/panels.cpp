#include "app/shell/panels.h"

#include "app/testing/tests_panel.h"

namespace playscope::app {

QList<PanelKind> testingPanels()
{
    return {{.id = "tests",
             .title = Panel::tr("Tests"),
             .key = "Ctrl+J, V",
             .make = makePanel<TestsPanel>,
             .job = Job::Testing,
             .place = Place::Middle,
             .seats = {{Job::Testing, Place::Middle}}}};
}

} // namespace playscope::app
