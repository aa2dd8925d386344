#include "app/shell/panels.h"

#include "app/bytes/bytes_panel.h"

namespace playscope::app {

QList<PanelKind> bytesPanels()
{
    return {{.id = "bytes",
             .title = Panel::tr("Bytes"),
             .key = "Ctrl+J, B",
             .make = makePanel<BytesPanel>,
             .job = Job::Inspecting,
             .place = Place::Right}};
}

} // namespace playscope::app
